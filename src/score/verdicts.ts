import type { Failed, Judged } from "../compare/compare.ts";
import { evidenceOf } from "../compare/evidence/evidence.ts";
import { words } from "../kit/text.ts";
import type { CriterionResult } from "../model/result.ts";
import type { Criterion, Spec } from "../model/spec.ts";
import type { Objection, RefereeReport } from "../referee/findings.ts";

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

/** The failure to show: one that the student may see, and of those a wrong answer before a slip. */
function mostTelling(failures: Failed[]): Failed | undefined {
  const rank = ({ scenario, outcome }: Failed) =>
    2 * Number(scenario.hidden) + Number(outcome.cause === "formatting");
  const costly = failures.filter(({ outcome }) => outcome.cause !== "formatting");
  return (costly.length > 0 ? costly : failures).toSorted((a, b) => rank(a) - rank(b))[0];
}

export function ruleOn(failures: Failed[], spec: Spec, unreadable: boolean): Ruling {
  const isUnsure = ({ check, outcome }: Failed) =>
    outcome.doubt !== undefined ||
    (unreadable && check.view.name === "custom" && outcome.cause === "wrong-output");
  const sure = failures.filter((failed) => !isUnsure(failed));
  // A doubt puts all of the points at stake, so it outweighs a slip that keeps some.
  const isSettled =
    sure.some(({ outcome }) => outcome.cause !== "formatting") || sure.length === failures.length;
  const shown = mostTelling(isSettled ? sure : failures.filter(isUnsure));
  if (!shown) return { verdict: "pass", share: 1 };
  const { scenario, outcome } = shown;
  return {
    verdict: isSettled ? "fail" : "review",
    cause: isSettled ? outcome.cause : "unreadable",
    share: isSettled && outcome.cause === "formatting" ? spec.formattingCredit : 0,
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
