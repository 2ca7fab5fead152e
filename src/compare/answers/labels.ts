/** The words between one value of a line and the next, or at either end of the line. */
export interface Gap {
  words: string[];
  /** Its first word stands right after the value, as a unit does. */
  startsWithUnit: boolean;
  /** Only a list's separator stands in it. */
  isSeparator: boolean;
}

const LABEL_WORDS = 6;

/**
 * The words that name each value of a line, given the gaps around the values. A line names its
 * values either before them, as in `men: 3, women: 2`, or after, as in `3 men and 2 women`.
 */
export function labelsOf(gaps: Gap[], isName: (word: string) => boolean): string[][] {
  const [first, last] = [gaps[0]?.words ?? [], gaps.at(-1)?.words ?? []];
  const namesFollow = last.some(isName) && !first.some(isName);
  const labels: string[][] = [];
  let hasUnit = false;
  for (const [index, after] of gaps.slice(1).entries()) {
    const gap = gaps[index] as Gap;
    const isLast = index === gaps.length - 2;
    // The items of a list share the words before the first.
    const before: string[] =
      index > 0 && gap.isSeparator
        ? (labels.at(-1) ?? [])
        : gap.words.slice(Number(hasUnit)).slice(-LABEL_WORDS);
    hasUnit = after.startsWithUnit && !before.some(isName);
    const following = after.words.slice(0, namesFollow || isLast ? LABEL_WORDS : Number(hasUnit));
    labels.push([...(namesFollow && index > 0 ? [] : before), ...following]);
  }
  return labels;
}
