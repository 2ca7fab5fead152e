import {
  isOneUnitOff,
  isSameValue,
  mayRoundAlike,
  otherReadingOf,
  type Token,
  valueSet,
} from "../tokens.ts";
import { type Exchange, type Mismatch, type Pair, spotOf } from "./exchanges.ts";
import { holdsItems } from "./key/answer.ts";
import { hasOtherOutcome } from "./opposites.ts";
import { quantityOf } from "./quantities.ts";
import type { SlotUsage } from "./slot-usage.ts";
import type { PrintedValue } from "./statements.ts";
import { stemOf } from "./terms.ts";
import { gives, isNamed } from "./value-match.ts";

/** Only the first values of a turn are tried in other units, which keeps the work linear. */
const MOST_TRIED = 20;

/** Finds the value that the submission most likely printed in place of a missing one. */
export function substituteFor(
  pair: Pair,
  pairs: Pair[],
  exchange: Exchange,
  usage: SlotUsage,
): PrintedValue | undefined {
  const { field, fact } = pair;
  const after = pairs[pairs.indexOf(pair) - 1]?.shown?.order ?? -1;
  const isAnotherResult = valueSet(
    exchange.sources.flatMap(({ values }) =>
      [...values].filter((value) => !fact.values.some((own) => own.includes(value))),
    ),
  );
  // A count that is always one off still looks like a counter.
  const mayBeMiscount = !holdsItems(field) && !usage.given.has(field);
  const likelihoodOf = (shown: PrintedValue): number => {
    const { slot, statement, isSpelled } = shown;
    const isItsSlot =
      usage.votes.get(slot, field) > 0 &&
      (!slot.origin || usage.fieldOf(slot) !== undefined || !usage.agreement.isGiven(field));
    const isComputed =
      (!slot.origin || (slot.origin === "counter" && mayBeMiscount)) &&
      !isSpelled &&
      !isAnotherResult(shown.token) &&
      !(slot.size > 1 && exchange.inputs.has(shown.token) && !isNamed(shown, field));
    if (statement.line.role === "prompt" && slot.origin) return 0;
    // An input that the reference repeats too is no attempt at a computed value.
    const isOthersEcho = slot.origin === "echo" && isAnotherResult(shown.token);
    if (isOthersEcho && field.source === "computed" && !isNamed(shown, field)) return 0;
    return (
      (isItsSlot ? 4 : 0) +
      (isComputed ? 2 : 0) +
      (isNamed(shown, field) && !isSpelled && (isComputed || isItsSlot || !usage.given.has(field))
        ? 1
        : 0)
    );
  };
  let [best, most]: [PrintedValue | undefined, number] = [undefined, 0];
  for (const shown of exchange.values) {
    const own =
      exchange.used.has(shown) || shown.token.kind !== pair.expected.kind || gives(shown, pair)
        ? 0
        : likelihoodOf(shown);
    const rank = own && own + (shown.order > after ? 0.5 : 0);
    if (rank > most) [best, most] = [shown, rank];
  }
  return best;
}

/** Whether one side has a percentage where the other has the same share as a fraction. */
function isOtherScale({ fact, expected }: Pair, { token, statement }: PrintedValue): boolean {
  const isPercentage = (text: string, { start, raw }: Token) =>
    /^ ?%/.test(text.slice(start + raw.length));
  const [wanted, said] = [
    isPercentage(fact.source.line.text, expected),
    isPercentage(statement.line.text, token),
  ];
  const [percentage, fraction] = wanted ? [expected, token] : [token, expected];
  const scaled = {
    ...percentage,
    text: String(Number(percentage.text) / 100),
    decimals: (percentage.decimals ?? 0) + 2,
  };
  return wanted !== said && isSameValue(scaled, fraction);
}

/**
 * Whether a whole number and the value after it give the expected one, as "2 min 30 s" gives 2.5.
 */
function isInSixtieths({ expected }: Pair, shown: PrintedValue): boolean {
  const { values } = shown.statement;
  const sixtieths = values[values.indexOf(shown) + 1]?.token.text;
  const total = Number(shown.token.text) + Number(sixtieths) / 60;
  const { value, error } = quantityOf(expected);
  return Boolean(expected.decimals) && Math.abs(total - value) <= error + 1 / 60;
}

/**
 * Whether a value never has the reference's sign, among several that are right. It may then be a
 * line of a bill, where a discount can be written with a minus or without one.
 */
const isDeduction = ({ field, expected }: Pair, { token }: PrintedValue, { given }: SlotUsage) =>
  !holdsItems(field) &&
  !given.has(field) &&
  given.size > 1 &&
  isSameValue(expected, { ...token, text: String(-Number(token.text)) });

/** Whether the reference's `1,250` may mean the other of 1250 and 1.25, which the program printed. */
function isOtherReading({ expected }: Pair, { token }: PrintedValue): boolean {
  const other = otherReadingOf(expected);
  return other !== undefined && (isSameValue(other, token) || mayRoundAlike(other, token));
}

const POSITION = /\b(?:position|index|indice|posic(?:ao|oes)|row|column|linha|coluna)/;

/** Whether a position is one off in a program that never gives it. It may count from 0 or from 1. */
const countsFromOtherStart = (
  { field, fact, expected }: Pair,
  { token }: PrintedValue,
  { agreement }: SlotUsage,
): boolean =>
  expected.decimals === 0 &&
  Math.abs(Number(expected.text) - Number(token.text)) === 1 &&
  !agreement.isGiven(field) &&
  fact.source.tokens.some(({ text }) => POSITION.test(text) && field.nearby.includes(stemOf(text)));

/**
 * Describes a value that stands in an expected one's place. It is a doubt if it may be the same.
 */
export function wrongValue(
  pair: Pair,
  substitute: PrintedValue,
  { values }: Exchange,
  usage: SlotUsage,
): Pick<Mismatch, "actual" | "doubt"> {
  const { field, expected } = pair;
  const actual = spotOf(substitute);
  const isInOtherUnits = values
    .slice(0, MOST_TRIED)
    .some((one) => !one.slot.origin && isInSixtieths(pair, one));
  const otherConventions = [isOtherScale, isOtherReading, isDeduction, countsFromOtherStart];
  if (isInOtherUnits || otherConventions.some((follows) => follows(pair, substitute, usage)))
    return { actual, doubt: "which-value" };
  // "Player 1 loses" may mean "Player 2 wins".
  if (hasOtherOutcome(substitute.statement.content, field.answer.content))
    return { actual, doubt: "which-value" };
  // Languages round a tie in different directions, but a program that is always one unit off is
  // wrong.
  const mayBeTie = usage.given.has(field) && isOneUnitOff(expected, substitute.token);
  const isClose =
    field.answer.rule.tolerance === undefined &&
    (mayBeTie || mayRoundAlike(expected, substitute.token));
  return { actual, doubt: isClose ? "rounding" : undefined };
}
