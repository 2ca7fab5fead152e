import type { FailedOutcome, Failure } from "../model/outcome.ts";
import type { RefereeReport } from "../model/referee.ts";
import type { CriterionResult } from "../model/result.ts";
import type { Criterion, Spec } from "../model/spec.ts";

/** A verdict with its reasons, before points are attached to it. */
export type Decision = Pick<
  CriterionResult,
  | "verdict"
  | "cause"
  | "evidence"
  | "otherQuestions"
  | "hidden"
  | "observation"
  | "blockedBy"
  | "passesSoFar"
>;

/** The share of a criterion's points that a decision earns. */
export function shareOf({ verdict, cause }: Decision, spec: Spec): number {
  if (verdict === "pass") return 1;
  return verdict === "fail" && cause === "formatting" ? spec.formattingCredit : 0;
}

export function criterionResult(
  { id, title, kind, points }: Criterion,
  decision: Decision,
  share = 0,
): CriterionResult {
  const { verdict, ...reasons } = decision;
  return { id, title, kind, verdict, points, earned: points * share, ...reasons };
}

/** `isUnreadable` means that the custom views recognise none of the program's output. */
export const isDoubtful = ({ view, failure }: FailedOutcome, isUnreadable: boolean): boolean =>
  failure.doubt !== undefined ||
  (isUnreadable && view.name === "custom" && failure.cause === "wrong-output");

const isFormatting = ({ failure }: FailedOutcome): boolean => failure.cause === "formatting";

type WithEvidence = Pick<Decision, "evidence">;

/** The questions that some doubts raise, apart from the one that is shown. */
export function questionsBesides(shown: WithEvidence, doubts: WithEvidence[]) {
  const questions = doubts.flatMap(({ evidence }) =>
    evidence?.question ? { ...evidence.question, evidence } : [],
  );
  const others = new Map(questions.map((question) => [question.key, question]));
  others.delete(shown.evidence?.question?.key ?? "");
  return others.size > 0 && { otherQuestions: [...others.values()] };
}

/** Decides a criterion from the failures among its scenarios. */
export function decideByScenarios(
  failures: FailedOutcome[],
  isHidden: (scenario: string) => boolean,
  isUnreadable: boolean,
): Decision {
  const doubts = failures.filter((failed) => isDoubtful(failed, isUnreadable));
  const sure = failures.filter((failed) => !isDoubtful(failed, isUnreadable));
  // A doubt puts all the points at stake, so it comes before a formatting failure, which keeps some.
  const worst = [
    sure.filter((failed) => !isFormatting(failed)),
    doubts.filter((failed) => !isFormatting(failed)),
    doubts,
    sure,
  ].find(({ length }) => length > 0);
  // Of equally bad failures, the report shows one that the student is allowed to see.
  const shown = worst?.find(({ scenario }) => !isHidden(scenario)) ?? worst?.[0];
  if (!shown) return { verdict: "pass" };
  const isSure = sure.includes(shown);
  return {
    verdict: isSure ? "fail" : "review",
    cause: isSure ? shown.failure.cause : "unreadable",
    ...(isHidden(shown.scenario) && { hidden: true }),
    evidence: shown.failure.evidence,
    ...(!isSure &&
      questionsBesides(
        shown.failure,
        doubts.map(({ failure }) => failure),
      )),
  };
}

const decideByFinding = ({ cause, evidence }: Failure): Decision => ({
  verdict: cause === "unreadable" ? "review" : "fail",
  cause,
  ...(evidence.referee?.hidden && { hidden: true }),
  evidence,
});

/** Returns the worse of what the scenarios and the referee found. */
export function withReferee(
  byScenarios: Decision,
  criterion: Criterion,
  report: RefereeReport,
  spec: Spec,
): Decision {
  if (report.unplayable) {
    if (!criterion.referee || byScenarios.verdict === "fail") return byScenarios;
    return { verdict: report.unplayable === "runner" ? "withheld" : "review" };
  }
  const { overruled, confirmed, failure, doubt } = report.opinions.get(criterion.id) ?? {};
  const decisions = [failure, doubt].filter((one) => one !== undefined).map(decideByFinding);
  const lacksEvidence = (criterion.referee || overruled) && !confirmed && decisions.length === 0;
  if (lacksEvidence && !report.lacksGames)
    decisions.push(report.setback ? decideByFinding(report.setback) : { verdict: "fail" });
  if (!overruled) decisions.unshift(byScenarios);

  function severity(decision: Decision): number {
    if (decision.verdict === "pass") return 0;
    if (decision.verdict === "review") return 2;
    return shareOf(decision, spec) > 0 ? 1 : 3;
  }
  const worst = decisions
    .toSorted((a, b) => Number(a.hidden ?? false) - Number(b.hidden ?? false))
    .reduce((found, one) => (severity(one) > severity(found) ? one : found), {
      verdict: "pass",
      observation: confirmed?.observation,
    });
  const isOpen = report.lacksGames && spec.referee?.criteria.includes(criterion.id);
  return isOpen && worst.verdict === "pass"
    ? { verdict: "withheld", ...(!lacksEvidence && { passesSoFar: true }) }
    : worst;
}

export const everyCriterion = (spec: Spec, decision: Decision): CriterionResult[] =>
  spec.criteria.map((criterion) => criterionResult(criterion, decision));
