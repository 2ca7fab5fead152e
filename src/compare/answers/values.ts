import { groupBy } from "../../support/collections.ts";
import { isComplaint } from "../presentation/forms.ts";
import { folded, isOneUnitOff, mayRoundAlike, valueSet } from "../tokens.ts";
import { agreementIn } from "./agreement.ts";
import { type Exchange, type Mismatch, spotOf } from "./exchanges.ts";
import { dropChancePairs, type Habits, habitsOf } from "./habits.ts";
import { type Answer, type Field, shownFields } from "./key/answer.ts";
import type { AnswerKey } from "./key/key.ts";
import { expectedSpot, gives, isNamed, type Pair, pairValues } from "./pairing.ts";
import type { Shown, Statement } from "./statements.ts";
import { NOT, opposes } from "./terms.ts";

/** The value that the submission gave in place of a missing one. */
function culpritFor(
  pair: Pair,
  after: number,
  exchange: Exchange,
  habits: Habits,
  given: (shown: Shown) => boolean,
): Shown | undefined {
  const { field } = pair;
  const suspicion = (shown: Shown): number => {
    const { slot, statement, isSpelled } = shown;
    const isItsSlot =
      habits.votes.get(slot, field) > 0 &&
      (!slot.origin || habits.fieldOf(slot) !== undefined || !habits.agreement.isGiven(field));
    const isComputed =
      !slot.origin &&
      !isSpelled &&
      !given(shown) &&
      !(slot.size > 1 && exchange.inputs.has(shown.token) && !isNamed(shown, field));
    if (statement.line.role === "prompt" && slot.origin) return 0;
    return (
      (isItsSlot ? 4 : 0) +
      (isComputed ? 2 : 0) +
      (isNamed(shown, field) && !isSpelled && (isComputed || isItsSlot || !habits.given.has(field))
        ? 1
        : 0)
    );
  };
  let [best, most]: [Shown | undefined, number] = [undefined, 0];
  for (const shown of exchange.values) {
    const own =
      exchange.used.has(shown) ||
      shown.token.kind !== pair.expected.kind ||
      (!field.isList && gives(shown, pair))
        ? 0
        : suspicion(shown);
    const rank = own && own + (shown.order > after ? 0.5 : 0);
    if (rank > most) [best, most] = [shown, rank];
  }
  return best;
}

/** All the values are there, in another order. */
function isShuffled(pairs: Pair[], exchange: Exchange, habits: Habits): boolean {
  const paired = new Set(pairs.map(({ shown }) => shown));
  const own = exchange.values.filter(
    (shown) =>
      paired.has(shown) ||
      (!exchange.used.has(shown) && !shown.isSpelled && habits.agreement.withAny(shown.slot) > 0.5),
  );
  const isRecord = new Set(pairs.map(({ field }) => field)).size > 1;
  const rowsOf = (rows: string[][]) =>
    rows
      .map((row) => row.sort().join(" "))
      .sort()
      .join("\n");
  const expected = Array.from(groupBy(pairs, ({ fact }) => fact).values(), (row) =>
    row.map((pair) => pair.expected.text),
  );
  const actual = Array.from(groupBy(own, ({ statement }) => statement).values(), (row) =>
    row.map(({ token }) => token.text),
  );
  if (isRecord) return rowsOf(expected) === rowsOf(actual);
  // A bare list is in the wrong order, while values that the student has named may be in any.
  const isLabelled =
    new Set(own.map(({ label }) => label.join())).size === own.length &&
    own.every(({ label }) => label.length > 0);
  return isLabelled && rowsOf([expected.flat()]) === rowsOf([actual.flat()]);
}

