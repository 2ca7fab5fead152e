import { required } from "../../support/required.ts";
import type { Token } from "../tokens.ts";

/** The words between one value of a line and the next, or at either end of the line. */
export interface Gap {
  words: string[];
  /** Every token in the gap, including the small words and the signs. */
  tokens: Token[];
  /** The first word comes right after the value, as a unit does. */
  startsWithUnit: boolean;
  /** How many of the words come before the gap's first stop, if it has one. */
  wordsBeforeStop?: number;
  /** The gap holds nothing but a list separator. */
  isSeparator: boolean;
}

export const emptyGap = (): Gap => ({
  words: [],
  tokens: [],
  startsWithUnit: false,
  isSeparator: false,
});

const LABEL_WORDS = 6;
/** A subject is not sought further back than this many values, which keeps the work linear. */
const LONGEST_ASIDE = 8;

const OPENS_ASIDE =
  /(?:^| )(?:d[eoa]s?|entre|com|para|of|between|among|with|for|\()(?: (?:[oa]s?|the|all|\( s \)|r|\$))*$/;
const COPULA = /(?:^| )(?:é|eh|foi|são|será|vale|is|are|was|equals|[:=>→]|[-=]+>)(?: |$)/;
const STARTS_ANEW = /(?:^| )(?:[.,;!|]|[oae]|seu|sua|the|and|your)(?: |$)/;

const textOf = ({ tokens }: Gap): string => tokens.map(({ raw }) => raw.toLowerCase()).join(" ");

/** Whether a gap only links an index to its item, as in "Row 1: 6" and "even[0] = 72". */
export const isLink = (gap: Gap): boolean => gap.words.length === 0 && COPULA.test(textOf(gap));

/**
 * Whether a token ends the words about a value, as "than" does in "9 is larger than 2". A point may
 * only shorten a word, so it needs a capital after it.
 */
export const isStop = (token: Token, next?: Token): boolean =>
  /^(?:[,;]|than|que)$/.test(token.text) ||
  (/^[.!]$/.test(token.text) && /^\p{Lu}/u.test(next?.raw ?? ""));

/**
 * In `the sum of the 3 numbers is 35`, the 3 is an aside and the first words name the 35. Given the
 * gap before such an aside, this finds the gap before the value that the sentence is about.
 */
function endOfAside(gaps: Gap[], start: number): number | undefined {
  if (!OPENS_ASIDE.test(textOf(required(gaps[start], "a gap before the aside")))) return undefined;
  for (let at = start + 1; at < Math.min(gaps.length - 1, start + LONGEST_ASIDE); at++) {
    const gap = required(gaps[at], "a gap between values");
    const [before, after] = textOf(gap).split(COPULA);
    if (after !== undefined)
      return before !== "," && STARTS_ANEW.test(before ?? "") ? undefined : at;
    if (gap.words.length > Number(gap.startsWithUnit)) return undefined;
  }
  return undefined;
}

/**
 * The words that name each value of a line, given the gaps around the values. A line names its
 * values either before them, as in `men: 3, women: 2`, or after, as in `3 men and 2 women`.
 */
export function labelsOf(gaps: Gap[], isName: (word: string) => boolean): string[][] {
  const [first, last] = [gaps[0]?.words ?? [], gaps.at(-1)?.words ?? []];
  const [, second] = gaps;
  const hasNameAfter =
    last.some(isName) || (last.length > 0 && second?.startsWithUnit && second.words.some(isName));
  const namesFollow = hasNameAfter && !first.some(isName);
  const labels: string[][] = [];
  /** How many words at the start of a gap belong to the value before it. */
  let taken = 0;
  let subject: { words: string[]; end: number } | undefined;
  for (const [index, after] of gaps.slice(1).entries()) {
    const gap = required(gaps[index], "a gap before each value");
    const isLast = index === gaps.length - 2;
    // The items of a list share the words before the first.
    let before: string[] =
      index > 0 && gap.isSeparator
        ? required(labels.at(-1), "the previous label")
        : gap.words.slice(taken).slice(-LABEL_WORDS);
    const end = subject || namesFollow ? undefined : endOfAside(gaps, index);
    if (end !== undefined) [subject, before] = [{ words: before, end }, []];
    else if (subject?.end === index) [subject, before] = [undefined, [...subject.words, ...before]];
    const hasUnit = after.startsWithUnit && (after.words[0] === "%" || !before.some(isName));
    // In "you pay 5 in tax, which leaves 45", the tax is the 5.
    taken = Math.max(Number(hasUnit), after.wordsBeforeStop ?? 0);
    const following = after.words.slice(
      0,
      namesFollow || isLast || end === index + 1 ? LABEL_WORDS : taken,
    );
    labels.push([...(namesFollow && index > 0 ? [] : before), ...following]);
  }
  return labels;
}
