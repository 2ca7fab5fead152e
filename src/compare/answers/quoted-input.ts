import type { Turn } from "../../model/run.ts";
import type { Line } from "../segments.ts";
import type { Token } from "../tokens.ts";

const RECENT_TURNS = 4;

const isPhrase = (text: string): boolean => /\p{L} +\p{L}/u.test(text);

/**
 * Makes a test for the words of a line that quote a typed phrase. They are data, even where the
 * sentence around them has the same words, as in "never odd or even is not a number".
 */
export function quotedIn({ text, turn }: Line, turns: Turn[]): (token: Token) => boolean {
  const spans = turns
    .slice(Math.max(turn + 1 - RECENT_TURNS, 0), turn + 1)
    .flatMap(({ input = "" }) => {
      const phrase = input.length <= text.length ? input.trim().toLowerCase() : "";
      const from = isPhrase(phrase) ? text.toLowerCase().indexOf(phrase) : -1;
      return from < 0 ? [] : { from, to: from + phrase.length };
    });
  return ({ kind, start }) =>
    kind === "word" && spans.some(({ from, to }) => start >= from && start < to);
}
