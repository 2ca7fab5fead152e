import { groupBy } from "../../support/collections.ts";
import { folded, isSameValue, type Token } from "../tokens.ts";
import { type Exchange, type Mismatch, type Pair, spotOf } from "./exchanges.ts";
import { holdsItems, shownFields } from "./key/answer.ts";
import { wordedFactsIn } from "./mentions.ts";
import {
  hasOthersUnit,
  isMisnamed,
  isOwnSentence,
  type Rivals,
  swappedWith,
} from "./misnamed-values.ts";
import { MOST_COMPARED } from "./misplaced-values.ts";
import { opposes } from "./opposites.ts";
import { expectedSpot, gives, isNamed } from "./pairing.ts";
import { areInOneList, neighbourOf } from "./printed-lists.ts";
import { recentTurns } from "./quoted-input.ts";
import type { SlotUsage } from "./slot-usage.ts";
import type { PrintedValue } from "./statements.ts";
import { isFiller, NOT } from "./terms.ts";
import { titleWords } from "./titles.ts";
import { tradesWithInput } from "./traded-inputs.ts";

const spareIn = ({ values, used }: Exchange): PrintedValue[] =>
  values.filter((one) => !used.has(one) && !one.isSpelled && one.statement.line.role !== "prompt");

/**
 * If several inputs or constants are printed, one of them is always right, whatever the program has
 * computed.
 */
