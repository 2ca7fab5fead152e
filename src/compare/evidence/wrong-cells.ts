import { type Grid, readGrids } from "../../kit/grid.ts";
import type { Highlight } from "../../model/result.ts";

const sizeOf = ({ cells }: Grid): string => cells.map(({ length }) => length).join();

/**
 * Highlights, on both sides, every cell that differs on the board with the first difference. It
 * gives nothing if that difference is not on a board, or if the boards have different sizes.
 */
export function wrongCells(
  expected: { lines: string[]; highlight?: Highlight },
  actual: { lines: string[]; highlight?: Highlight },
): [expected: Highlight[], actual: Highlight[]] | undefined {
  const boardOf = ({ lines, highlight }: typeof expected) => {
    const grids = readGrids(lines);
    return highlight
      ? grids.find((grid) => grid.lines.includes(highlight.line))
      : grids.length === 1
        ? grids[0]
        : undefined;
  };
  const [want, got] = [boardOf(expected), actual.highlight && boardOf(actual)];
  if (!want || !got || sizeOf(want) !== sizeOf(got)) return undefined;
  const places = want.cells.flatMap((cells, row) =>
    cells.flatMap((glyph, column) => (glyph === got.cells[row]?.[column] ? [] : [{ row, column }])),
  );
  const highlightsOn = ({ cells, lines, offsets }: Grid) =>
    places.map(({ row, column }) => {
      const start = offsets[row]?.[column] ?? 0;
      return { line: lines[row] ?? 0, start, end: start + (cells[row]?.[column]?.length ?? 1) };
    });
  return places.length > 0 ? [highlightsOn(want), highlightsOn(got)] : undefined;
}
