// This list of words may raise a doubt. It is never the reason that an answer passes.
import type { Token } from "../tokens.ts";
import { spelledNumber } from "./terms.ts";

const LARGER =
  /^(?:eleven|twelve|\w+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|million|onze|doze|treze|(?:ca|qua)torze|quinze|dez(?:esseis|essete|oito|enove)|vinte|trinta|(?:quar|cinqu|sess|set|oit|nov)enta|cem|(?:duz|trez|(?:quatro|seis|sete|oito|nove)c)entos|quinhentos|mil)$/;
const MAY_BE_ARTICLE = /^(?:um|uma|one|none|nenhuma?)$/;

/** The words of a line that spell numbers, in order. A "one" with no other may be an article. */
function numberWordsIn(tokens: Token[]): string[] {
  const words = tokens
    .filter((token) => spelledNumber(token) || (token.kind === "word" && LARGER.test(token.text)))
    .map(({ text }) => text);
  return words.every((word) => MAY_BE_ARTICLE.test(word)) ? [] : words;
}

/**
 * Whether both lines spell out a number, and not the same one. Any of its words would otherwise be
 * enough to name the answer, as "forty" would for "forty-five".
 */
export function spellsOtherNumber(said: Token[], due: Token[]): boolean {
  const [own, expected] = [numberWordsIn(said), numberWordsIn(due)];
  const isSpelled = expected.length > 1 || (expected.length > 0 && own.length > 0);
  return isSpelled && own.join() !== expected.join();
}
