import type { Ruling } from "../model/checker.ts";
import type { Cause, QuestionKind } from "../model/result.ts";
import type { Item } from "./views/comparators.ts";
import type { Difference } from "./views/diff.ts";

/** How a run's output matched its golden under one view. outcome.ts turns it into an Outcome. */
export type OutputMatch = { passed: true; expected: Item[]; actual: Item[] } | OutputMismatch;

export interface OutputMismatch {
  passed: false;
  cause: Cause;
  turn: number;
  /** Absent when the output was right and only the ending was not. */
  difference?: Difference;
  /** Present if the grader cannot tell whether this is a mistake. */
  doubt?: QuestionKind;
  /** The id of the answer that differs, where the run was judged by its answers. */
  answer?: string;
  /** The answers are right, and only their wording is not the reference's. */
  isReworded?: true;
  /** All that was printed is right, and more should have followed. */
  isUnfinished?: boolean;
  /** The run is judged as it stood when its input ran out. */
  ignoresEof?: boolean;
  /** The rest may come once the input is closed, so the scenario is worth running again. */
  mayBeHoldingBack?: boolean;
  ruling?: Ruling;
}

export const isNotSurelyWrong = (outcome: OutputMatch): boolean =>
  outcome.passed || outcome.cause === "formatting" || outcome.doubt !== undefined;
