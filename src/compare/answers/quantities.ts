import { memoize } from "../../support/collections.ts";
import type { Inputs } from "../inputs.ts";
import type { Token } from "../tokens.ts";
import type { Exchange } from "./exchanges.ts";
import type { PrintedValue } from "./statements.ts";

/** A number, and how far its rounding may have moved it. */
export interface Quantity {
  value: number;
  error: number;
}

/** Quantities under names that mean the same in every run. */
export type Quantities = Map<string, Quantity>;

const exact = (value: number): Quantity => ({ value, error: 0 });
const isNumber = ({ kind }: Token): boolean => kind === "number";

export const quantityOf = ({ text, decimals }: Token): Quantity => ({
  value: Number(text),
  error: decimals ? 10 ** -decimals / 2 : 0,
});

/** Only the first answers of a turn are used, which keeps the work linear. */
const MOST_ANSWERS = 8;

/** The single numbers that the reference computed in an exchange. */
export function answersIn({ facts }: Exchange): Quantities {
  const computed = facts.slice(0, MOST_ANSWERS).flatMap(({ answer, values }) =>
    answer.fields.flatMap((field, index) => {
      const [token] = values[index] ?? [];
      const isSingle = !field.isOptional && !field.isList && !answer.isListed;
      return token && isSingle && isNumber(token)
        ? { name: `answer ${answer.rule.id} ${index}`, quantity: quantityOf(token) }
        : [];
    }),
  );
  // Each value is also named by its position, so that rivals such as a profit and a loss count as
  // one quantity.
  return new Map(
    computed.flatMap(({ name, quantity }, place) => [
      [name, quantity],
      [`answer ${place}`, quantity],
    ]),
  );
}

/** The numbers that were typed up to an exchange. */
export const typedIn = ({ inputs, turn }: Exchange): Quantities =>
  new Map(
    [...inputs.sourcesAt(turn)].flatMap(([name, token]) =>
      isNumber(token) ? [[name, exact(Number(token.text))]] : [],
    ),
  );

/** The fixed numbers in a value's own line, such as the rate in `Tax (11%): 440`. */
export const constantsBeside = ({ statement }: PrintedValue): Quantities =>
  new Map(
    statement.values
      .filter(({ slot, token }) => slot.origin === "constant" && isNumber(token))
      .slice(0, MOST_ANSWERS)
      .map(({ token }) => [`constant ${token.text}`, exact(Number(token.text))]),
  );

const SORTS: Record<string, (value: number) => boolean> = {
  all: () => true,
  even: (value) => value % 2 === 0,
  odd: (value) => value % 2 !== 0,
  positive: (value) => value > 0,
  negative: (value) => value < 0,
};

/**
 * Makes a function that gives the count and the sum of each sort of number in a run's typed lists.
 */
export const totalsReader = (): ((inputs: Inputs) => Quantities) =>
  memoize((inputs: Inputs) => {
    const totals: Quantities = new Map();
    for (const [index, list] of inputs.lists().entries()) {
      const numbers = list.filter(isNumber).map(({ text }) => Number(text));
      for (const [sort, isOfSort] of Object.entries(SORTS)) {
        const own = numbers.filter(isOfSort);
        totals.set(`count ${sort} ${index}`, exact(own.length));
        totals.set(`sum ${sort} ${index}`, exact(own.reduce((sum, one) => sum + one, 0)));
      }
    }
    return totals;
  });
