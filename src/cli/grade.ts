import { once } from "node:events";
import { accessSync, constants, mkdirSync, realpathSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { type ClassFlags, type ClassSettings, classSettings } from "../course/class-file.ts";
import { type Course, openCourse } from "../course/course.ts";
import { readEarlierGrades } from "../course/earlier-results.ts";
import type { GradeSnapshot } from "../course/grade-changes.ts";
import { fillersFor } from "../course/uploads.ts";
import { gradeClass } from "../grade/class.ts";
import { copyFinder } from "../grade/copy-check.ts";
import { graderFor } from "../grade/submission.ts";
import { openClass } from "../intake/read-class.ts";
import { say } from "../messages/index.ts";
import type { CiFormat } from "../model/formats.ts";
import type { Spec } from "../model/spec.ts";
import { type GradedClass, gradedClass } from "../publish/graded-class.ts";
import { type Published, publish, RESULTS_FILE } from "../publish/outputs.ts";
import { forStudent } from "../report/audience.ts";
import { classReport } from "../report/class.ts";
import { PLAIN_STYLE } from "../report/terminal.ts";
import { Fault, messageOf } from "../support/fault.ts";
import { hundredths, sum } from "../support/numbers.ts";
import { displayPath, isWithin, realPaths } from "../support/paths.ts";
import { shellWord } from "../support/wording.ts";
import {
  checkCommand,
  type Format,
  holdsStrangers,
  intakeRules,
  openAssignment,
  print,
  type RunOptions,
  terminalStyle,
  warn,
  withGradingContext,
} from "./context.ts";
import { progressBar } from "./progress.ts";

const DEFAULT_OUT = "gabarito-results";
const MARKS_FILE = "marks.yaml";

export interface GradeOptions extends RunOptions, ClassFlags {
  format: Format | CiFormat;
}

/** Checked before any work, so that none is lost to a folder that cannot be written. */
function prepareFolder(out: string): void {
  try {
    mkdirSync(out, { recursive: true });
    accessSync(out, constants.W_OK);
  } catch (error) {
    throw new Fault(say.grade.unwritable({ out: displayPath(out), reason: messageOf(error) }));
  }
}

/** What the instructor may have left out by mistake. */
function oversights(
  spec: Spec,
  settings: ClassSettings,
  course: Course,
  marksPath: string,
  earlier: GradeSnapshot[],
): string[] {
  const { members, strayMarks, marksFile } = course;
  const hadMarks = earlier.some(
    ({ override, criteria }) => override || criteria.some(({ mark }) => mark),
  );
  const hasTimes =
    members.some(({ rows }) => rows.some(({ handedIn }) => handedIn)) ||
    earlier.some(({ penalty }) => penalty);
  const isAnyoneLate = members.some(({ timing }) => timing.daysLate > 0);
  return [
    ...(marksFile?.warnings ?? []),
    ...strayMarks.map(say.grade.strayMarks),
    ...(hadMarks && !marksFile?.entries.length
      ? [say.grade.marksGone({ file: displayPath(marksPath) })]
      : []),
    ...(spec.latePenalty > 0 && hasTimes && !settings.due ? [say.grade.noDeadline()] : []),
    ...(spec.latePenalty === 0 && isAnyoneLate ? [say.grade.noRate()] : []),
  ];
}

function outputList({ uploads }: Published, out: string, marksPath: string): [string, string][] {
  const { outputs } = say.grade;
  return [
    ["report.html", outputs.report()],
    [isWithin(marksPath, out) ? relative(out, marksPath) : displayPath(marksPath), outputs.marks()],
    [`grades.csv, ${RESULTS_FILE}`, outputs.grades()],
    ["feedback/", outputs.feedback()],
    ...uploads,
  ];
}

function* forStudents({ submitters }: GradedClass) {
  for (const { result } of submitters) yield forStudent(result());
}

export async function grade(
  name: string,
  classPath: string,
  options: GradeOptions,
): Promise<number> {
  const { assignment, reference } = await openAssignment(name);
  const { spec } = assignment;
  const settings = classSettings(classPath, options);
  const { submissions } = settings;
  const out = resolve(settings.out ?? DEFAULT_OUT);
  const marksPath = resolve(settings.marks ?? join(out, MARKS_FILE));
  const own = realPaths([out, marksPath, settings.classFile, ...settings.rosters]);
  const source = await openClass(submissions, intakeRules(spec, own));
  const { entries } = source;
  if (own.includes(realpathSync(submissions))) throw new Fault(say.grade.sharedFolder());
  if (entries.length === 0) throw new Fault(say.grade.emptyClass({ path: submissions }));

  const course = openCourse(spec, settings, marksPath, entries);
  const maxGrade = hundredths(sum(spec.criteria.map(({ points }) => points)));
  const fillers = fillersFor(course.rosters, { ...spec, maxGrade }, settings.column);
  const stored = readEarlierGrades(join(out, RESULTS_FILE), spec.id);
  const earlier = stored === "damaged" ? undefined : stored;
  const warnings = oversights(spec, settings, course, marksPath, [...(earlier?.values() ?? [])]);
  if (stored === "damaged")
    warnings.push(say.grade.damagedResults({ file: displayPath(join(out, RESULTS_FILE)) }));

  const strangers = holdsStrangers(submissions);
  const secrets = [submissions, out, ...own];
  const results = await withGradingContext(
    spec,
    { ...options, strangers, secrets },
    async (context) => {
      prepareFolder(out);
      const grader = graderFor(
        assignment,
        context,
        await copyFinder(context, reference, assignment.starter),
      );
      const progress = progressBar(entries.length);
      return gradeClass(grader, entries, options, progress.advance).finally(progress.clear);
    },
  ).finally(source.close);

  const indexes = new Map(entries.map((entry, index) => [entry, index]));
  const graded = gradedClass(spec, course, results, indexes, earlier);
  const context = {
    title: spec.title,
    style: PLAIN_STYLE,
    checkCommand: checkCommand(spec, options.seed),
  };
  const published = await publish({
    ...{ assignment, course, graded, fillers, earlier, out, marksPath, warnings, context },
    command: ["gabarito", ...process.argv.slice(2)].map(shellWord).join(" "),
  });
  const { rows, changes, advice } = published;
  if (options.format === "json") {
    for (const part of published.json())
      if (!process.stdout.write(part)) await once(process.stdout, "drain");
  } else if (options.format !== "text") {
    const { printForCi } = await import("./ci.ts");
    await printForCi(options.format, forStudents(graded), { ...context, assignment: spec.id });
  } else {
    const outputs = { folder: displayPath(out), files: outputList(published, out, marksPath) };
    print(classReport(rows, advice, earlier && changes, outputs, terminalStyle()));
  }
  results.close();
  if (options.format !== "text") advice.forEach(warn);
  published.warnings.forEach(warn);
  const errors = new Set(rows.flatMap(({ error }) => error ?? []));
  for (const error of errors) warn(say.grade.failure({ error }));
  return errors.size > 0 ? 2 : 0;
}
