import type { Absentee, Change, ReportAttachments } from "../model/class.ts";
import type { MarkHistory, Marks, Policy } from "../model/manual-marks.ts";
import type { Playback, SubmissionResult } from "../model/result.ts";
import type { Criterion } from "../model/spec.ts";
import type { Lang } from "../support/language.ts";
import type { CommonCause } from "./common-causes.ts";

/** What report.html holds. The page applies the marks itself, so that it can show new ones at once. */
export interface PageData {
  lang: Lang;
  assignment: string;
  title: string;
  criteria: Pick<Criterion, "id" | "title" | "kind" | "points" | "hint">[];
  policy: Policy;
  /** Those with a submission come first, and `causes` counts on that. */
  students: PageStudent[];
  causes: CommonCause[];
  changes: Change[];
  warnings: string[];
  goldens: Playback[];
  marks: { text: string; file: string };
  /** The command that grades this class again. */
  command: string;
  /** Changes with the marks and the submissions, which tells a reload from a regrade. */
  fingerprint: string;
}

export type PageStudent = {
  /** Where this student's marks stand in the marks file. */
  key: string;
  marks?: Marks;
  teamMarks?: Marks;
} & (
  | { unmarked: SubmissionResult; history: MarkHistory; detail: number; absent?: undefined }
  | { absent: Absentee; unmarked?: undefined; detail?: undefined }
);

export interface PageDetail
  extends ReportAttachments,
    Pick<SubmissionResult, "criteria" | "notes" | "program"> {}

/** Without what only a student's own page shows. */
export const slim = (result: SubmissionResult): SubmissionResult => ({
  ...result,
  program: undefined,
  notes: result.notes.map((note) => (note.kind === "build-failed" ? { ...note, log: "" } : note)),
  criteria: result.criteria.map(({ title, hint, evidence, observation, source, ...rest }) => ({
    ...rest,
    source: rest.verdict === "pass" ? undefined : source,
  })),
});
