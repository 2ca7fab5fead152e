import { type Exchange, isSpare, type Pair } from "./exchanges.ts";
import { holdsItems } from "./key/answer.ts";
import { wordedFactsIn } from "./mentions.ts";
import { MOST_COMPARED } from "./misplaced-values.ts";
import { areInOneList, neighbourOf, textBetween } from "./printed-lists.ts";
import type { SlotUsage } from "./slot-usage.ts";
import type { PrintedValue } from "./statements.ts";
import { isFiller } from "./terms.ts";
import { gives, isNamed } from "./value-match.ts";

/** Whether a spare value is of the expected kind, and would be another answer. */
const isAlternative = (one: PrintedValue, pair: Pair, exchange: Exchange): boolean =>
  isSpare(one, exchange) && one.token.kind === pair.expected.kind && !gives(one, pair);

/**
 * If several inputs or constants are printed, one of them is always right, whatever the program has
 * computed.
 */
function isAmongCandidates(
  pair: Pair,
  exchange: Exchange,
  { agreement, votes }: SlotUsage,
): boolean {
  const { shown, field } = pair;
  if (!shown?.slot.origin || agreement.withField(shown.slot, field) === 1) return false;
  return exchange.values.some(
    (one) =>
      one.slot.origin && votes.get(one.slot, field) > 0 && isAlternative(one, pair, exchange),
  );
}

/** Whether a single answer may be there only by chance, in a line that repeats the inputs. */
function isCoincidence(
  pair: Pair,
  exchange: Exchange,
  { agreement }: SlotUsage,
  derived: ReadonlySet<PrintedValue>,
): boolean {
  const { shown, field, expected } = pair;
  if (!shown || !exchange.inputs.has(expected)) return false;
  const { slot, statement } = shown;
  const isAlwaysRight = agreement.withField(slot, field) === 1;
  const others = statement.values.filter((one) => isAlternative(one, pair, exchange));
  const isSaidTwice = statement.values.some((one) => isSpare(one, exchange) && gives(one, pair));
  // "Both are equal: 9 = 13" repeats the inputs, and does not choose one of them.
  const onlyRepeats =
    slot.origin === "echo" &&
    !field.isCased &&
    others.some((one) => one.slot.origin === "echo") &&
    statement.values.every((one) => one.slot.origin || one.isSpelled) &&
    !statement.terms.some(({ text }) => field.words.includes(text));
  if (onlyRepeats && !isSaidTwice) return true;
  // Only the reference's words can tell "Ann won. Bob lost" from "Bob won. Ann lost".
  const isOtherChoice = (one: PrintedValue) =>
    one.statement !== statement &&
    one.slot.isTyped &&
    !one.slot.origin &&
    one.slot.size > 1 &&
    isAlternative(one, pair, exchange);
  if (field.source === "typed" && !isNamed(shown, field) && exchange.values.some(isOtherChoice))
    return true;
  // A slot that is always right, even where the answer was not typed, is not repeating an input.
  if (isAlwaysRight && !slot.isTyped) return false;
  const rivals = others.filter((one) => !one.slot.origin && !derived.has(one));
  if (rivals.length === 0) return false;
  if (isSaidTwice) return !isAlwaysRight && rivals.some((one) => isNamed(one, field));
  if (!isAlwaysRight) return true;
  if (!rivals.every(({ token }) => exchange.inputs.has(token)))
    return slot.size === 1 && (!isNamed(shown, field) || rivals.some((one) => isNamed(one, field)));
  // In "9 is greater than 3" and "the greatest is 9, the least is 3", the first value of the clause
  // is meant.
  const isInNamedClause = statement.terms.some(
    ({ text, clause }) => clause === shown.clause && field.names.includes(text),
  );
  return (
    !isInNamedClause ||
    rivals.some(({ clause, order }) => clause === shown.clause && order < shown.order)
  );
}

/**
 * Whether the first or the last item of a list was found only outside that list. Examples are the 2
 * of "Primes from 2 to 9: 3 5 7" and the 6 of "Divisors: 1 2 3. So 6 is not prime".
 */
