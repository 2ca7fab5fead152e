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

/** A few steps of `float` arithmetic leave about six good digits. */
export const FLOAT_ARITHMETIC_ERROR = 1e-6;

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

/** How many numbers each of a run's typed lists has, such as the count that turns a mean into a sum. */
export const countsIn = (inputs: Inputs): Quantities =>
  new Map(
    inputs.lists().map((list, index) => [`count ${index}`, exact(list.filter(isNumber).length)]),
  );
