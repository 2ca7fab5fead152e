import { isProse } from "../../../kit/text.ts";
import { folded, type Notation } from "../../tokens.ts";
import { CLOSES, OPENS } from "./symbols.ts";

/** The "é" of "A palavra é _ a _" is not one of the letters. */
const SPACED = String.raw`(?!é )(?:[\p{L}_*](?: |, ?|', ')){2,}[\p{L}_*]`;
const JOINED = String.raw`\p{L}*[_*][\p{L}_*]*`;
const MASK = new RegExp(`${OPENS}(?:${SPACED}|${JOINED})(?:${CLOSES}|(?=\\.))`, "gu");
/** Fewer different masks than this may only be decoration. */
const FEWEST_MASKS = 3;

const textOf = (mask: string): string => folded(mask).replace(/[ ,']/g, "").replaceAll("*", "_");

/**
 * Finds how to read a word with hidden letters after a label, as in a game of hangman. A program may
 * space its letters out or not, and use stars as blanks.
 */
export function maskNotation(lines: { text: string }[]): Notation["symbols"] {
  const masks = lines.flatMap(({ text }) => {
    const last = [...text.matchAll(MASK)].at(-1);
    // One blank between two words is more likely a name such as `first_name`.
    const hasBlanks = last && /(?<!\p{L})_|_(?!\p{L})/u.test(last[0]);
    return hasBlanks && isProse(text.slice(0, last.index)) ? textOf(last[0]) : [];
  });
  const shown = new Set(masks.filter((mask) => /\p{L}/u.test(mask)));
  return shown.size >= FEWEST_MASKS ? { pattern: MASK, textOf } : undefined;
}
