import { groupBy } from "../../../support/collections.ts";
import type { Inputs } from "../../inputs.ts";
import type { Token } from "../../tokens.ts";
import { quotedIn } from "../quoted-input.ts";
import { isFiller } from "../terms.ts";
import { initialsIn } from "./initials.ts";
import { LONGEST_SENTENCE, type ReferenceLine, skeletonOf } from "./reference-lines.ts";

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

const isInitial = (letter: string, { firstWords }: Inputs): boolean =>
  firstWords.some((word) => word.length > 1 && word[0] === letter);

/** With more kinds of line than this, the reference is printing free text. */
export const MOST_KINDS = 100;

/**
 * Adds the words that are data to each line's values. A word is data if it was typed, or if it
 * occurs in only one run, at a place where other runs also have a word made from their input.
 */
function addDataWords(lines: ReferenceLine[], hex = false): void {
  const printed = lines.flatMap((line) =>
    line.tokens.filter(({ kind }) => kind === "word").map((token) => ({ line, token })),
  );
  const rowLetters = new Set(lines.flatMap(({ values }) => [...values]));
  const rare = new Set<Token>();
  for (const [word, own] of groupBy(printed, ({ token }) => token.text)) {
    const isTyped = own.every(({ line }) => line.inputs.words.has(word));
    // Two typed names may share an initial, which is no less data for that.
    const isRare =
      own.every(({ line }) => line.golden === own[0].line.golden) ||
      own.every(({ line }) => isInitial(word, line.inputs));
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
        !rowLetters.has(token) &&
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
      rareIn(line).every(({ text }) => isInitial(text, line.inputs)),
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
        kind === "word" &&
        /^.[-+]?$/u.test(text) &&
        (index === 0 || line.tokens[index + 1]?.kind !== "word"),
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

/**
 * Makes a whole line data if all of its words were typed, and some are data already. The "of" of a
 * typed name is otherwise taken for wording, because the reference's sentences have it too.
 */
function addTypedLine({ tokens, values, inputs }: ReferenceLine): void {
  const words = tokens.filter(({ kind }) => kind === "word");
  if (words.every(({ text }) => inputs.words.has(text)) && words.some((one) => values.has(one)))
    for (const token of words) values.add(token);
}

/** Adds to the values of each line its words that are data, and not a part of its sentence. */
export function findDataWords(lines: ReferenceLine[], hex?: boolean): void {
  addRowLetters(lines);
  for (const line of lines) for (const letter of initialsIn(line)) line.values.add(letter);
  addDataWords(lines, hex);
  for (const { line, golden, tokens, values } of lines)
    for (const token of tokens.filter(quotedIn(line, golden.turns))) values.add(token);
  lines.forEach(addTypedLine);
  addWordsAfterLabels(lines);
}
