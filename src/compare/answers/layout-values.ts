import { isCommand } from "../presentation/forms.ts";
import { type Token, valueSet } from "../tokens.ts";
import type { Absence } from "./absent-values.ts";
import type { Exchange, Pair } from "./exchanges.ts";
import { holdsItems, isSubject, shownFields } from "./key/answer.ts";
import type { SlotUsage } from "./slot-usage.ts";

/** Whether the program printed every computed value of an answer that has fixed ones too. */
function hasAllButFixed(pairs: Pair[], { values }: Exchange): boolean {
  const isPrinted = valueSet(values.map(({ token }) => token));
  const computed = pairs.filter(({ field }) => !field.isFixed);
  // "Class A: 3 tickets" has nothing but a fixed name and a typed value.
  const repeatsInput = pairs[0]?.field.answer.fields.some(({ source }) => source === "echo");
  return (
    (computed.length > 0 || repeatsInput === true) &&
    computed.every(({ expected }) => isPrinted(expected))
  );
}

/** Whether rows such as "pen 2 1.50 3.00" have every value but the typed ones before the last. */
function lacksOnlyTyped(
  { field, expected }: Pair,
  pairs: Pair[],
  { values, inputs }: Exchange,
): boolean {
  const { isListed, fields } = field.answer;
  const opensWithInput =
    inputs.numbers.length > 1 &&
    inputs.numbers.every((typed, at) => pairs[at]?.expected.text === typed.text);
  const isRow =
    field.isList &&
    field.source === "computed" &&
    ((isListed && fields.length > 1) || opensWithInput);
  if (!isRow || !inputs.has(expected)) return false;
  const isPrinted = valueSet(values.map(({ token }) => token));
  return pairs.every((pair, at) => {
    const isLast = pairs[at + 1]?.fact !== pair.fact;
    return isPrinted(pair.expected) || (!isLast && inputs.has(pair.expected));
  });
}

const LIMIT = /\b(?:must be|cannot be|at least|at most|deve ser|não pode ser|pelo menos)\b/i;

const isRoman = ({ raw }: Token): boolean => /^[IVX]+$/.test(raw);

/** Whether a program that has no Roman numerals may say "Quadrant 2" for "Quadrant II". */
const mayBeInOtherNumerals = (
  { field, expected }: Pair,
  { statements }: Exchange,
  usage: SlotUsage,
) =>
  isRoman(expected) &&
  !holdsItems(field) &&
  !usage.given.has(field) &&
  !statements.some(({ terms }) => terms.some(({ token }) => isRoman(token)));

/**
 * Whether a missing value may belong to the reference's own layout or wording, and be no result. A
 * program with another layout would rightly have some other number there, or none.
 */
export function mayBeLayout({ pair, pairs, exchange, usage }: Absence): boolean {
  const { field, fact } = pair;
  // A table with the same rows in every run may head them "1 to 25" for "0 to 25", or not at all.
  const isRowHeading = field.isFixed && hasAllButFixed(pairs, exchange);
  // Rows such as "72 passed" can be told by their order, with another subject or with none.
  const lacksSubject =
    isSubject(field) ||
    shownFields(field.answer).some((one) => isSubject(one) && !usage.agreement.isGiven(one));
  // The 1 of "must be at least 1" may be a rule, which one scenario cannot show.
  const { text } = fact.source.line;
  const isRule = (LIMIT.test(text) || isCommand(text)) && !usage.given.has(field);
  return (
    isRowHeading ||
    lacksSubject ||
    isRule ||
    lacksOnlyTyped(pair, pairs, exchange) ||
    mayBeInOtherNumerals(pair, exchange, usage)
  );
}
