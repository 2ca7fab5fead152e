import type { Field } from "./key/answer.ts";
import type { PrintedValue } from "./statements.ts";
import { isVariant } from "./terms.ts";

/** A value that was taken to give a field. */
export interface Given {
  field: Field;
  shown: PrintedValue;
}

const without = (own: string[], others: string[]) => own.filter((word) => !others.includes(word));

/** The words that tell a field from another: its own, or if those are the same, its line's. */
function wordsApart(field: Field, other: Field): string[] {
  const own = without(field.words, other.words);
  const areAlike = own.length === 0 && without(other.words, field.words).length === 0;
  return areAlike ? without(field.answer.content, other.answer.content) : own;
}

/** "min" is enough for "minimum". A lone "K" and "Kelvin" match, whichever the reference has. */
const SHORTEST_ABBREVIATION = 3;

const hasWordOf = (said: string[], field: Field, other: Field): boolean =>
  wordsApart(field, other).some((word) =>
    said.some(
      (one) =>
        one === word ||
        isVariant(one, word) ||
        (word.length === 1 && said.length === 1 && one.startsWith(word)) ||
        ((one.length >= SHORTEST_ABBREVIATION || (one.length === 1 && said.length === 1)) &&
          word.startsWith(one)),
    ),
  );

/** Lines with more words than this name nothing, which keeps the work linear. */
const MOST_WORDS = 40;

/**
 * The words around a value, the nearest first: its label, its line, its heading and the line above.
 */
function surroundings({ field, shown: { label, statement } }: Given): string[][] {
  // In a list, the line above belongs to the item before.
  const above = field.answer.isListed ? undefined : statement.above;
  return [label, statement.content, statement.heading?.content, above?.content].map((words = []) =>
    words.length > MOST_WORDS ? [] : words,
  );
}

/**
 * Finds whether a value's nearest words are those of its own field or of the other one. Words that
 * both values have say nothing. Fields may share every word with some other field, as the count and
 * the mean of evens and of odds do, and still differ in pairs.
 */
export function leaningOf(
  own: Given,
  other: Given,
): { isOwn: boolean; isByLabel: boolean } | undefined {
  const theirs = surroundings(other);
  for (const [distance, words] of surroundings(own).entries()) {
    const said = without(words, theirs[distance] ?? []);
    const isOwn = hasWordOf(said, own.field, other.field);
    const isOthers = hasWordOf(said, other.field, own.field);
    if (isOwn || isOthers)
      return isOwn === isOthers ? undefined : { isOwn, isByLabel: distance === 0 };
  }
  return undefined;
}

/**
 * Whether a value stands under another's words. The other must stand under its words in turn,
 * unless the value's own label is the one that misleads.
 */
export function tradesLabels(own: Given, other: Given): boolean {
  const [a, b] = [own.shown.token, other.shown.token];
  const leaning = a.kind === b.kind && a.text !== b.text ? leaningOf(own, other) : undefined;
  if (!leaning || leaning.isOwn) return false;
  const theirs = leaningOf(other, own);
  return theirs ? !theirs.isOwn : leaning.isByLabel;
}
