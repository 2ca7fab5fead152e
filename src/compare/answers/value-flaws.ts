import { folded, tokensOf } from "../tokens.ts";
import { type Exchange, type Mismatch, spotOf } from "./exchanges.ts";
import type { Field } from "./key/answer.ts";
import { SLOT } from "./key/patterns.ts";
import { expectedSpot, gives, isNamed, type Pair } from "./pairing.ts";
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
  const text =
    line.text.slice(expected.start, end) + (typed.trimEnd().includes(closing) ? closing : "");
  const isPhrase = inputs.words.size > 1 || /[^\p{L}\d]/u.test(text);
  return isPhrase && !folded(shown.statement.line.text).includes(folded(text));
}

/** Every computed field, with the first value that gives it in one exchange. */
type Rivals = { field: Field; given?: PrintedValue }[];

/** The words of a line, and the places of its numbers among them. */
const outlineOf = (line: string): string =>
  tokensOf(line)
    .flatMap(({ kind, text }) => (kind === "sign" ? [] : kind === "number" ? "#" : text))
    .join(" ");

/**
 * In the reference's own sentence, a value's place says what it is. Returns whether this value is
 * in its place among the others, or nothing if the sentence is another one or the order is free.
 */
function keepsPlace(shown: PrintedValue, field: Field, rivals: Rivals): boolean | undefined {
  const { fields, rule } = field.answer;
  const beside = rivals.filter(
    (one) =>
      one.field !== field &&
      one.field.answer === field.answer &&
      one.given?.statement === shown.statement,
  );
  const isOwnSentence =
    beside.length > 0 &&
    !rule.anyOrder &&
    !field.answer.isListed &&
    fields.some(({ names }) => names.length > 0) &&
    !fields.some(({ isList }) => isList) &&
    outlineOf(shown.statement.line.text) === outlineOf(rule.line.replaceAll(SLOT, " 0 "));
  if (!isOwnSentence) return undefined;
  return beside.every(({ field: other, given = shown }) => {
    const comesFirst = fields.indexOf(field) < fields.indexOf(other);
    return given.token.text === shown.token.text || comesFirst === shown.order < given.order;
  });
}

/** Whether a value's label and heading have words of the first field only, of these two. */
function leansTo(shown: PrintedValue, first: Field, second: Field): boolean {
  const heading = shown.statement.heading?.terms.map(({ text }) => text) ?? [];
  const said = [...shown.label, ...heading];
  const hasOwn = (own: Field, other: Field) =>
    own.words.some((word) => said.includes(word) && !other.words.includes(word));
  return hasOwn(first, second) && !hasOwn(second, first);
}

/**
 * Whether two values stand under each other's words. Fields may share every word with some other
 * field, as the count and the mean of evens and of odds do, and still differ from each other.
 */
const tradesLabels = (shown: PrintedValue, field: Field, rivals: Rivals): boolean =>
  rivals.some(
    ({ field: other, given }) =>
      given?.token.kind === shown.token.kind &&
      given.token.text !== shown.token.text &&
      leansTo(shown, other, field) &&
      leansTo(given, field, other),
  );

/**
 * Whether the value is labelled with another answer's name, and that name does not simply belong to
 * the neighbouring value.
 */
function isMisnamed(shown: PrintedValue, field: Field, rivals: Rivals): boolean {
  const isInPlace = keepsPlace(shown, field, rivals);
  if (isInPlace !== undefined) return !isInPlace;
  if (field.isKey || isNamed(shown, field)) return false;
  if (tradesLabels(shown, field, rivals)) return true;
  return rivals.some(({ field: other, given }) => {
    if (other === field || !isNamed(shown, other)) return false;
    // In "Ann's times are 4 and 7", a word and a number of one answer cannot be taken for each
    // other.
    if (other.answer === field.answer && given && given.token.kind !== shown.token.kind)
      return false;
    const isToldApart =
      given?.statement === shown.statement || given?.statement.wording !== shown.statement.wording;
    return !(given && isNamed(given, other) && isToldApart);
  });
}

/**
 * Finds the field that this value has changed places with. In the program's other runs, each of the
 * two places gives the other's value.
 */
function swappedWith(
  shown: PrintedValue,
  field: Field,
  { fieldOf }: SlotUsage,
  rivals: Rivals,
): Field | undefined {
  const other = fieldOf(shown.slot);
  if (!other || other === field || field.isList || other.isList) return undefined;
  const partners = field.answer.isListed
    ? shown.statement.values
    : rivals.flatMap((rival) => (rival.field === other && rival.given) || []);
  const isSwapped = partners.some(
    ({ slot, token }) => fieldOf(slot) === field && token.text !== shown.token.text,
  );
  return isSwapped ? other : undefined;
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
      isMisnamed(shown, field, rivals) ||
      (isSingle && isCoincidence(pair, exchange, usage, derived))
    )
      return { ...mismatch, doubt: "which-value" };
  }
  return undefined;
}
