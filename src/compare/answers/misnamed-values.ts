import { memoizeShortTexts } from "../../support/collections.ts";
import type { Line } from "../segments.ts";
import { type Token, tokensOf } from "../tokens.ts";
import type { Pair } from "./exchanges.ts";
import type { ExpectedAnswer, Field } from "./key/answer.ts";
import { differInOneWord } from "./key/choices.ts";
import { PLACEHOLDER } from "./key/patterns.ts";
import { tradesLabels } from "./leaning.ts";
import { opposes, takesSide } from "./opposites.ts";
import type { SlotUsage } from "./slot-usage.ts";
import type { PrintedValue } from "./statements.ts";
import { isFiller, stemOf } from "./terms.ts";
import { isNamed } from "./value-match.ts";

/** Every computed field, with the first value that gives it in one exchange. */
export type GivenFields = { field: Field; given?: PrintedValue; pair?: Pair }[];

/** The words of a line, and the places of its numbers among them. */
const outlineOf = memoizeShortTexts((line) =>
  tokensOf(line)
    .flatMap(({ kind, text }) => (kind === "sign" ? [] : kind === "number" ? "#" : text))
    .join(" "),
);

const outlineOfAnswer = ({ rule }: ExpectedAnswer): string =>
  outlineOf(rule.line.replaceAll(PLACEHOLDER, " 0 "));

/** Whether a value stands in the answer's own line, word for word. */
export const isOwnSentence = ({ statement }: PrintedValue, answer: ExpectedAnswer): boolean =>
  outlineOf(statement.line.text) === outlineOfAnswer(answer);

/** A line with more values than this is a list. Leaving it out keeps the work linear. */
const MOST_IN_SENTENCE = 8;

/**
 * In the reference's own sentence, a value's place says what it is. Returns whether this value is
 * in its place among the others, or nothing if the sentence is another one or the order is free.
 */
function keepsPlace(shown: PrintedValue, field: Field, rivals: GivenFields): boolean | undefined {
  const { fields, rule } = field.answer;
  const beside = rivals.filter(
    (one) =>
      one.field !== field &&
      one.field.answer === field.answer &&
      one.given?.statement === shown.statement,
  );
  const hasPlaces =
    beside.length > 0 &&
    !rule.anyOrder &&
    !field.answer.isListed &&
    fields.some(({ names }) => names.length > 0) &&
    !fields.some(({ isList }) => isList) &&
    isOwnSentence(shown, field.answer);
  if (!hasPlaces) return undefined;
  return beside.every(({ field: other, given = shown }) => {
    const comesFirst = fields.indexOf(field) < fields.indexOf(other);
    return given.token.text === shown.token.text || comesFirst === shown.order < given.order;
  });
}

/** Whether the value stands in a line that is, word for word, the line of another answer. */
function isInOthersLine(
  { statement }: PrintedValue,
  { answer }: Field,
  rivals: GivenFields,
): boolean {
  if (statement.values.length > MOST_IN_SENTENCE) return false;
  const said = outlineOf(statement.line.text);
  return (
    said !== outlineOfAnswer(answer) &&
    rivals.some(
      ({ field, given }) =>
        (given || answer.rivals.includes(field.answer)) &&
        field.answer.content.length > 0 &&
        said === outlineOfAnswer(field.answer),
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

export const dueUnit = ({ fact, expected }: Pair) => unitOf(fact.source.line, expected);
export const saidUnit = ({ statement, token }: PrintedValue) => unitOf(statement.line, token);

/** Whether the value has the unit of another, which lacks it, as in "80 cans for 2". */
export function hasOthersUnit(shown: PrintedValue, pair: Pair, rivals: GivenFields): boolean {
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
 * Whether the line has the one word that sets a rival's line apart, as a month or a unit does, and
 * lacks the answer's own. A unit may be given by its first letter.
 */
function namesRivalInstead(shown: PrintedValue, answer: ExpectedAnswer): boolean {
  const unit = saidUnit(shown);
  const isSaid = (word: string) => shown.statement.content.includes(word) || unit === word[0];
  return answer.rivals.some((rival) => {
    if (rival.isListed || !differInOneWord(answer, rival)) return false;
    const at = answer.terms.findIndex((term, index) => term !== rival.terms[index]);
    return isSaid(rival.terms[at] ?? "") && !isSaid(answer.terms[at] ?? "");
  });
}

/** Whether opposite answers are both introduced by the words of one, such as "The largest is". */
function sharesOppositesLine(
  { statement }: PrintedValue,
  field: Field,
  { field: other, given }: GivenFields[number],
): boolean {
  return (
    given?.statement.wording === statement.wording &&
    given.statement !== statement &&
    given.statement.heading === statement.heading &&
    opposes(field.names, other.names) &&
    takesSide(statement.content)
  );
}

/**
 * Whether the value is labelled with another answer's name, and that name does not simply belong to
 * the neighbouring value.
 */
export function isMisnamed(shown: PrintedValue, pair: Pair, rivals: GivenFields): boolean {
  const { field } = pair;
  const isInPlace = keepsPlace(shown, field, rivals);
  if (isInPlace !== undefined) return !isInPlace;
  if (field.isKey) return false;
  if (hasOthersUnit(shown, pair, rivals) || isInOthersLine(shown, field, rivals)) return true;
  const trades = rivals.some(
    ({ field: other, given }) =>
      given && other !== field && tradesLabels({ field, shown }, { field: other, shown: given }),
  );
  if (trades) return true;
  if (isNamed(shown, field)) return false;
  if (rivals.some((rival) => sharesOppositesLine(shown, field, rival))) return true;
  if (namesRivalInstead(shown, field.answer)) return true;
  return rivals.some(({ field: other, given }) => {
    if (other === field || !isNamed(shown, other)) return false;
    // In "Ann's times are 4 and 7", a word and a number cannot be taken for each other.
    if (given && given.token.kind !== shown.token.kind) return false;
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
  rivals: GivenFields,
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
