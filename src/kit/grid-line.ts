import { required } from "../support/required.ts";
import { isProse } from "./text.ts";

export interface GridToken {
  text: string;
  offset: number;
}

/** A line that may be a row, a header or a horizontal rule. Only its neighbours can tell which. */
export interface GridRow {
  line: number;
  tokens: GridToken[];
  /** The separator that sets the first token apart as a label: a bar, or a sign such as `:`. */
  labelSeparator?: "bar" | "sign";
  /** Whether the cells had no separator. */
  packed: boolean;
  /**
   * The text before the row on its line. A row starts a new board unless the row above has the same
   * text.
   */
  prompt?: string;
}

const LONGEST_LINE = 600;
const BAR = "|¦│┃║";
const SEPARATOR = String.raw`\s|¦,;[\](){}'"\u2500-\u257f`;
const CHUNK = new RegExp(`[^${SEPARATOR}]+`, "g");
const CHUNK_OR_BLANK = new RegExp(`[^${SEPARATOR}]+|(?<=[[${BAR}]) {1,3}(?=[\\]${BAR}])`, "g");
const BOXED = new RegExp(`^(?:[^[${BAR}]*[[${BAR}]){5}`);
const GLYPH = /\P{M}[\p{M}\p{Emoji_Modifier}]*(?:\u200d\P{M}\p{M}*)*/gu;
const BAR_LABEL = new RegExp(
  `^[\\s${BAR}]*(\\d{1,2}|[A-Za-z])\\s*[${BAR}]+(?=[^${BAR}]+[${BAR}]?\\s*$)`,
  "d",
);
const SIGN_LABEL =
  /^\s*(?:\p{L}+ *(?=[[\d]))?[[(]?(\d{1,2}|[A-Za-z])(?:[\])]?\s*(?::|[-=]+>+|→)|[-.°ºª]+(?=\s+\S.+\S)|\))/du;
const COORDINATE = /[([{]\s*\w+\s*[,;]\s*\w+\s*[)\]}]|^\W*\d+,\d+\s+\d+,\d+|^\s*\d ?- ?\d\s*$/;
const LEAD =
  /^\s*(?:L(?=\d\d?\s)|A\s+B\s+C\s+D[\sA-Z]*(?=\d))|^[^\d~]*\p{L}[^\p{L}\d~]{0,9}(?=[\d~]\P{L}*$)/u;
const CELLS_BEFORE_TEXT = /^(?:\s*[\d~]\s){7}[\s\d~]*(?=[^\s\d~])/;
const TWO_LETTERS = /\p{L}{2}/u;
const SHORT_CELL = /^(?:-?\d+|(.)\1|[^\p{L}\d]+)$/u;
const GLUED_LABEL = /^(?:\d{1,2}|[A-Z])\S$/u;
const PICTURE = /\p{Extended_Pictographic}/u;

function matches(pattern: RegExp, text: string, base: number): GridToken[] {
  const tokens: GridToken[] = [];
  pattern.lastIndex = 0;
  for (let found = pattern.exec(text); found; found = pattern.exec(text))
    tokens.push({ text: found[0][0] === " " ? " " : found[0], offset: base + found.index });
  return tokens;
}

const glyphsOf = ({ text, offset }: GridToken): GridToken[] => matches(GLYPH, text, offset);

/**
 * Splits a line at separators. An empty box is a cell, unless it is the only one in the line, in
 * which case it is a corner or a doubled border.
 */
function chunksOf(text: string, base: number): GridToken[] {
  if (!BOXED.test(text)) return matches(CHUNK, text, base);
  const chunks = matches(CHUNK_OR_BLANK, text, base);
  const filled = chunks.filter((chunk) => chunk.text !== " ");
  return chunks.length - filled.length > 1 ? chunks : filled;
}

function cellsOf(text: string, base: number): Pick<GridRow, "tokens" | "packed"> | undefined {
  if (COORDINATE.test(text) || (TWO_LETTERS.test(text) && isProse(text))) return undefined;
  const chunks = chunksOf(text, base);
  if (chunks.every((chunk) => chunk.text.length === 1)) return { tokens: chunks, packed: false };
  if (PICTURE.test(text)) {
    const tokens = chunks.flatMap((chunk) => (PICTURE.test(chunk.text) ? glyphsOf(chunk) : chunk));
    return { tokens, packed: false };
  }
  const isLong = (chunk: GridToken) => chunk.text.length > 2;
  const short = chunks.filter((chunk) => !isLong(chunk));
  if (short.length < chunks.length && short.length <= 2 && short.every(isLabel))
    return { tokens: chunks.flatMap((it) => (isLong(it) ? glyphsOf(it) : it)), packed: true };
  const isCell = ({ text }: GridToken, index: number) =>
    text.length === 1 ||
    (text.length === 2 && SHORT_CELL.test(text)) ||
    (index === 0 && GLUED_LABEL.test(text));
  return chunks.every(isCell) ? { tokens: chunks, packed: false } : undefined;
}

const isLabel = ({ text }: GridToken) => /^(?:\d{1,2}|[A-Za-z])$/.test(text);

/** The length of the text before a row on its line: a prompt, a title or an unterminated header. */
function promptLength(text: string): number {
  const sign = Math.max(text.lastIndexOf(":"), text.lastIndexOf("?"), text.lastIndexOf(">")) + 1;
  const start = text.slice(0, sign);
  if (TWO_LETTERS.test(start) || start.trim() === ">") return sign;
  const lead = LEAD.exec(text)?.[0] ?? "";
  return /^\s*(?:L$|A\s+B\s)/.test(lead) || (lead && isProse(lead)) ? lead.length : 0;
}

function plainRow(text: string, line: number): GridRow | undefined {
  const barred = BAR_LABEL.exec(text);
  const label = barred ?? SIGN_LABEL.exec(text);
  const start = label?.[0].length ?? 0;
  const cells = cellsOf(text.slice(start), start);
  if (!label) return cells && { line, tokens: cells.tokens, packed: cells.packed };
  if (!cells?.tokens.length) return undefined;
  const first = {
    text: required(label[1], "a row's label"),
    offset: required(label.indices?.[1], "its offset")[0],
  };
  const labelSeparator = barred ? "bar" : "sign";
  return { line, tokens: [first, ...cells.tokens], packed: cells.packed, labelSeparator };
}

/** Reads a line's tokens, or returns nothing for prose. Blank lines and borders have no tokens. */
export function readRow(text: string, line: number): GridRow | undefined {
  if (text.length > LONGEST_LINE) return undefined;
  const length = promptLength(text);
  const whole = length === 0 || SIGN_LABEL.test(text) ? plainRow(text, line) : undefined;
  if (whole) return whole;
  const cells =
    length > 0 ? " ".repeat(length) + text.slice(length) : CELLS_BEFORE_TEXT.exec(text)?.[0];
  const row = cells ? plainRow(cells, line) : undefined;
  if (!row || row.packed || row.tokens.length < 5) return undefined;
  return length > 0 ? { ...row, prompt: text.slice(0, length).trim() } : row;
}
