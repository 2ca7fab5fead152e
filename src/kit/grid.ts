import { readBlocks } from "./grid-blocks.ts";
import { type BareRow, headerWidth, labelledRows } from "./grid-labels.ts";
import type { GridRow } from "./grid-line.ts";
import {
  sideBySide,
  stacked,
  withoutDashes,
  withoutFrame,
  withoutLabelSign,
} from "./grid-split.ts";

export interface Grid {
  cells: string[][];
  /** Index in `lines` of each row. */
  lines: number[];
  /** UTF-16 offset of each cell in its line. */
  offsets: number[][];
}

const toGrid = (rows: BareRow[]): Grid => ({
  cells: rows.map(({ tokens }) => tokens.map(({ text }) => text)),
  lines: rows.map(({ line }) => line),
  offsets: rows.map(({ tokens }) => tokens.map(({ offset }) => offset)),
});

/** The rows from `start` on that have the same width and are evenly spaced. */
function evenRows(block: GridRow[], start: number): GridRow[] {
  const rows = block.slice(start, start + 1);
  let spacing = Number.POSITIVE_INFINITY;
  for (let last = rows[0]; last; last = rows.at(-1)) {
    const row = block[start + rows.length];
    if (row?.tokens.length !== last.tokens.length || row.packed !== last.packed) break;
    if (row.labelSeparator !== last.labelSeparator || headerWidth(row) > 3) break;
    const distance = row.line - last.line;
    if (distance > spacing) break;
    // A single line above a gap does not belong with the closely spaced rows below it.
    if (rows.length === 1 && (block[start + 2]?.line ?? Infinity) - row.line < distance) break;
    spacing = distance;
    rows.push(row);
  }
  return rows;
}

function unlabelledGrids(rows: GridRow[], columns: number, lines: readonly string[]): BareRow[][] {
  const [top] = rows;
  if (!top || rows.length < (top.packed ? 3 : 2)) return [];
  const firsts = new Set(rows.map(({ tokens }) => tokens[0]?.text));
  const hasSpareColumn = columns > 0 && top.tokens.length === columns + 1;
  const hasBrokenLabels =
    top.labelSeparator ||
    (hasSpareColumn && (columns === rows.length || firsts.size > rows.length / 2));
  const bare = rows.map(({ line, tokens }) => ({
    line,
    tokens: tokens.slice(hasBrokenLabels ? 1 : 0),
  }));
  if ((bare[0]?.tokens.length ?? 0) < 3) return [];
  return sideBySide(withoutDashes(withoutFrame(bare)), lines).flatMap(stacked);
}

/**
 * Every board in some lines of output, in reading order, without headers, labels and borders.
 * A board under 2 rows by 3 columns needs a header or labels set off by a bar.
 */
export function readGrids(lines: readonly string[]): Grid[] {
  const grids: Grid[] = [];
  for (const block of readBlocks(lines)) {
    let columns = 0;
    let at = 0;
    for (let row = block[at]; row; row = block[at]) {
      const named = headerWidth(row);
      // Under a header, a narrow row may count up by chance.
      if (named > (columns > 0 ? 4 : 0)) {
        columns = named;
        at++;
        continue;
      }
      const labelled = labelledRows(block, at, columns);
      let found: BareRow[][];
      if (labelled) {
        const fitsHeader = labelled[0]?.tokens.length === columns;
        found = fitsHeader
          ? [labelled]
          : sideBySide(withoutDashes(withoutLabelSign(labelled)), lines);
        at += labelled.length;
      } else {
        const rows = evenRows(block, at);
        found = unlabelledGrids(rows, columns, lines);
        at += rows.length;
      }
      for (const rows of found) grids.push(toGrid(rows));
      columns = 0;
    }
  }
  return grids;
}