function isAmongCandidates(
  pair: Pair,
  exchange: Exchange,
  { agreement, votes }: SlotUsage,
): boolean {
  const { shown, field, expected } = pair;
  if (!shown?.slot.origin || agreement.withField(shown.slot, field) === 1) return false;
  return spareIn(exchange).some(
    (one) =>
      one.token.kind === expected.kind &&
      !gives(one, pair) &&
      one.slot.origin &&
      votes.get(one.slot, field) > 0,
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
  const spare = spareIn(exchange);
  const others = spare.filter((one) => one.token.kind === expected.kind && !gives(one, pair));
  // "Both are equal: 9 = 13" repeats the inputs, and does not choose one of them.
  const onlyRepeats =
    slot.origin === "echo" &&
    !field.isCased &&
    others.some((one) => one.statement === statement && one.slot.origin === "echo") &&
    statement.values.every((one) => one.slot.origin || one.isSpelled) &&
    !statement.terms.some(({ text }) => field.words.includes(text));
  if (onlyRepeats && !spare.some((one) => one.statement === statement && gives(one, pair)))
    return true;
  // Only the reference's words can tell "Ann won. Bob lost" from "Bob won. Ann lost".
  const isOtherChoice = ({ slot, statement: own }: PrintedValue) =>
    own !== statement && slot.isTyped && !slot.origin && slot.size > 1;
  if (field.source === "typed" && !isNamed(shown, field) && others.some(isOtherChoice)) return true;
  // A slot that is always right, even where the answer was not typed, is not repeating an input.
  if (isAlwaysRight && !slot.isTyped) return false;
  const rivals = others.filter(
    (one) => one.statement === statement && !one.slot.origin && !derived.has(one),
  );
  if (rivals.length === 0) return false;
  const isSaidTwice = spare.some((one) => one.statement === statement && gives(one, pair));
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
 * Whether a right value is in a row with the wrong number or the wrong input, as in "7 x 4 = 21".
 * Rows need not show either. The reference's own sentence counts as a row.
 */
function isInWrongRow({ fact, shown, expected: value }: Pair, { used, inputs }: Exchange): boolean {
  const row = shown?.statement.values ?? [];
  if (!shown || row.length !== fact.values.length) return false;
  const isRow = fact.answer.isListed || isOwnSentence(shown, fact.answer);
  return fact.answer.fields.some(({ isCounter, isOptional }, index) => {
    const [expected, more] = fact.values[index] ?? [];
    if (!expected || more || !(isCounter || (isOptional && isRow))) return false;
    // Typed values may be numbered from 0 or from 1.
    if (isCounter && inputs.has(value)) return false;
    const alike = row.filter(
      ({ slot, token }) =>
        token.kind === expected.kind &&
        (isCounter ? slot.origin === "counter" : slot.isTyped || slot.origin === "constant"),
    );
    return (
      alike.some((one) => !used.has(one)) &&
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

/**
 * Whether the first or the last item of a list was found only outside that list. So are the 2
 * of "Primes from 2 to 9: 3 5 7" and the 6 of "Divisors: 1 2 3. So 6
 * is not prime".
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
  if (areJoined(shown, next) || (neighbour && gives(neighbour, pair))) return false;
  const isOnlyEcho = shown.slot.origin === "echo" && next.slot.origin !== "echo";
  // Words such as "Fizz" may stand between the items.
  return (
    isOnlyEcho ||
    (third !== undefined && areJoined(next, third) && wordedFactsIn(exchange).length === 0)
  );
}

/**
 * Whether a value was found only in a line that repeats the input, while the line with the rest of
 * its answer has another in its place. So is the 3 of "Before: 3 and 8. After: 8 and 8".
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

/** Whether a word that was picked out of the input comes with a typed word beside it. */
function hasTypedNeighbour({ shown, field }: Pair, { used, inputs }: Exchange): boolean {
  if (!shown || shown.token.kind === "number" || holdsItems(field)) return false;
  const { values, line } = shown.statement;
  return [neighbourOf(shown, -1), neighbourOf(shown, 1)].some((other) => {
    if (!other || used.has(other) || !inputs.words.has(other.token.text) || isFiller(other.token))
      return false;
    const [left, right] = other.order < shown.order ? [other, shown] : [shown, other];
    return (
      values.length > 1 &&
      line.text.slice(left.token.start + left.token.raw.length, right.token.start) === " "
    );
  });
}

/** Whether a value may be the first of a list, in one line, in rows, or between times signs. */
const startsList = ({ field, fact, expected }: Pair): boolean =>
  field.isList ||
  (holdsItems(field) && field.answer.fields.length === 1) ||
  (expected === fact.values[0]?.[0] && /^\d+ ?[x×*] ?\d/.test(fact.source.line.text));

/** Whether a list starts with one more item that never changes, as the 1 of "Factors: 1, 2, 3". */
function hasFixedHead(shown: PrintedValue, { used }: Exchange): boolean {
  const head = neighbourOf(shown, -1);
  if (head?.slot.origin !== "constant" || used.has(head) || head.isSpelled) return false;
  const { start, raw, kind } = head.token;
  const between = shown.statement.line.text.slice(start + raw.length, shown.token.start);
  return kind === shown.token.kind && /^ ?[,;x×*]? ?$/.test(between);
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

/**
 * Whether a text made from typed text, such as a cipher, has other spaces or punctuation than the
 * reference's. They are part of such a value.
 */
function isRespelled(pair: Pair, pairs: Pair[]): boolean {
  const { fact, field, expected, shown } = pair;
  if (pair !== pairs[0] || !shown) return false;
  const { line, inputs, golden } = fact.source;
  // A sentence whose words were only moved keeps the mark that it was typed with.
  const mark = field.isList && /[?!]$/.exec(line.text)?.[0];
  const keepsMark = mark && golden.turns[line.turn]?.input?.endsWith(mark);
  if (!field.isText && !keepsMark) return false;
  const typed = recentTurns(golden.turns, line.turn)
    .map(({ input }) => input ?? "")
    .join("\n");
  const last = pairs.findLast((other) => other.fact === fact)?.expected ?? expected;
  const end = last.start + last.raw.length;
  const closing = /^[^\s\p{L}\d]*/u.exec(line.text.slice(end))?.[0] ?? "";
  // The closing sign ends the reference's sentence, unless it was typed or follows an initial.
  const isOwnSign = typed.trimEnd().includes(closing) || last.raw.length === 1;
  const text = line.text.slice(expected.start, end) + (isOwnSign ? closing : "");
  const isPhrase = inputs.words.size > 1 || /[^\p{L}\d]/u.test(text);
  return isPhrase && !folded(shown.statement.line.text).includes(folded(text));
}

const isRoundedAway = (expected: Token, said: Token): boolean =>
  said.text === "0" && expected.text !== "0";

const followsColon = (text: string, { start }: Token): boolean =>
  /^\d:$/.test(text.slice(Math.max(start - 2, 0), start));

/** Whether a time lacks the leading zero of its minutes, as "1:5" does. */
const isUnpadded = ({ fact, expected }: Pair, { statement, token }: PrintedValue): boolean =>
  /^0\d$/.test(expected.raw) &&
  token.raw.length === 1 &&
  followsColon(fact.source.line.text, expected) &&
  followsColon(statement.line.text, token);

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
    const { field, shown, expected } = pair;
    if (!shown) continue;
    const mismatch = {
      answers: [field.answer],
      expected: expectedSpot(pair),
      actual: spotOf(shown),
    };
    const { decimals } = field.answer.rule;
    if (
      decimals !== undefined &&
      expected.kind === "number" &&
      (expected.decimals === decimals || field.answer.fields.length === 1) &&
      shown.token.decimals !== decimals
    )
      return { ...mismatch, isFormatting: true };
    // A number that never changes, such as 0.00 for a tiny result, shows none of its digits.
    if (shown.slot.origin === "constant" && !field.isFixed && isRoundedAway(expected, shown.token))
      return { ...mismatch, doubt: "rounding" };
    const isSingle = !holdsItems(field);
    const mayBeCandidate = isSingle || (pair === firstItem && shown.slot.origin === "constant");
    if (mayBeCandidate && isAmongCandidates(pair, exchange, usage))
      return { ...mismatch, doubt: "which-value" };
    if (
      isSingle
        ? isCoincidence(pair, exchange, usage, derived) ||
          isBorrowedFromEcho(pair, pairs, exchange) ||
          hasTypedNeighbour(pair, exchange)
        : endsOutsideList(pair, pairs, exchange)
    )
      return { ...mismatch, doubt: "which-value" };
    if (pair.isVerbatim) continue;
    if (pair === firstItem && hasFixedHead(shown, exchange))
      return { answers: [field.answer], actual: { line: shown.statement.line }, doubt: "extra" };
    const isDenied =
      field.names.some((name) => shown.label.includes(NOT + name)) ||
      opposes(shown.label, field.names);
    if (isInWrongRow(pair, exchange) || isRespelled(pair, pairs) || isUnpadded(pair, shown))
      return { ...mismatch, doubt: "which-value" };
    // "10 boxes of 1" is plainly not "1 box of 10". Other swaps may be the program's own order.
    const swapped = swappedWith(shown, pair, usage, rivals);
    if (swapped?.isKey || (swapped && field.isKey))
      return { ...mismatch, actual: { line: shown.statement.line }, isLearnt: true };
    const isTraded = swapped || (!field.isList && tradesWithInput(shown, pair, exchange));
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