function endsOutsideList(pair: Pair, pairs: Pair[], exchange: Exchange): boolean {
  const { shown, field } = pair;
  const isFirst = pair === pairs[0];
  if (!shown || shown.statement.wording === "#" || (!isFirst && pair !== pairs.at(-1)))
    return false;
  const [next, third] = (isFirst ? pairs.slice(1, 3) : pairs.slice(-3, -1).reverse()).map((one) =>
    one.field === field ? one.shown : undefined,
  );
  if (!next) return false;
  const areJoined = (a: PrintedValue, b: PrintedValue) =>
    isFirst ? areInOneList(a, b) : areInOneList(b, a);
  const neighbour = neighbourOf(next, isFirst ? -1 : 1);
  const hasOwnEnd =
    neighbour && gives(neighbour, pair) && !/[:=]/.test(textBetween(neighbour, next));
  if (areJoined(shown, next) || hasOwnEnd) return false;
  const isOnlyEcho = shown.slot.origin === "echo" && next.slot.origin !== "echo";
  if (isOnlyEcho) return true;
  // The first row may follow a label, and the last one may run into the next answer.
  const { start, raw } = shown.token;
  const { text } = shown.statement.line;
  const isInRow = isFirst
    ? text.endsWith(`: ${raw}`) && start + raw.length === text.length
    : start === 0;
  // Words such as "Fizz" may stand between the items.
  const hasWords = wordedFactsIn(exchange).some(({ answer }) => answer.isListed);
  return !isInRow && !hasWords && third !== undefined && areJoined(next, third);
}

/**
 * Whether a value was found only in a line that repeats the input, while the line with the rest of
 * its answer has another in its place. An example is the 3 of "Before: 3 and 8. After: 8 and 8".
 */
function isBorrowedFromEcho(pair: Pair, pairs: Pair[], { used }: Exchange): boolean {
  const { shown, fact } = pair;
  if (shown?.slot.origin !== "echo" || fact.answer.isListed) return false;
  return pairs.slice(0, MOST_COMPARED).some(({ shown: other }) => {
    if (!other || other.statement === shown.statement || other.order < shown.order) return false;
    const { values } = other.statement;
    return (
      values.length === pairs.length &&
      shown.statement.values.length === pairs.length &&
      values.some((one) => !used.has(one)) &&
      !values.some((one) => gives(one, pair))
    );
  });
}

/**
 * Whether two inputs that the reference repeats are printed in the other order, with no label to
 * say which is which. A swap that does nothing prints them so.
 */
function isUnswapped(pair: Pair, [first, second, third]: Pair[]): boolean {
  if (pair !== second || third || !first?.shown || !pair.shown) return false;
  return (
    [first, pair].every(({ field }) => field.source === "echo") &&
    first.expected.kind === pair.expected.kind &&
    first.expected.text !== pair.expected.text &&
    pair.shown.order < first.shown.order &&
    !isNamed(pair.shown, pair.field)
  );
}

/** Whether a word that was picked out of the input comes with a typed word beside it. */
function hasTypedNeighbour({ shown, field }: Pair, { used, inputs }: Exchange): boolean {
  if (!shown || shown.token.kind === "number" || holdsItems(field)) return false;
  return [neighbourOf(shown, -1), neighbourOf(shown, 1)].some(
    (other) =>
      other &&
      !used.has(other) &&
      inputs.words.has(other.token.text) &&
      !isFiller(other.token) &&
      textBetween(other, shown) === " ",
  );
}

/**
 * Whether a right value may have been printed for another reason than to give the answer. `pairs`
 * holds all the values of its answer.
 */
export function mayMatchByChance(
  pair: Pair,
  pairs: Pair[],
  isFirstItem: boolean,
  exchange: Exchange,
  usage: SlotUsage,
  derived: ReadonlySet<PrintedValue>,
): boolean {
  if (holdsItems(pair.field))
    return (
      (isFirstItem &&
        pair.shown?.slot.origin === "constant" &&
        isAmongCandidates(pair, exchange, usage)) ||
      endsOutsideList(pair, pairs, exchange)
    );
  return (
    isAmongCandidates(pair, exchange, usage) ||
    isCoincidence(pair, exchange, usage, derived) ||
    isBorrowedFromEcho(pair, pairs, exchange) ||
    isUnswapped(pair, pairs) ||
    hasTypedNeighbour(pair, exchange)
  );
}
