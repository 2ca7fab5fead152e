import { groupBy } from "../../support/collections.ts";
import type { Exchange } from "./exchanges.ts";
import type { PrintedValue } from "./statements.ts";

/** The number that a run drew last, if its range starts at `first`. */
const secretOf = ({ parsed, isLast }: Exchange, first: number): string | undefined => {
  const pick = parsed.compared.draws?.at(-1)?.pick;
  return isLast && pick ? String(first + pick - 1) : undefined;
};

/**
 * Finds the extra values that reveal the secret once a guessing game is over, as in `You lost. I
 * thought of 4`. A slot counts only if it is right every time.
 */
export function findRevealedSecrets(exchanges: Exchange[]): PrintedValue[] {
  const timesGuessed = (first: number) =>
    exchanges
      .filter(({ isLast }) => isLast)
      .filter((one) => one.inputs.values.some(({ text }) => text === secretOf(one, first))).length;
  // The scenarios that guess the secret show whether its range starts at 0 or at 1.
  const lead = timesGuessed(1) - timesGuessed(0);
  if (lead === 0) return [];
  const first = lead > 0 ? 1 : 0;
  const printed = exchanges.flatMap((exchange) =>
    exchange.values.map((shown) => ({ shown, drawn: secretOf(exchange, first) })),
  );
  return [...groupBy(printed, ({ shown }) => shown.slot).values()]
    .filter((own) => own.every(({ shown, drawn }) => shown.token.text === drawn))
    .flatMap((own) => own.map(({ shown }) => shown));
}
