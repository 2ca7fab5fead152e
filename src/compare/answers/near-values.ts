import { groupBy, memoize } from "../../support/collections.ts";
import { isSameValue, mayRoundAlike, type Token } from "../tokens.ts";
import type { Exchange, Pair } from "./exchanges.ts";
import { type ExpectedAnswer, holdsItems } from "./key/answer.ts";
import type { PrintedValue } from "./statements.ts";

/** Single precision, or a constant with four good digits, moves a value by less than this share. */
const RELATIVE_ERROR = 1e-4;
/** The wider share for a constant such as 3.14. It applies only if several runs are off. */
const COARSE_ERROR = 1e-3;

const errorOf = (expected: Token, actual: Token): number =>
  Number(actual.text) - Number(expected.text);

const isNear = (expected: Token, actual: Token, share: number): boolean =>
  !isSameValue(expected, actual) &&
  Boolean(expected.decimals) &&
  actual.kind === "number" &&
  Math.abs(errorOf(expected, actual)) <= share * Math.abs(Number(expected.text));

type Due = { pair: Pair; exchange: Exchange };

/** The near value for each missing one of a field, or nothing unless every missing value has one. */
function nearIn(due: Due[]): [Pair, PrintedValue][] {
  const found: [Pair, PrintedValue][] = [];
  const share = due.filter(({ pair }) => !pair.shown).length > 1 ? COARSE_ERROR : RELATIVE_ERROR;
  for (const { pair, exchange } of due) {
    if (pair.shown) continue;
    const near = exchange.values.find(
      (one) =>
        !exchange.used.has(one) && !one.slot.origin && isNear(pair.expected, one.token, share),
    );
    if (!near) return [];
    found.push([pair, near]);
  }
  // An error of precision grows with the value, so the same error in every run is a mistake.
  const errors = found.map(([{ expected }, { token }]) => errorOf(expected, token));
  const isOffset =
    found.length === due.length &&
    found.every(
      ([{ expected }], at) =>
        Math.abs((errors[at] ?? 0) - (errors[0] ?? 0)) < 10 ** -(expected.decimals ?? 0),
    );
  return isOffset ? [] : found;
}

/** Groups the expected values by field, leaving out lists and answers that have a `tolerance`. */
function dueByField(paired: Map<Exchange, Pair[]>): Due[][] {
  const due = [...paired]
    .flatMap(([exchange, pairs]) => pairs.map((pair) => ({ pair, exchange })))
    .filter(
      ({ pair: { field } }) => field.answer.rule.tolerance === undefined && !holdsItems(field),
    );
  return [...groupBy(due, ({ pair }) => pair.field).values()];
}

/**
 * Pairs the decimals that a program gives where the reference rounds to a whole number. Some must
 * lie above it and some below, since otherwise the reference may be dividing whole numbers or
 * rounding up, and that is logic.
 */
export function pairFinerValues(paired: Map<Exchange, Pair[]>): void {
  const found = dueByField(paired)
    .filter((due) => due.every(({ pair }) => pair.expected.decimals === 0))
    .flatMap((due) => {
      const missing = due.filter(({ pair }) => !pair.shown);
      const own = missing.flatMap(({ pair, exchange }) => {
        const finer = exchange.values.find(
          (one) =>
            !exchange.used.has(one) && !one.slot.isTyped && mayRoundAlike(pair.expected, one.token),
        );
        return finer ? { pair, exchange, finer } : [];
      });
      return 2 * own.length > missing.length ? own : [];
    });
  // "BMI 22, normal" and "BMI 31, obese" are two answers, but they round the same quantity.
  const liesOnBothSides = memoize((answer: ExpectedAnswer) => {
    const errors = found
      .filter(({ pair }) => [answer, ...answer.rivals].includes(pair.field.answer))
      .map(({ pair, finer }) => errorOf(pair.expected, finer.token));
    return errors.some((error) => error > 0) && errors.some((error) => error < 0);
  });
  for (const { pair, exchange, finer } of found) {
    if (!liesOnBothSides(pair.field.answer) || exchange.used.has(finer)) continue;
    pair.shown = finer;
    exchange.used.add(finer);
  }
}

/**
 * Finds the values that differ from the reference's only as a lower precision or a slightly
 * different constant would make them. A field counts only if it is that close in every run.
 */
export const findNearValues = (paired: Map<Exchange, Pair[]>): Map<Pair, PrintedValue> =>
  new Map(dueByField(paired).flatMap(nearIn));
