const HASH_COMMENTS =
  /"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|(#.*)|[\p{L}\d_]+|\S/gu;
const SLASH_COMMENTS =
  /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|(\/\/.*|\/\*[\s\S]*?(?:\*\/|$))|[\p{L}\d_]+|\S/gu;
const NGRAM_LENGTH = 16;
/** Programs with fewer distinct n-grams look alike by chance, so only an exact copy counts. */
const FEWEST_NGRAMS = 150;
const SHARED_NGRAMS = 0.85;
const LONGEST_SOURCE = 200_000;

/** A program without its comments and layout. */
export interface Signature {
  tokens: string;
  /**
   * The n-grams of the tokens. Names and strings are blanked, since a copier changes those first.
   */
  ngrams: Set<string>;
}

export function signatureOf(files: { path: string; text: string }[]): Signature {
  const lists = files.map(({ path, text }) =>
    Array.from(
      text.slice(0, LONGEST_SOURCE).matchAll(/\.py$/i.test(path) ? HASH_COMMENTS : SLASH_COMMENTS),
    ).flatMap(([token, comment]) => (comment ? [] : token)),
  );
  const ngrams = new Set<string>();
  for (const list of lists) {
    const shape = list
      .map((token) => (/^[\p{L}_]/u.test(token) ? "w" : /^["']/.test(token) ? "s" : token[0]))
      .join("");
    for (let at = 0; at + NGRAM_LENGTH <= shape.length; at++)
      ngrams.add(shape.slice(at, at + NGRAM_LENGTH));
  }
  const tokens = lists.map((list) => list.join(" ")).sort();
  return { tokens: tokens.join("\n"), ngrams };
}

/**
 * Returns 2 if the tokens are identical, the share of the original's n-grams that the suspect has
 * if that share is high, and otherwise 0. N-grams from the starter files do not count.
 */
export function copyScore(suspect: Signature, original: Signature, starter?: Signature): number {
  if (suspect.tokens === original.tokens) return 2;
  const own = [...original.ngrams].filter((ngram) => !starter?.ngrams.has(ngram));
  const share = own.filter((ngram) => suspect.ngrams.has(ngram)).length / own.length;
  return own.length >= FEWEST_NGRAMS && share >= SHARED_NGRAMS ? share : 0;
}
