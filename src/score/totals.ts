import type { CriterionResult } from "../model/result.ts";
import { hundredths, sum } from "../support/numbers.ts";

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

/** Whether any points are still to be decided, by a person or by a machine that can. */
export const isUndecided = (criteria: CriterionResult[]): boolean =>
  totals(criteria).pending > 0 ||
  criteria.some(
    ({ verdict, points }) => verdict === "error" || (verdict === "withheld" && points > 0),
  );

export const showsBehaviour = (criteria: CriterionResult[]): boolean =>
  criteria.some(({ kind, earned }) => kind === "behaviour" && earned > 0);
