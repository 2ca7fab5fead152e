import { accessSync, constants, mkdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { type ClassSettings, classSettings } from "../course/class-file.ts";
import { type Course, openCourse } from "../course/course.ts";
import type { GradeSnapshot } from "../course/grade-changes.ts";
import { gradebookWritersFor } from "../course/uploads.ts";
import type { ClassResults } from "../grade/class.ts";
import { gradeClass } from "../grade/class.ts";
import { type GradingContext, graderFor } from "../grade/context.ts";
import { type CopyFinder, copyFinder } from "../grade/copy-check.ts";
import type { ClassEntry } from "../intake/read-class.ts";
import { openClass } from "../intake/read-class.ts";
import { say } from "../messages/index.ts";
import type { GradeOptions } from "../model/options.ts";
import { FEEDBACK_FOLDER, MARKS_FILE } from "../model/results-folder.ts";
import { maxGradeOf, type Spec } from "../model/spec.ts";
import { type GradedClass, gradedClass } from "../publish/graded-class.ts";
import { outputNames, type Published, publish } from "../publish/outputs.ts";
import {
  openResultsFolder,
  type ResultsFolder,
  requireRoomFor,
} from "../publish/results-folder.ts";
import { similarPairs } from "../publish/similar.ts";
import { checkCommand } from "../report/failure.ts";
import { PLAIN_STYLE } from "../report/terminal.ts";
import { Fault, messageOf } from "../support/fault.ts";
import { isFolder } from "../support/files.ts";
import { asOperand, displayPath, realPaths } from "../support/paths.ts";
import { shellWord } from "../support/shell.ts";
import type { OpenAssignment, ReadyAssignment } from "./open-assignment.ts";
import { intakeRules, openAssignment, pathsOfSpec } from "./open-assignment.ts";
import type { ContextNeeds } from "./open-context.ts";
import { isUntrustedClass, openContext } from "./open-context.ts";
import { entryOfResults } from "./results-in-class.ts";
import type { Settings } from "./settings.ts";

const DEFAULT_OUT = "gabarito-results";

/** Its results are read from disk on demand, until it is disposed of. */
export interface ClassGrading extends Disposable {
  spec: Spec;
  graded: GradedClass;
  published: Published;
  out: string;
  /** The results folder already held results of this assignment. */
  isRegrade: boolean;
}

/** The command that does the same as a call with these options. */
export function gradeCommand(name: string, path: string, options: GradeOptions): string {
  const {
    out,
    roster = [],
    marks = [],
    assistants,
    opens,
    due,
    closes,
    timezone,
    dateOrder,
    column,
  } = options;
  const { seed, lang, sandbox, similarity } = options;
  const values = {
    out,
    assistants: assistants?.join(","),
    opens,
    due,
    closes,
    timezone,
    "date-order": dateOrder,
    column,
    lang,
  };
  const flags = [
    ...roster.flatMap((file) => ["--roster", file]),
    ...[marks].flat().flatMap((file) => ["--marks", file]),
    ...Object.entries({ ...values, seed: seed || undefined }).flatMap(([flag, value]) =>
      value === undefined ? [] : [`--${flag}`, String(value)],
    ),
    ...(similarity ? ["--similarity"] : []),
    ...(sandbox === false ? ["--no-sandbox"] : []),
  ];
  return ["gabarito", "grade", asOperand(name), asOperand(path), ...flags].map(shellWord).join(" ");
}

/** This runs before grading starts, so that no work is lost to a folder that cannot be written. */
function prepareFolder(out: string): void {
  const folders = [out, ...[join(out, FEEDBACK_FOLDER)].filter(isFolder)];
  for (const path of folders)
    try {
      mkdirSync(path, { recursive: true });
      accessSync(path, constants.W_OK);
    } catch (error) {
      throw new Fault(say.grade.unwritable({ out: displayPath(path), reason: messageOf(error) }));
    }
  // Files can be moved into place in one step only within a disk.
  const elsewhere = folders.find((path) => statSync(path).dev !== statSync(out).dev);
  if (elsewhere) throw new Fault(say.grade.otherDisk({ folder: displayPath(elsewhere) }));
}

/** Where the folder keeps this assignment's marks, until the new results are in place. */
function marksIn({ path, marksReturnFrom, hasOthersMarks }: ResultsFolder): string | undefined {
  if (marksReturnFrom) return join(path, marksReturnFrom, MARKS_FILE);
  return hasOthersMarks ? undefined : join(path, MARKS_FILE);
}

/** Warnings about things that the instructor may have left out by mistake. */
function oversights(
  spec: Spec,
  settings: ClassSettings,
  course: Course,
  out: string,
  earlier: GradeSnapshot[],
): string[] {
  const { members, strayMarks, marksFiles } = course;
  const hadMarks = earlier.some(
    ({ override, criteria }) => override || criteria.some(({ mark }) => mark),
  );
  const hasTimes =
    members.some(({ rows }) => rows.some(({ handedIn }) => handedIn)) ||
    earlier.some(({ penalty }) => penalty);
  const isAnyoneLate = members.some(({ timing }) => timing.daysLate > 0);
  return [
    ...strayMarks.map(({ place, key }) => say.grade.strayMarks({ place, key })),
    ...(hadMarks &&
    marksFiles.every(({ entries, changes }) => entries.length + changes.length === 0)
      ? [say.grade.marksGone({ file: displayPath(out) })]
      : []),
    ...(spec.latePenalty > 0 && hasTimes && !settings.due ? [say.grade.noDeadline()] : []),
    ...(spec.latePenalty === 0 && isAnyoneLate ? [say.grade.noRate()] : []),
  ];
}

/** In a list, a program is compared with the reference and the fixtures of its own part. */
async function copyFinderFor(
  { assignment: { spec, starter }, reference, parts }: ReadyAssignment,
  context: GradingContext,
): Promise<CopyFinder> {
  if (!parts) return copyFinder({ ...context, spec }, reference, starter);
  const finders = new Map<string | undefined, CopyFinder>();
  for (const [id, part] of parts) finders.set(id, await copyFinderFor(part, context));
  return (programs, part) => finders.get(part)?.(programs);
}

async function gradeEntries(
  opened: OpenAssignment,
  entries: ClassEntry[],
  out: string,
  needs: ContextNeeds,
  settings: Settings,
): Promise<ClassResults> {
  const { assignment } = opened;
  using context = await openContext(assignment.spec, settings, needs);
  prepareFolder(out);
  const findCopy = await copyFinderFor(opened, context);
  const progress = settings.progress(entries.length);
  const options = { ...settings, findCopy, onGraded: progress.advance };
  return await gradeClass(graderFor(assignment, context), entries, options).finally(progress.clear);
}

/** Grades a class, applies its roster, deadlines and marks, and writes the results folder. */
export async function gradeAndPublish(
  name: string,
  classPath: string,
  settings: Settings & GradeOptions,
): Promise<ClassGrading> {
  using opened = await openAssignment(name, settings);
  const { assignment } = opened;
  const { spec } = assignment;
  const ofClass = classSettings(classPath, settings);
  const { submissions } = ofClass;
  const out = resolve(ofClass.out ?? DEFAULT_OUT);
  const marksPaths = [join(out, MARKS_FILE), ...ofClass.marks];
  const inputs = realPaths([...ofClass.marks, ofClass.classFile, ...ofClass.rosters]);
  const ofSpec = pathsOfSpec(spec);
  const folder = openResultsFolder(out, spec.id, [...inputs, ...ofSpec], spec.folder);
  const { earlier } = folder;
  const own = realPaths([out, ...marksPaths, ...inputs]);
  const notAStudent = entryOfResults(submissions, out, [...inputs, ...ofSpec]);
  using source = await openClass(submissions, intakeRules(spec, [...own, notAStudent]));
  const { entries } = source;
  if (entries.length === 0) throw new Fault(say.grade.emptyClass({ path: submissions }));

  const course = openCourse(
    spec,
    ofClass,
    { out, own: marksIn(folder), named: ofClass.marks },
    entries,
  );
  const maxGrade = maxGradeOf(spec);
  const gradebookWriters = gradebookWritersFor(
    course.rosters,
    { ...spec, maxGrade },
    ofClass.column,
  );
  requireRoomFor(folder, outputNames(course, gradebookWriters));
  const warnings = [
    ...course.warnings,
    ...oversights(spec, ofClass, course, out, [...(earlier?.values() ?? [])]),
    ...folder.warnings,
  ];

  const needs = { secrets: [submissions, out, ...own], isUntrusted: isUntrustedClass(submissions) };
  const results = await gradeEntries(opened, entries, out, needs, settings);
  const dispose = results[Symbol.dispose];
  try {
    settings.signal?.throwIfAborted();
    const indexes = new Map(entries.map((entry, index) => [entry, index]));
    const graded = gradedClass(spec, course, results, indexes, earlier);
    const similar = ofClass.similarity
      ? await similarPairs(assignment, graded, settings.signal)
      : undefined;
    const published = await publish({
      ...{ assignment, course, graded, gradebookWriters, folder, marksPaths, warnings, similar },
      context: {
        title: spec.title,
        style: PLAIN_STYLE,
        checkCommand: checkCommand(spec, settings.seed),
      },
      command: gradeCommand(name, classPath, settings),
    });
    const isRegrade = earlier !== undefined;
    return { spec, graded, published, out, isRegrade, [Symbol.dispose]: dispose };
  } catch (error) {
    dispose();
    throw error;
  }
}
