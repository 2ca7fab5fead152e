import { basename } from "node:path";
import { checkSubmission } from "../api/check.ts";
import { isArchive } from "../intake/file-kinds.ts";
import { say } from "../messages/index.ts";
import type { CiFormat } from "../model/formats.ts";
import type { SubmissionResult } from "../model/result.ts";
import type { Spec } from "../model/spec.ts";
import { checkableGradeOf } from "../model/spec.ts";
import { checkCommand } from "../report/failure.ts";
import { oneFileSentence } from "../report/parts.ts";
import { errorOf } from "../report/phrases.ts";
import { replayReport } from "../report/replay.ts";
import { gradeLines, hasPassed, submissionReport } from "../report/submission.ts";
import { type Style, wrapped } from "../report/terminal.ts";
import { Fault } from "../support/fault.ts";
import { isFolder } from "../support/files.ts";
import { asOperand } from "../support/paths.ts";
import type { RunFlags } from "./terminal.ts";
import { type Format, print, printJson, settingsFrom, terminalStyle, warn } from "./terminal.ts";

const words = say.checking;

export interface CheckFlags extends Omit<RunFlags, "format"> {
  format: Format | CiFormat;
  minGrade?: number;
  watch?: boolean;
  scenario?: string;
  showHidden?: boolean;
}

function warnIfUnreachable(spec: Spec, least = 0): void {
  const most = checkableGradeOf(spec);
  if (least > most) warn(say.authoring.warning({ text: words.unreachable({ most, least }) }));
}

function statusOf(result: SubmissionResult, minGrade?: number): number {
  if (result.grade === null) return 2;
  return (minGrade === undefined ? hasPassed(result) : result.grade >= minGrade) ? 0 : 1;
}

function closingLines(
  result: SubmissionResult,
  path: string,
  least: number | undefined,
  style: Style,
): string[] {
  const { program, notes } = result;
  const isBuilt = program && !notes.some(({ kind }) => kind === "build-failed");
  const zip =
    isBuilt && isArchive(path) ? words.zipWorks({ zip: basename(path), entry: program.entry }) : "";
  const isOneFile = !isArchive(path) && !isFolder(path);
  const mark =
    least === undefined
      ? ""
      : (statusOf(result, least) === 0 ? words.reached : words.notReached)({ least });
  return [
    ...wrapped(zip, style.width),
    ...wrapped(isOneFile ? oneFileSentence(result, basename(path)) : "", style.width),
    ...gradeLines(result, style),
    ...wrapped(mark, style.width),
  ];
}

async function checkOnce(name: string, path: string, flags: CheckFlags): Promise<number> {
  const { seed, scenario, format, minGrade } = flags;
  if (scenario !== undefined && format !== "text" && format !== "json")
    throw new Fault(words.replayFormat());
  const { spec, result, replay, publicResult } = await checkSubmission(name, path, {
    ...settingsFrom(flags),
    alsoPublicly: format === "gradescope",
  });
  warnIfUnreachable(spec, minGrade);
  const style = terminalStyle();
  if (replay) {
    if (format === "json") printJson(replay);
    else print(replayReport(replay, style, result.notes));
    return replay.failure ? 1 : 0;
  }

  // An autograder's paths mean nothing to a student, who replays a failure in their own folder.
  const isAutograder = format === "gradescope" || format === "classroom50";
  const context = {
    title: spec.title,
    style,
    checkCommand: checkCommand(spec, seed, isAutograder ? undefined : asOperand(path)),
  };
  const status = statusOf(result, minGrade);
  const error = errorOf(result);
  if (format === "json") printJson(result);
  else if (format !== "text") {
    const { printForCi } = await import("./ci.ts");
    await printForCi(format, [result], {
      ...context,
      assignment: spec.id,
      checked: { path, minGrade, status },
      publicResult,
    });
  } else if (error === undefined)
    print(submissionReport(result, context, closingLines(result, path, minGrade, style)));
  if (error !== undefined) warn(words.noGrade({ error }));
  return status;
}

export async function check(name: string, path: string, flags: CheckFlags): Promise<number> {
  const once = () => checkOnce(name, path, flags);
  return flags.watch ? (await import("./watch.ts")).watch(path, once) : once();
}
