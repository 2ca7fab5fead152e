import type { Turn } from "../../model/run.ts";
import type { Line } from "../segments.ts";
import { type Token, tokensOf } from "../tokens.ts";
import { isFiller } from "./terms.ts";

const RECENT_TURNS = 4;

/** A turn and the few before it, whose input its lines may still repeat. */
export const recentTurns = (turns: Turn[], turn: number): Turn[] =>
  turns.slice(Math.max(turn - RECENT_TURNS, 0), turn + 1);

/** Only the end of a turn's output is searched, which keeps the work linear. */
const LONGEST_QUESTION = 300;

const isPhrase = (text: string): boolean => /\p{L} +\p{L}/u.test(text);

/**
 * Makes a test for the words of a line that quote a typed phrase. They are data, even where the
 * sentence around them has the same words. An input that the question offered is the program's own.
 */
export function quotedIn({ text, turn }: Line, turns: Turn[]): (token: Token) => boolean {
  const recent = recentTurns(turns, turn);
  const spans = recent.slice(1).flatMap(({ input = "" }, before) => {
    const phrase = input.length <= text.length ? input.trim().toLowerCase() : "";
    const from = isPhrase(phrase) ? text.toLowerCase().indexOf(phrase) : -1;
    if (from < 0 || recent[before]?.output.slice(-LONGEST_QUESTION).toLowerCase().includes(phrase))
      return [];
    const to = from + phrase.length;
    // Without words of its own around it, the line may be an answer that was also typed.
    const around = tokensOf(`${text.slice(0, from)} ${text.slice(to)}`);
    return around.some((one) => one.kind === "word" && !isFiller(one)) ? { from, to } : [];
  });
  return ({ kind, start }) =>
    kind === "word" && spans.some(({ from, to }) => start >= from && start < to);
}

/** Longer lines are not searched, which keeps the work linear. */
const LONGEST_QUOTING_LINE = 500;

/** Makes a test for the tokens of a line that lie within its copy of the last typed line. */
export function withinTypedLine({ text, turn }: Line, turns: Turn[]): (token: Token) => boolean {
  const typed = turns[turn]?.input?.trim() ?? "";
  const from = typed.length < 2 || text.length > LONGEST_QUOTING_LINE ? -1 : text.indexOf(typed);
  return ({ start, raw }) =>
    from >= 0 && start >= from && start + raw.length <= from + typed.length;
}
