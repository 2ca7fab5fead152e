import { tidy } from "../kit/text.ts";
import type { Cell, Mark } from "../model/result.ts";
import { once } from "../support/collections.ts";

type Range = Omit<Mark, "line">;

interface Glyph extends Range {
  text: string;
}

const segmenter = once(() => new Intl.Segmenter("en", { granularity: "grapheme" }));
/** Segmenting is slow, so it starts only a little before the first code unit that differs. */
const SEGMENTED_CONTEXT = 400;

function glyphsOf(line: string, from: number, literal: boolean): Glyph[] {
  const glyphs: Glyph[] = [];
  for (const { segment, index } of segmenter().segment(
    line.slice(from, from + 4 * SEGMENTED_CONTEXT),
  )) {
    const text = literal ? segment : tidy(segment) || " ";
    const isSpare = !literal && text === " " && (glyphs.at(-1)?.text ?? " ") === " ";
    if (!isSpare) glyphs.push({ text, start: from + index, end: from + index + segment.length });
  }
  return glyphs;
}

/** The first whole character at which two lines differ, each read from its own offset. */
export function differingCharacter(
  lines: [string, string],
  starts: [number, number],
  literal: boolean,
): [Range, Range] {
  let [left, right] = starts;
  let agreed: [number, number] = [left, right];
  for (; left < lines[0].length && lines[0][left] === lines[1][right]; left++, right++) {
    if (!literal && lines[0][left] === " ") {
      while (lines[0][left + 1] === " ") left++;
      while (lines[1][right + 1] === " ") right++;
    }
    if (
      left - agreed[0] > SEGMENTED_CONTEXT &&
      /^[!-~]{2}/.test(lines[0].slice(left - 1, left + 1))
    )
      agreed = [left, right];
  }
  const expected = glyphsOf(lines[0], agreed[0], literal);
  const actual = glyphsOf(lines[1], agreed[1], literal);
  const found = expected.findIndex((glyph, index) => glyph.text !== actual[index]?.text);
  const index = found < 0 ? expected.length : found;
  const skipsSpace = !literal && found < 0 && actual[index]?.text === " ";
  const rangeOf = (glyph: Glyph | undefined, line: string): Range => ({
    start: glyph?.start ?? line.length,
    end: glyph?.end ?? line.length,
  });
  return [
    rangeOf(expected[index], lines[0]),
    rangeOf(actual[index + Number(skipsSpace)], lines[1]),
  ];
}

const LABELLED_ROW = /^(\s*(\d+)\s*\|)(.*)$/;

function cellsOf(line: string): { label?: number; cells: Glyph[] } {
  const [, prefix = "", label, rest = line] = LABELLED_ROW.exec(line) ?? [];
  const pattern = label !== undefined && !/\S\s+\S/.test(rest) ? /[^\s|]/gu : /[^\s|]+/gu;
  const cells = Array.from(rest.matchAll(pattern), ({ 0: text, index }) => ({
    text,
    start: prefix.length + index,
    end: prefix.length + index + text.length,
  }));
  return { label: label === undefined ? undefined : Number(label), cells };
}

/** The first wrong cell, if both lines are the same row of a board. */
export function differingCell(expectedLines: string[], line: number, actualLine: string) {
  const want = cellsOf(expectedLines[line] ?? "");
  const got = cellsOf(actualLine);
  const isRow = (text: string | undefined) => {
    const { cells } = cellsOf(text ?? "");
    return cells.length === want.cells.length && cells.every((cell) => cell.text.length === 1);
  };
  if (
    !isRow(expectedLines[line]) ||
    got.cells.length !== want.cells.length ||
    got.label !== want.label
  )
    return undefined;
  let top = line;
  while (isRow(expectedLines[top - 1])) top--;
  if (
    want.label === undefined &&
    (want.cells.length < 2 || (top === line && !isRow(expectedLines[line + 1])))
  )
    return undefined;
  const column = want.cells.findIndex(({ text }, index) => text !== got.cells[index]?.text);
  const [expected, actual] = [want.cells[column], got.cells[column]];
  if (!expected || !actual) return undefined;
  const cell: Cell = {
    row: want.label ?? line - top,
    column,
    expected: expected.text,
    actual: actual.text,
  };
  return {
    cell,
    ranges: [expected, actual].map(({ start, end }) => ({ start, end })) as [Range, Range],
  };
}
