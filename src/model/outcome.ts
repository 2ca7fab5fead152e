import { required } from "../support/required.ts";
import type { Breakdown } from "./checker.ts";
import type { ClassifiedRun } from "./golden.ts";
import type { Cause, Evidence, QuestionKind } from "./result.ts";
import type { Check } from "./spec.ts";
import { viewKey } from "./test-case.ts";

/** How one run compared with its golden under one view. */
export interface Outcome extends Check {
  /** The submission's run, with its prompts and its fixed text found. */
  run: ClassifiedRun;
  /** Absent if the run passed. */
  failure?: Failure;
  /** Right answers that are not in the golden's words. Only a `wording` criterion charges them. */
  misspellings: Failure[];
  /** The turn of the last answer, if the run passed and the golden has any. */
  lastAnswerTurn?: number;
  /** The view is a custom one, and it found no answer at all in the run. */
  isUnrecognised: boolean;
}

export interface Failure {
  cause: Cause;
  evidence: Evidence;
  /** The question for a person, if the grader cannot tell whether this is a mistake. */
  doubt?: QuestionKind;
  /** The first item that differs, as the view read it from each side. */
  items?: { expected?: string; actual?: string };
  /** What the program printed after the end of its input was left out of the comparison. */
  ignoresEof?: boolean;
  /** The missing output may come once the input is closed, so another run could pass. */
  mayBeHoldingBack?: boolean;
  /** A prompt may be glued to an answer, which typing the input in pieces would show. */
  mayHidePrompts?: boolean;
  /** The checker gave no verdict, so this failure must not be charged. */
  breakdown?: Breakdown;
}

export type FailedOutcome = Outcome & { failure: Failure };

export const hasFailed = (outcome: Outcome): outcome is FailedOutcome =>
  outcome.failure !== undefined;

/** Each misspelling as a failure of its own. */
export const misspellingsOf = (outcome: Outcome): FailedOutcome[] =>
  outcome.misspellings.map((failure) => ({ ...outcome, failure }));

/** Returns a function that finds the outcomes of some checks, in the order of the checks. */
export function outcomeFinder(outcomes: Outcome[]): (checks: Check[]) => Outcome[] {
  const keyOf = ({ scenario, view }: Check) => `${viewKey(view)} ${scenario}`;
  const byCheck = new Map(outcomes.map((outcome) => [keyOf(outcome), outcome]));
  return (checks) =>
    checks.map((check) => required(byCheck.get(keyOf(check)), `an outcome of ${check.scenario}`));
}

/** Whether the program gave the right answers once its input was typed in another way. */
export const isAboutTyping = (failure?: Failure): boolean =>
  failure?.doubt === "input-order" || failure?.doubt === "input-layout";

/** How much a failure may cost. A doubt puts all the points at stake, and formatting only some. */
export const gravityOf = (failure?: Pick<Failure, "cause" | "doubt">): number =>
  !failure ? 0 : failure.doubt ? 2 : failure.cause === "formatting" ? 1 : 3;

export const isSurelyWrong = (failure?: Failure): boolean => gravityOf(failure) === 3;
