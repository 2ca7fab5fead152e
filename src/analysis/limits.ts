/**
 * `depth` limits each syntax tree, and the others limit a whole program. A beginner's program is
 * about a twentieth of this size.
 */
export const LIMITS = { characters: 256 * 1024, nodes: 40_000, functions: 1000, depth: 200 };

/** Recovering from errors takes quadratic time, and a parse cannot be stopped once it has begun. */
const LONGEST_FILE = 64 * 1024;
/** Once parsing has taken this long, the files that remain are skipped. */
export const PARSING_MILLISECONDS = 1000;

const MOST_REREAD_FOR_COMMENTS = 400_000;
const MOST_REREAD_FOR_INDENTS = 10_000_000;

/** The parser reads to the end of the file for each block comment that is never closed. */
function rereadForComments(text: string): number {
  const tail = text.slice(text.lastIndexOf("*/") + 1);
  let total = 0;
  // A divider such as `//*****` does not open a block comment.
  for (const { index } of tail.matchAll(/(?<!\/)\/\*/g)) total += tail.length - index;
  return total;
}

/** At each Python line that holds no code, the parser reads on to the next line that does. */
function rereadForIndents(text: string): number {
  let [total, run] = [0, 0];
  for (const line of text.split("\n")) {
    run = /^\s*(#|\\?$)/.test(line) ? run + 1 : 0;
    total += run * (line.length + 1);
  }
  return total;
}

export function isTooCostlyToParse(language: string, text: string): boolean {
  if (text.length > LONGEST_FILE) return true;
  return language === "python"
    ? rereadForIndents(text) > MOST_REREAD_FOR_INDENTS
    : rereadForComments(text) > MOST_REREAD_FOR_COMMENTS;
}
