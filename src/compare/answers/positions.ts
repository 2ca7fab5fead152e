import { groupBy } from "../../support/collections.ts";
import { isSameValue } from "../tokens.ts";
import type { Exchange } from "./exchanges.ts";
import type { PrintedValue } from "./statements.ts";

/**
 * Finds the extra values that say which input the value beside them is, as the 3 does in `num3 is
 * the largest: 9`. A slot counts only if it is right every time, and has no answer's name.
 */
export function findPositions(exchanges: Exchange[], names: ReadonlySet<string>): PrintedValue[] {
  const printed = exchanges.flatMap(({ values, used, inputs }) =>
    values.map((shown, at) => {
      const typed = inputs.numbers[Number(shown.token.text) - 1];
      const points = [values[at - 1], values[at + 1]].some(
        (one) =>
          typed &&
          one?.statement === shown.statement &&
          one.follows !== shown &&
          shown.follows !== one &&
          isSameValue(typed, one.token),
      );
      const isNamed = shown.label.some((word) => names.has(word));
      return { shown, isPosition: points && !isNamed && !used.has(shown) };
    }),
  );
  return [...groupBy(printed, ({ shown }) => shown.slot).values()]
    .filter((own) => own.length > 1 && own.every(({ isPosition }) => isPosition))
    .flatMap((own) => own.map(({ shown }) => shown));
}
