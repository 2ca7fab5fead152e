import { type Call, type CallResult, callText, givesNothing } from "../../model/call.ts";
import type { Failure } from "../../model/outcome.ts";
import { gravityOf } from "../../model/outcome.ts";
import { lastTurnOf, type Run } from "../../model/run.ts";
import type { TestCase } from "../../model/test-case.ts";
import { drewFreely } from "../../model/test-case.ts";
import { required } from "../../support/required.ts";
import { returnedBy } from "../checker/offers.ts";
import { inputUpTo } from "../evidence/evidence.ts";
import type { Compare } from "../outcome.ts";
import { type WrongResult, wrongResultOf } from "./result.ts";
import { shownCall, shownText } from "./shown.ts";

function failureOf(
  { id: scenario, args, stdin, golden }: TestCase,
  run: Run,
  text: string,
  { cause, doubt, ...call }: WrongResult,
): Failure {
  const [expected = "", actual = ""] = [call.expected, call.actual].map((one) =>
    one?.kind === "returned" ? one.value : one?.kind === "threw" ? one.error : "",
  );
  const subject = text.replace(/\(.*/s, "");
  return {
    cause,
    doubt,
    evidence: {
      ...{ scenario, args, turn: lastTurnOf(golden), ...inputUpTo(stdin) },
      ...{ expected, actual, ending: run.ending, lastTurn: lastTurnOf(run) },
      call: { text, ...call },
      question: doubt && { kind: doubt, key: `${doubt}: ${subject}` },
      finding: run.call?.kind === "threw" ? run.call.finding : undefined,
    },
  };
}

/** The names that a call calls, which tell its function from the others whatever the arguments. */
const calleesOf = (call: Call, { language }: CallResult): string =>
  String(callText(call, language).match(/[\p{L}\w$]+(?=\s*\()/gu));

/** Extends a comparison to what each call returned or threw. That comes before what it printed. */
export function withCallResults(compare: Compare, cases: TestCase[]): Compare {
  if (!cases.some(({ harness }) => harness?.kind === "call")) return compare;
  const byId = new Map(cases.map((testCase) => [testCase.id, testCase]));
  const withResults = new Set(
    cases.flatMap(({ harness, golden: { call } }) =>
      harness?.kind === "call" && call?.kind === "returned" && call.value !== "null"
        ? calleesOf(harness, call)
        : [],
    ),
  );

  return (runs, rulings) =>
    compare(runs, rulings).map((outcome) => {
      const testCase = required(byId.get(outcome.scenario), "a test case");
      const { harness: call, golden, stdin } = testCase;
      if (call?.kind !== "call") return outcome;
      const run = required(runs.get(testCase.id), "a run");
      const recorded = required(golden.call, "the result of the reference's call");
      const actual: CallResult = run.call ?? { ...recorded, kind: "ended" };
      const isChecked = outcome.view.name === "checker" && returnedBy(golden) && returnedBy(run);
      const refusal = isChecked ? outcome.failure?.evidence.checker : undefined;
      // A value that the checker accepts is as right as the reference's.
      const expected =
        isChecked && !refusal && recorded.kind === "returned" && actual.kind === "returned"
          ? { ...recorded, value: actual.value }
          : recorded;
      const text = shownText(call, actual.language);
      const hasResults = withResults.has(calleesOf(call, recorded));
      const { view } = outcome;
      const comparison = { call, view, golden, expected, run, actual, hasResults };
      const wrong = wrongResultOf({ ...comparison, drewFreely: drewFreely(testCase, run) });
      const printed = outcome.failure && {
        ...outcome.failure,
        evidence: { ...outcome.failure.evidence, call: { text } },
      };
      // A call that may not be the one that was meant says nothing by its output either.
      const isUnsound = wrong?.doubt === "call-form" || wrong?.doubt === "call-setup";
      const failure =
        wrong && (isUnsound || gravityOf(wrong) >= gravityOf(printed))
          ? failureOf(testCase, run, text, wrong)
          : printed;
      if (refusal && !isUnsound && outcome.failure) {
        const refused = failureOf(testCase, run, text, {
          cause: "wrong-result",
          doubt: drewFreely(testCase, run) ? "draws" : undefined,
          actual: shownCall(call, run).actual,
        });
        const evidence = { ...refused.evidence, checker: refusal };
        const { breakdown } = outcome.failure;
        return {
          ...outcome,
          run: { ...outcome.run, call: actual },
          failure: { ...refused, evidence, breakdown },
        };
      }
      const answered = givesNothing(expected) ? outcome.lastAnswerTurn : stdin.length;
      return {
        ...outcome,
        run: { ...outcome.run, call: actual },
        failure,
        misspellings: failure ? [] : outcome.misspellings,
        lastAnswerTurn: failure ? undefined : answered,
        isUnrecognised: outcome.isUnrecognised && givesNothing(expected),
      };
    });
}
