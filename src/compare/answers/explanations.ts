import type { Pair } from "./exchanges.ts";
import { shownFields } from "./key/answer.ts";
import type { SlotUsage } from "./slot-usage.ts";

/**
 * Whether a value of the reference may only explain the result beside it, in a program that does
 * not show such values. The handout may or may not ask for it.
 */
export function isExplanation({ field, fact, expected }: Pair, { agreement }: SlotUsage): boolean {
  if (field.isList || agreement.isGiven(field)) return false;
  const { text } = fact.source.line;
  // These are the 10 of "Tax (10%): 5", the 3 of "4 x 3 = 12", and the 3 of "8 is larger than 3".
  const isInBrackets =
    text.lastIndexOf("(", expected.start) > text.lastIndexOf(")", expected.start);
  const isOperand = /^ ?[-+x*/×] ?\d.*= ?-?\d|^ ?= ?-?\d/.test(
    text.slice(expected.start + expected.raw.length),
  );
  const [first, ...others] = shownFields(field.answer);
  const isTypedBeside =
    field.source !== "computed" &&
    others.length > 0 &&
    (field !== first || field.source === "echo");
  // The "c" of "c has position 3" is a letter of the typed word.
  const isTypedLetter =
    others.length > 0 &&
    /^\p{L}$/u.test(expected.text) &&
    fact.source.inputs.firstWords.some((word) => word.includes(expected.text));
  // The rate 0.1 may be shown again as 10%.
  const isTypedRate =
    text[expected.start + expected.raw.length] === "%" &&
    fact.source.inputs.has({ ...expected, text: String(Number(expected.text) / 100) });
  return isInBrackets || isOperand || isTypedBeside || isTypedLetter || isTypedRate;
}
