import type { GridRow, GridToken } from "./grid-line.ts";

/** A row without its label. */
export interface BareRow {
  line: number;
  tokens: GridToken[];
  label?: string;
}

const LETTERS_FROM = 1000;
/** It takes this many plain numbers in sequence to be sure that they are labels and not cells. */
const CONVINCING_LABELS = 4;

function rank(text = ""): number {
  if (/^\d{1,2}$/.test(text)) return Number(text);
  return /^[A-Za-z]$/.test(text) ? LETTERS_FROM + text.charCodeAt(0) : Number.NaN;
}

const labelOf = (value: number): string =>
  value > LETTERS_FROM ? String.fromCharCode(value - LETTERS_FROM) : String(value);

/** How many columns a header names, or 0 for any other row. Boards may stand side by side. */
export function headerWidth({ tokens, labelSeparator }: GridRow): number {
  if (tokens[0]?.text === "A" && tokens[1]?.text === "B") {
    // Some alphabets skip a letter.
    const letters = new Set(tokens.map(({ text }) => text).filter((it) => /^[A-Z]$/.test(it)));
    if (letters.size >= 8 && letters.size === tokens.length) return letters.size;
  }
  const start = tokens.findIndex(({ text }) => /^(?:0?[01]|[Aa])$/.test(text));
  if (start < 0 || start > 1) return 0;
  const first = rank(tokens[start]?.text);
  let count = 0;
  for (const { text } of tokens.slice(start)) {
    if (rank(text) === first + count) count++;
    else if (rank(text) === first && count >= 5) count = 1;
    else return 0;
  }
  const hasCorner = start === 1 && tokens[0]?.text === "..";
  return count >= (labelSeparator ? 8 : hasCorner ? 1 : start + 2) ? tokens.length - start : 0;
}

type Strip = (row: GridRow, expected: number) => GridToken[] | undefined;

const stripLeft: Strip = ({ tokens, packed }, expected) => {
  const [first, second] = tokens;
  if (!first) return undefined;
  if (rank(first.text) === expected) return tokens.slice(1);
  const label = labelOf(expected);
  if (packed && first.text + second?.text === label) return tokens.slice(2);
  if (!first.text.startsWith(label)) return undefined;
  const glued = { text: first.text.slice(label.length), offset: first.offset + label.length };
  return [glued, ...tokens.slice(1)];
};

const stripRight: Strip = ({ tokens }, expected) =>
  rank(tokens.at(-1)?.text) === expected ? tokens.slice(0, -1) : undefined;

function chain(
  block: GridRow[],
  start: number,
  strip: Strip,
  first: number,
  step: number,
): BareRow[] {
  const rows: BareRow[] = [];
  for (let row = block[start]; row; row = block[start + rows.length]) {
    const expected = first + step * rows.length;
    const tokens = strip(row, expected);
    if (!tokens?.length || tokens.length !== (rows[0]?.tokens ?? tokens).length) break;
    if (rows.length > 0 && headerWidth(row) >= 8) break;
    rows.push({ line: row.line, tokens, label: labelOf(expected) });
  }
  return rows;
}

/** Adds a tenth row whose label came out as `0` or `:` because it was printed as one character. */
function withBrokenTenth(rows: BareRow[], next?: GridRow): BareRow[] {
  if (rows.length !== 9 || next?.tokens.length !== 11 || rows[0]?.tokens.length !== 10) return rows;
  if (next.tokens[0]?.text === rows[0].label || headerWidth(next) > 0) return rows;
  return [...rows, { line: next.line, tokens: next.tokens.slice(1) }];
}

/** The rows from `start` on whose labels count up or down, if there are enough to be sure. */
export function labelledRows(
  block: GridRow[],
  start: number,
  columns: number,
): BareRow[] | undefined {
  const top = block[start];
  if (!top) return undefined;
  const left = top.tokens[0]?.text ?? "";
  const right = rank(top.tokens.at(-1)?.text);
  const fromLeft = (first: number, step: number) => {
    const rows = chain(block, start, stripLeft, first, step);
    return withBrokenTenth(rows, block[start + rows.length]);
  };
  const readings = [fromLeft(rank(left), 1), fromLeft(rank(left), -1)];
  if (left.length > 1) readings.push(fromLeft(rank(left[0]), 1));
  if (!top.labelSeparator)
    readings.push(...[1, -1].map((by) => chain(block, start, stripRight, right, by)));
  const rows = readings.reduce((best, next) => (next.length > best.length ? next : best));
  const width = rows[0]?.tokens.length ?? 0;
  if (width === 0) return undefined;
  const endsBlock = start + rows.length === block.length;
  const next = block[start + rows.length];
  // Labels with a separator that are not in sequence are broken, and the caller drops them all.
  if (rows.length === 1 && next?.labelSeparator && next.tokens.length === width + 1)
    return undefined;
  if (top.labelSeparator === "bar") return rows;
  if (width === columns && (endsBlock || rows.length > 2 || top.labelSeparator)) return rows;
  const enough = top.labelSeparator ? 2 : endsBlock ? CONVINCING_LABELS - 1 : CONVINCING_LABELS;
  return width >= 3 && rows.length >= enough ? rows : undefined;
}
