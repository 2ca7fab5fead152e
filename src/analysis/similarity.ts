const HASH_COMMENTS =
  /"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|(#.*)|[\p{L}\d_]+|\S/gu;
const SLASH_COMMENTS =
  /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|(\/\/.*|\/\*[\s\S]*?(?:\*\/|$))|[\p{L}\d_]+|\S/gu;
const RUN_LENGTH = 16;
/** Programs with fewer distinct n-grams look alike by chance, so only an exact copy counts. */
const FEWEST_RUNS = 150;
const SHARED_RUNS = 0.85;
const LONGEST_SOURCE = 200_000;

/** A program without its comments and layout. */
export interface Signature {
  tokens: string;
  /**
   * The n-grams of the tokens. Names and strings are blanked, since a copier changes those first.
   */
  runs: Set<string>;
}

export function signatureOf(files: { path: string; text: string }[]): Signature {
  const lists = files.map(({ path, text }) =>
    Array.from(
      text.slice(0, LONGEST_SOURCE).matchAll(/\.py$/i.test(path) ? HASH_COMMENTS : SLASH_COMMENTS),
    ).flatMap(([token, comment]) => (comment ? [] : token)),
  );
  const runs = new Set<string>();
  for (const list of lists) {
    const shape = list
      .map((token) => (/^[\p{L}_]/u.test(token) ? "w" : /^["']/.test(token) ? "s" : token[0]))
      .join("");
    for (let at = 0; at + RUN_LENGTH <= shape.length; at++)
      runs.add(shape.slice(at, at + RUN_LENGTH));
  }
  const tokens = lists.map((list) => list.join(" ")).sort();
  return { tokens: tokens.join("\n"), runs };
}

/**
 * Returns 2 if the tokens are identical, the share of the original's n-grams that the suspect has
 * if that share is high, and otherwise 0. N-grams from the starter files do not count.
 */
export function copyScore(suspect: Signature, original: Signature, starter?: Signature): number {
  if (suspect.tokens === original.tokens) return 2;
  const own = [...original.runs].filter((run) => !starter?.runs.has(run));
  const share = own.filter((run) => suspect.runs.has(run)).length / own.length;
  return own.length >= FEWEST_RUNS && share >= SHARED_RUNS ? share : 0;
}
