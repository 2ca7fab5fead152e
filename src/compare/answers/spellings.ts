import { folded, type Token } from "../tokens.ts";
import type { Exchange, Pair } from "./exchanges.ts";
import type { PrintedValue } from "./statements.ts";

const spelled = (tokens: Token[]): string => tokens.map(({ raw }) => folded(raw)).join("");
const areDigits = (tokens: Token[]): boolean =>
  tokens.length > 2 && tokens.every(({ raw }) => /^\d$/.test(raw));

/** Whether the reference only tidies the case of a word that it has chosen or made. */
function tidiesCase({ field, expected }: Pair): boolean {
  if (!field.isCased) return false;
  if (field.source === "computed") return expected.raw === expected.raw.toUpperCase();
  return !field.isList;
}

/**
 * Finds the values of a line that spell the missing ones in another way: with other spaces between
 * the digits or symbols, as "1 1 0 1" does 1101, or in another case.
 */
export function inOtherSpelling(
  missing: Pair[],
  { statements, used }: Exchange,
): PrintedValue[] | undefined {
  const own = missing.filter(({ field }) => field.source !== "echo" && !field.answer.isListed);
  if (own.length === 0) return undefined;
  const wanted = own.map(({ expected }) => expected);
  const text = spelled(wanted);
  return statements
    .map(({ values }) => values.filter((one) => !used.has(one) && one.slot.origin !== "echo"))
    .find((free) => {
      const said = free.map(({ token }) => token);
      const isRespaced = areDigits(said) !== areDigits(wanted) || said[0]?.kind === "drawn";
      return spelled(said) === text && (isRespaced || own.every(tidiesCase));
    });
}
