import { tidy } from "../../../kit/text.ts";
import { required } from "../../../support/required.ts";
import { type Token, tokensOf } from "../../tokens.ts";
import { isPunctuation, spelledNumber, stemOf, termsOf } from "../terms.ts";
import type { ReferenceLine } from "./reference-lines.ts";

export const PLACEHOLDER = "{}";

/** This sign leads from one value to another, as in `10 -> 5`. */
export const ARROW = /[>→]/;

/**
 * An answer's `line`: its words, numbers and signs, with `PLACEHOLDER` for each value or list of values.
 */
export type Pattern = (Token | typeof PLACEHOLDER)[];

export const patternOf = (line: string): Pattern =>
  tidy(line)
    .split(PLACEHOLDER)
    .flatMap(
      (part, index): Pattern => [
        ...(index > 0 ? ([PLACEHOLDER] as const) : []),
        ...tokensOf(part).filter((token) => !isPunctuation(token)),
      ],
    );

/** Where a pattern fits a line, as indexes into its tokens. */
export interface Fit {
  from: number;
  to: number;
  /** The values in each placeholder. */
  placeholders: Token[][];
  /** The pattern covers the whole line, apart from punctuation. */
  isWhole: boolean;
}

type Tokens = Pick<ReferenceLine, "tokens" | "values" | "mixes" | "titleOf">;

/** In a line with more tokens than this, no sign ends a list. */
const MOST_TOKENS = 80;
/** Words are compared by this many letters, so that a verb matches its plural. */
const STEM_LETTERS = 4;
const LIST_SEPARATOR = /^(?:[,;|→-]|[-=]+>)$/;

const tokenAt = (tokens: Token[], at: number): Token => required(tokens[at], "a token of the line");

/** A pattern is read without the goldens, so its `1,250` may have another value than theirs. */
const isAlike = (a: Token, b: Token): boolean =>
  a.raw === b.raw || stemOf(a.text) === stemOf(b.text);

/** The indexes of the list that starts with the value at an index. Its items are of one kind. */
export function listAt({ tokens, values, mixes, titleOf }: Tokens, first: number): number[] {
  const items = [first];
  for (let at = first + 1; at < tokens.length && !titleOf; at++) {
    const token = tokenAt(tokens, at);
    if (values.has(token) && (mixes || token.kind === tokens[first]?.kind)) items.push(at);
    else if (mixes && token.kind === "sign" && tokens.length > MOST_TOKENS) continue;
    else if (token.kind !== "sign" || !LIST_SEPARATOR.test(token.text)) break;
  }
  return items;
}

/**
 * Finds where a pattern fits a line. Under `strict`, a placeholder takes only what is known to be a value.
 * Otherwise it takes any word too.
 */
export function fitsIn(line: Tokens, pattern: Pattern, strict: boolean): Fit[] {
  const { tokens, values } = line;
  const skipPunctuation = (from: number) => {
    let at = from;
    while (at < tokens.length && isPunctuation(tokenAt(tokens, at))) at++;
    return at;
  };

  function fit(step: number, from: number): Pick<Fit, "to" | "placeholders"> | undefined {
    const part = pattern[step];
    if (part === undefined) return { to: from, placeholders: [] };
    const at = skipPunctuation(from);
    const token = tokens[at];
    if (part !== PLACEHOLDER)
      return token && isAlike(token, part) ? fit(step + 1, at + 1) : undefined;
    const isValue =
      token && (values.has(token) || spelledNumber(token) || (!strict && token.kind === "word"));
    const list = isValue ? listAt(line, at) : [];
    // In "{} -> {}", the second placeholder needs the line's last value.
    const sharesList =
      pattern[step + 1] === PLACEHOLDER &&
      list.length > 1 &&
      skipPunctuation((list.at(-1) ?? at) + 1) === tokens.length;
    const most = list.length - Number(sharesList);
    // The placeholder tries the whole list, then all but the last item, then one item. It may be empty
    // only at the end of the line.
    for (const length of new Set([most, list.length - 1, Math.min(list.length, 1)])) {
      const items = list.slice(0, Math.max(length, 0));
      if (items.length === 0 && token) continue;
      const rest = fit(step + 1, (items.at(-1) ?? at - 1) + 1);
      const own = items.map((index) => tokenAt(tokens, index));
      if (rest)
        return {
          to: rest.to,
          placeholders: [
            own.map((one) => (!values.has(one) && spelledNumber(one)) || one),
            ...rest.placeholders,
          ],
        };
    }
    return undefined;
  }

  const fits: Fit[] = [];
  const first = skipPunctuation(0);
  for (let from = first; from < tokens.length && pattern.length > 0; ) {
    const found = fit(0, from);
    const isWhole =
      found !== undefined && from === first && skipPunctuation(found.to) >= tokens.length;
    if (found && (isWhole || found.placeholders.every(({ length }) => length > 0)))
      fits.push({ from, ...found, isWhole });
    // A list is taken from its first item or not at all, which also keeps this linear.
    const skipped =
      values.has(tokenAt(tokens, from)) && pattern[0] === PLACEHOLDER
        ? listAt(line, from).at(-1)
        : from;
    from = skipPunctuation(Math.max(found?.to ?? 0, (skipped ?? from) + 1));
  }
  return fits;
}

/** Whether a fit takes a bare word such as "Passed" for the empty list of "Passed: {}". */
export const dropsLabel = (
  { placeholders }: Fit,
  template: string,
  { line }: ReferenceLine,
): boolean =>
  placeholders.some(({ length }) => length === 0) &&
  template.includes(":") &&
  !line.text.includes(":");

/**
 * If a line is the singular of a pattern, as "only one is left" is of "{} are left", returns its
 * number.
 */
export function singularOf({ tokens, values }: Tokens, pattern: Pattern): Token | undefined {
  const [number, other] = tokens.flatMap((token) => spelledNumber(token) ?? []);
  const literals = pattern.filter((part) => part !== PLACEHOLDER);
  if (!number || other || values.size > 0 || literals.length !== pattern.length - 1)
    return undefined;
  const stemsOf = (own: Token[]) =>
    termsOf(own).flatMap(({ isContent, text }) => (isContent ? text.slice(0, STEM_LETTERS) : []));
  const [wanted, said] = [stemsOf(literals), stemsOf(tokens)];
  return wanted.length > 1 && wanted.every((term) => said.includes(term)) ? number : undefined;
}

/** Makes a test for whether a text contains one of these lines or, with `whole`, is one of them. */
export function lineMatcher(lines: string[]): (text: string, whole: boolean) => boolean {
  const patterns = lines.map(patternOf);
  return (text, whole) => {
    if (patterns.length === 0) return false;
    const tokens = tokensOf(text);
    const line = {
      tokens,
      mixes: false,
      values: new Set(tokens.filter(({ kind }) => kind === "number")),
    };
    return patterns.some((pattern) =>
      fitsIn(
        line,
        pattern,
        pattern.every((part) => part === PLACEHOLDER),
      ).some(
        ({ isWhole, placeholders }) =>
          (isWhole || !whole) && placeholders.every(({ length }) => length > 0),
      ),
    );
  };
}
