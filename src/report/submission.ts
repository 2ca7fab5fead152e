import type {
  Cause,
  CriterionResult,
  Evidence,
  Finding,
  Note,
  SubmissionResult,
  Verdict,
} from "../model/result.ts";
import { count, listOf, shellWord } from "../support/wording.ts";
import { comparisonLines } from "./comparison.ts";
import { findingAdvice, findingSentence } from "./findings.ts";
import { CAUSES, explanation, headline, noteSentence } from "./phrases.ts";
import { byRootCause, type Explained } from "./root-causes.ts";
import {
  indented,
  inert,
  inertLines,
  padded,
  points,
  type Style,
  truncated,
  widthOf,
  wrapped,
} from "./terminal.ts";

const LOG_LINES = 12;

export interface ReportContext {
  title: string;
  style: Style;
  /** The words of a `check` command for this submission. */
  checkCommand: string[];
}

export function symbolOf(verdict: Verdict, { colours }: Style): string {
  const symbols = {
    pass: colours.green("✓"),
    fail: colours.red("✗"),
    blocked: colours.dim("-"),
    review: colours.yellow("?"),
    withheld: colours.dim("·"),
    error: colours.red("!"),
  };
  return symbols[verdict];
}

function statusOf({
  verdict,
  cause,
  hidden,
  blockedBy = [],
  earned,
  points: worth,
}: CriterionResult): string | undefined {
  if (verdict !== "pass" && cause !== "formatting" && earned === worth && worth > 0)
    return "not shown, and not needed";
  if (verdict === "withheld") return "cannot be checked here";
  if (verdict === "blocked") return `needs ${listOf(blockedBy)} first`;
  if (verdict === "review") return "awaits a person";
  if (hidden)
    return cause ? `${CAUSES[cause]}, in a hidden scenario` : "failed in a hidden scenario";
  return cause && CAUSES[cause];
}

function criteriaLines(criteria: CriterionResult[], style: Style): string[] {
  const scores = criteria.map(({ earned, points: worth }) => `${points(earned)}/${points(worth)}`);
  const idWidth = Math.max(...criteria.map(({ id }) => widthOf(id)));
  const scoreWidth = Math.max(...scores.map(({ length }) => length));
  return criteria.map((criterion, index) => {
    const status = statusOf(criterion);
    const about =
      criterion.title && status
        ? `${criterion.title} (${status})`
        : (criterion.title ?? status ?? "");
    const room = style.width - idWidth - scoreWidth - 8;
    const fitting = widthOf(about) > room && status ? status : about;
    const line = `${padded(criterion.id, idWidth)}  ${scores[index]?.padStart(scoreWidth)}  ${truncated(inert(fitting), Math.max(room, 10))}`;
    return `${symbolOf(criterion.verdict, style)} ${line}`.trimEnd();
  });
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

export function noteLines(note: Note, style: Style): string[] {
  const sentence = wrapped(noteSentence(note), style.width);
  if (note.kind !== "build-failed") return sentence;
  const log = inertLines(note.log.trim())
    .slice(0, LOG_LINES)
    .map((line) => `│ ${truncated(line, style.width - 4)}`);
  return [
    ...sentence,
    ...indented(note.finding ? findingLines(note.finding, style) : note.limit ? [] : log),
  ];
}

function inputLines(
  { args, input, inputOmitted = 0 }: Evidence,
  { colours, width }: Style,
): string[] {
  const numberWidth = String(inputOmitted + input.length).length;
  const typed = input.map((line, index) => {
    const number = String(inputOmitted + index + 1).padStart(numberWidth);
    return `  ${colours.dim(number)}  ${line.trim() ? truncated(inertLines(line).join(" "), width - numberWidth - 4) : colours.dim("(a blank line)")}`;
  });
  return [
    ...(args.length > 0 ? [`Arguments: ${inert(args.map(shellWord).join(" "))}`] : []),
    ...(typed.length > 0 ? ["Input so far:"] : []),
    ...(inputOmitted > 0 ? [colours.dim(`  ⋮ ${count(inputOmitted, "line")}`)] : []),
    ...typed,
  ];
}

/** A referee's drawing takes the place of the output that it was made from. */
export function evidenceLines(cause: Cause, evidence: Evidence, style: Style): string[] {
  const drawing = evidence.referee?.drawing;
  return [
    ...(drawing
      ? inertLines(drawing).map((line) => truncated(line, style.width))
      : comparisonLines(evidence, style)),
    "",
    ...wrapped(explanation(cause, evidence).join(" "), style.width),
    ...(evidence.finding ? findingLines(evidence.finding, style) : []),
  ];
}

function failureLines(
  [first, ...others]: [Explained, ...Explained[]],
  context: ReportContext,
): string[] {
  const { cause, evidence, hint, hidden } = first;
  const style = { ...context.style, width: context.style.width - 2 };
  const prose = (text: string) => wrapped(text, style.width);
  const replay = [
    ...context.checkCommand,
    "--scenario",
    evidence.scenario,
    ...(hidden ? ["--show-hidden"] : []),
  ];
  const heading = `${first.id}: ${headline(cause, evidence)}`;
  return [
    `${symbolOf(first.verdict, style)} ${style.colours.bold(heading)}`,
    ...indented([
      `${evidence.referee ? "Game" : "Scenario"}: ${inert(evidence.scenario)}${hidden ? " (hidden)" : ""}`,
      ...inputLines(evidence, style),
      "",
      ...evidenceLines(cause, evidence, style),
      ...(others.length > 0
        ? prose(`The same failure costs ${listOf(others.map(({ id }) => id))}.`)
        : []),
      ...(hint ? prose(`Hint: ${hint}`) : []),
      `Replay: ${inert(replay.map(shellWord).join(" "))}`,
    ]),
  ];
}

function gradeLine({ grade, maxGrade, pending, error }: SubmissionResult, style: Style): string[] {
  if (grade === null)
    return ["No grade, through no fault of the submission:", ...indented(inertLines(error ?? ""))];
  const awaiting = pending > 0 ? `, and ${points(pending)} awaiting a person` : "";
  return [style.colours.bold(`Grade: ${points(grade)} / ${points(maxGrade)}${awaiting}`)];
}

/** The report on one submission. Filter the result for its audience first. */
export function submissionReport(result: SubmissionResult, context: ReportContext): string {
  const { style } = context;
  const { criteria, program, notes } = result;
  const wasRun = !criteria.some(
    ({ cause, verdict }) => cause === "build" || cause === "no-program" || verdict === "error",
  );
  const hiddenHints = criteria.filter(({ hint, evidence }) => hint && !evidence && wasRun);
  const sections = [
    [style.colours.bold(inert(`${context.title}: ${program?.entry ?? result.name}`))],
    notes.flatMap((note) => noteLines(note, style)),
    wasRun ? indented(criteriaLines(criteria, style)) : [],
    ...byRootCause(
      criteria.filter(({ earned, points: worth }) => earned < worth || worth === 0),
    ).map((group) => failureLines(group, context)),
    hiddenHints.flatMap(({ id, hint }) => wrapped(`Hint for ${id}: ${hint}`, style.width)),
    gradeLine(result, style),
  ];
  return `${sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n")}\n`;
}
