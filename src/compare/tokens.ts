import { withoutAccents } from "../kit/text.ts";
import { groupBy } from "../support/collections.ts";
import { canonical, SLACK } from "./views/numbers.ts";

/** A number, a word, a sign, or a value drawn with symbols, in a line of output or input. */
export interface Token {
  kind: "number" | "word" | "sign" | "drawn";
  /** One spelling for each value: `7` for `007.0`, and `media` for `Média`. */
  text: string;
  raw: string;
  /** The token's offset in the line. */
  start: number;
  /** The decimal places that a number was written with. */
  decimals?: number;
}

/** Context that decides how to read text that has more than one reading. */
export interface Notation {
  /** Whether a value is expected here. This decides whether `1,250` is 1.25, 1250, or 1 and 250. */
  isKnown(text: string): boolean;
  /** Some value is hexadecimal, so `1f` is not a number with a unit. */
  hex?: boolean;
  /** Unless a known value says otherwise, `2,3` is two numbers. */
  commaLists?: boolean;
  /** Unless a known value says otherwise, this separator parts thousands, as in `1,250`. */
  thousands?: string;
  /** Some amount of money may have either sign, so the minus of `-$5` is more than a bill's style. */
  signedAmounts?: boolean;
  /** Finds the symbols that draw a value, such as the bar of a chart. */
  symbols?: { pattern: RegExp; textOf(drawn: string): string };
}

const PLAIN_NOTATION: Notation = { isKnown: () => false };

/** A minus is a sign unless it joins two things, as in `3-4`, or is the end of a dash. */
const MINUS = String.raw`(?:(?<![\p{L}\d)]|--)[-−])?`;
const DIGITS = String.raw`(?:\d+(?:[.,]\d+)*|(?<![\p{L}\d.])\.\d+)(?:[eE][-+]\d+|(?<=\.\d+)E\d+)?`;
/** A grade such as `B+` or `A-`, or a blood type. */
const SIGNED_GRADE = String.raw`(?:[A-FO]|AB)[-+](?![-+>\p{L}\d])`;
const CHUNK = new RegExp(
  String.raw`(${MINUS})(${DIGITS})([\p{L}\d]*(?![.,]?\d)|\p{L}*)|([apAP]\.[mM]\b(?!\.\p{L})|${SIGNED_GRADE}|\p{L}+(?:['’]t\b)?)(\d[\p{L}\d]*(?![.,]?\d))?|[-=]+>|\S`,
  "gu",
);
const BASE_PREFIX = /^0(?:x(?=[\da-f]+$)|b(?=[01]+$)|o(?=[0-7]+$))/i;
const HEXADECIMAL = /^[\da-f]+$/i;

/** A word in lower case and without accents. */
export const folded = (word: string): string => withoutAccents(word).toLowerCase();

function numberToken(digits: string, raw: string, start: number): Token {
  const [, fraction = "", exponent = "0"] = /(?:\.(\d+))?(?:e([-+]?\d+))?$/i.exec(digits) ?? [];
  const decimals = fraction.length - Number(exponent);
  return { kind: "number", text: canonical(digits), raw, start, decimals };
}

const wordToken = (raw: string, start: number, text = folded(raw)): Token => ({
  kind: "word",
  text,
  raw,
  start,
});

