/** The public API, which docs/api.md describes. Every export here is a promise to keep. */
import { checkSubmission } from "./api/check.ts";
import { CHECK_OPTIONS, GRADE_OPTIONS, publicCall, RECORD_OPTIONS } from "./api/public-call.ts";
import type { ClassResult } from "./model/class.ts";
import type { CheckOptions, GradeOptions, RecordOptions } from "./model/options.ts";
import type { RecordResult } from "./model/recording.ts";
import type { SubmissionResult } from "./model/result.ts";

export type { ClassResult } from "./model/class.ts";
export type { CheckOptions, GradeOptions, Options, RecordOptions } from "./model/options.ts";
export type { RecordResult } from "./model/recording.ts";
export type { CriterionResult, SubmissionResult } from "./model/result.ts";

/** Grades one submission, and returns what `gabarito check --format json` prints. */
export function check(
  assignment: string,
  submission: string,
  options: CheckOptions = {},
): Promise<SubmissionResult> {
  return publicCall({ assignment, submission }, CHECK_OPTIONS, options, async (settings) => {
    const { result } = await checkSubmission(assignment, submission, settings);
    return result;
  });
}

/**
 * Grades a class and writes its results folder. Returns what `gabarito grade --format json` prints.
 */
export function grade(
  assignment: string,
  submissions: string,
  options: GradeOptions = {},
): Promise<ClassResult> {
  return publicCall({ assignment, submissions }, GRADE_OPTIONS, options, async (settings) => {
    const { gradeAndPublish } = await import("./api/grade.ts");
    using grading = await gradeAndPublish(assignment, submissions, settings);
    const { advice, warnings, json } = grading.published;
    for (const text of [...advice, ...warnings]) settings.warn(text);
    return JSON.parse([...json()].join(""));
  });
}

/** Records the goldens, and returns what `gabarito record --format json` prints. */
export function record(assignment: string, options: RecordOptions = {}): Promise<RecordResult> {
  return publicCall({ assignment }, RECORD_OPTIONS, options, async (settings) => {
    const { recordAssignment } = await import("./api/record.ts");
    return (await recordAssignment(assignment, settings)).result;
  });
}
