import { isProse, visible } from "../kit/text.ts";
import type { Line } from "./segments.ts";

const TAB_STOP = 8;

/** Glyphs and blanks only: no number, word or bar says where a cell is, and it is not a rule. */
const isPictureRow = ({ text }: Line): boolean =>
  !/[\d|│]|^[-=+_─]{3,}$/.test(text) && !isProse(text);

function columnsOf({ raw }: Line): number[] {
  const columns: number[] = [];
  let column = 0;
  for (const character of visible(raw)) {
    if (character.trim()) columns.push(column);
    column = character === "\t" ? column + TAB_STOP - (column % TAB_STOP) : column + 1;
  }
  return columns;
}

/**
 * In a picture whose empty cells are spaces, only the spaces say where a glyph is. This gives each
 * row of such a picture the order of its columns, which survives any indentation or cell width.
 */
export function pictureLayouts(lines: Line[]): Map<Line, { order: string; hasGaps: boolean }> {
  const pictures: Line[][] = [];
  for (const [index, line] of lines.entries()) {
    if (!isPictureRow(line)) continue;
    const previous = lines[index - 1];
    const picture = pictures.at(-1);
    if (picture && previous && picture.at(-1) === previous && previous.turn === line.turn)
      picture.push(line);
    else pictures.push([line]);
  }
  return new Map(
    pictures.flatMap((picture) => {
      const rows = picture.map(columnsOf);
      const used = [...new Set(rows.flat())].sort((a, b) => a - b);
      const ranks = new Map(used.map((column, rank) => [column, rank]));
      const orders = rows.map((row) => row.map((column) => ranks.get(column) ?? 0));
      const hasGaps = rows.some((row) => row.length < used.length);
      return picture.map(
        (line, row) => [line, { order: orders[row]?.join() ?? "", hasGaps }] as const,
      );
    }),
  );
}
