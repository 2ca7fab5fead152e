import type { ResultNote, SubmissionResult } from "../model/result.ts";

const FOR_INSTRUCTORS: ResultNote["kind"][] = [
  "copy",
  "stale-marks",
  "early",
  "untimed",
  "unlisted",
];

/** Of a hidden scenario a student learns the verdict and no more. Every student-facing output starts here. */
export const forStudent = ({ hiddenError, ...result }: SubmissionResult): SubmissionResult => ({
  ...result,
  notes: result.notes.filter(({ kind }) => !FOR_INSTRUCTORS.includes(kind)),
  criteria: result.criteria.map(({ evidence, cause, ...criterion }) =>
    criterion.hidden ? criterion : { ...criterion, cause, evidence },
  ),
});
