import { evidenceOf } from "../compare/evidence.ts";
import type { Failed, Judged } from "../compare/judge.ts";
import { isRequest } from "../compare/prompt-looks.ts";
import { answerLines, type Line } from "../compare/segments.ts";
import { words } from "../kit/text.ts";
import type { CriterionResult } from "../model/result.ts";
import type { Criterion, Spec } from "../model/spec.ts";
import { sawEof } from "../model/transcript.ts";
import type { Objection, RefereeReport } from "./remarks.ts";

/** One criterion's verdict, and the share of its points that it earns. */
export type Ruling = Pick<CriterionResult, "verdict"> &
  Partial<CriterionResult> & { share: number };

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

/** The failure to show: one that the student may see, and of those a wrong answer before a slip. */
function mostTelling(failures: Failed[]): Failed | undefined {
  const rank = ({ scenario, outcome }: Failed) =>
    2 * Number(scenario.hidden) + Number(outcome.cause === "formatting");
  const costly = failures.filter(({ outcome }) => outcome.cause !== "formatting");
  return (costly.length > 0 ? costly : failures).toSorted((a, b) => rank(a) - rank(b))[0];
}

export function ruleOn(failures: Failed[], spec: Spec, unreadable: boolean): Ruling {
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

const severity = ({ verdict, share }: Ruling): number =>
  verdict === "review" ? 2 : verdict === "pass" ? 0 : share > 0 ? 1 : 3;

/** The worse of what the scenarios and the referee found. */
export function withReferee(
  byScenarios: Ruling,
  criterion: Criterion,
  report: RefereeReport,
  spec: Spec,
): Ruling {
  if (report.unplayable) {
    if (!criterion.referee || byScenarios.verdict === "fail") return byScenarios;
    return { verdict: report.unplayable === "runner" ? "withheld" : "review", share: 0 };
  }
  const { overruled, confirmed, failure, doubt } = report.opinions.get(criterion.id) ?? {};
  const rulings = [failure, doubt].flatMap((objection) =>
    objection ? [sustained(objection, spec)] : [],
  );
  const lacksEvidence = (criterion.referee || overruled) && !confirmed && rulings.length === 0;
  if (lacksEvidence)
    rulings.push(report.setback ? sustained(report.setback, spec) : { verdict: "fail", share: 0 });
  if (!overruled) rulings.unshift(byScenarios);
  const passed: Ruling = { verdict: "pass", share: 1, observation: confirmed?.observation };
  return rulings.reduce(
    (worst, ruling) => (severity(ruling) > severity(worst) ? ruling : worst),
    passed,
  );
}
