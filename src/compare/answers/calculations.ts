import { groupBy } from "../../support/collections.ts";
import type { Exchange, Pair } from "./exchanges.ts";
import { FLOAT_ARITHMETIC_ERROR, quantityOf } from "./quantities.ts";
import type { PrintedValue, Statement } from "./statements.ts";

/** Arithmetic that a program printed, such as `2 x 3 + 1 = 7` or `4 < 9`. */
interface Calculation {
  operands: PrintedValue[];
  result: PrintedValue;
  isEquation: boolean;
  isTrue: boolean;
  /** No rounding and no division of whole numbers can have made it false. */
  isExact: boolean;
}

const OPERATOR = /^[-+*xX×/]$/;
const RELATIONS = new Map<string, (gap: number, error: number) => boolean>([
  ["=", (gap, error) => Math.abs(gap) <= error],
  [">", (gap) => gap > 0],
  ["<", (gap) => gap < 0],
]);

/** The sign before each value of a line, if nothing else parts it from the value before. */
const signsIn = ({ values, line }: Statement): string[] =>
  values.map(({ token }, at) => {
    const before = values[at - 1]?.token;
    return before ? line.text.slice(before.start + before.raw.length, token.start).trim() : "";
  });

function evaluated(operands: PrintedValue[], signs: string[]): number {
  let [sum, product] = [0, 0];
  for (const [at, { token }] of operands.entries()) {
    const [sign, value] = [at === 0 ? "+" : signs[at], Number(token.text)];
    if (sign === "+" || sign === "-")
      [sum, product] = [sum + product, sign === "+" ? value : -value];
    else product = sign === "/" ? product / value : product * value;
  }
  return sum + product;
}

/** A line with more than one relation is not read, since `>` may be the arrow of a list. */
function calculationIn(statement: Statement): Calculation | undefined {
  const { values } = statement;
  const signs = signsIn(statement);
  const at = signs.findIndex((sign) => RELATIONS.has(sign));
  const [result, holds] = [values[at], RELATIONS.get(signs[at] ?? "")];
  if (!result || !holds || signs.findLastIndex((sign) => RELATIONS.has(sign)) !== at)
    return undefined;
  const first = signs.slice(0, at).findLastIndex((sign) => !OPERATOR.test(sign));
  const operands = values.slice(first, at);
  const isEquation = signs[at] === "=";
  if ((isEquation && operands.length < 2) || OPERATOR.test(signs[at + 1] ?? "")) return undefined;
  const { value, error } = quantityOf(result.token);
  const gap = evaluated(operands, signs.slice(first)) - value;
  const isTrue = holds(gap, error + FLOAT_ARITHMETIC_ERROR * Math.abs(value));
  const isExact =
    !isEquation || (!signs.includes("/") && operands.every(({ token }) => !token.decimals));
  return Number.isNaN(gap) ? undefined : { operands, result, isEquation, isTrue, isExact };
}

/** Finds the operands of the true equations that end in an answer, such as `1 x 2 x 3 = 6`. */
export function findWorking(paired: Map<Exchange, Pair[]>): PrintedValue[] {
  const answers = new Set([...paired.values()].flat().flatMap(({ shown }) => shown ?? []));
  return [...new Set(Array.from(answers, ({ statement }) => statement))].flatMap((statement) => {
    const found = calculationIn(statement);
    return found?.isEquation && found.isTrue && answers.has(found.result) ? found.operands : [];
  });
}

/**
 * Raises a doubt where a line such as `14 > 31` or `9 x 3 = 21` is false. The same line must be true
 * somewhere else, which shows that it is meant as arithmetic.
 */
export function checkCalculations(exchanges: Exchange[]): void {
  const printed = exchanges.flatMap((exchange) =>
    exchange.statements.flatMap((statement) => {
      const found = statement.line.role === "answer" ? calculationIn(statement) : undefined;
      return found?.isExact ? { ...found, exchange } : [];
    }),
  );
  for (const own of groupBy(printed, ({ result }) => result.slot).values())
    if (own.some(({ isTrue }) => isTrue))
      for (const { exchange, result, isTrue, isEquation } of own)
        if (
          !isTrue &&
          (isEquation || !exchange.used.has(result)) &&
          exchange.mismatches.length === 0
        )
          exchange.mismatches.push({
            answers: [],
            actual: { line: result.statement.line },
            doubt: "extra",
          });
}
