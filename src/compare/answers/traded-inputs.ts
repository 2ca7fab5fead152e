import type { Line } from "../segments.ts";
import type { Token } from "../tokens.ts";
import type { Exchange, Pair } from "./exchanges.ts";
import { ARROW } from "./key/patterns.ts";
import { leaningOf } from "./leaning.ts";
import { dueUnit, isOwnSentence, saidUnit } from "./misnamed-values.ts";
import { MOST_COMPARED } from "./misplaced-values.ts";
import type { PrintedValue } from "./statements.ts";

/** A value of the reference's, and where a program printed it. */
interface Placed extends Pair {
  shown: PrintedValue;
}

const hasArrow = ({ text }: Line, a: Token, b: Token): boolean =>
  ARROW.test(text.slice(Math.min(a.start, b.start), Math.max(a.start, b.start)));

/** The order counts only in the reference's own sentence, or on both sides of an arrow. */
function tradesByOrder(result: Placed, input: Placed): boolean | undefined {
  const { fact, shown, expected } = result;
  const hasOrder =
    fact === input.fact &&
    shown.statement === input.shown.statement &&
    (isOwnSentence(shown, fact.answer) ||
      (hasArrow(fact.source.line, expected, input.expected) &&
        hasArrow(shown.statement.line, shown.token, input.shown.token)));
  const comesFirst = expected.start < input.expected.start;
  return hasOrder ? comesFirst !== shown.order < input.shown.order : undefined;
}

function tradesByUnit(result: Placed, input: Placed): boolean | undefined {
  const unit = dueUnit(input);
  if (unit === undefined || unit === dueUnit(result)) return undefined;
  return saidUnit(result.shown) === unit && saidUnit(input.shown) !== unit;
}

const byNearbyWords = ({ field, shown }: Placed) => ({
  field: { ...field, words: field.nearby },
  shown,
});
const isOwnLabel = (own: Placed, other: Placed) =>
  leaningOf(byNearbyWords(own), byNearbyWords(other))?.isOwn;

/** In one sentence an input may rightly have the result's words, as in "The square of 5 is 25". */
function tradesByLabel(result: Placed, input: Placed): boolean {
  const isResultOwn = isOwnLabel(result, input) ?? result.shown.statement === input.shown.statement;
  return !isResultOwn && isOwnLabel(input, result) === false;
}

/**
 * Whether a result has changed places with an input that the reference repeats, as in "150 dollars
 * are 100 euros".
 */
export function tradesWithInput(shown: PrintedValue, pair: Pair, exchange: Exchange): boolean {
  const result = { ...pair, shown };
  // A row is compared only with its own input.
  const { facts, values } = pair.fact.answer.isListed
    ? { facts: [pair.fact], values: shown.statement.values }
    : exchange;
  const echoes = values
    .slice(0, MOST_COMPARED)
    .filter((one) => !exchange.used.has(one) && one.token.text !== shown.token.text);
  const trades = (input: Placed) =>
    tradesByOrder(result, input) ?? tradesByUnit(result, input) ?? tradesByLabel(result, input);
  return facts.slice(0, MOST_COMPARED).some((fact) =>
    fact.answer.fields.some((field, index) => {
      const [expected] = fact.values[index] ?? [];
      if (!expected || !field.isOptional || field.source !== "echo" || field.isList) return false;
      const own = echoes.filter(({ token }) => token.text === expected.text);
      return own.length > 0 && own.every((echo) => trades({ fact, field, expected, shown: echo }));
    }),
  );
}
