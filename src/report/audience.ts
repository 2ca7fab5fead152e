import type { SubmissionResult } from "../model/result.ts";

/** Of a hidden scenario a student learns the verdict and no more. Every student-facing output starts here. */
export const forStudent = (result: SubmissionResult): SubmissionResult => ({
  ...result,
  criteria: result.criteria.map(({ evidence, cause, ...criterion }) =>
    criterion.hidden ? criterion : { ...criterion, cause, evidence },
  ),
});
