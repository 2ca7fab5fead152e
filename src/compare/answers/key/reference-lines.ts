import { isProse } from "../../../kit/text.ts";
import type { ClassifiedRun, Golden } from "../../../model/golden.ts";
import { groupBy } from "../../../support/collections.ts";
import { type Inputs, inputsOf, type RunWithArgs } from "../../inputs.ts";
import { joinedLines, type Line } from "../../segments.ts";
import { type Notation, type Token, tokensOf } from "../../tokens.ts";
import { type Layout, pictureLayouts } from "../../views/pictures.ts";
import { quotedIn } from "../quoted-input.ts";
import { isFiller, isPunctuation, stemOf } from "../terms.ts";
import { type ColumnTitles, tableRows } from "../titles.ts";

/** A line of a golden that is not presentation, with its values separated from its wording. */
export interface ReferenceLine {
  line: Line;
  golden: Golden;
  inputs: Inputs;
  tokens: Token[];
  /** The numbers, and the words that are data. */
  values: Set<Token>;
  /** Numbers and words may be items of one list. */
  mixes: boolean;
  /** The line is a printed dictionary, whose pairs have no order that a task could ask for. */
  isDictionary?: true;
  /** Present if the line is a row of a board or a drawing, which is compared as a whole. */
  figure?: { layout?: Layout };
  /** Present if the line is a row of a table with titles. Its values are then no list. */
  titleOf?: ColumnTitles;
}

export interface ReferenceLines {
  lines: ReferenceLine[];
  notation: Omit<Notation, "isKnown">;
}

/**
 * Returns a run's lines. Digits on both sides of a wait for input are joined into one number, as
 * they would be in a file.
 */
export const numberLines = ({ turns }: ClassifiedRun): Line[] =>
  joinedLines(turns, (before, after) => /\d$/.test(before) && /^\d/.test(after));

function notationOf(texts: string[]): ReferenceLines["notation"] {
  const mixed = new Set(
    texts.flatMap(
      (text) =>
        text.match(
          /(?<![\w.,])(?:0x(?!\d+ ?=)[\da-f]+|\d+[a-f][\da-f]*|[a-f]{1,2}\d[\da-f]*)\b/gi,
        ) ?? [],
    ),
  );
  // "25C" and "77C" share a unit, while hexadecimal values end in all sorts of ways.
  const letters = new Set(Array.from(mixed, (value) => value.replace(/\d+/g, "")));
  const isUnit = (value: string) =>
    [...mixed].some(
      (other) => other !== value && other.replace(/\d+/g, "") === value.replace(/\d+/g, ""),
    );
  return {
    hex:
      letters.size > 0 &&
      [...mixed].slice(0, 50).some((value) => /^0x/i.test(value) || !isUnit(value)),
    commaLists: texts.some((text) => /\d,\d{1,2},\d|[([]-?\d+,-?\d+[)\]]/.test(text)),
  };
}

/** "2*2*3" is a product, unless it stands beside other rows of a board. */
const isProduct = ({ text, turn }: Line, neighbours: (Line | undefined)[]): boolean =>
  /^\d+(?: ?\* ?\d+)+$/.test(text) &&
  neighbours.every((one) => one?.turn !== turn || isProse(one.text));

