import { buffer } from "node:stream/consumers";
import type { Course, Member } from "../course/course.ts";
import { say } from "../messages/index.ts";
import type { SubmissionResult } from "../model/result.ts";
import { FEEDBACK_FOLDER } from "../model/results-folder.ts";
import { forStudent } from "../report/audience.ts";
import type { ReportContext } from "../report/failure.ts";
import { absenteeReport, submissionReport } from "../report/submission.ts";
import { groupBy, uniqueNames } from "../support/collections.ts";
import { safeFileName } from "../support/paths.ts";
import type { AbsentMember, GradedClass, Submitter } from "./graded-class.ts";

export const feedbackText = (result: SubmissionResult, context: ReportContext): string =>
  submissionReport(forStudent(result), context);

type Reader = Submitter | AbsentMember;

/** A student who handed nothing in gets feedback once a person has marked them. */
export const getsFeedback = ({ entry, marks }: Member): boolean =>
  entry !== undefined || ["grade", "comment"].some((slot) => marks.agreed.has(slot));

export const readersOfFeedback = ({ submitters, absentees }: GradedClass): Reader[] => [
  ...submitters,
  ...absentees.filter(getsFeedback),
];

export const textFor = (reader: Reader, context: ReportContext): string =>
  "absent" in reader
    ? absenteeReport(reader.absent, reader.maxGrade, context)
    : feedbackText(reader.result(), context);

/** The path of each student's feedback file. The paths differ even if case is ignored. */
export function feedbackFiles(ids: string[]): string[] {
  const unique = uniqueNames({ fold: (name) => name.toLowerCase() });
  return ids.map((id) => `${FEEDBACK_FOLDER}/${unique(safeFileName(id))}.txt`);
}

/** A team gets one file, which must not show one member's marks or comments to another. */
function sharedText([first, ...others]: [Reader, ...Reader[]], context: ReportContext): string {
  const text = textFor(first, context);
  if ("absent" in first || others.every((other) => textFor(other, context) === text)) return text;
  return submissionReport(forStudent(first.unmarked()), context, [say.grade.ownGrades()]);
}

/**
 * Moodle identifies the recipient by the number after the first underscore, so underscores are
 * removed from the name.
 */
export function moodleFolder({ entry, rows }: Member, { rosters }: Course): string | undefined {
  const hasWorksheet = rosters[0]?.kind === "moodle";
  const { platform, name = "", number } = entry?.origin ?? {};
  const [who, id] =
    platform === "moodle" ? [name, number] : [rows[0]?.name ?? "", hasWorksheet && rows[0]?.id];
  const safe = who.replace(/[_\x00-\x1f/\\]/g, " ").replace(/^[.~\s]+/, "") || "Participant";
  return id && /^\d+$/.test(id) ? `${safe}_${id}_assignsubmission_file_` : undefined;
}

/** Builds the feedback ZIP for Moodle. Returns undefined if no student has a Moodle id. */
export async function moodleFeedbackZip(
  graded: GradedClass,
  course: Course,
  context: ReportContext,
): Promise<Buffer | undefined> {
  const folders = groupBy(readersOfFeedback(graded), (one) => moodleFolder(one, course));
  folders.delete(undefined);
  if (folders.size === 0) return undefined;
  const { default: yazl } = await import("yazl");
  const archive = new yazl.ZipFile();
  // Without a byte order mark, editors on Windows may guess another encoding. Compression is off
  // because it would start a stream for every student at once.
  for (const [folder, team] of folders)
    archive.addBuffer(Buffer.from(`\ufeff${sharedText(team, context)}`), `${folder}/feedback.txt`, {
      compress: false,
    });
  archive.end();
  return buffer(archive.outputStream);
}
