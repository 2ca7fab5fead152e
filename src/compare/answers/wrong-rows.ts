import { shapeOf } from "../presentation/forms.ts";
import { isSameValue, type Token } from "../tokens.ts";
import type { Exchange, Pair } from "./exchanges.ts";
import type { Field } from "./key/answer.ts";
import { isOwnSentence } from "./misnamed-values.ts";
import type { PrintedValue } from "./statements.ts";
import { gives, isNamed } from "./value-match.ts";

/** A pair whose value the program printed. */
type Found = Pair & { shown: PrintedValue };

/** Whether there is an unused candidate for the row's name, and no candidate is the right one. */
const differ = (standIns: PrintedValue[], due: Token, { used }: Exchange): boolean =>
  standIns.some((one) => !used.has(one)) && standIns.every(({ token }) => !isSameValue(due, token));

/** Whether only a space parts a value from one of the words, as in "year 1" and "1 years". */
const isBeside = ({ token: { start, raw }, statement }: PrintedValue, words: string[]): boolean =>
  statement.terms.some(
    ({ text, token }) =>
      words.includes(text) &&
      (token.start + token.raw.length + 1 === start || start + raw.length + 1 === token.start),
  );

/** Whether a row has another number than the reference's, or one that does not count at all. */
function isMisnumbered(
  { fact, shown: { statement }, expected }: Found,
  counter: Field,
  due: Token,
  exchange: Exchange,
): boolean {
  const row = statement.values;
  if (row.length !== fact.values.length) return false;
  const counting = row.filter(({ slot }) => slot.origin === "counter");
  // Typed values may be numbered from 0 or from 1.
  if (counting.length > 0) return !exchange.inputs.has(expected) && differ(counting, due, exchange);
  const hasSameShape = shapeOf(statement.line.text) === shapeOf(fact.source.line.text);
  const standing = row.filter(
    (one) =>
      one.slot.origin &&
      !one.isSpelled &&
      one.token.kind === due.kind &&
      (hasSameShape || isBeside(one, counter.nearby)),
  );
  return fact.answer.isListed && differ(standing, due, exchange);
}

/** Whether a row repeats another input than the reference's does. */
function hasOtherInput({ fact, shown }: Found, due: Token, exchange: Exchange): boolean {
  const row = shown.statement.values;
  // In a row with fewer columns, we cannot tell which number is which, but we can find a name.
  const isName = due.kind === "word" && fact.answer.isListed && row.length < fact.values.length;
  if (row.length !== fact.values.length && !isName) return false;
  const isOtherColumn = ({ token }: PrintedValue) =>
    token.text !== due.text && fact.values.some(([own]) => own?.text === token.text);
  const typed = row.filter(
    (one) =>
      one.token.kind === due.kind &&
      (one.slot.isTyped || one.slot.origin === "constant") &&
      !(isName && isOtherColumn(one)),
  );
  return differ(typed, due, exchange);
}

/**
 * Whether a right value is in a row with the wrong number or the wrong input, as in "7 x 4 = 21".
 * Rows need not show either. The reference's own sentence counts as a row.
 */
export function isInWrongRow(pair: Pair, exchange: Exchange): boolean {
  const { fact, shown } = pair;
  if (!shown) return false;
  const isRow = fact.answer.isListed || isOwnSentence(shown, fact.answer);
  return fact.answer.fields.some((field, index) => {
    const [due, more] = fact.values[index] ?? [];
    if (!due || more) return false;
    return field.isCounter
      ? isMisnumbered({ ...pair, shown }, field, due, exchange)
      : field.isOptional && isRow && hasOtherInput({ ...pair, shown }, due, exchange);
  });
}

/** Whether a row has the reference's words or titles, and this value in another column. */
export function isInWrongColumn(pair: Pair): boolean {
  const { field, fact, shown } = pair;
  const { answer } = field;
  if (!shown || !answer.isListed || answer.fields.some(({ isList }) => isList)) return false;
  const row = shown.statement.values;
  const hasPlaces = answer.terms.length > 0 || (fact.source.titleOf && !isNamed(shown, field));
  const inPlace = row[answer.fields.indexOf(field)];
  return (
    Boolean(hasPlaces) &&
    row.length === answer.fields.length &&
    inPlace !== undefined &&
    !gives(inPlace, pair) &&
    shapeOf(shown.statement.line.text) === shapeOf(fact.source.line.text)
  );
}

const KEY_LEAD = / (?:de|of) (?:R?\$ ?)?$/;
const COUNTED = /^ \p{L}[\p{L}()]* (?:de|of) (?:R?\$ ?)?$/u;

/** Whether a row says "100 notes of 5" where it should count five notes of 100. */
export function countsItsKey({ field, fact, shown }: Pair): boolean {
  if (!shown || field.isKey) return false;
  // Only the reference's own "notes of 100" shows that the key is no count, as in "4 payments of".
  const keys = field.answer.fields
    .flatMap((one, index) => ((one.isKey || one.isFixed) && fact.values[index]?.[0]) || [])
    .filter(({ start }) => KEY_LEAD.test(fact.source.line.text.slice(0, start)));
  if (keys.length === 0) return false;
  const { values, line } = shown.statement;
  const before = values[values.indexOf(shown) - 1]?.token;
  return (
    before !== undefined &&
    before.text !== shown.token.text &&
    keys.some(({ text }) => text === before.text) &&
    COUNTED.test(line.text.slice(before.start + before.raw.length, shown.token.start))
  );
}
