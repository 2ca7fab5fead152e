import type { Golden } from "../../../model/golden.ts";
import { listed } from "../../inputs.ts";
import { tokensOf } from "../../tokens.ts";
import { recentTurns } from "../quoted-input.ts";
import type { Fact } from "./answer.ts";

/** A typed value with several parts, as a date and a time have. */
const COMPOUND = /\d{1,4}(?:[/:-]\d{1,4}){1,2}/g;
/** Longer lines of input are not searched, which keeps the work linear. */
const LONGEST_INPUT = 100;

const compoundsBefore = ({ turns }: Golden, turn: number) =>
  recentTurns(turns, turn)
    .flatMap(({ input = "" }) => (input.length <= LONGEST_INPUT && input.match(COMPOUND)) || [])
    .map((compound) => tokensOf(compound).filter(({ kind }) => kind === "number"));

/**
 * Whether a field shows one part of a typed value that its line does not repeat whole, as the 11 of
 * "9:11 PM" does for 21:11. The program had to take that value apart, so the part is a result.
 */
export function showsTypedPart({ source: { golden, line }, values }: Fact, index: number): boolean {
  const [value] = values[index] ?? [];
  const holders = compoundsBefore(golden, line.turn).filter((parts) =>
    parts.some(({ text }) => text === value?.text),
  );
  return (
    holders.length > 0 && !holders.some((parts) => listed(values.flat()).includes(listed(parts)))
  );
}
