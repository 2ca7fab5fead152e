import { distance } from "fastest-levenshtein";
import { memoize, sharedStart } from "../../support/collections.ts";
import { required } from "../../support/required.ts";
import { isAlwaysValue, type Token } from "../tokens.ts";

/** A word or a sign of a sentence, reduced to what it says. */
export interface Term {
  /** The word's stem, prefixed with `NOT` if the sentence denies it. */
  text: string;
  token: Token;
  /** The word has a meaning of its own, unlike an article or a typed word. */
  isContent: boolean;
  clause: number;
}

export const NOT = "¬";
export const YES = "yes";

const wordSet = (text: string) => new Set(text.split(/\s+/));

/** Words that any answer's sentence may have, so that none of them can name an answer. */
const FILLERS =
  wordSet(`a o as os um uma uns umas de do da dos das em no na nos nas ao aos por pelo pela para
  pra com e ou que se seu sua seus suas ele ela esse essa este esta estao isso isto eh sao foi foram ser sera tem
  temos ha voce vc eu ja logo entao pois porque portanto mas entre numero numeros valor valores resultado
  digitado digitados digitada informado informados informada n x r
  the an of in on at to for with and or but so that this it its is are was were be has have you your we i s
  because therefore between number numbers num value values result entered given el la los las es y del`);
/** As capitals these letters may be grades or options. In lower case they are ordinary words. */
const ONE_LETTER_WORDS = wordSet("a e i o");
const PORTUGUESE = wordSet("o os um uma de da em com para que seu sua esta foi tem voce");
const NEGATORS = wordSet(`nao not nem nunca never neither nor cannot false falso
  isnt arent doesnt dont didnt cant wont`);
const AFFIRMERS = wordSet("sim yes true verdadeiro");
const CONJUNCTIONS = wordSet("mas logo entao pois porque portanto but so because therefore");
const PUNCTUATION = wordSet(`. , ; ! ? : ( ) [ ] { } " ' | - -> → ¿ ¡`);

const SPELLED = [
  "zero nenhum nenhuma none",
  "um uma one",
  "dois duas two",
  "tres three",
  "quatro four",
  "cinco five",
  "seis six",
  "sete seven",
  "oito eight",
  "nove nine",
  "dez ten",
].flatMap((names, value) => names.split(" ").map((name) => [name, String(value)] as const));
const NUMBER_OF = new Map(SPELLED);

/** The number that a word such as `two` spells. */
export function spelledNumber(token: Token): Token | undefined {
  const text = token.kind === "word" ? NUMBER_OF.get(token.text) : undefined;
  return text === undefined ? undefined : { ...token, kind: "number", text, decimals: 0 };
}

export const isFiller = ({ text }: Token): boolean => FILLERS.has(text);

export const isPunctuation = ({ kind, text }: Token): boolean =>
  kind === "sign" && PUNCTUATION.has(text);

/** These forms of a verb are too short for `isVariant` to join. */
const PRESENT_OF = new Map([
  ["won", "win"],
  ["lost", "los"],
]);

/** Removes the endings of number and gender from a word. */
export const stemOf = (word: string): string =>
  word.length < 4 || PRESENT_OF.has(word)
    ? (PRESENT_OF.get(word) ?? word)
    : word
        .replace(/(?:oe|ao)s?$/, "a")
        .replace(/(?<=..[aeo])is$/, "l")
        .replace(/(?<!s)s$/, "")
        .replace(/(?<=...)[aeo]$/, "")
        .replace(/(?<=..[^aeiou])y$/, "i");

/** Whether the token at an index opens a word's optional ending, as in `box(es)`. */
function opensEnding(tokens: Token[], at: number): boolean {
  const [word, open, ending, close] = [-1, 0, 1, 2].map((step) => tokens[at + step]);
  return (
    word?.kind === "word" &&
    open?.text === "(" &&
    open.start === word.start + word.raw.length &&
    ending?.kind === "word" &&
    ending.text.length <= 3 &&
    close?.text === ")"
  );
}

/**
 * Numbers the clause of each token. A colon or a question mark does not end a clause, so `Prime?
 * No` is a single one.
 */
export function clausesOf(tokens: Token[]): number[] {
  let clause = 0;
  return tokens.map(({ text, kind }, at) => {
    const endsClause = kind === "sign" ? /[.,;!()]/.test(text) : CONJUNCTIONS.has(text);
    if (endsClause && !opensEnding(tokens, at) && !opensEnding(tokens, at - 2)) clause++;
    return clause;
  });
}

/** Whether a "no" is short for "number", as in `The no is odd` and `Largest no.: 7`. */
function standsForNumber(tokens: Token[], at: number): boolean {
  const next = tokens.slice(at + 1, at + 4).find(({ text }) => !/^[.:=]$/.test(text));
  return (
    /^(?:the|this|a)$/.test(tokens[at - 1]?.text ?? "") ||
    (at > 0 && next?.kind === "number" && next !== tokens[at + 1]) ||
    /^(?:is|are|of|and)$/.test(next?.raw ?? "")
  );
}

