import type { ResultNote, SubmissionResult } from "../model/result.ts";

const FOR_INSTRUCTORS: ResultNote["kind"][] = [
  "copy",
  "stale-marks",
  "early",
  "untimed",
  "unlisted",
];

/**
 * Removes what a student must not see: the notes for instructors, and the cause and evidence of a
 * failure in a hidden scenario. Every output for students must go through this.
 */
export const forStudent = ({ hiddenError, ...result }: SubmissionResult): SubmissionResult => ({
  ...result,
  notes: result.notes.filter(({ kind }) => !FOR_INSTRUCTORS.includes(kind)),
  criteria: result.criteria.map(({ evidence, cause, ...criterion }) =>
    criterion.hidden ? criterion : { ...criterion, cause, evidence },
  ),
});
