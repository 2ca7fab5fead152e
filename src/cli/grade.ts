import { gradeAndPublish } from "../api/grade.ts";
import { say } from "../messages/index.ts";
import type { CiFormat } from "../model/formats.ts";
import type { ClassOptions } from "../model/options.ts";
import {
  FEEDBACK_FOLDER,
  GRADES_FILE,
  MARKS_FILE,
  PAGE_FILE,
  RESULTS_FILE,
} from "../model/results-folder.ts";
import type { GradedClass } from "../publish/graded-class.ts";
import type { Published } from "../publish/outputs.ts";
import { forStudent } from "../report/audience.ts";
import { checkCommand } from "../report/failure.ts";
import { displayPath } from "../support/paths.ts";
import { classReport } from "./class-report.ts";
import type { RunFlags } from "./terminal.ts";
import { type Format, print, printParts, settingsFrom, terminalStyle, warn } from "./terminal.ts";

export interface GradeFlags extends Omit<RunFlags, "format">, ClassOptions {
  format: Format | CiFormat;
}

function outputList({ uploads, setAside }: Published): [string, string][] {
  const { outputs } = say.grade;
  const files: [string, string][] = [
    [PAGE_FILE, outputs.report()],
    [MARKS_FILE, outputs.marks()],
    [`${GRADES_FILE}, ${RESULTS_FILE}`, outputs.grades()],
    [`${FEEDBACK_FOLDER}/`, outputs.feedback()],
    ...uploads,
  ];
  if (setAside) files.push([`${setAside}/`, outputs.setAside()]);
  return files;
}

function* forStudents({ submitters }: GradedClass) {
  for (const { result } of submitters) yield forStudent(result());
}

export async function grade(name: string, classPath: string, flags: GradeFlags): Promise<number> {
  const { format, seed } = flags;
  using grading = await gradeAndPublish(name, classPath, settingsFrom(flags));
  const { spec, graded, published, out, isRegrade } = grading;
  const { rows, changes, advice } = published;
  if (format === "json") {
    await printParts(published.json());
  } else if (format === "text") {
    const outputs = { folder: displayPath(out), files: outputList(published) };
    print(classReport(published, isRegrade ? changes : undefined, outputs, terminalStyle()));
  } else {
    const { printForCi } = await import("./ci.ts");
    await printForCi(format, forStudents(graded), {
      assignment: spec.id,
      title: spec.title,
      checkCommand: checkCommand(spec, seed),
    });
  }
  if (format !== "text") advice.forEach(warn);
  published.warnings.forEach(warn);
  const errors = new Set(rows.flatMap(({ error }) => error ?? []));
  for (const error of errors) warn(say.grade.failure({ error }));
  return errors.size > 0 ? 2 : 0;
}
