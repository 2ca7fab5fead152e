import { readGrids } from "../../kit/grid.ts";
import { tidy } from "../../kit/text.ts";
import type { Cell, Highlight } from "../../model/result.ts";
import { once } from "../../support/collections.ts";
import { required } from "../../support/required.ts";

type Range = Omit<Highlight, "line">;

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

const BOARD_REACH = 100;

function rowAt(lines: string[], line: number) {
  const first = Math.max(line - BOARD_REACH, 0);
  const grid = readGrids(lines.slice(first, line + BOARD_REACH)).find((one) =>
    one.lines.includes(line - first),
  );
  const row = grid?.lines.indexOf(line - first) ?? -1;
  return { row, cells: grid?.cells[row] ?? [], offsets: grid?.offsets[row] ?? [] };
}

/** The first wrong cell, if both lines are the same row of a board. */
export function differingCell(
  expected: [lines: string[], line: number],
  actual: [lines: string[], line: number],
) {
  const [want, got] = [rowAt(...expected), rowAt(...actual)];
  const column = want.cells.findIndex((glyph, index) => glyph !== got.cells[index]);
  if (column < 0 || want.row !== got.row || want.cells.length !== got.cells.length)
    return undefined;
  const rangeIn = ({ cells, offsets }: typeof want): Range => {
    const start = offsets[column] ?? 0;
    return { start, end: start + (cells[column]?.length ?? 1) };
  };
  const cell: Cell = {
    row: want.row,
    column,
    expected: required(want.cells[column], "a cell"),
    actual: required(got.cells[column], "a cell"),
  };
  return { cell, ranges: [rangeIn(want), rangeIn(got)] as const };
}
