import { isSubsequence } from "../../../support/collections.ts";
import { escapeRegExp } from "../../../support/regexp.ts";
import { folded, type Notation } from "../../tokens.ts";
import { CLOSES, OPENS } from "./symbols.ts";

/** These symbols are not the punctuation of a sentence or a list when they stand inside a word. */
const INSIDE_WORD = /(?<=[\p{L}\d])[*_.#$@+&%/\\~^]+(?=\p{L})|(?<=\p{L}{2})-(?=\p{L})/gu;
/** One text could have such a symbol by chance. */
const FEWEST_TEXTS = 2;
/** These limits keep the work linear. */
const LONGEST_LINE = 200;
const MOST_TEXTS = 200;

const lettersOf = (text: string): string[] => folded(text).match(/[\p{L}\d]/gu) ?? [];

/** The end of a line that has only typed letters, in their order, and is most of the typed text. */
function endMadeFrom(line: string, typed: string): string | undefined {
  const letters = lettersOf(typed);
  const text = /[.!]$/.test(typed) ? line : line.replace(/(?<![.!])[.!]$/, "");
  const end = Array.from(text.matchAll(/(?<![^ :])(?!-+>|[=:-] )[^ "']/g), ({ index }) =>
    text.slice(index).replace(/["']$/, ""),
  ).find((one) => isSubsequence(lettersOf(one), letters));
  return end && 2 * end.length > typed.length ? end : undefined;
}

/**
 * Finds how to read typed texts into which the reference puts symbols, as in `snake_case` and
 * `b*n*n*`. The symbols are the result there, so each such text is one value.
 */
export function rewrittenTextNotation(
  lines: { text: string; typed?: string }[],
): Notation["symbols"] {
  const ends = lines.flatMap(({ text, typed }) => {
    const isShort = typed && Math.max(text.length, typed.length) <= LONGEST_LINE;
    const end = isShort && endMadeFrom(text, typed.trim());
    return end ? { end, typed } : [];
  });
  const marked = ends.flatMap(({ end, typed }) => {
    const added = [...(end.match(INSIDE_WORD) ?? []).join("")].filter(
      (one) => !typed.includes(one),
    );
    return added.length > 0 ? { end, added } : [];
  });
  if (new Set(marked.map(({ end }) => end)).size < FEWEST_TEXTS) return undefined;
  const symbols = [...new Set(marked.flatMap(({ added }) => added))];
  const texts = new Set(
    ends.flatMap(({ end }) => (symbols.some((symbol) => end.includes(symbol)) ? end : [])),
  );
  if (texts.size > MOST_TEXTS) return undefined;
  const anyText = [...texts].sort((a, b) => b.length - a.length).map(escapeRegExp);
  return {
    pattern: new RegExp(`${OPENS}(?:${anyText.join("|")})(?=\\.?${CLOSES})`, "gu"),
    textOf: (text) => text,
  };
}
