import type { Marks } from "../model/manual-marks.ts";
import type { SubmissionResult } from "../model/result.ts";
import type { PageData, PageStudent } from "../report/page-data.ts";
import { absenteeRow, type ClassRow, classRow } from "../report/rows.ts";
import { applyMarks } from "../score/apply-marks.ts";

export const NO_MARKS: Marks = { criteria: {} };

/** A student's current state, including any marks entered on this page. */
export interface Person {
  student: PageStudent;
  marks: Marks;
  row: ClassRow;
  /** Absent if nothing was handed in. */
  result?: SubmissionResult;
}

export function personOf(student: PageStudent, marks: Marks, { policy }: PageData): Person {
  if (student.absent)
    return { student, marks, row: absenteeRow({ ...student.absent, grade: marks.grade ?? null }) };
  const layers = [student.teamMarks ?? NO_MARKS, marks];
  const result = applyMarks(student.unmarked, layers, policy, student.history);
  return { student, marks, result, row: classRow(result) };
}

export const hasStaleMarks = ({ row }: Person): boolean => row.flags.includes("stale-marks");

export const linkTo = (id: string): string => `#${encodeURIComponent(id)}`;
