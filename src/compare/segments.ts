import { tidy } from "../kit/text.ts";
import type { PromptedTurn } from "../model/spec.ts";

/** A stretch of one printed line. */
export interface Segment {
  start: number;
  end: number;
  /** Which of its turn's lines it is on. */
  line: number;
  raw: string;
  text: string;
  /** No line break follows it. */
  unfinished: boolean;
}

export interface Line extends Segment {
  turn: number;
  prompt: boolean;
}

export const LINE_BREAK = /\r\n|\n|\r/g;

/** Cuts output at its line breaks and at the given offsets. Blank segments are left out. */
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
  for (const lineBreak of output.matchAll(LINE_BREAK)) {
    addLine(lineBreak.index, false);
    start = lineBreak.index + lineBreak[0].length;
    line++;
  }
  addLine(output.length, true);
  return segments;
}

/** Every segment of a run, with each prompt a segment of its own. */
export function linesOf(turns: PromptedTurn[]): Line[] {
  const lines: Line[] = [];
  for (const [turn, { output, prompts }] of turns.entries()) {
    const starts = new Set(prompts.map(([start]) => start));
    // Every line of a class passes here, and a spread would take a third of all judging time.
    for (const { start, end, line, raw, text, unfinished } of segmentsOf(output, prompts.flat()))
      lines.push({ start, end, line, raw, text, unfinished, turn, prompt: starts.has(start) });
  }
  return lines;
}

export const answerLines = (turns: PromptedTurn[]): Line[] =>
  linesOf(turns).filter(({ prompt }) => !prompt);

/** Lines as they would stand in a file: one that a read left unfinished goes on in the next turn. */
export function joinedLines(turns: PromptedTurn[], keepPrompts: boolean): string[] {
  const kept = turns.map(({ output, prompts }) =>
    keepPrompts
      ? output
      : prompts.reduceRight(
          (text, [start, end]) => `${text.slice(0, start)}\n${text.slice(end)}`,
          output,
        ),
  );
  return segmentsOf(kept.join("")).map(({ raw }) => raw);
}