/** The separator that may part thousands in these digits, as the point of `1.250,5` does. */
export const groupSeparatorOf = (digits: string): string | undefined =>
  /^[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?$/.exec(digits)?.[1];

export const hasSeveralSeparators = (digits: string): boolean => /[.,].*[.,]/.test(digits);

/** The values that digits with points and commas may stand for, the decimal one first. */
function readingsOf(digits: string): string[] {
  const grouped = groupSeparatorOf(digits);
  return [
    ...(hasSeveralSeparators(digits) ? [] : [digits.replace(",", ".")]),
    ...(grouped ? [digits.replaceAll(grouped, "").replace(",", ".")] : []),
  ];
}

function numbersIn(minus: string, digits: string, start: number, notation: Notation): Token[] {
  const raw = minus + digits;
  if (!/[.,]/.test(digits)) return [numberToken(raw, raw, start)];
  const readings = readingsOf(digits).map((reading) => numberToken(minus + reading, raw, start));
  const known = readings.find(({ text }) => notation.isKnown(text));
  if (known) return [known];
  const item = digits.includes(",") ? /[-−]?\d+(?:\.\d+)?/g : /[-−]?\d+/g;
  const list = Array.from(raw.matchAll(item), (found) =>
    numberToken(found[0], found[0], start + found.index),
  );
  const isList =
    digits.includes(",") &&
    (notation.commaLists || list.every(({ text }) => notation.isKnown(text)));
  const likeliest = readings.at(notation.thousands && digits.includes(notation.thousands) ? -1 : 0);
  return isList || !likeliest ? list : [likeliest];
}

/** The other value that a number such as `1,250` may stand for, if there is one. */
export function otherReadingOf({ raw, text, start }: Token): Token | undefined {
  const [, minus = "", digits = ""] = /^([-−]?)([\d.,]+)$/.exec(raw) ?? [];
  return readingsOf(digits)
    .map((reading) => numberToken(minus + reading, raw, start))
    .find((one) => digits !== "" && one.text !== text);
}

/** The signs around indexes, as in `[1,2]` and `(1,2):`. A bare `(8,0)` may be a grade. */
const INDEXES = /^\[\]|^\(\) ?[:=]/;

/** In brackets, `[1,2]` is two indexes unless 1.2 is expected, and `[1,0]` always is. */
const pairNotation = (digits: string, notation: Notation): Notation =>
  /^\d,\d$/.test(digits)
    ? { commaLists: true, isKnown: (text) => text.includes(".") && notation.isKnown(text) }
    : notation;

/**
 * Reads adjacent letters and digits as one value, such as `0xAB`. Returns nothing if they are a
 * number beside a word.
 */
function mixedRun(raw: string, start: number, notation: Notation): Token[] | undefined {
  if (notation.isKnown(folded(raw))) return [wordToken(raw, start)];
  // Unless some value is hexadecimal, `0x5` is a row of the times table of zero.
  if (!notation.hex && /^0x\d+$/i.test(raw)) return undefined;
  const bare = raw.replace(BASE_PREFIX, "");
  if (bare === raw && !(notation.hex && HEXADECIMAL.test(raw))) return undefined;
  return [/^\d+$/.test(bare) ? numberToken(bare, raw, start) : wordToken(raw, start, folded(bare))];
}

/** Cuts one tidy line into tokens. */
export function tokensOf(line: string, notation = PLAIN_NOTATION, offset = 0): Token[] {
  const { symbols } = notation;
  if (!symbols) return writtenTokensOf(line, notation, offset);
  const drawn = Array.from(
    line.matchAll(symbols.pattern),
    ({ 0: raw, index }): Token => ({
      kind: "drawn",
      text: symbols.textOf(raw),
      raw,
      start: offset + index,
    }),
  );
  const rest = line.replace(symbols.pattern, ({ length }) => " ".repeat(length));
  return [...drawn, ...writtenTokensOf(rest, notation, offset)].sort((a, b) => a.start - b.start);
}

/** A word is a value only in some lines, but these tokens are values wherever they stand. */
export const isAlwaysValue = ({ kind }: Token): boolean => kind === "number" || kind === "drawn";

/** After a number the hyphen subtracts, and before a label it is a bullet. */
const MINUS_BEFORE_CURRENCY = /(?<![-\d] ?)-((?:R|US)?[$€£] ?)(?=\d[\d.,]*(?![\d.,]| ?:))/g;

/** Writes `-$5` as `$-5`, so that the minus is a part of the number. */
export const withSignedAmounts = (line: string): string =>
  line.replace(MINUS_BEFORE_CURRENCY, "$1-");

function writtenTokensOf(written: string, notation: Notation, offset: number): Token[] {
  const line = notation.signedAmounts ? withSignedAmounts(written) : written;
  const tokens: Token[] = [];
  const add = (more: Token[]) => {
    for (const token of more) tokens.push(token);
  };
  for (const found of line.matchAll(CHUNK)) {
    const [whole, minus = "", digits, unit = "", letters, rest] = found;
    const start = offset + found.index;
    if (digits !== undefined) {
      const mixed = unit && !minus && mixedRun(whole, start, notation);
      const end = found.index + whole.length;
      const isBracketed = INDEXES.test(`${line[found.index - 1]}${line.slice(end, end + 3)}`);
      const own = isBracketed ? pairNotation(digits, notation) : notation;
      add(mixed || numbersIn(minus, digits, start, own));
      if (unit && !mixed) add(tokensOf(unit, notation, start + whole.length - unit.length));
    } else if (letters === undefined) tokens.push({ kind: "sign", text: whole, raw: whole, start });
    else if (rest === undefined)
      tokens.push(wordToken(letters, start, folded(letters).replace(".", "")));
    else
      add(
        mixedRun(whole, start, notation) ?? [
          wordToken(letters, start),
          ...tokensOf(rest, notation, start + letters.length),
        ],
      );
  }
  return tokens;
}

/** A `float` is right to about seven digits, however many it prints. */
const FLOAT_ERROR = 3e-7;

const halfUnit = ({ decimals = 0 }: Token): number => 10 ** -decimals / 2;
const gapBetween = (a: Token, b: Token): number => Math.abs(Number(a.text) - Number(b.text));
const areNumbers = (a: Token, b: Token): boolean => a.kind === "number" && b.kind === "number";

/**
 * Whether the number is the `float` nearest the expected one, which is too large to keep its
 * decimals.
 */
const isNearestFloat = (expected: Token, actual: Token): boolean =>
  Math.abs(Number(expected.text)) >= 2 ** 24 * halfUnit(expected) &&
  Math.abs(Math.fround(Number(expected.text)) - Number(actual.text)) <=
    Math.min(halfUnit(actual), halfUnit(expected));

/** Whether two numbers could be roundings of one value. */
export function mayRoundAlike(a: Token, b: Token): boolean {
  if (!areNumbers(a, b) || (a.decimals === 0 && b.decimals === 0)) return false;
  const gap = gapBetween(a, b);
  const bound = a.decimals === 0 || b.decimals === 0 ? 0.5 : halfUnit(a) + halfUnit(b);
  const isFine = Math.min(a.decimals ?? 0, b.decimals ?? 0) >= 4;
  // The gap between large numbers is less exact, and one cent must not pass for less than that.
  const noise = Math.min(4 * Number.EPSILON * Math.abs(Number(a.text)), bound / 100);
  // An unrounded value may lie on the tie, as 2.125000000001 does for 2.13.
  const isTie =
    a.decimals !== b.decimals && a.decimals !== 0 && b.decimals !== 0 && gap <= bound + noise;
  return (
    isTie ||
    gap + noise < bound * (1 - SLACK) ||
    (isFine && gap <= FLOAT_ERROR * Math.abs(Number(a.text)))
  );
}

/** Whether two numbers with the same decimal places differ by one in the last. */
export const isOneUnitOff = (a: Token, b: Token): boolean =>
  areNumbers(a, b) &&
  a.decimals === b.decimals &&
  a.decimals !== 0 &&
  gapBetween(a, b) < 3 * halfUnit(a);

/** Whether a value is the expected one. A whole number on either side must be exact. */
export function isSameValue(expected: Token, actual: Token, tolerance?: number): boolean {
  if (expected.text === actual.text) return true;
  if (!areNumbers(expected, actual)) return false;
  if (tolerance !== undefined)
    return tolerance > 0 && gapBetween(expected, actual) <= tolerance * (1 + SLACK);
  // 3.16667e+25 is rounded, though it has no decimals. A short one such as 1e+06 may be exact.
  const size = Math.abs(Number(expected.text));
  const isRounded = (expected.decimals ?? 0) < 0 && halfUnit(expected) < size * 1e-4;
  if (isRounded && gapBetween(expected, actual) <= halfUnit(expected) + FLOAT_ERROR * size)
    return true;
  if (expected.decimals === 0 || actual.decimals === 0) return false;
  return mayRoundAlike(expected, actual) || isNearestFloat(expected, actual);
}

/** Makes a fast function that finds which of these values equal a token, grouped by their text. */
function equalsAmong(tokens: Token[], tolerance?: number): (token: Token) => Token[][] {
  const byText = groupBy(tokens, ({ text }) => text);
  const numbers = Array.from(
    byText.values(),
    (same) => same.find(({ decimals }) => decimals) ?? same[0],
  )
    .filter(({ kind, decimals }) => kind === "number" && (decimals !== 0 || tolerance))
    .sort((a, b) => Number(a.text) - Number(b.text));
  return (token) => {
    const same = byText.get(token.text);
    if (same) return [same];
    let [low, high] = [0, numbers.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (Number(numbers[middle]?.text) < Number(token.text)) low = middle + 1;
      else high = middle;
    }
    return numbers
      .slice(Math.max(low - 1, 0), low + 1)
      .filter((one) => isSameValue(one, token, tolerance))
      .map(({ text }) => byText.get(text) ?? []);
  };
}

/** Makes a fast function that counts how many of these values equal a given token. */
export function valueCounter(tokens: Token[], tolerance?: number): (token: Token) => number {
  const equalsOf = equalsAmong(tokens, tolerance);
  return (token) => equalsOf(token).reduce((count, { length }) => count + length, 0);
}

/** Makes a fast function that finds one of these values that equals a given token. */
export function valueFinder(tokens: Token[], tolerance?: number) {
  const equalsOf = equalsAmong(tokens, tolerance);
  return (token: Token): Token | undefined => equalsOf(token)[0]?.[0];
}

export function valueSet(tokens: Token[]): (token: Token) => boolean {
  const count = valueCounter(tokens);
  return (token) => count(token) > 0;
}

/** A run of digits, with the points and commas inside it. */
export const DIGIT_RUN = /\d+(?:[.,]\d+)*/g;
