import { groupBy } from "../../../support/collections.ts";
import { DIGIT_RUN, groupSeparatorOf, hasSeveralSeparators } from "../../tokens.ts";

/** The runs of digits in a text, with the points and commas inside them. */
export const digitsIn = (text: string): string[] => text.match(DIGIT_RUN) ?? [];

const mayHaveCommaGroups = (digits: string): boolean => groupSeparatorOf(digits) === ",";
const isSmallWhole = (digits: string): boolean => /^[1-9]\d{0,2}$/.test(digits);

/**
 * Whether `495` and `5,445` follow the same text and have the same unit. A program that is a
 * thousand times too large then fails there. A zero does not count, since it would get that right.
 */
function mixesWithWholeNumbers(texts: string[]): boolean {
  const placed = texts.flatMap((text) => {
    const gaps = text.split(DIGIT_RUN);
    return digitsIn(text).map((digits, at) => ({
      digits,
      place: `${at} ${gaps[at]} ${gaps[at + 1]?.trim().split(" ", 1)}`,
    }));
  });
  return [...groupBy(placed, ({ place }) => place).values()].some((own) => {
    const grouped = own.filter(({ digits }) => mayHaveCommaGroups(digits));
    const whole = own.filter(({ digits }) => isSmallWhole(digits));
    // One small number among many such as 1,609 may only have had no decimals to show.
    const isTelling =
      whole.length >= grouped.length || whole.some(({ digits }) => digits.length === 3);
    return grouped.length > 0 && isTelling;
  });
}

/** The separator that parts thousands in the reference's lines, if something in them shows it. */
export function thousandsSeparatorOf(texts: string[]): string | undefined {
  const numbers = texts.flatMap(digitsIn);
  // A second separator shows what the first one is for.
  const separator = numbers.filter(hasSeveralSeparators).map(groupSeparatorOf).find(Boolean);
  if (separator) return separator;
  const withComma = numbers.filter((digits) => digits.includes(","));
  if (withComma.length === 0 || !withComma.every(mayHaveCommaGroups)) return undefined;
  const isEnglish = texts.some((text) => /(?<!R)\$ ?\d|\d\.\d/.test(text));
  return isEnglish || mixesWithWholeNumbers(texts) ? "," : undefined;
}
