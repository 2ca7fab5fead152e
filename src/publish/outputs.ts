import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readSpecFile } from "../assignment/spec.ts";
import type { Course } from "../course/course.ts";
import { changesBetween, type GradeSnapshot, snapshotOf } from "../course/grade-changes.ts";
import { writeMarkHistories } from "../course/mark-history.ts";
import type { RosterRow } from "../course/roster.ts";
import { type GradebookWriter, UPLOAD_FILES, type Upload } from "../course/uploads.ts";
import { say } from "../messages/index.ts";
import type { Assignment } from "../model/assignment.ts";
import type { Change } from "../model/class.ts";
import { adviceFor, lossesOf } from "../report/advice.ts";
import { gradesCsv } from "../report/csv.ts";
import type { ReportContext } from "../report/failure.ts";
import { marksTemplate } from "../report/marks-template.ts";
import { resultsJson } from "../report/results.ts";
import { absenteeRow, type ClassRow, classRow } from "../report/rows.ts";
import { historyOf } from "../score/apply-marks.ts";
import { once } from "../support/collections.ts";
import { writeAtomically } from "../support/files.ts";
import { displayPath } from "../support/paths.ts";
import { feedbackNames, feedbackText, moodleFeedbackZip, uploadComment } from "./feedback.ts";
import type { GradedClass } from "./graded-class.ts";
import { classPage } from "./page.ts";

export const RESULTS_FILE = "results.json";
const FEEDBACK_ZIP = "moodle-feedback.zip";

export interface Publication {
  assignment: Assignment;
  course: Course;
  graded: GradedClass;
  gradebookWriters: Map<string, GradebookWriter>;
  earlier?: ReadonlyMap<string, GradeSnapshot>;
  out: string;
  marksPath: string;
  context: ReportContext;
  command: string;
  warnings: string[];
}

export interface Published {
  rows: ClassRow[];
  changes: Change[];
  warnings: string[];
  /** Warnings that the spec may be causing failures, and how to change it. */
  advice: string[];
  /** The files for a platform, and what each is for. */
  uploads: [name: string, purpose: string][];
  json(): Iterable<string>;
}

/** Writes each student's feedback, and returns the summaries that the other outputs need. */
function writeFeedback({ graded, earlier, out, context }: Publication) {
  const uploads = new Map<RosterRow, Upload>();
  const [nameFor, earlierNameFor] = [feedbackNames(), feedbackNames()];
  const outdated = new Set([...(earlier?.keys() ?? [])].map(earlierNameFor));
  const students = graded.submitters.map((submitter) => {
    const result = submitter.result();
    const name = nameFor(result.id);
    outdated.delete(name);
    writeAtomically(join(out, "feedback", name), feedbackText(result, context));
    const { grade, final } = result;
    if (final && grade !== null)
      for (const row of submitter.rows) uploads.set(row, { grade, comment: uploadComment(result) });
    return { row: classRow(result), snapshot: snapshotOf(result), losses: lossesOf(result) };
  });
  const current = new Set(students.map(({ row }) => row.id.toLowerCase()));
  // On a file system that ignores case, an outdated name may refer to a file just written.
  for (const name of outdated)
    if (!current.has(name.slice(0, -".txt".length).toLowerCase()))
      rmSync(join(out, "feedback", name), { force: true });
  for (const { rows, absent } of graded.absentees)
    if (absent.grade !== null)
      for (const row of rows)
        uploads.set(row, { grade: absent.grade, comment: absent.comment ?? "" });
  return { students, uploads };
}

async function writeUploads(
  { course, graded, gradebookWriters, out, context }: Publication,
  uploads: Map<RosterRow, Upload>,
) {
  const sheets = Array.from(gradebookWriters, ([name, fill]) => ({
    name,
    ...fill((row) => uploads.get(row)),
  }));
  const zip = await moodleFeedbackZip(
    graded.submitters,
    course.rosters[0]?.kind === "moodle",
    context,
  );
  for (const { name, csv } of sheets) writeAtomically(join(out, name), csv);
  if (zip) writeAtomically(join(out, FEEDBACK_ZIP), zip);
  const files: Published["uploads"] = sheets.map(({ name, filled }) => [
    name,
    say.grade.toUpload({ count: filled }),
  ]);
  if (zip) files.push([FEEDBACK_ZIP, say.grade.outputs.feedbackZip()]);
  // An upload file left by an earlier run would hold outdated grades.
  for (const name of [...Object.values(UPLOAD_FILES), FEEDBACK_ZIP])
    if (!files.some(([written]) => written === name)) rmSync(join(out, name), { force: true });
  return { files, warnings: sheets.flatMap(({ warnings }) => warnings) };
}

/** Writes every output of a graded class. An existing marks file is never overwritten. */
export async function publish(publication: Publication): Promise<Published> {
  const { assignment, course, graded, earlier, out, marksPath, command } = publication;
  const { spec } = assignment;
  const { students, uploads } = writeFeedback(publication);
  const missing = graded.absentees.map(({ absent }) => absent);
  const rows = [...students.map(({ row }) => row), ...missing.map(absenteeRow)];
  const changes = earlier
    ? changesBetween(
        earlier,
        students.map(({ snapshot }) => snapshot),
      )
    : [];
  const uploaded = await writeUploads(publication, uploads);
  const warnings = [...publication.warnings, ...uploaded.warnings];

  const specFile = once(() => readSpecFile(spec.folder));
  const advice = adviceFor(
    students.map(({ losses }) => losses),
    { placeOf: (path) => specFile().placeOf(path), declaresAnswers: spec.answers !== undefined },
  );

  const template = marksTemplate(spec, rows);
  if (!existsSync(marksPath)) writeFileSync(marksPath, template, { flag: "wx" });
  const marks = { text: course.marksFile?.text || template, file: displayPath(marksPath) };
  writeAtomically(
    join(out, "grades.csv"),
    gradesCsv(
      spec.criteria.map(({ id }) => id),
      rows,
    ),
  );
  writeAtomically(
    join(out, "report.html"),
    classPage(assignment, graded, { changes, warnings: [...advice, ...warnings], marks, command }),
  );

  function* results() {
    for (const submitter of graded.submitters) yield submitter.result();
  }
  const json = () => resultsJson(spec.id, results(), { missing, changes });
  writeAtomically(join(out, RESULTS_FILE), json());
  const seen = students.map(({ snapshot }) => [snapshot.id, historyOf(snapshot)] as const);
  writeMarkHistories(marksPath, spec.id, new Map([...course.markHistories, ...seen]));
  return { rows, changes, warnings, advice, uploads: uploaded.files, json };
}
