import { folded, type Token } from "../../tokens.ts";
import type { Fact } from "./answer.ts";
import type { ReferenceLine } from "./reference-lines.ts";

/** A longer line of input is no name. */
const LONGEST_NAME = 200;

/** The first letters of the words that were typed just before a line. */
function typedInitials({ golden, line }: ReferenceLine): string {
  const typed = golden.turns[line.turn]?.input ?? "";
  return (typed.length <= LONGEST_NAME && typed.match(/(?<!\p{L})\p{L}/gu)?.join("")) || "";
}

/** The letters that end a line, if they are the initials of two or more typed words. */
export function initialsIn(source: ReferenceLine): Token[] {
  const initials = folded(typedInitials(source));
  const letters = source.tokens.filter(({ kind }) => kind === "word").slice(-initials.length);
  return initials.length > 1 && letters.map(({ text }) => text).join() === [...initials].join()
    ? letters
    : [];
}

/** Whether an answer has the first letters of the typed words, and makes capitals of some. */
export function areCapitalInitials(facts: Fact[]): boolean {
  const pairs = facts.map(({ values, source }) => ({
    said: values
      .flat()
      .map(({ raw }) => raw)
      .join(""),
    typed: typedInitials(source),
  }));
  return (
    pairs.every(({ said, typed }) => typed.length > 1 && said === typed.toUpperCase()) &&
    pairs.some(({ said, typed }) => said !== typed)
  );
}
