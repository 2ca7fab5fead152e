import { tidy } from "../kit/text.ts";
import type { ClassifiedTurn, Role, TextSpan } from "../model/golden.ts";

/** A part of one printed line, or all of it. */
export interface Segment {
  start: number;
  end: number;
  /** The index of the segment's line within its turn. */
  line: number;
  raw: string;
  text: string;
  /** No line break follows the segment. */
  unfinished: boolean;
}

/** A segment with its turn, and the part that it plays in the output. */
export interface Line extends Segment {
  turn: number;
  role: Role;
}

export const LINE_BREAK = /\r\n|\n|\r/g;

const BREAK_START = /[\r\n]/g;

function lineEndFrom(output: string, start: number): number {
  BREAK_START.lastIndex = start;
  return BREAK_START.test(output) ? BREAK_START.lastIndex - 1 : -1;
}

/** Cuts output at its line breaks and at the given sorted offsets. Blank segments are left out. */
export function segmentsOf(output: string, cuts: number[] = []): Segment[] {
  const segments: Segment[] = [];
  let start = 0;
  let line = 0;
  let nextCut = 0;
  function addUpTo(end: number, unfinished: boolean): void {
    const raw = output.slice(start, end);
    const text = raw && tidy(raw);
    if (text) segments.push({ start, end, line, raw, text, unfinished });
    start = Math.max(start, end);
  }
  function addLine(end: number, unfinished: boolean): void {
    for (; (cuts[nextCut] ?? end) < end; nextCut++) addUpTo(cuts[nextCut] ?? end, true);
    addUpTo(end, unfinished);
  }
  for (let at = lineEndFrom(output, 0); at >= 0; at = lineEndFrom(output, start)) {
    addLine(at, false);
    start = at + (output.startsWith("\r\n", at) ? 2 : 1);
    line++;
  }
  addLine(output.length, true);
  return segments;
}

const ascending = (a: number, b: number): number => a - b;

function linesIn(
  { output, prompts, fixed = [], doubtful = [] }: ClassifiedTurn,
  turn: number,
): Line[] {
  const roles = new Map<number, Role>();
  const cuts: number[] = [];
  function note(role: Role, spans: TextSpan[]): void {
    for (const span of spans) {
      roles.set(span[0], role);
      cuts.push(span[0], span[1]);
    }
  }
  note("prompt", prompts);
  note("fixed", fixed);
  note("doubtful", doubtful);
  // Each role's spans are in order already.
  if (fixed.length + doubtful.length > 0) cuts.sort(ascending);
  // This runs for every line of every submission. An object spread here would take a third of all
  // judging time.
  return segmentsOf(output, cuts).map(({ start, end, line, raw, text, unfinished }) => {
    return { start, end, line, raw, text, unfinished, turn, role: roles.get(start) ?? "answer" };
  });
}

/** Returns every segment of a run. Each prompt, fixed or doubtful span is a segment of its own. */
export const linesOf = (turns: ClassifiedTurn[]): Line[] => turns.flatMap(linesIn);

export const answerLines = (turns: ClassifiedTurn[]): Line[] =>
  linesOf(turns).filter(({ role }) => role === "answer");

/**
 * Returns the lines as they would stand in a file, since a wait for input is not a line break. An
 * unfinished segment is joined to the next one if both are answers.
 */
export function joinedLines(
  turns: ClassifiedTurn[],
  joins: (before: string, after: string) => boolean = () => true,
): Line[] {
  const rows: [Line, ...Line[]][] = [];
  let previous: Line | undefined;
  for (const line of linesOf(turns)) {
    const isOpen =
      previous?.unfinished &&
      previous.role === "answer" &&
      line.role === "answer" &&
      !hasBreakBetween(turns, previous, line) &&
      joins(previous.raw, line.raw);
    if (isOpen) rows.at(-1)?.push(line);
    else rows.push([line]);
    previous = line;
  }
  return rows.map((parts) => {
    if (parts.length === 1) return parts[0];
    const raw = parts.map((part) => part.raw).join("");
    return { ...parts[0], raw, text: tidy(raw) };
  });
}

const hasBreakBetween = (turns: ClassifiedTurn[], before: Line, after: Line): boolean =>
  after.line > 0 ||
  turns.slice(before.turn + 1, after.turn).some(({ output }) => /[\r\n]/.test(output));

/** The last prompt of a turn, or an empty string if it has none. */
export function promptOf({ turns }: { turns: ClassifiedTurn[] }, turn: number): string {
  const { output = "", prompts = [] } = turns[turn] ?? {};
  return output.slice(...(prompts.at(-1) ?? [0, 0]));
}