function missingValue(
  pairs: Pair[],
  exchange: Exchange,
  habits: Habits,
  isBackground: (statement: Statement) => boolean,
): Mismatch | undefined {
  const pair = pairs.find(({ shown }) => !shown);
  if (!pair) return undefined;
  const { field, expected, fact } = pair;
  const { rule } = field.answer;
  const mismatch = { answers: [field.answer], expected: expectedSpot(pair) };
  if (pairs.length > 1 && isShuffled(pairs, exchange, habits))
    return { ...mismatch, doubt: "order" };
  const after = Math.max(
    -1,
    ...pairs
      .slice(0, pairs.indexOf(pair))
      .slice(-1)
      .map(({ shown }) => shown?.order ?? -1),
  );
  const isGiven = valueSet(
    exchange.sources.flatMap(({ values }) =>
      [...values].filter((value) => !fact.values.some((own) => own.includes(value))),
    ),
  );
  const culprit = culpritFor(pair, after, exchange, habits, ({ token }) => isGiven(token));
  if (culprit) {
    exchange.used.add(culprit);
    // Languages round a tie in different directions, but a program that is always one unit off is wrong.
    const mayBeTie = habits.given.has(field) && isOneUnitOff(expected, culprit.token);
    const isClose =
      rule.tolerance === undefined && (mayBeTie || mayRoundAlike(expected, culprit.token));
    return { ...mismatch, actual: spotOf(culprit), doubt: isClose ? "rounding" : undefined };
  }
  if (rule.optional && pairs.every(({ shown }) => !shown)) return undefined;
  const own = exchange.statements.filter(
    (one) => one.line.role !== "prompt" && !isBackground(one) && !exchange.used.has(one),
  );
  // "They are equal" or "the first is greater" may well say what the reference says with a number.
  const inWords = own.find(
    ({ wording, terms }) =>
      !habits.valueWordings.has(wording) &&
      (habits.given.has(field)
        ? terms.some(({ isContent }) => isContent)
        : exchange.inputs.has(expected) && terms.some(({ text }) => field.names.includes(text))),
  );
  const isUntold = expected.kind === "number" && pairs.every(({ shown }) => !shown);
  if (inWords && isUntold && !own.some(({ line }) => isComplaint(line.text)))
    return {
      ...mismatch,
      expected: { line: fact.source.line },
      actual: { line: inWords.line },
      doubt: "meaning",
    };
  // A handout may let a zero go unsaid, or ask only for the category that a value leads to.
  const hasCategory = exchange.facts.some(({ answer }) => answer.needsWords && !answer.isDoubtful);
  const isUnsaidZero =
    expected.text === "0" && !field.isList && !field.answer.isListed && exchange.used.size > 0;
  if (isUnsaidZero || (hasCategory && !habits.given.has(field)))
    return { ...mismatch, doubt: "omitted" };
  const wordy = expected.kind === "word" ? own[0] : undefined;
  return { ...mismatch, actual: wordy && { line: wordy.line } };
}

/** Where the answer is one of the inputs, a line that repeats the inputs may show it only by chance. */
function isCoincidence(pair: Pair, exchange: Exchange, { agreement, votes }: Habits): boolean {
  const { shown, field, expected } = pair;
  if (!shown || !exchange.inputs.has(expected)) return false;
  const { slot, statement } = shown;
  const isFaithful = agreement.withField(slot, field) === 1;
  const spare = exchange.values.filter(
    (one) => !exchange.used.has(one) && !one.isSpelled && one.statement.line.role !== "prompt",
  );
  const others = spare.filter((one) => one.token.kind === expected.kind && !gives(one, pair));
  // Each of several echoes is right in its turn, whatever the program has computed.
  if (
    slot.origin &&
    !isFaithful &&
    others.some((one) => one.slot.origin && votes.get(one.slot, field) > 0)
  )
    return true;
  const rivals = others.filter((one) => one.statement === statement && !one.slot.origin);
  if (rivals.length === 0) return false;
  const isSaidTwice = spare.some((one) => one.statement === statement && gives(one, pair));
  if (isSaidTwice) return !isFaithful && rivals.some((one) => isNamed(one, field));
  if (!isFaithful) return true;
  if (!rivals.every(({ token }) => exchange.inputs.has(token))) return slot.size === 1;
  // In "9 is greater than 3" and "the greatest is 9, the least is 3", the first value of the clause is meant.
  const isInNamedClause = statement.terms.some(
    ({ text, clause }) => clause === shown.clause && field.names.includes(text),
  );
  return (
    !isInNamedClause ||
    rivals.some(({ clause, order }) => clause === shown.clause && order < shown.order)
  );
}

