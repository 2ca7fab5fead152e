import { groupBy } from "../../support/collections.ts";
import { type Token, valueFinder } from "../tokens.ts";
import { type Absence, absentValue } from "./absent-values.ts";
import { type Exchange, type Mismatch, type Pair, repliesIn, spotOf } from "./exchanges.ts";
import { isExplanation } from "./explanations.ts";
import { mayBeLayout } from "./layout-values.ts";
import type { SlotUsage } from "./slot-usage.ts";
import { inOtherSpelling } from "./spellings.ts";
import type { PrintedValue, Statement } from "./statements.ts";
import { expectedSpot, gives } from "./value-match.ts";
import { substituteFor, wrongValue } from "./wrong-values.ts";

/** Whether a value gives this answer as well as another, as in "the largest and smallest is 7". */
function servesBoth(shown: PrintedValue, pair: Pair): boolean {
  if (shown.slot.origin || !gives(shown, pair)) return false;
  const before = shown.statement.terms.filter(({ token }) => token.start < shown.token.start);
  const isAnd = (at: number) => /^(?:e|and|&|\/)$/.test(before[at]?.text ?? "");
  return before.some(
    ({ text }, at) => pair.field.names.includes(text) && [at - 2, at - 1, at + 1].some(isAnd),
  );
}

/** Whether all the expected values were printed, but in another order. */
function isShuffled(pairs: Pair[], exchange: Exchange, usage: SlotUsage): boolean {
  const paired = new Set(pairs.map(({ shown }) => shown));
  const own = exchange.values.filter(
    (shown) =>
      paired.has(shown) ||
      (!exchange.used.has(shown) && !shown.isSpelled && usage.agreement.withAny(shown.slot) > 0.5),
  );
  const isRecord = new Set(pairs.map(({ field }) => field)).size > 1;
  // Rows are compared as text, so 0.561553 has to be written as the reference's 0.56.
  const dueFor = valueFinder(
    pairs.map(({ expected }) => expected),
    pairs[0]?.field.answer.rule.tolerance,
  );
  const textsOf = (tokens: Token[]) => tokens.map((token) => (dueFor(token) ?? token).text);
  const rowsOf = (rows: string[][]) =>
    rows
      .map((row) => row.sort().join(" "))
      .sort()
      .join("\n");
  const expected = Array.from(groupBy(pairs, ({ fact }) => fact).values(), (row) =>
    row.map((pair) => pair.expected.text),
  );
  const actual = Array.from(groupBy(own, ({ statement }) => statement).values(), (row) =>
    textsOf(row.map(({ token }) => token)),
  );
  const omitsZero = pairs.some(({ field }) => field.answer.rule.omitZero);
  if (isRecord)
    return rowsOf(expected) === rowsOf(actual.filter((row) => !omitsZero || !row.includes("0")));
  // Rows such as "red: 2" say what each value is about, so none is wrong in another order.
  const named = Array.from(new Set(pairs.map(({ fact }) => fact)), ({ values }) =>
    textsOf(values.flat()),
  );
  const lines = Array.from(new Set(own.map(({ statement }) => statement)), ({ values }) =>
    textsOf(values.map(({ token }) => token)),
  );
  const hasTypedNames = pairs[0]?.field.answer.fields.some(
    ({ isOptional, source }) => isOptional && source === "echo",
  );
  if (hasTypedNames && rowsOf(named) === rowsOf(lines)) return true;
  // The reference did not choose the order of a list that it only picked out of the input, nor
  // that of a dictionary. A handout that asks for all the divisors, or for both roots, may name no
  // order either.
  const isFree = ({ field, fact }: Pair) =>
    field.keepsTypedOrder || field.mayBeSet || fact.source.isDictionary;
  const items = rowsOf([expected.flat()]);
  if (pairs.every(isFree)) return [actual.flat(), ...actual].some((row) => rowsOf([row]) === items);
  // Any other list is wrong in another order, unless its values have labels of their own.
  const labels = own.map(({ label, statement }) => label.join() || statement.heading?.wording);
  const isLabelled = new Set(labels).size === own.length;
  return isLabelled && rowsOf([actual.flat()]) === items;
}

/**
 * Raises a doubt if the answer is there, but in another order, spelling or selection of its parts.
 */
function inOtherForm(absence: Absence): Partial<Mismatch> | undefined {
  const { pairs, exchange, usage } = absence;
  if (pairs.length > 1 && isShuffled(pairs, exchange, usage)) return { doubt: "order" };
  if (mayBeLayout(absence)) return { doubt: "omitted" };
  const respelled = inOtherSpelling(pairs, exchange);
  for (const one of respelled?.values ?? []) exchange.used.add(one);
  return respelled && { actual: { line: respelled.line }, doubt: "which-value" };
}

/**
 * Describes the first value of one answer that was not found, and what was printed instead. Returns
 * nothing if every value was found, is optional, is shared with another answer or is given in words.
 */
export function missingValue(
  pairs: Pair[],
  exchange: Exchange,
  usage: SlotUsage,
  isBackground: (statement: Statement) => boolean,
  unread: ReadonlyMap<Pair, Statement>,
  near: ReadonlyMap<Pair, PrintedValue>,
): Mismatch | undefined {
  const missing = pairs.filter(({ shown }) => !shown);
  const pair =
    missing.find(
      (one) => !near.has(one) && (one.field.answer.isListed || !isExplanation(one, usage)),
    ) ?? missing[0];
  if (!pair) return undefined;
  const { answer, isList } = pair.field;
  const mismatch = { answers: [answer], expected: expectedSpot(pair) };
  const absence = { pair, pairs, exchange, usage };
  const { used, values } = exchange;
  const otherForm = inOtherForm(absence);
  if (otherForm) return { ...mismatch, ...otherForm };
  const close = near.get(pair);
  if (close) {
    used.add(close);
    return { ...mismatch, actual: spotOf(close), doubt: "rounding" };
  }
  if (pairs.length === 1 && !isList && values.some((one) => used.has(one) && servesBoth(one, pair)))
    return undefined;
  const standIn = unread.get(pair);
  if (standIn)
    return {
      ...mismatch,
      expected: { line: pair.fact.source.line },
      actual: { line: standIn.line },
      doubt: "meaning",
    };
  const substitute = substituteFor(pair, pairs, exchange, usage);
  if (substitute) {
    used.add(substitute);
    return { ...mismatch, ...wrongValue(pair, substitute, exchange, usage) };
  }
  if (answer.rule.optional && missing.length === pairs.length) return undefined;
  const replies = repliesIn(exchange).filter((one) => !isBackground(one) && !used.has(one));
  const absent = absentValue(absence, replies);
  return absent && { ...mismatch, ...absent };
}
