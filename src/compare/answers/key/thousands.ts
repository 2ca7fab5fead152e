import { groupBy } from "../../../support/collections.ts";
import type { Notation } from "../../tokens.ts";

const NUMBER = /\d+(?:[.,]\d+)*/g;
/** This may have three decimals, or be in thousands. */
const AMBIGUOUS = /^[1-9]\d{0,2},\d{3}$/;
/** A second mark shows what the first one is for. */
const GROUPED = /^[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?:\1\d{3}|(?!\1)[.,]\d+)$/;

const numbersIn = (text: string): string[] => text.match(NUMBER) ?? [];

/** Whether `495` and `5,445` stand between the same words. */
function mixesWithWholeNumbers(texts: string[]): boolean {
  const placed = texts.flatMap((text) => {
    const gaps = text.split(NUMBER).map((gap) => gap.trim().split(" "));
    return numbersIn(text).map((digits, at) => ({
      digits,
      place: `${gaps[at]?.at(-1)} ${gaps[at + 1]?.[0]}`,
    }));
  });
  return [...groupBy(placed, ({ place }) => place).values()].some((own) =>
    [AMBIGUOUS, /^\d{1,3}$/].every((form) => own.some(({ digits }) => form.test(digits))),
  );
}

/** The mark that parts thousands in the reference's lines, if something in them shows it. */
export function thousandsMarkOf(texts: string[]): Notation["thousands"] {
  const numbers = texts.flatMap(numbersIn);
  const mark = numbers.map((digits) => GROUPED.exec(digits)?.[1]).find(Boolean);
  if (mark) return mark === "," ? "," : ".";
  const withComma = numbers.filter((digits) => digits.includes(","));
  if (withComma.length === 0 || !withComma.every((digits) => AMBIGUOUS.test(digits)))
    return undefined;
  const isEnglish = texts.some((text) => /(?<!R)\$ ?\d|\d\.\d/.test(text));
  return isEnglish || mixesWithWholeNumbers(texts) ? "," : undefined;
}
