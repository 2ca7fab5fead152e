import type { Pair } from "./exchanges.ts";
import { onlyRepeatsInput } from "./repeated-input.ts";
import type { SlotUsage } from "./slot-usage.ts";

/** Whether a value is a step of the working, as the 10 of "Tax (10%): 5" or the 3 of "4 x 3 = 12". */
function isWorking({ field, fact, expected: { start, raw } }: Pair): boolean {
  const { text } = fact.source.line;
  const isInBrackets = text.lastIndexOf("(", start) > text.lastIndexOf(")", start);
  const isOperand = /^ ?[-+x*/×] ?\d.*= ?-?\d|^ ?= ?-?\d/.test(text.slice(start + raw.length));
  return !field.isList && (isInBrackets || isOperand);
}

/**
 * Whether a value of the reference may only explain the result beside it, in a program that does
 * not show such values. The handout may or may not ask for it.
 */
export const isExplanation = (pair: Pair, { agreement }: SlotUsage): boolean =>
  !agreement.isGiven(pair.field) && (onlyRepeatsInput(pair) || isWorking(pair));
