import { memoizeShortTexts } from "../../support/collections.ts";
import type { Line } from "../segments.ts";
import { type Token, tokensOf } from "../tokens.ts";
import type { Pair } from "./exchanges.ts";
import type { ExpectedAnswer, Field } from "./key/answer.ts";
import { SLOT } from "./key/patterns.ts";
import { isNamed } from "./pairing.ts";
import type { SlotUsage } from "./slot-usage.ts";
import type { PrintedValue } from "./statements.ts";
import { isFiller, stemOf } from "./terms.ts";

/** Every computed field, with the first value that gives it in one exchange. */
export type Rivals = { field: Field; given?: PrintedValue; pair?: Pair }[];

/** The words of a line, and the places of its numbers among them. */
const outlineOf = memoizeShortTexts((line) =>
  tokensOf(line)
    .flatMap(({ kind, text }) => (kind === "sign" ? [] : kind === "number" ? "#" : text))
    .join(" "),
);

const outlineOfAnswer = ({ rule }: ExpectedAnswer): string =>
  outlineOf(rule.line.replaceAll(SLOT, " 0 "));

/** A line with more values than this is a list. Leaving it out keeps the work linear. */
const MOST_IN_SENTENCE = 8;

/**
 * In the reference's own sentence, a value's place says what it is. Returns whether this value is
 * in its place among the others, or nothing if the sentence is another one or the order is free.
 */
function keepsPlace(shown: PrintedValue, field: Field, rivals: Rivals): boolean | undefined {
  const { fields, rule } = field.answer;
  const beside = rivals.filter(
    (one) =>
      one.field !== field &&
      one.field.answer === field.answer &&
      one.given?.statement === shown.statement,
  );
  const isOwnSentence =
    beside.length > 0 &&
    !rule.anyOrder &&
    !field.answer.isListed &&
    fields.some(({ names }) => names.length > 0) &&
    !fields.some(({ isList }) => isList) &&
    outlineOf(shown.statement.line.text) === outlineOfAnswer(field.answer);
  if (!isOwnSentence) return undefined;
  return beside.every(({ field: other, given = shown }) => {
    const comesFirst = fields.indexOf(field) < fields.indexOf(other);
    return given.token.text === shown.token.text || comesFirst === shown.order < given.order;
  });
}

/** Whether a value's label or heading has a word that sets `first` apart, and none for `second`. */
function leansTo(shown: PrintedValue, first: Field, second: Field): boolean {
  const heading = shown.statement.heading?.terms.map(({ text }) => text) ?? [];
  const said = [...shown.label, ...heading];
  const hasOwn = (own: Field, other: Field) =>
    own.words.some((word) => said.includes(word) && !other.words.includes(word));
  return hasOwn(first, second) && !hasOwn(second, first);
}

/**
 * Whether two values stand under each other's words. Fields may share every word with some other
 * field, as the count and the mean of evens and of odds do, and still differ from each other.
 */
const tradesLabels = (shown: PrintedValue, field: Field, rivals: Rivals): boolean =>
  rivals.some(
    ({ field: other, given }) =>
      given?.token.kind === shown.token.kind &&
      given.token.text !== shown.token.text &&
      leansTo(shown, other, field) &&
      leansTo(given, field, other),
  );

/** Whether the value stands in a line that is, word for word, the line of another answer. */
function isInOthersLine({ statement }: PrintedValue, { answer }: Field, rivals: Rivals): boolean {
  if (statement.values.length > MOST_IN_SENTENCE) return false;
  const said = outlineOf(statement.line.text);
  return (
    said !== outlineOfAnswer(answer) &&
    rivals.some(
      ({ field, given }) =>
        given && field.answer.hasContent && said === outlineOfAnswer(field.answer),
    )
  );
}

const LONGEST_UNIT = 30;

/** The currency before a number, or else the word or the percent sign after it. */
function unitOf({ text }: Line, { start, raw, kind }: Token): string | undefined {
  if (kind !== "number") return undefined;
  if (/\$[ :]*$/.test(text.slice(Math.max(start - 3, 0), start))) return "$";
  const [next, after] = tokensOf(text.slice(start + raw.length, start + raw.length + LONGEST_UNIT));
  const isUnit = next && (next.text === "%" || (next.kind === "word" && !isFiller(next)));
  return isUnit && !/^[:=]$/.test(after?.text ?? "") ? stemOf(next.text) : undefined;
}

const dueUnit = ({ fact, expected }: Pair) => unitOf(fact.source.line, expected);
const saidUnit = ({ statement, token }: PrintedValue) => unitOf(statement.line, token);

/** Whether the value has the unit of another, which lacks it, as in "80 cans for 2". */
function hasOthersUnit(shown: PrintedValue, pair: Pair, rivals: Rivals): boolean {
  const unit = saidUnit(shown);
  return (
    unit !== undefined &&
    unit !== dueUnit(pair) &&
    rivals.some(
      ({ pair: other, given }) =>
        other &&
        given &&
        given.token.text !== shown.token.text &&
        dueUnit(other) === unit &&
        saidUnit(given) !== unit,
    )
  );
}

/**
 * Whether the value is labelled with another answer's name, and that name does not simply belong to
 * the neighbouring value.
 */
export function isMisnamed(shown: PrintedValue, pair: Pair, rivals: Rivals): boolean {
  const { field } = pair;
  const isInPlace = keepsPlace(shown, field, rivals);
  if (isInPlace !== undefined) return !isInPlace;
  if (field.isKey) return false;
  if (hasOthersUnit(shown, pair, rivals) || isInOthersLine(shown, field, rivals)) return true;
  if (isNamed(shown, field)) return false;
  if (tradesLabels(shown, field, rivals)) return true;
  return rivals.some(({ field: other, given }) => {
    if (other === field || !isNamed(shown, other)) return false;
    // In "Ann's times are 4 and 7", a word and a number of one answer cannot be taken for each
    // other.
    if (other.answer === field.answer && given && given.token.kind !== shown.token.kind)
      return false;
    const isToldApart =
      given?.statement === shown.statement || given?.statement.wording !== shown.statement.wording;
    return !(given && isNamed(given, other) && isToldApart);
  });
}

/**
 * Finds the field that this value has changed places with. In the program's other runs, each of the
 * two places gives the other's value.
 */
export function swappedWith(
  shown: PrintedValue,
  { field, fact }: Pair,
  { fieldOf }: SlotUsage,
  rivals: Rivals,
): Field | undefined {
  const other = fieldOf(shown.slot);
  if (!other || other === field || field.isList || other.isList) return undefined;
  const [due] = fact.values[field.answer.fields.indexOf(other)] ?? [];
  if (due?.text === shown.token.text) return undefined;
  const partners = field.answer.isListed
    ? shown.statement.values
    : rivals.flatMap((rival) => (rival.field === other && rival.given) || []);
  const isSwapped = partners.some(
    ({ slot, token }) => fieldOf(slot) === field && token.text !== shown.token.text,
  );
  return isSwapped ? other : undefined;
}