function isFigureRow({ text }: Line, tokens: Token[], layout?: Layout): boolean {
  if (layout?.isIndented) return true;
  if (isProse(text)) return false;
  const count = (kind: Token["kind"]) => tokens.filter((token) => token.kind === kind).length;
  if (count("number") + count("word") === 0) return true;
  if (text.includes("=")) return false;
  // Letters after a number are its unit, as in "55% | 138 bpm".
  const isCell = ({ kind, text: word }: Token, at: number) =>
    kind === "word" && (word.length === 1 || tokens[at - 1]?.kind !== "number");
  return (
    /[*#@~_]|(?:^| )\.|\.\./.test(text) ||
    (tokens.some(isCell) && text.includes("|")) ||
    (count("word") > 1 && count("number") === 0)
  );
}

const ROMAN_OR_HEX = /^(?:[ivxlcdm]+|[a-f]+)$/;
export const isNumeral = (word: string): boolean => ROMAN_OR_HEX.test(word);

/** Whether a word could have been made from the input, as a reversed or an encrypted one is. */
function mayBeDerived(word: string, { firstWords: typed }: Inputs): boolean {
  const isWithin = (part: string, whole: string) =>
    [...part].every((letter) => whole.includes(letter));
  return (
    isNumeral(word) ||
    (typed.length > 0 && isWithin(word, typed.join(""))) ||
    typed.some((one) => one.length > 1 && (one.length === word.length || isWithin(one, word)))
  );
}

/** A key that is equal for lines that differ only in their values and their punctuation. */
export const skeletonOf = (tokens: Token[], isValue: (token: Token) => boolean): string =>
  tokens
    .filter((token) => !isPunctuation(token) || token.text === ":")
    .map((token) => (isValue(token) ? "{}" : stemOf(token.text)))
    .join(" ")
    .replace(/\{\}(?: \{\})+/g, "{}");

/** With more kinds of line than this, the reference is printing free text. */
const MOST_KINDS = 100;
/** A line with more tokens than this is one list, whatever its items are. */
const LONGEST_SENTENCE = 80;

/**
 * Adds the words that are data to each line's values. A word is data if it was typed, or if it
 * occurs in only one run, at a place where other runs also have a word made from their input.
 */
function addDataWords(lines: ReferenceLine[], hex = false): void {
  const printed = lines.flatMap((line) =>
    line.tokens.filter(({ kind }) => kind === "word").map((token) => ({ line, token })),
  );
  const rare = new Set<Token>();
  for (const [word, own] of groupBy(printed, ({ token }) => token.text)) {
    const isTyped = own.every(({ line }) => line.inputs.words.has(word));
    const isRare = own.every(({ line }) => line.golden === own[0].line.golden);
    for (const { line, token } of own)
      if (isTyped || line.tokens.length > LONGEST_SENTENCE || /\d/.test(word))
        line.values.add(token);
      else if (isRare) rare.add(token);
  }
  // "A" may have been typed too, but before a word of the sentence it is an article.
  for (const { tokens, values } of lines)
    for (const [at, token] of [...tokens.entries()].reverse()) {
      const next = tokens[at + 1];
      if (
        isFiller(token) &&
        next?.kind === "word" &&
        !values.has(next) &&
        !values.has(tokens[at - 1] ?? next)
      )
        values.delete(token);
    }
  const kinds = new Set(
    lines.map(({ tokens, values }) => skeletonOf(tokens, (token) => values.has(token))),
  );
  const families = groupBy(lines, ({ tokens, values }) =>
    skeletonOf(tokens, (token) => values.has(token) || rare.has(token)),
  );
  for (const family of families.values()) {
    const rareIn = ({ tokens }: ReferenceLine) => tokens.filter((token) => rare.has(token));
    const derived = family.filter((line) =>
      rareIn(line).every(({ text }) => mayBeDerived(text, line.inputs)),
    );
    // A numeral may stand where other runs have digits. Any other word needs another like it.
    const areNumerals = derived.every((line) => rareIn(line).every(({ text }) => isNumeral(text)));
    const distinctive = derived.filter((line) => areNumerals || rareIn(line).length > 0);
    // Single letters alone are more likely to be grades than numerals, unless they are initials.
    const areInitials = family.every((line) =>
      rareIn(line).every(({ text }) =>
        line.inputs.firstWords.some((word) => word.length > 1 && word[0] === text),
      ),
    );
    const hasWord =
      hex ||
      areInitials ||
      derived.some((line) => rareIn(line).some(({ text }) => text.length > 1));
    const isData =
      hasWord &&
      new Set(distinctive.map(({ golden }) => golden)).size > 1 &&
      3 * derived.length > 2 * family.length;
    for (const line of kinds.size > MOST_KINDS ? family : isData ? derived : [])
      for (const token of rareIn(line)) line.values.add(token);
  }
}

/**
 * Adds to the values the letters that vary between rows: typed ones that head a count, as in
 * `a: 3`, and capitals such as grades.
 */
function addRowLetters(lines: ReferenceLine[]): void {
  const rows = lines.flatMap((line) => {
    const at = line.tokens.findIndex(
      ({ kind, text }, index) =>
        kind === "word" && text.length === 1 && line.tokens[index + 1]?.kind !== "word",
    );
    const letter = line.tokens[at];
    const isTyped = letter && line.inputs.firstWords.some((word) => word.includes(letter.text));
    const isGrade = line.values.size > 0 && at > 0 && /\p{Lu}/u.test(letter?.raw ?? "");
    return letter && (isTyped || isGrade) ? { line, letter } : [];
  });
  const families = groupBy(rows, ({ line, letter }) =>
    skeletonOf(line.tokens, (token) => token === letter || line.values.has(token)),
  );
  for (const family of families.values())
    if (
      new Set(family.map(({ line }) => line.golden)).size < family.length &&
      new Set(family.map(({ letter }) => letter.text)).size > 2
    )
      for (const { line, letter } of family) line.values.add(letter);
}

/**
 * Adds to the values every word after a label, if that label twice precedes words made from the
 * input.
 */
function addWordsAfterLabels(lines: ReferenceLine[]): void {
  const labelOf = ({ line }: ReferenceLine) => /^[^:]+:|^.+? (?:is|é)(?= )/.exec(line.text)?.[0];
  for (const [label, own] of groupBy(lines, labelOf)) {
    const wordsAfter = ({ tokens }: ReferenceLine) =>
      tokens.filter(({ kind, start }) => kind === "word" && start >= (label?.length ?? 0));
    const isDerived = (line: ReferenceLine) =>
      wordsAfter(line).every((token) => line.values.has(token)) &&
      wordsAfter(line).some(({ text }) => !line.inputs.words.has(text));
    if (label === undefined || own.filter(isDerived).length < 2) continue;
    for (const line of own) for (const token of wordsAfter(line)) line.values.add(token);
  }
}

const asComma = (token: Token): Token => ({ ...token, kind: "sign", text: "," });

/** Reads a row such as "[ 1 ][ 4 ][ 7 ]", or a dictionary such as "{'a': 2, 'b': 1}", as a list. */
function joinCells(line: ReferenceLine): void {
  const { tokens, values } = line;
  const start = line.line.text.search(/\{[^:{}]+:.*\}$/);
  const inside = start < 0 ? [] : tokens.filter((token) => token.start >= start);
  if (inside.length > 0 && inside.every((token) => token.kind === "sign" || values.has(token))) {
    line.mixes = true;
    line.isDictionary = true;
    line.tokens = tokens.map((token) =>
      token.start < start || values.has(token) ? token : asComma(token),
    );
  }
  const isBoxed = tokens.every((token, at) =>
    at % 3 === 1 ? values.has(token) : token.text === (at % 3 === 0 ? "[" : "]"),
  );
  if (isBoxed) line.tokens = tokens.map((token) => (values.has(token) ? token : asComma(token)));
}

/**
 * Reads the "and" of "1, 2 and 4", or each sign of "1 < 2 < 4", as a comma, if such lines vary in
 * length.
 */
function joinItems(lines: ReferenceLine[]): void {
  const joinsAt = ({ tokens, values }: ReferenceLine, at: number) =>
    /^(?:and|e|<|>)$/.test(tokens[at]?.raw ?? "") &&
    [at - 1, at + 1].every((near) => tokens[near] && values.has(tokens[near]));
  const joined = lines.map((line) => ({
    line,
    tokens: line.tokens.map((token, at): Token => (joinsAt(line, at) ? asComma(token) : token)),
  }));
  const hasJoin = ({ line }: (typeof joined)[number]) =>
    line.tokens.some((_, at) => joinsAt(line, at));
  if (!joined.some(hasJoin)) return;
  const kinds = groupBy(joined, ({ line, tokens }) =>
    skeletonOf(tokens, (token) => line.values.has(token)),
  );
  for (const kind of kinds.values()) {
    const lengths = new Set(kind.map(({ line }) => line.values.size));
    if (lengths.size > 1 && kind.some(hasJoin))
      for (const { line, tokens } of kind) line.tokens = tokens;
  }
}

/** Reads the lines of all goldens that are answers, or may be. */
export function readReference(runs: RunWithArgs<Golden>[]): ReferenceLines {
  const kept = runs.map((scenarioRun) => ({
    scenarioRun,
    own: numberLines(scenarioRun.run).filter(
      ({ role }) => role === "answer" || role === "doubtful",
    ),
  }));
  const notation = notationOf(kept.flatMap(({ own }) => own.map(({ text }) => text)));
  const lines = kept.flatMap(({ scenarioRun, own }) => {
    const inputs = inputsOf(scenarioRun);
    const typed = new Set(inputs.values.map(({ text }) => text));
    const layouts = pictureLayouts(own);
    return own.map((line, at): ReferenceLine => {
      const tokens = tokensOf(line.text, {
        ...notation,
        isKnown: (text) => !/^\d+$/.test(text) && typed.has(text),
      });
      const layout = layouts.get(line);
      const isFigure =
        isFigureRow(line, tokens, layout) && !isProduct(line, [own[at - 1], own[at + 1]]);
      return {
        ...{ line, inputs, tokens },
        golden: scenarioRun.run,
        mixes: notation.hex === true || tokens.length > LONGEST_SENTENCE,
        values: new Set(tokens.filter(({ kind }) => kind === "number")),
        figure: isFigure ? { layout } : undefined,
      };
    });
  });
  const worded = lines.filter(({ figure }) => !figure);
  addRowLetters(worded);
  addDataWords(worded, notation.hex);
  for (const { line, golden, tokens, values } of worded)
    for (const token of tokens.filter(quotedIn(line, golden.turns))) values.add(token);
  addWordsAfterLabels(worded);
  worded.forEach(joinCells);
  joinItems(worded);
  const byRun = [...groupBy(lines, ({ golden }) => golden).values()];
  for (const [row, titleOf] of tableRows(byRun, ({ values }) => values.size)) row.titleOf = titleOf;
  return { lines, notation };
}
