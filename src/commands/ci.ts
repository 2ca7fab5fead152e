import type { CiFormat } from "../model/formats.ts";
import type { SubmissionResult } from "../model/result.ts";

export interface CiContext {
  assignment: string;
  title: string;
  /** The words of a `check` command that replays a failure. */
  checkCommand: string[];
  /** Under `check`: the submission's path as typed, the passing mark, and the exit status. */
  checked?: { path: string; minGrade?: number; status: number };
}

/** Prints results that are already filtered for their audience. */
export async function printForCi(
  _format: CiFormat,
  _results: Iterable<SubmissionResult>,
  _context: CiContext,
): Promise<void> {
  throw new Error("not built yet");
}
