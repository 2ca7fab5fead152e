import type { Golden } from "../../../model/golden.ts";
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

/** How many parts a line lacks of the typed value that one of its fields is a part of. */
function partsLacking({ source: { golden, line }, values }: Fact, index: number): number {
  const shown = values.flat().map(({ text }) => text);
  const lacking = compoundsBefore(golden, line.turn)
    .filter((parts) => parts.some(({ text }) => text === values[index]?.[0]?.text))
    .map((parts) => parts.filter(({ text }) => !shown.includes(text)).length);
  return Math.min(...lacking);
}

/**
 * Whether a field shows one part of a typed value that its line gives again with another part
 * changed, as "9:11 PM" does for 21:11. The new value is the result, with all of its parts.
 */
export const showsTypedPart = (facts: Fact[], index: number): boolean =>
  facts.every((fact) => fact.values.flat().length > 1 && partsLacking(fact, index) <= 1) &&
  facts.some((fact) => partsLacking(fact, index) === 1);