/**
 * Reduces a sentence to its terms, in order. `isValue` says which words are data, and `isQuoted`
 * which of those deny nothing.
 */
export function termsOf(
  tokens: Token[],
  isValue: (token: Token) => boolean = () => false,
  isQuoted: (token: Token) => boolean = () => false,
): Term[] {
  const clauses = clausesOf(tokens);
  const kept = tokens.flatMap((token, at) =>
    isAlwaysValue(token) || isPunctuation(token)
      ? []
      : { token, at, clause: required(clauses[at], "a clause for each token") },
  );
  const lastWords = new Map(
    kept.filter(({ token }) => token.kind === "word").map((one) => [one.clause, one]),
  );
  const isPortuguese = tokens.some(
    ({ raw, text }) => PORTUGUESE.has(text) || /[ãõçáéíóúâêô]/i.test(raw),
  );
  // "no" is also Portuguese for "in the", before a noun that mostly ends in "o".
  const isNo = (one: (typeof kept)[number]) => {
    const next = tokens[one.at + 1];
    if (standsForNumber(tokens, one.at)) return false;
    if (lastWords.get(one.clause) === one) return next?.kind !== "number";
    return !isPortuguese && !/o$|^(?:total|final|limite)$/.test(next?.text ?? "");
  };
  const isNegator = (one: (typeof kept)[number]) =>
    (NEGATORS.has(one.token.text) ||
      /^ñ$/i.test(one.token.raw) ||
      /n['’]t$/.test(one.token.text) ||
      (one.token.text === "no" && isNo(one))) &&
    !isQuoted(one.token);
  let denied = -1;
  return kept.map((one): Term => {
    const { token, clause, at } = one;
    if (isNegator(one)) {
      denied = clause;
      return { text: NOT, token, clause, isContent: false };
    }
    if (AFFIRMERS.has(token.text)) return { text: YES, token, clause, isContent: true };
    const last = lastWords.get(clause);
    const isDenied = token.kind === "word" && (denied === clause || (last && isNegator(last)));
    // A capital letter inside a sentence is a grade or an option, and not an article.
    const isLetter =
      /^[A-Z]$/.test(token.raw) &&
      (at > 0 || kept.length === 1) &&
      (tokens[at + 1]?.kind !== "word" ||
        [at - 1, at + 1].every((near) => /^\p{Ll}/u.test(tokens[near]?.raw ?? "")) ||
        (tokens[at - 1]?.text === ":" && tokens[at + 2]?.text === ":")) &&
      tokens[at + 1]?.text !== "$";
    // An x or a y that joins no numbers is a name, as in "the x axis".
    const isVariable =
      /^[xy]$/.test(token.text) &&
      [at - 1, at + 1].every((near) => tokens[near]?.kind !== "number");
    const isContent =
      token.text === "%" ||
      (token.kind === "word" &&
        !isValue(token) &&
        (isLetter || isVariable || !FILLERS.has(token.text)));
    return {
      text:
        (isDenied ? NOT : "") +
        (isLetter && ONE_LETTER_WORDS.has(token.text) ? token.raw : stemOf(token.text)),
      token,
      clause,
      isContent,
    };
  });
}

export const isDenied = (term: string): boolean => term.startsWith(NOT);
export const undenied = (term: string): string => term.replace(NOT, "");

/**
 * Whether a word is another form of a known word, or a typing slip. The first letter must match,
 * because opposites often differ only at the start.
 */
export function isVariant(word: string, known: string): boolean {
  const shortest = Math.min(word.length, known.length);
  const shared = sharedStart(word, known);
  const isEnding = Math.max(word.length, known.length) - shared <= 4;
  if (shared >= 4 && isEnding && shared >= shortest - (shared >= 5 ? 2 : 0)) return true;
  return shared >= 1 && shortest >= 5 && distance(word, known) <= (shortest >= 8 ? 2 : 1);
}

/** What a word's opposite would be if a prefix made it, as with "valid" and "invalid". */
export const prefixedOpposites = (word: string): string[] =>
  [word.replace(/^(?:in|im|un)(?=...)/, ""), `in${word}`, `im${word}`, `un${word}`].filter(
    (one) => one !== word,
  );

/**
 * Makes a function that replaces a term with the one known word that it is a variant of. Only
 * `flexible` words have variants.
 */
export function speller(known: ReadonlySet<string>, flexible: string[]): (term: string) => string {
  return memoize((term) => {
    const word = undenied(term);
    // "invalid" and "not valid" say the same, so each is read as the one that the reference has.
    const opposite = prefixedOpposites(word).find((one) => known.has(one));
    if (opposite && !known.has(word)) return isDenied(term) ? opposite : NOT + opposite;
    if (known.has(word)) return term;
    const [meant, other] = flexible.filter((one) => isVariant(word, one));
    return meant && !other ? term.replace(word, meant) : term;
  });
}

export const textsOf = (terms: Term[]): string[] => terms.map(({ text }) => text);

export const contentOf = (terms: Term[]): string[] =>
  textsOf(terms.filter(({ isContent }) => isContent));
