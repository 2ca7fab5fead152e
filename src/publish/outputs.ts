import type { Course } from "../course/course.ts";
import {
  absenteeSnapshots,
  changesBetween,
  type GradeSnapshot,
  snapshotOf,
} from "../course/grade-changes.ts";
import type { GradebookWriter, Upload } from "../course/gradebook.ts";
import { filesRead } from "../course/lost-marks.ts";
import { writeMarkHistories } from "../course/mark-history.ts";
import type { RosterRow } from "../course/roster.ts";
import { say } from "../messages/index.ts";
import type { Assignment } from "../model/assignment.ts";
import type { Change } from "../model/class.ts";
import { GRADES_FILE, PAGE_FILE, RESULTS_FILE } from "../model/results-folder.ts";
import type { SimilarPair } from "../model/similarity.ts";
import { lossesOf } from "../report/advice.ts";
import { gradesCsv } from "../report/csv.ts";
import type { ReportContext } from "../report/failure.ts";
import { marksTemplate } from "../report/marks-template.ts";
import { lateSentence } from "../report/notes.ts";
import { resultsJson } from "../report/results.ts";
import { absenteeRow, type ClassRow, classRow } from "../report/rows.ts";
import { historyOf } from "../score/apply-marks.ts";
import { displayPath } from "../support/paths.ts";
import { required } from "../support/required.ts";
import { adviceOn } from "./advice.ts";
import { earlierSourcesIn } from "./earlier-sources.ts";
import {
  feedbackFiles,
  feedbackText,
  getsFeedback,
  moodleFeedbackZip,
  moodleFolder,
  readersOfFeedback,
  textFor,
} from "./feedback.ts";
import type { GradedClass } from "./graded-class.ts";
import { classPage } from "./page.ts";
import { replaceOutputs, type WriteOutput } from "./replacement.ts";
import type { ResultsFolder } from "./results-folder.ts";
import { FEEDBACK_ZIP } from "./written-files.ts";

export interface Publication {
  assignment: Assignment;
  course: Course;
  graded: GradedClass;
  gradebookWriters: Map<string, GradebookWriter>;
  folder: ResultsFolder;
  /** The marks files that a history is kept beside. */
  marksPaths: string[];
  context: ReportContext;
  command: string;
  warnings: string[];
  /** Absent unless the students were compared. */
  similar?: SimilarPair[];
}

export interface Published {
  rows: ClassRow[];
  changes: Change[];
  warnings: string[];
  /** Warnings that the spec may be causing failures, and how to change it. */
  advice: string[];
  similar?: SimilarPair[];
  /** The files for a platform, and what each is for. */
  uploads: [name: string, purpose: string][];
  /** Where earlier files were kept, if any were. It is relative to the results folder. */
  setAside?: string;
  json(): Iterable<string>;
}

/** The files that `publish` will write. They are known before any grading. */
export function outputNames(course: Course, writers: Map<string, GradebookWriter>): string[] {
  const submitters = course.members.filter(getsFeedback);
  return [
    ...[GRADES_FILE, PAGE_FILE, RESULTS_FILE, ...writers.keys()],
    ...(submitters.some((one) => moodleFolder(one, course)) ? [FEEDBACK_ZIP] : []),
    ...feedbackFiles(submitters.map(({ id }) => id)),
  ];
}

const MOST_COMMENTS_KEPT = 20;

/** The comments that this grading, or an earlier one, has given a student. */
function commentsSent(
  { course, folder }: Publication,
  { id, comment }: Pick<GradeSnapshot, "id" | "comment">,
): string[] {
  const all = [course.markHistories.get(id)?.comments, folder.earlier?.get(id)?.comment, comment];
  return [...new Set(all.flatMap((one) => one || []))].slice(-MOST_COMMENTS_KEPT);
}