/** A table's rows need no numbers, but "7 x 4 = 21" has the right value in the wrong row. */
function isMiscounted({ fact, shown }: Pair, { used }: Exchange): boolean {
  const index = fact.answer.fields.findIndex(({ isCounter }) => isCounter);
  const [expected] = fact.values[index] ?? [];
  const row = shown?.statement.values ?? [];
  if (!expected || row.length !== fact.values.length) return false;
  const counters = row.filter((one) => one.slot.origin === "counter" && !used.has(one));
  return counters.length > 0 && counters.every(({ token }) => token.text !== expected.text);
}

const RECENT_TURNS = 4;

/** In a text that was made from a typed one, such as a cipher, the spaces and the punctuation are part of the value. */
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
type Rivals = { field: Field; given?: Shown }[];

/** The value stands under another answer's name, and that name is not simply the neighbouring value's. */
function isMisnamed(shown: Shown, field: Field, rivals: Rivals): boolean {
  if (field.isKey || isNamed(shown, field)) return false;
  return rivals.some(({ field: other, given }) => {
    if (other === field || !isNamed(shown, other)) return false;
    const isToldApart =
      given?.statement === shown.statement || given?.statement.wording !== shown.statement.wording;
    return !(given && isNamed(given, other) && isToldApart);
  });
}

/** What is wrong with values that are all there. */
function flawIn(
  pairs: Pair[],
  exchange: Exchange,
  habits: Habits,
  rivals: Rivals,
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
      expected.decimals === decimals &&
      shown.token.decimals !== decimals
    )
      return { ...mismatch, isFormatting: true };
    const isDenied =
      field.names.some((name) => shown.label.includes(NOT + name)) ||
      opposes(shown.label, field.names);
    if (isMiscounted(pair, exchange) || isRespelled(pair, pairs))
      return { ...mismatch, doubt: "which-value" };
    const isSingle = !field.isList && !field.answer.isListed;
    if (
      isDenied ||
      isMisnamed(shown, field, rivals) ||
      (isSingle && isCoincidence(pair, exchange, habits))
    )
      return { ...mismatch, doubt: "which-value" };
  }
  return undefined;
}

/** Finds each value that the reference computed in what the submission printed. */
export function matchValues(
  exchanges: Exchange[],
  key: AnswerKey,
  isBackground: (statement: Statement) => boolean,
) {
  const agreement = agreementIn(exchanges);
  const paired = new Map(exchanges.map((exchange) => [exchange, pairValues(exchange, agreement)]));
  dropChancePairs(paired, agreement);
  const habits = habitsOf([...paired.values()].flat(), agreement);
  const fields = key.answers.flatMap(shownFields).filter(({ isKey }) => !isKey);
  for (const [exchange, pairs] of paired) {
    const byAnswer = groupBy(pairs, ({ field }): Answer => field.answer);
    const byField = groupBy(pairs, ({ field }) => field);
    const rivals =
      pairs.length > 0
        ? fields.map((field) => ({ field, given: byField.get(field)?.[0].shown }))
        : [];
    const found = Array.from(
      byAnswer.values(),
      (own) =>
        missingValue(own, exchange, habits, isBackground) ?? flawIn(own, exchange, habits, rivals),
    );
    for (const mismatch of found) if (mismatch) exchange.mismatches.push(mismatch);
  }
  return { habits, paired };
}
