import { groupBy } from "../../support/collections.ts";
import { shapeOf } from "../presentation/forms.ts";
import { isSameValue } from "../tokens.ts";
import { mayMatchByChance } from "./chance-matches.ts";
import { type Exchange, type Mismatch, type Pair, spotOf } from "./exchanges.ts";
import { holdsItems, shownFields } from "./key/answer.ts";
import {
  hasOthersUnit,
  isMisnamed,
  isOwnSentence,
  type Rivals,
  swappedWith,
} from "./misnamed-values.ts";
import { hasOtherOutcome, opposes } from "./opposites.ts";
import { expectedSpot, gives, isNamed } from "./pairing.ts";
import { neighbourOf, textBetween } from "./printed-lists.ts";
import type { SlotUsage } from "./slot-usage.ts";
import type { PrintedValue } from "./statements.ts";
import { NOT } from "./terms.ts";
import { titleWords } from "./titles.ts";
import { tradesWithInput } from "./traded-inputs.ts";
import { hasOtherDecimals, isRespelled, isRoundedAway, isUnpadded } from "./value-formats.ts";

/**
 * Whether a right value is in a row with the wrong number or the wrong input, as in "7 x 4 = 21".
 * Rows need not show either. The reference's own sentence counts as a row.
 */
function isInWrongRow({ fact, shown, expected: value }: Pair, { used, inputs }: Exchange): boolean {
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

/** Whether the right list lacks its name, and a different list has it, as in "Sorted: 3 1 2". */
function namesOtherList(
  { field, shown }: Pair,
  pairs: Pair[],
  { statements, values, used }: Exchange,
): boolean {
  if (!field.isList || !shown || isNamed(shown, field)) return false;
  const isOwnItem = (one: PrintedValue) =>
    !used.has(one) && !one.slot.origin && isNamed(one, field);
  if (shown.slot.origin === "echo" && values.some(isOwnItem)) return true;
  return statements.some(
    ({ values: items }) =>
      pairs.length > 1 &&
      items.length === pairs.length &&
      items.every((one) => one.follows || isNamed(one, field)) &&
      pairs.some((pair, at) => items[at]?.token.text !== pair.shown?.token.text),
  );
}

/** Whether a value may be the first of a list, in one line, in rows, or between times signs. */
const startsList = ({ field, fact, expected }: Pair): boolean =>
  field.isList ||
  (holdsItems(field) && field.answer.fields.length === 1) ||
  (expected === fact.values[0]?.[0] && /^\d+ ?[x×*] ?\d/.test(fact.source.line.text));

/**
 * Whether a list starts with one more item that never changes, as the 1 of "Factors: 1, 2, 3", or
 * that was typed.
 */
function hasSpareHead(shown: PrintedValue, { used }: Exchange): boolean {
  const [head, next] = [neighbourOf(shown, -1), neighbourOf(shown, 1)];
  const isSpare =
    head?.slot.origin === "echo" || (head?.slot.origin === "constant" && !used.has(head));
  if (!head || !isSpare || head.isSpelled || head.token.kind !== shown.token.kind) return false;
  // An arrow or a hyphen may also end a label, unless the other items are joined by it.
  return (
    /^ ?[,;x×*]? ?$/.test(textBetween(head, shown)) ||
    (next?.follows === shown && textBetween(head, shown) === textBetween(shown, next))
  );
}

/** Whether a row has the reference's words or titles, and this value in another column. */
function isInWrongColumn(pair: Pair): boolean {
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

/** Whether a result stands under the heading with which the reference repeats the input. */
function isUnderEchoHeading({ field, shown }: Pair, { facts }: Exchange): boolean {
  const said = shown?.statement.heading?.content ?? [];
  const [own, ...others] = new Set([
    field.answer,
    ...facts.map(({ answer }) => answer).filter((answer) => shownFields(answer).length === 0),
  ]);
  const isSaid = (heading = "", other = "") =>
    titleWords(heading).some((word) => said.includes(word) && !titleWords(other).includes(word));
  return others.some(
    ({ heading }) => isSaid(heading, own?.heading) && !isSaid(own?.heading, heading),
  );
}

/** Checks values that were all found, for a wrong format, label or row, or a match by chance. */
export function flawIn(
  pairs: Pair[],
  exchange: Exchange,
  usage: SlotUsage,
  rivals: Rivals,
  derived: ReadonlySet<PrintedValue>,
): Mismatch | undefined {
  const firstItem = pairs.find(startsList);
  const rows = groupBy(
    pairs.filter(({ field }) => field.isKey),
    ({ fact }) => fact,
  );
  for (const pair of pairs) {
    const { field, shown } = pair;
    if (!shown) continue;
    const mismatch = {
      answers: [field.answer],
      expected: expectedSpot(pair),
      actual: spotOf(shown),
    };
    if (hasOtherDecimals(pair, shown)) return { ...mismatch, isFormatting: true };
    if (isRoundedAway(pair, shown)) return { ...mismatch, doubt: "rounding" };
    if (mayMatchByChance(pair, pairs, pair === firstItem, exchange, usage, derived))
      return { ...mismatch, doubt: "which-value" };
    if (pair.isVerbatim) continue;
    if (pair === firstItem && hasSpareHead(shown, exchange))
      return { answers: [field.answer], actual: { line: shown.statement.line }, doubt: "extra" };
    const isDenied =
      field.names.some((name) => shown.label.includes(NOT + name)) ||
      opposes(shown.label, field.names) ||
      hasOtherOutcome(shown.statement.content, field.answer.content);
    if (isInWrongRow(pair, exchange) || isRespelled(pair, pairs) || isUnpadded(pair, shown))
      return { ...mismatch, doubt: "which-value" };
    // "10 boxes of 1" is plainly not "1 box of 10". Other swaps may be the program's own order.
    const swapped = swappedWith(shown, pair, usage, rivals);
    if (swapped?.isKey || (swapped && field.isKey))
      return { ...mismatch, actual: { line: shown.statement.line }, isLearnt: true };
    const isTraded =
      swapped || isInWrongColumn(pair) || (!field.isList && tradesWithInput(shown, pair, exchange));
    const row = (rows.get(pair.fact) ?? []).map((one) => ({
      field: one.field,
      pair: one,
      given: one.shown,
    }));
    if (isDenied || isTraded || hasOthersUnit(shown, pair, row) || isMisnamed(shown, pair, rivals))
      return { ...mismatch, doubt: "which-value" };
    if (
      pair === pairs[0] &&
      (namesOtherList(pair, pairs, exchange) || isUnderEchoHeading(pair, exchange))
    )
      return { ...mismatch, doubt: "which-value" };
  }
  return undefined;
}
