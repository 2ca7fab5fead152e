import { words } from "../kit/text.ts";
import type { Cause, CriterionResult, NoEffort } from "../model/result.ts";
import type { Check, Criterion, Spec } from "../model/spec.ts";
import { sawEof } from "../model/transcript.ts";
import { evidenceOf } from "./evidence.ts";
import { type Failed, hasFailed, type Judged } from "./judge.ts";
import { byLevel } from "./levels.ts";
import { noEffortIn } from "./no-effort.ts";
import { answerLines, type Line } from "./pieces.ts";
import { isRequest } from "./prompt-looks.ts";
import type { Objection, RefereeReport } from "./remarks.ts";

type Ruling = Pick<CriterionResult, "verdict"> & Partial<CriterionResult> & { share: number };

export const blankResult = (
  { id, title, points }: Criterion,
  verdict: CriterionResult["verdict"],
  cause?: Cause,
): CriterionResult => ({
  id,
  title,
  kind: "behaviour",
  verdict,
  points,
  earned: 0,
  cause,
});

/** Under a `wording` criterion only right answers count, and they fail if spelled otherwise. */
export function misspelling(judged: Judged): Failed[] {
  if (!judged.outcome.passed) return [];
  const { expected, actual } = judged.outcome;
  return expected.flatMap((want, index) => {
    const got = actual[index];
    if (!got || got.wording === want.wording) return [];
    const cause =
      words(got.wording ?? "") === words(want.wording ?? "") ? "formatting" : "wrong-output";
    const difference = { turn: want.turn, expected: want, actual: got };
    return [{ ...judged, outcome: { passed: false, cause, turn: want.turn, difference } }];
  });
}

/** A program that has all of its input at once shows no prompts as such, and they may be all that is wrong. */
function mayOnlyBePrompts({ lens, golden, run, outcome }: Failed): boolean {
  const isLate = sawEof(run) && outcome.difference?.actual?.turn === run.turns.length - 1;
  if (!isLate || !lens.ignoresPrompts || run.ending.kind !== "exit") return false;
  const answers = answerLines(golden.turns).map(({ text }) => text);
  const isAccountedFor = ({ text }: Line): boolean => {
    const answer = answers[0] ?? "\n";
    const isAnswer = text.endsWith(answer) && /^$|[:>?] ?$/.test(text.slice(0, -answer.length));
    if (isAnswer) answers.shift();
    return isAnswer || isRequest({ text, unfinished: true });
  };
  return answerLines(run.turns).every(isAccountedFor) && answers.length === 0;
}

/** The program answers, and the assignment's own views recognise none of it. */
function isUnreadable(all: Judged[]): boolean {
  const viewed = all.filter(({ check }) => check.view.name === "custom");
  const isBlank = ({ lens, run }: Judged) =>
    [lens.read, ...lens.alternatives].every((read) => read(run.turns).length === 0);
  return viewed.length > 0 && viewed.every(isBlank);
}

/** The failure to show: one that the student may see, and of those a wrong answer before a slip. */
function mostTelling(failures: Failed[]): Failed | undefined {
  const rank = ({ scenario, outcome }: Failed) =>
    2 * Number(scenario.hidden) + Number(outcome.cause === "formatting");
  const costly = failures.filter(({ outcome }) => outcome.cause !== "formatting");
  return (costly.length > 0 ? costly : failures).toSorted((a, b) => rank(a) - rank(b))[0];
}

function ruleOn(failures: Failed[], spec: Spec, unreadable: boolean): Ruling {
  const isUnsure = (failed: Failed) =>
    (unreadable &&
      failed.check.view.name === "custom" &&
      failed.outcome.cause === "wrong-output") ||
    (failed.outcome.cause === "wrong-output" && mayOnlyBePrompts(failed));
  const sure = failures.filter((failed) => !isUnsure(failed));
  const shown = mostTelling(sure.length > 0 ? sure : failures);
  if (!shown) return { verdict: "pass", share: 1 };
  const { scenario, outcome } = shown;
  return {
    verdict: sure.length > 0 ? "fail" : "review",
    cause: sure.length > 0 ? outcome.cause : "unreadable",
    share: outcome.cause === "formatting" ? spec.formattingCredit : 0,
    ...(scenario.hidden && { hidden: true }),
    evidence: evidenceOf(shown),
  };
}

function sustained({ cause, evidence }: Objection, spec: Spec): Ruling {
  const verdict = cause === "unreadable" ? "review" : "fail";
  return { verdict, cause, evidence, share: cause === "formatting" ? spec.formattingCredit : 0 };
}

