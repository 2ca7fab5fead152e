import type { CriterionResult } from "../model/result.ts";
import type { Criterion } from "../model/spec.ts";
import { memoize } from "../support/collections.ts";

/** A prerequisite blocks if it failed for more than formatting, or if a person gave it nothing. */
const blocks = ({ verdict, cause, mark, earned, partial }: CriterionResult): boolean =>
  verdict === "blocked" ||
  Boolean(partial?.failed) ||
  (verdict === "fail" && (mark ? earned === 0 : cause !== "formatting"));

export interface Prerequisites {
  /** The results of the criteria that this one requires. */
  results: CriterionResult[];
  /** The ids of those that block it. */
  blockedBy: string[];
}

/** Decides each criterion after those that it requires, and returns the results in rubric order. */
export function resolvePrerequisites<Entry extends Pick<Criterion, "id" | "requires">>(
  rubric: Entry[],
  decide: (criterion: Entry, prerequisites: Prerequisites) => CriterionResult,
): CriterionResult[] {
  // A spec whose prerequisites run in a circle is refused when it is read, so this ends.
  const resultOf = memoize((criterion: Entry): CriterionResult => {
    const results = rubric.filter(({ id }) => criterion.requires.includes(id)).map(resultOf);
    return decide(criterion, { results, blockedBy: results.filter(blocks).map(({ id }) => id) });
  });
  return rubric.map(resultOf);
}
