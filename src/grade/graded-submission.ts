import type { Program } from "../execute/languages/language.ts";
import type { ClassEntry } from "../intake/read-class.ts";
import type { ReportAttachments } from "../model/class.ts";
import type { Replay, SubmissionResult } from "../model/result.ts";
import type { Grader, GradingOptions } from "./context.ts";
import type { CopyFinder } from "./copy-check.ts";

export interface GradedSubmission {
  result: SubmissionResult;
  attachments: ReportAttachments;
  /** The programs that were graded, out of all that the submission holds. */
  programs: Program[];
  replay?: Replay;
}

export interface SubmissionOptions extends GradingOptions {
  findCopy?: CopyFinder;
}

export type GradeSubmission = (
  grader: Grader,
  entry: Pick<ClassEntry, "id" | "read">,
  options: SubmissionOptions,
) => Promise<GradedSubmission>;
