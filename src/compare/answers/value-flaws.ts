import { folded } from "../tokens.ts";
import type { Pair } from "./exchanges.ts";
import { type Exchange, type Mismatch, spotOf } from "./exchanges.ts";
import { isMisnamed, type Rivals, swappedWith } from "./misnamed-values.ts";
import { expectedSpot, gives, isNamed } from "./pairing.ts";
import type { SlotUsage } from "./slot-usage.ts";
import type { PrintedValue } from "./statements.ts";
import { NOT, opposes } from "./terms.ts";

/**
 * Whether the answer may be there only by chance, in a line that repeats the inputs or lists the
 * possible answers.
 */
function isCoincidence(
  pair: Pair,
  exchange: Exchange,
  { agreement, votes }: SlotUsage,
  derived: ReadonlySet<PrintedValue>,
): boolean {
  const { shown, field, expected } = pair;
  if (!shown) return false;
  const { slot, statement } = shown;
  const isAlwaysRight = agreement.withField(slot, field) === 1;
  const spare = exchange.values.filter(
    (one) => !exchange.used.has(one) && !one.isSpelled && one.statement.line.role !== "prompt",
  );
  const others = spare.filter((one) => one.token.kind === expected.kind && !gives(one, pair));
  // If several inputs or constants are printed, one of them is always right, whatever the program
  // has computed.
  if (
    slot.origin &&
    !isAlwaysRight &&
    others.some((one) => one.slot.origin && votes.get(one.slot, field) > 0)
  )
    return true;
  if (!exchange.inputs.has(expected)) return false;
  // "Both are equal: 9 = 13" repeats the inputs, and does not choose one of them.
  const onlyRepeats =
    slot.origin === "echo" &&
    !field.isCased &&
    others.some((one) => one.statement === statement && one.slot.origin === "echo") &&
    statement.values.every((one) => one.slot.origin || one.isSpelled) &&
    !statement.terms.some(({ text }) => field.words.includes(text));
  if (onlyRepeats && !spare.some((one) => one.statement === statement && gives(one, pair)))
    return true;
  // A slot that is always right, even where the answer was not typed, is not repeating an input.
  if (isAlwaysRight && !slot.isTyped) return false;
  const rivals = others.filter(
    (one) => one.statement === statement && !one.slot.origin && !derived.has(one),
  );
  if (rivals.length === 0) return false;
  const isSaidTwice = spare.some((one) => one.statement === statement && gives(one, pair));
  if (isSaidTwice) return !isAlwaysRight && rivals.some((one) => isNamed(one, field));
  if (!isAlwaysRight) return true;
  if (!rivals.every(({ token }) => exchange.inputs.has(token)))
    return slot.size === 1 && (!isNamed(shown, field) || rivals.some((one) => isNamed(one, field)));
  // In "9 is greater than 3" and "the greatest is 9, the least is 3", the first value of the clause
  // is meant.
  const isInNamedClause = statement.terms.some(
    ({ text, clause }) => clause === shown.clause && field.names.includes(text),
  );
  return (
    !isInNamedClause ||
    rivals.some(({ clause, order }) => clause === shown.clause && order < shown.order)
  );
}

/**
 * Whether a right value is in a wrongly numbered row, as in "7 x 4 = 21". Rows need not be numbered
 * at all.
 */
function isMiscounted({ fact, shown }: Pair, { used }: Exchange): boolean {
  const index = fact.answer.fields.findIndex(({ isCounter }) => isCounter);
  const [expected] = fact.values[index] ?? [];
  const row = shown?.statement.values ?? [];
  if (!expected || row.length !== fact.values.length) return false;
  const counters = row.filter((one) => one.slot.origin === "counter" && !used.has(one));
  return counters.length > 0 && counters.every(({ token }) => token.text !== expected.text);
}

const RECENT_TURNS = 4;

/**
 * Whether a text made from typed text, such as a cipher, has other spaces or punctuation than the
 * reference's. They are part of such a value.
 */
function isRespelled(pair: Pair, pairs: Pair[]): boolean {
  const { fact, field, expected, shown } = pair;
  if (!field.isText || pair !== pairs[0] || !shown) return false;
  const { line, inputs, golden } = fact.source;
  const typed = golden.turns
    .slice(Math.max(line.turn - RECENT_TURNS, 0), line.turn + 1)
    .map(({ input }) => input ?? "")
    .join("\n");
  const last = pairs.findLast((other) => other.fact === fact)?.expected ?? expected;
  const end = last.start + last.raw.length;
  const closing = /^[^\s\p{L}\d]*/u.exec(line.text.slice(end))?.[0] ?? "";
  // The closing sign ends the reference's sentence, unless it was typed or follows an initial.
  const isOwnSign = typed.trimEnd().includes(closing) || last.raw.length === 1;
  const text = line.text.slice(expected.start, end) + (isOwnSign ? closing : "");
  const isPhrase = inputs.words.size > 1 || /[^\p{L}\d]/u.test(text);
  return isPhrase && !folded(shown.statement.line.text).includes(folded(text));
}

/** Checks values that were all found, for a wrong format, label or row, or a match by chance. */
export function flawIn(
  pairs: Pair[],
  exchange: Exchange,
  usage: SlotUsage,
  rivals: Rivals,
  derived: ReadonlySet<PrintedValue>,
): Mismatch | undefined {
  for (const pair of pairs) {
    const { field, shown, expected } = pair;
    if (!shown) continue;
    const mismatch = {
      answers: [field.answer],
      expected: expectedSpot(pair),
      actual: spotOf(shown),
    };
    const { decimals } = field.answer.rule;
    if (
      decimals !== undefined &&
      expected.kind === "number" &&
      (expected.decimals === decimals || field.answer.fields.length === 1) &&
      shown.token.decimals !== decimals
    )
      return { ...mismatch, isFormatting: true };
    if (pair.isVerbatim) continue;
    const isDenied =
      field.names.some((name) => shown.label.includes(NOT + name)) ||
      opposes(shown.label, field.names);
    if (isMiscounted(pair, exchange) || isRespelled(pair, pairs))
      return { ...mismatch, doubt: "which-value" };
    // A row's name cannot be in doubt, so the count beside it is wrong.
    const swapped = swappedWith(shown, field, usage, rivals);
    if (swapped?.isKey || (swapped && field.isKey))
      return { ...mismatch, actual: { line: shown.statement.line }, isLearnt: true };
    const isSingle = !field.isList && !field.answer.isListed;
    if (
      isDenied ||
      swapped ||
      isMisnamed(shown, pair, rivals) ||
      (isSingle && isCoincidence(pair, exchange, usage, derived))
    )
      return { ...mismatch, doubt: "which-value" };
  }
  return undefined;
}
