import { isProse, visible } from "../../kit/text.ts";
import type { Line } from "../segments.ts";

const TAB_STOP = 8;

/** Where a row stands in its picture, in a form that survives any indentation or cell width. */
export interface Layout {
  order: string;
  /** Some cells are blank, so only the spaces say where the others are. */
  hasGaps: boolean;
  /** The rows do not all start in one column. */
  isIndented: boolean;
}

export const isSameLayout = (expected?: Layout, actual?: Layout): boolean =>
  !expected?.hasGaps || !actual || expected.order === actual.order;

/**
 * Whether a line is glyphs, numbers or letters with blanks between them. A ruler is not, and nor is
 * a row whose bars show where its cells are.
 */
const isPictureRow = ({ text }: Line): boolean =>
  !/[|│]|^[-=+_─]{3,}$/.test(text) && (!isProse(text) || /^\p{L}+$/u.test(text));

/** The column of each visible character. */
function columnsOf({ raw }: Line): number[] {
  const columns: number[] = [];
  let column = 0;
  for (const character of visible(raw)) {
    if (character.trim()) columns.push(column);
    column = character === "\t" ? column + TAB_STOP - (column % TAB_STOP) : column + 1;
  }
  return columns;
}

/** Whether the last cells of two rows stand in one column, by their starts or by their ends. */
export function endTogether(a: Line, b: Line): boolean {
  const [first, second] = [a, b].map((line) => {
    const end = columnsOf(line).at(-1) ?? 0;
    return { end, start: end - (line.text.length - line.text.lastIndexOf(" ")) };
  });
  return first?.end === second?.end || first?.start === second?.start;
}

/** Whether each row starts to the left of the one above, under it or to its right. */
function indentsOf(picture: Line[], rows: number[][]): number[] {
  const cells = rows.map(([start = 0], row) => {
    return { start, end: start + (picture[row]?.text.split(" ", 1)[0]?.length ?? 0) };
  });
  const shifts = cells.map(({ start }, row) => Math.sign(start - (cells[row - 1]?.start ?? start)));
  const isStaircase = shifts.length > 2 && shifts.slice(1).every(Boolean);
  // Padding numbers to one width does not count as moving them.
  return shifts.map((shift, row) =>
    !isStaircase && cells[row]?.end === cells[row - 1]?.end ? 0 : shift,
  );
}

function layoutsOf(picture: Line[]): Layout[] {
  const rows = picture.map(columnsOf);
  const indents = indentsOf(picture, rows);
  const shifts = indents.filter(Boolean).length;
  // Cells of different widths leave the columns ragged, so only the indentation can be compared.
  if (picture.some(({ text }) => isProse(text) || /\d\S|\S\d/.test(text))) {
    const isIndented =
      shifts > 1 ||
      (shifts === 1 && picture.length === 2 && !picture.some(({ text }) => isProse(text)));
    return indents.map((indent) => ({ order: String(indent), hasGaps: isIndented, isIndented }));
  }
  const used = [...new Set(rows.flat())].sort((a, b) => a - b);
  const ranks = new Map(used.map((column, rank) => [column, rank]));
  const hasGaps = rows.some((row) => row.length < used.length);
  return rows.map((row) => ({
    order: row.map((column) => ranks.get(column)).join(),
    hasGaps,
    isIndented: shifts > 0,
  }));
}

/** The layout of each line that is a row of a picture: a run of such rows within one turn. */
export function pictureLayouts(lines: Line[]): Map<Line, Layout> {
  const pictures: Line[][] = [];
  for (const [index, line] of lines.entries()) {
    if (!isPictureRow(line)) continue;
    const previous = lines[index - 1];
    const picture = pictures.at(-1);
    const continues = previous && picture?.at(-1) === previous && previous.turn === line.turn;
    // A word above or below a drawing is not one of its rows.
    if (picture && continues && isLetters(previous) === isLetters(line)) picture.push(line);
    else pictures.push([line]);
  }
  return new Map(
    pictures.flatMap((picture) =>
      layoutsOf(picture).map((layout, row) => [picture[row] as Line, layout] as const),
    ),
  );
}

const isLetters = ({ text }: Line): boolean => /^\p{L}+$/u.test(text) && !/^[xo]+$/i.test(text);
