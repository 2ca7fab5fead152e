import { shapeOf } from "../presentation/forms.ts";
import { isSameValue } from "../tokens.ts";
import type { Exchange, Pair } from "./exchanges.ts";
import { isOwnSentence } from "./misnamed-values.ts";
import { gives, isNamed } from "./pairing.ts";
import type { PrintedValue } from "./statements.ts";

/**
 * Whether a right value is in a row with the wrong number or the wrong input, as in "7 x 4 = 21".
 * Rows need not show either. The reference's own sentence counts as a row.
 */
export function isInWrongRow(
  { fact, shown, expected: value }: Pair,
  { used, inputs }: Exchange,
): boolean {
  const row = shown?.statement.values ?? [];
  if (!shown) return false;
  const isRow = fact.answer.isListed || isOwnSentence(shown, fact.answer);
  const isInRow = ({ token }: PrintedValue) =>
    fact.values.some(([own]) => own?.text === token.text);
  return fact.answer.fields.some(({ isCounter, isOptional }, index) => {
    const [expected, more] = fact.values[index] ?? [];
    if (!expected || more || !(isCounter || (isOptional && isRow))) return false;
    // In a row with fewer columns, we cannot tell which number is which, but we can find a name.
    const isName =
      expected.kind === "word" && fact.answer.isListed && row.length < fact.values.length;
    if (row.length !== fact.values.length && !isName) return false;
    // Typed values may be numbered from 0 or from 1.
    if (isCounter && inputs.has(value)) return false;
    const alike = row.filter(
      ({ slot, token }) =>
        token.kind === expected.kind &&
        (isCounter ? slot.origin === "counter" : slot.isTyped || slot.origin === "constant"),
    );
    return (
      alike.some((one) => !used.has(one) && !(isName && isInRow(one))) &&
      alike.every(({ token }) => !isSameValue(expected, token))
    );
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
