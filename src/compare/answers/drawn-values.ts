import { groupBy } from "../../support/collections.ts";
import type { Exchange } from "./exchanges.ts";
import type { PrintedValue } from "./statements.ts";

/** A range of outcomes starts from one of these numbers. */
const FIRST_OUTCOMES = [0, 1];

/**
 * Finds the extra values that reveal the drawn number once the game is over, as in `You lost. I
 * thought of 4`. A slot counts only if it is right every time.
 */
export function findDrawnValues(exchanges: Exchange[]): PrintedValue[] {
  const printed = exchanges.flatMap(({ values, isLast, parsed }) => {
    const pick = isLast ? parsed.compared.draws?.at(-1)?.pick : undefined;
    return values.map((shown) => ({ shown, pick }));
  });
  return [...groupBy(printed, ({ shown }) => shown.slot).values()]
    .filter((own) =>
      FIRST_OUTCOMES.some((first) =>
        own.every(({ shown, pick }) => pick && shown.token.text === String(first + pick - 1)),
      ),
    )
    .flatMap((own) => own.map(({ shown }) => shown));
}