/** The worse of what the scenarios and the referee found. */
function withReferee(
  byScenarios: Ruling,
  criterion: Criterion,
  report: RefereeReport,
  spec: Spec,
): Ruling {
  const { overruled, confirmed, failure, doubt } = report.opinions.get(criterion.id) ?? {};
  if (report.unplayable) {
    if (!criterion.referee || byScenarios.verdict === "fail") return byScenarios;
    return { verdict: report.unplayable === "runner" ? "withheld" : "review", share: 0 };
  }
  const isWanting = (criterion.referee || overruled) && !confirmed;
  const objections = [failure, doubt, isWanting ? report.setback : undefined].flatMap(
    (one) => one ?? [],
  );
  const rulings: Ruling[] = [
    ...(overruled ? [] : [byScenarios]),
    ...objections
      .slice(0, failure?.cause === "formatting" ? 2 : 1)
      .map((objection) => sustained(objection, spec)),
    isWanting ? { verdict: "fail", share: 0 } : { verdict: "pass", share: 1 },
  ];
  const isReviewed = rulings.some(({ verdict }) => verdict === "review");
  const worst = rulings.reduce((kept, ruling) => (ruling.share < kept.share ? ruling : kept));
  const sureFailure =
    isReviewed &&
    rulings.find(({ verdict, share, evidence }) => verdict === "fail" && share === 0 && evidence);
  return (
    sureFailure ||
    (worst.verdict === "pass" ? { ...worst, observation: confirmed?.observation } : worst)
  );
}

export interface Score {
  criteria: CriterionResult[];
  noEffort?: NoEffort;
}

/** Turns judged checks into a verdict and points for each criterion. */
export function score(
  spec: Spec,
  judged: ReadonlyMap<Check, Judged>,
  { guarded = true, report }: { guarded?: boolean; report?: RefereeReport } = {},
): Score {
  const all = [...judged.values()];
  const anyFailure = all.filter(hasFailed).filter(({ outcome }) => outcome.cause !== "formatting");
  const runs = [...new Map(all.map((one) => [one.scenario, one])).values()];
  const noEffort = guarded && anyFailure.length > 0 ? noEffortIn(runs, spec.hasRubric) : undefined;
  const unreadable = anyFailure.length > 0 && !noEffort && isUnreadable(all);
  const results = new Map<string, CriterionResult>();

  function rule(criterion: Criterion): Ruling {
    const own = criterion.checks.flatMap((check) => judged.get(check) ?? []);
    const prerequisites = spec.criteria
      .filter(({ id }) => criterion.requires.includes(id))
      .map(resultOf);
    const blockedBy = prerequisites
      .filter(
        ({ verdict, cause }) =>
          verdict === "blocked" || (verdict === "fail" && cause !== "formatting"),
      )
      .map(({ id }) => id);
    if (blockedBy.length > 0) return { verdict: "blocked", share: 0, blockedBy };
    // Where there is input, an opening screen alone shows too little.
    const firstTurn = Number(own.some(({ scenario }) => scenario.stdin.length > 0));
    const hasEvidence = own.some(
      ({ outcome }) => outcome.passed && outcome.expected.some(({ turn }) => turn >= firstTurn),
    );
    const failures =
      criterion.wording && hasEvidence ? own.flatMap(misspelling) : own.filter(hasFailed);
    const byScenarios = ruleOn(failures, spec, unreadable);
    const ruling = report ? withReferee(byScenarios, criterion, report, spec) : byScenarios;
    return noEffort && (ruling.share > 0 || ruling.verdict === "review")
      ? ruleOn(anyFailure, spec, false)
      : ruling;
  }

  function resultOf(criterion: Criterion): CriterionResult {
    const known = results.get(criterion.id);
    if (known) return known;
    const { share, ...ruling } = rule(criterion);
    const hint = ruling.verdict === "fail" ? criterion.hint : undefined;
    const result = {
      ...blankResult(criterion, ruling.verdict),
      earned: criterion.points * share,
      hint,
      ...ruling,
    };
    results.set(criterion.id, result);
    return result;
  }

  const criteria = spec.criteria.map(resultOf);
  return { criteria: spec.levels ? byLevel(spec.levels, criteria) : criteria, noEffort };
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const hundredths = (value: number): number => Math.round(value * 100 + 1e-9) / 100;

export function totals(criteria: CriterionResult[]) {
  const hasError = criteria.some(({ verdict }) => verdict === "error");
  return {
    grade: hasError ? null : hundredths(sum(criteria.map(({ earned }) => earned))),
    maxGrade: hundredths(sum(criteria.map(({ points }) => points))),
    pending: hundredths(
      sum(
        criteria
          .filter(({ verdict }) => verdict === "review")
          .map(({ points, pending }) => pending ?? points),
      ),
    ),
  };
}
