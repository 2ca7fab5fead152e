import type { Outcome } from "../model/outcome.ts";
import { groupBy } from "../support/collections.ts";

/** What a program gave in one scenario for one subject, which is a function or a file. */
export interface GivenAnswer {
  subject: string;
  answer: string;
  outcome: Outcome;
  /** The answer is wrong beyond doubt. */
  isWrong: boolean;
}

/**
 * Whether a program passes scenarios only by luck: it has one answer for each subject, or one for
 * them all, and that answer is also wrong somewhere.
 */
export function givesOneAnswer(given: GivenAnswer[]): boolean {
  const isFixed = (some: GivenAnswer[]) =>
    new Set(some.map(({ answer }) => answer)).size === 1 && some.some(({ isWrong }) => isWrong);
  return (
    given.some(({ outcome }) => !outcome.failure) &&
    (isFixed(given) || [...groupBy(given, ({ subject }) => subject).values()].every(isFixed))
  );
}