/** Writes each student's feedback, and returns the summaries that the other outputs need. */
function writeFeedback(publication: Publication, write: WriteOutput) {
  const { graded, context } = publication;
  const uploads = new Map<RosterRow, Upload>();
  function upload(rows: RosterRow[], snapshot: GradeSnapshot, lateness?: string): void {
    const { grade, comment } = snapshot;
    const earlierComments = commentsSent(publication, snapshot);
    if (grade !== null)
      for (const row of rows) uploads.set(row, { grade, comment, earlierComments, lateness });
  }
  const readers = readersOfFeedback(graded);
  const files = feedbackFiles(readers.map(({ id }) => id));
  const students = readers.flatMap((reader, index) => {
    const file = required(files[index], `the feedback file of ${reader.id}`);
    if ("absent" in reader) {
      write(file, textFor(reader, context));
      for (const snapshot of absenteeSnapshots([reader.absent])) upload(reader.rows, snapshot);
      return [];
    }
    const result = reader.result();
    const snapshot = snapshotOf(result);
    write(file, feedbackText(result, context));
    if (result.final)
      upload(reader.rows, snapshot, result.penalty ? lateSentence(result) : undefined);
    return { row: classRow(result), snapshot, losses: lossesOf(result) };
  });
  return { students, uploads };
}

function writeUploads(
  { gradebookWriters }: Publication,
  uploads: Map<RosterRow, Upload>,
  zip: Buffer | undefined,
  write: WriteOutput,
) {
  const sheets = Array.from(gradebookWriters, ([name, fill]) => ({
    name,
    ...fill((row) => uploads.get(row)),
  }));
  for (const { name, csv } of sheets) write(name, csv);
  if (zip) write(FEEDBACK_ZIP, zip);
  const files: Published["uploads"] = sheets.map(({ name, filled }) => [
    name,
    say.grade.toUpload({ count: filled }),
  ]);
  if (zip) files.push([FEEDBACK_ZIP, say.grade.outputs.feedbackZip()]);
  return { files, warnings: sheets.flatMap(({ warnings }) => warnings) };
}

function writeOutputs(publication: Publication, zip: Buffer | undefined, write: WriteOutput) {
  const { assignment, course, graded, folder, command, similar } = publication;
  const { spec } = assignment;
  const { students, uploads } = writeFeedback(publication, write);
  const missing = graded.absentees.map(({ absent }) => absent);
  const rows = [...students.map(({ row }) => row), ...missing.map(absenteeRow)];
  const snapshots = [...students.map(({ snapshot }) => snapshot), ...absenteeSnapshots(missing)];
  const changes = folder.earlier ? changesBetween(folder.earlier, snapshots) : [];
  const uploaded = writeUploads(publication, uploads, zip, write);
  const warnings = [...publication.warnings, ...uploaded.warnings];

  const advice = adviceOn(
    spec,
    students.map(({ losses }) => losses),
  );

  const criteria = spec.criteria.map(({ id }) => id);
  write(GRADES_FILE, gradesCsv(criteria, rows));
  write(
    PAGE_FILE,
    classPage(
      assignment,
      graded,
      {
        changes,
        warnings: [...advice, ...warnings],
        command,
        similar,
        out: displayPath(folder.path),
        assistants: course.assistants,
      },
      earlierSourcesIn(folder.path),
    ),
  );

  function* results() {
    for (const submitter of graded.submitters) yield submitter.result();
  }
  const json = () => resultsJson(spec.id, results(), { missing, changes, similar });
  write(RESULTS_FILE, json());
  return {
    published: { rows, changes, warnings, advice, similar, uploads: uploaded.files, json },
    snapshots,
    newMarks: marksTemplate(spec, rows),
  };
}

/** Writes every output of a graded class. An existing marks file is never overwritten. */
export async function publish(publication: Publication): Promise<Published> {
  const { course, graded, folder, marksPaths, context } = publication;
  const zip = await moodleFeedbackZip(graded, course, context);
  const { published, snapshots, setAside, warnings } = replaceOutputs(folder, (write) =>
    writeOutputs(publication, zip, write),
  );
  const seen = snapshots.map(
    (snapshot) =>
      [
        snapshot.id,
        { ...historyOf(snapshot), comments: commentsSent(publication, snapshot) },
      ] as const,
  );
  const histories = new Map([...course.markHistories, ...seen]);
  const files = filesRead(course.marksFiles);
  // A named file may serve several results folders, so only the folder's own records what was read.
  for (const path of marksPaths)
    writeMarkHistories(path, folder.assignment, histories, path === marksPaths[0] ? files : []);
  return { ...published, setAside, warnings: [...published.warnings, ...warnings] };
}
