import { say } from "../messages/index.ts";
import type { Finding } from "../model/finding.ts";
import type { Cause, Evidence, ResultNote, SubmissionResult } from "../model/result.ts";
import type { Spec } from "../model/spec.ts";
import { inert, inertLines } from "../support/inert.ts";
import { shellWord } from "../support/shell.ts";
import { callLine } from "./calls.ts";
import { comparisonLines } from "./comparison.ts";
import { fileLines } from "./file-lines.ts";
import { findingAdvice, findingSentence } from "./findings.ts";
import { noteSentence } from "./notes.ts";
import { explanation, headline, translated } from "./phrases.ts";
import type { ExplainedFailure, FailureGroup } from "./root-causes.ts";
import { indented, type Style, symbolOf, truncated, wrapped } from "./terminal.ts";

const { report } = say;
const LOG_LINES = 12;

export interface ReportContext {
  title: string;
  style: Style;
  checkCommand: CheckCommand;
}

/** The `check` command that shows a failure again. With its seed, a referee plays the same games. */
export interface CheckCommand {
  assignment: string;
  /** Without one, `check` reads the current folder. */
  submission?: string;
  seed: number;
}

/**
 * With a submission's path, the command is for whoever typed that path. Without one it is for a
 * student, who has a pack and none of the instructor's folders.
 */
export const checkCommand = (spec: Spec, seed: number, submission?: string): CheckCommand =>
  submission === undefined
    ? { assignment: spec.nameForStudents, seed }
    : { assignment: spec.name, submission, seed };

/** Makes a student's command name their file, if that file alone is the whole program. */
export function withOwnFile(context: ReportContext, { program }: SubmissionResult): ReportContext {
  if (!program?.standalone || /^-|\//.test(program.entry)) return context;
  return { ...context, checkCommand: { submission: program.entry, ...context.checkCommand } };
}

export function findingLines(finding: Finding, style: Style): string[] {
  const advice = findingAdvice(finding);
  return [
    ...wrapped(findingSentence(finding), style.width).map(style.colours.bold),
    ...(finding.code
      ? [`  ${finding.line} │ ${truncated(inertLines(finding.code).join(" "), style.width - 10)}`]
      : []),
    ...(advice ? wrapped(advice, style.width) : []),
  ];
}

export function noteLines(note: ResultNote, style: Style): string[] {
  const sentence = wrapped(noteSentence(note), style.width);
  if (note.kind !== "build-failed") return sentence;
  const log = inertLines(note.log.trim())
    .filter(Boolean)
    .slice(0, LOG_LINES)
    .map((line) => `│ ${truncated(line, style.width - 4)}`);
  return [
    ...sentence,
    ...indented(note.finding ? findingLines(note.finding, style) : note.limit ? [] : log),
  ];
}

function inputLines(
  { args, driver, input, inputOmitted = 0, call }: Evidence,
  { colours, width }: Style,
): string[] {
  const numberWidth = String(inputOmitted + input.length).length;
  const typed = input.map((line, index) => {
    const number = String(inputOmitted + index + 1).padStart(numberWidth);
    return `  ${colours.dim(number)}  ${line.trim() ? truncated(inertLines(line).join(" "), width - numberWidth - 4) : colours.dim(report.blankLine())}`;
  });
  return [
    ...(driver ? [inert(say.providing.driver({ path: driver }))] : []),
    ...(args.length > 0 ? [inert(report.arguments({ args: args.map(shellWord).join(" ") }))] : []),
    // The explanation of a wrong result starts with its call.
    ...(call && !call.actual ? wrapped(callLine(call), width) : []),
    ...(typed.length > 0 ? [report.inputSoFar()] : []),
    ...(inputOmitted > 0 ? [colours.dim(`  ⋮ ${report.lines({ lines: inputOmitted })}`)] : []),
    ...typed,
  ];
}

/** Shows and explains what differs. If a referee drew the output, its drawing is shown instead. */
export function evidenceLines(cause: Cause, evidence: Evidence, style: Style): string[] {
  const { drawing } = translated(evidence.referee);
  const shown = drawing
    ? inertLines(drawing).map((line) => truncated(line, style.width))
    : comparisonLines(evidence, style);
  return [
    ...(shown.length > 0 ? [...shown, ""] : []),
    ...wrapped(explanation(cause, evidence).join(" "), style.width),
    ...(evidence.finding ? findingLines(evidence.finding, style) : []),
  ];
}

/** Where a failure happened, and the command that shows it again. */
interface FailureOrigin {
  where: string;
  replay: string[];
}

function originOf(
  { evidence, hidden, feedback }: ExplainedFailure,
  { checkCommand: { assignment, submission, seed } }: ReportContext,
): FailureOrigin {
  const where = (evidence.referee ? report.game : report.scenario)({ id: evidence.scenario });
  return {
    where: hidden ? `${where} ${report.hidden()}` : where,
    replay: [
      ...["gabarito", "check", assignment, ...(submission === undefined ? [] : [submission])],
      ...(seed === 0 ? [] : ["--seed", String(seed)]),
      ...["--scenario", evidence.scenario],
      ...(hidden || (feedback && !evidence.ownOutputOnly) ? ["--show-hidden"] : []),
    ],
  };
}

/** Explains failures that share a root cause. It shows the first, and only names the others. */
export function failureLines(
  [first, ...others]: FailureGroup,
  context: ReportContext,
  { where, replay } = originOf(first, context),
): string[] {
  const { id, cause, evidence, hint } = first;
  const style = { ...context.style, width: context.style.width - 2 };
  const prose = (text: string) => wrapped(text, style.width);
  return [
    `${symbolOf(first.verdict, style)} ${style.colours.bold(`${id ? `${id}: ` : ""}${headline(cause, evidence)}`)}`,
    ...indented([
      ...prose(where),
      ...inputLines(evidence, style),
      ...fileLines(evidence.given, say.files.given, style),
      "",
      ...evidenceLines(cause, evidence, style),
      ...(others.length > 0
        ? prose(report.sameFailure({ ids: others.map((other) => other.id) }))
        : []),
      ...(hint ? prose(report.hint({ hint })) : []),
      inert(report.replay({ command: replay.map(shellWord).join(" ") })),
    ]),
  ];
}
