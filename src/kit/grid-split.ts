import type { BareRow } from "./grid-labels.ts";

const NARROWEST = 3;

const columnsOf = (rows: BareRow[], from: number, to?: number): BareRow[] =>
  rows.map((row) => ({ ...row, tokens: row.tokens.slice(from, to) }));

function gapBefore({ tokens }: BareRow, column: number): number {
  const [before, cell] = [tokens[column - 1], tokens[column]];
  return before && cell ? cell.offset - before.offset - before.text.length : 0;
}

/** Drops the sign of labels such as `1 - `, which was read as a column. */
export function withoutLabelSign(rows: BareRow[]): BareRow[] {
  const sign = rows[0]?.tokens[0]?.text ?? "";
  if (!/^[-=>]$/.test(sign) || (rows[0]?.tokens.length ?? 0) <= NARROWEST) return rows;
  const onlyFirst = ({ tokens }: BareRow) => tokens.findLastIndex((it) => it.text === sign) === 0;
  return rows.every(onlyFirst) ? columnsOf(rows, 1) : rows;
}

/** Drops dashes that stand between all the cells. */
export function withoutDashes(rows: BareRow[]): BareRow[] {
  const alternates = ({ tokens }: BareRow) =>
    tokens.length >= 9 && tokens.every(({ text }, at) => (text === "-") === (at % 2 === 1));
  if (rows.length < 2 || !rows.every(alternates)) return rows;
  return rows.map((row) => ({ ...row, tokens: row.tokens.filter(({ text }) => text !== "-") }));
}

/** Drops a frame drawn with a symbol that no cell inside it uses. */
export function withoutFrame(rows: BareRow[]): BareRow[] {
  const symbol = rows[0]?.tokens[0]?.text ?? "";
  if (!/^[#*+]$/.test(symbol)) return rows;
  const inner = rows.filter(({ tokens }) => tokens.some(({ text }) => text !== symbol));
  const isFramed = ({ tokens }: BareRow) =>
    tokens.every(({ text }, at) => (text === symbol) === (at === 0 || at === tokens.length - 1));
  return inner.length >= NARROWEST && inner.every(isFramed) ? columnsOf(inner, 1, -1) : rows;
}

/** Splits boards printed side by side, at a repeated label column or a gap wide in every row. */
export function sideBySide(rows: BareRow[], lines: readonly string[]): BareRow[][] {
  const width = rows[0]?.tokens.length ?? 0;
  const isWide = (row: BareRow, column: number) => {
    const [gap, usual] = [gapBefore(row, column), gapBefore(row, column - 1)];
    const offset = row.tokens[column]?.offset ?? 0;
    return gap > usual + 1 || (gap > usual && !!lines[row.line]?.includes("\t", offset - gap));
  };
  const parts: BareRow[][] = [];
  let from = 0;
  for (let column = NARROWEST; column < width; column++) {
    if (rows.length >= 5 && rows.every((row) => row.tokens[column]?.text === row.label)) {
      if (column > from) parts.push(columnsOf(rows, from, column));
      from = column + 1;
    } else if (
      Math.min(column - from, width - column) >= NARROWEST &&
      rows.every((row) => isWide(row, column))
    ) {
      parts.push(columnsOf(rows, from, column));
      from = column;
    }
  }
  if (from === 0) return [rows];
  return from < width ? [...parts, columnsOf(rows, from)] : parts;
}

/** Splits unlabelled rows into square boards, if they make a whole number of squares. */
export function stacked(rows: BareRow[]): BareRow[][] {
  const side = rows[0]?.tokens.length ?? 0;
  if (side < 5 || rows.length % side !== 0) return [rows];
  return Array.from({ length: rows.length / side }, (_, n) => rows.slice(n * side, (n + 1) * side));
}
