import { isComplaint } from "../presentation/forms.ts";
import { type Exchange, type Mismatch, type Pair, spotOf } from "./exchanges.ts";
import { isExplanation } from "./explanations.ts";
import { holdsItems } from "./key/answer.ts";
import { deniesConstant } from "./naming.ts";
import type { SlotUsage } from "./slot-usage.ts";
import type { Statement } from "./statements.ts";
import { NOT, spelledNumber } from "./terms.ts";
import { gives } from "./value-match.ts";

/** A value that was not found, among the `pairs` of its answer. */
export interface Absence {
  pair: Pair;
  pairs: Pair[];
  exchange: Exchange;
  usage: SlotUsage;
}

/** "There are no odd numbers" gives a count of zero, if the program counts them in other runs. */
function zeroInWords(
  { pair: { field, expected }, pairs, usage }: Absence,
  lines: Statement[],
): Statement | undefined {
  if (expected.text !== "0" || pairs.length > 1 || field.isList || !usage.given.has(field))
    return undefined;
  // "Not found" is another answer than "Found at position 0".
  if (field.answer.rivals.some(({ terms, needsWords }) => needsWords && terms.includes(NOT)))
    return undefined;
  const denial =
    lines.find((one) => deniesConstant(one, field.answer)) ??
    lines.find(({ terms }) =>
      terms.some(({ text }) => field.names.some((name) => text === NOT + name)),
    );
  return denial && !isComplaint(denial.line.text) ? denial : undefined;
}

/**
 * "They are equal" or "the first is greater" may well say what the reference says with a number.
 */
function numberInWords(
  { pair: { field, expected }, pairs, exchange, usage }: Absence,
  lines: Statement[],
): Statement | undefined {
  const isAbsent = expected.kind === "number" && pairs.every(({ shown }) => !shown);
  if (!isAbsent || lines.some(({ line }) => isComplaint(line.text))) return undefined;
  return lines.find(
    ({ wording, terms, content }) =>
      !usage.valueWordings.has(wording) &&
      (usage.given.has(field)
        ? content.length > 0
        : exchange.inputs.has(expected) && terms.some(({ text }) => field.names.includes(text))),
  );
}

/**
 * Only the first lines of an answer are searched for a wrong value, which keeps the work linear.
 */
const MOST_TRIED = 20;

/** A handout may allow a zero to be left out, or ask only for the result that a value leads to. */
function mayBeLeftOut({ pair, pairs, exchange, usage }: Absence): boolean {
  const { field, expected } = pair;
  const { facts, used } = exchange;
  const isNone = /^\p{L}/u.test(expected.raw) && (spelledNumber(expected) ?? expected).text === "0";
  if ((isNone || (expected.text === "0" && !holdsItems(field))) && used.size > 0) return true;
  const hasSpareBeside = pairs
    .slice(0, MOST_TRIED)
    .some(({ shown }) =>
      shown?.statement.values.some((one) => !used.has(one) && !one.slot.origin && !one.isSpelled),
    );
  if (isExplanation(pair, usage) && !hasSpareBeside) return true;
  const hasCategory = facts.some(({ answer }) => answer.needsWords && !answer.isDoubtful);
  return hasCategory && !usage.given.has(field);
}

/** Whether a value is due before any input, as a price is, and no other opens the program's run. */
const lacksStartingValue = ({ pair: { fact }, exchange }: Absence): boolean =>
  fact.source.line.turn === 0 &&
  fact.source.golden.turns.length > 1 &&
  exchange.inputs.sourcesAt(0).size === 0 &&
  exchange.values.every(({ statement: { line } }) => line.turn > 0 || line.role === "prompt");

/**
 * Describes a value that has no other in its place. `lines` holds the replies that give no other
 * answer. Returns nothing if one of them says the value in words.
 */
export function absentValue(absence: Absence, lines: Statement[]): Partial<Mismatch> | undefined {
  const { pair, exchange } = absence;
  // The right value was taken for a constant, but the program printed nothing else.
  const [only, other] = exchange.values.filter(({ statement }) => statement.line.role !== "prompt");
  if (only && !other && !exchange.used.has(only) && only.slot.origin && gives(only, pair)) {
    exchange.used.add(only);
    return { actual: spotOf(only), doubt: "which-value" };
  }
  const zero = zeroInWords(absence, lines);
  if (zero) {
    exchange.used.add(zero);
    return undefined;
  }
  const inWords = numberInWords(absence, lines);
  if (inWords)
    return {
      expected: { line: pair.fact.source.line },
      actual: { line: inWords.line },
      doubt: "meaning",
    };
  if (mayBeLeftOut(absence) || lacksStartingValue(absence)) return { doubt: "omitted" };
  const { kind } = pair.expected;
  const lastLine = exchange.statements.findLast(({ line }) => line.role === "answer");
  const reply = kind === "drawn" ? lastLine : kind === "word" ? lines[0] : undefined;
  return { actual: reply && { line: reply.line } };
}
