import { groupBy } from "../../support/collections.ts";
import { isComplaint } from "../presentation/forms.ts";
import { isOneUnitOff, isSameValue, mayRoundAlike, type Token, valueSet } from "../tokens.ts";
import { type Exchange, type Mismatch, type Pair, spotOf } from "./exchanges.ts";
import { isExplanation } from "./explanations.ts";
import { deniesConstant } from "./naming.ts";
import { expectedSpot, gives, isNamed } from "./pairing.ts";
import { quantityOf } from "./quantities.ts";
import type { SlotUsage } from "./slot-usage.ts";
import { inOtherSpelling } from "./spellings.ts";
import type { PrintedValue, Statement } from "./statements.ts";
import { NOT } from "./terms.ts";

/** Only the first values of a turn are tried in other units, which keeps the work linear. */
const MOST_TRIED = 20;

/** Finds the value that the submission most likely printed in place of a missing one. */
function substituteFor(
  pair: Pair,
  after: number,
  exchange: Exchange,
  usage: SlotUsage,
  given: (shown: PrintedValue) => boolean,
): PrintedValue | undefined {
  const { field } = pair;
  // A count that is always one off still looks like a counter.
  const mayBeMiscount = !field.answer.isListed && !field.isList && !usage.given.has(field);
  const likelihoodOf = (shown: PrintedValue): number => {
    const { slot, statement, isSpelled } = shown;
    const isItsSlot =
      usage.votes.get(slot, field) > 0 &&
      (!slot.origin || usage.fieldOf(slot) !== undefined || !usage.agreement.isGiven(field));
    const isComputed =
      (!slot.origin || (slot.origin === "counter" && mayBeMiscount)) &&
      !isSpelled &&
      !given(shown) &&
      !(slot.size > 1 && exchange.inputs.has(shown.token) && !isNamed(shown, field));
    if (statement.line.role === "prompt" && slot.origin) return 0;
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

/** Whether a whole number and the value after it give the expected one, as "2 min 30 s" gives 2.5. */
function isInSixtieths({ expected }: Pair, shown: PrintedValue): boolean {
  const { values } = shown.statement;
  const sixtieths = values[values.indexOf(shown) + 1]?.token.text;
  const total = Number(shown.token.text) + Number(sixtieths) / 60;
  const { value, error } = quantityOf(expected);
  return Boolean(expected.decimals) && Math.abs(total - value) <= error + 1 / 60;
}

/** Whether a value gives this answer as well as another, as in "the largest and smallest is 7". */
function servesBoth(shown: PrintedValue, pair: Pair): boolean {
  if (shown.slot.origin || !gives(shown, pair)) return false;
  const before = shown.statement.terms.filter(({ token }) => token.start < shown.token.start);
  const isAnd = (at: number) => /^(?:e|and|&|\/)$/.test(before[at]?.text ?? "");
  return before.some(
    ({ text }, at) => pair.field.names.includes(text) && [at - 2, at - 1, at + 1].some(isAnd),
  );
}

/** Whether the program printed every computed value of an answer that has fixed ones too. */
function hasAllButFixed(pairs: Pair[], { values }: Exchange): boolean {
  const isPrinted = valueSet(values.map(({ token }) => token));
  const computed = pairs.filter(({ field }) => !field.isFixed);
  return computed.length > 0 && computed.every(({ expected }) => isPrinted(expected));
}

/** Whether all the expected values were printed, but in another order. */
function isShuffled(pairs: Pair[], exchange: Exchange, usage: SlotUsage): boolean {
  const paired = new Set(pairs.map(({ shown }) => shown));
  const own = exchange.values.filter(
    (shown) =>
      paired.has(shown) ||
      (!exchange.used.has(shown) && !shown.isSpelled && usage.agreement.withAny(shown.slot) > 0.5),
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
  const omitsZero = pairs.some(({ field }) => field.answer.rule.omitZero);
  if (isRecord)
    return rowsOf(expected) === rowsOf(actual.filter((row) => !omitsZero || !row.includes("0")));
  // The reference did not choose the order of a list that it only picked out of the input.
  if (pairs.every(({ field }) => field.keepsTypedOrder))
    return [actual.flat(), ...actual].some((row) => rowsOf([row]) === rowsOf([expected.flat()]));
  // Any other list is wrong in another order, unless its values have labels of their own.
  const labels = own.map(({ label, statement }) => label.join() || statement.heading?.wording);
  const isLabelled = new Set(labels).size === own.length;
  return isLabelled && rowsOf([expected.flat()]) === rowsOf([actual.flat()]);
}

/**
 * Describes the first value of one answer that was not found, and what was printed instead. Returns
 * nothing if every value was found.
 */
export function missingValue(
  pairs: Pair[],
  exchange: Exchange,
  usage: SlotUsage,
  isBackground: (statement: Statement) => boolean,
  unread: ReadonlyMap<Pair, Statement>,
  near: ReadonlyMap<Pair, PrintedValue>,
): Mismatch | undefined {
  const missing = pairs.filter(({ shown }) => !shown);
  const pair =
    missing.find(
      (one) => !near.has(one) && (one.field.answer.isListed || !isExplanation(one, usage)),
    ) ?? missing[0];
  if (!pair) return undefined;
  const { field, expected, fact } = pair;
  const { rule } = field.answer;
  const mismatch = { answers: [field.answer], expected: expectedSpot(pair) };
  if (pairs.length > 1 && isShuffled(pairs, exchange, usage))
    return { ...mismatch, doubt: "order" };
  // A table with the same rows in every run may head them "1 to 25" for "0 to 25", or not at all.
  if (field.isFixed && hasAllButFixed(pairs, exchange)) return { ...mismatch, doubt: "omitted" };
  // Rows such as "72 passed" can be told by their order, without the input that each is about.
  if (
    field.source === "echo" &&
    field.answer.needsWords &&
    !field.isCased &&
    !usage.given.has(field)
  )
    return { ...mismatch, doubt: "omitted" };
  const respelled = inOtherSpelling(missing, exchange);
  if (respelled) {
    for (const one of respelled) exchange.used.add(one);
    return {
      ...mismatch,
      actual: respelled[0] && { line: respelled[0].statement.line },
      doubt: "which-value",
    };
  }
  const close = near.get(pair);
  if (close) {
    exchange.used.add(close);
    return { ...mismatch, actual: spotOf(close), doubt: "rounding" };
  }
  const isSingle = pairs.length === 1 && !field.isList;
  if (isSingle && exchange.values.some((one) => exchange.used.has(one) && servesBoth(one, pair)))
    return undefined;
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
  const substitute = substituteFor(pair, after, exchange, usage, ({ token }) => isGiven(token));
  const standIn = unread.get(pair);
  if (standIn)
    return {
      ...mismatch,
      expected: { line: fact.source.line },
      actual: { line: standIn.line },
      doubt: "meaning",
    };
  if (substitute) {
    exchange.used.add(substitute);
    // Languages round a tie in different directions, but a program that is always one unit off is
    // wrong.
    const mayBeTie = usage.given.has(field) && isOneUnitOff(expected, substitute.token);
    const isClose =
      rule.tolerance === undefined && (mayBeTie || mayRoundAlike(expected, substitute.token));
    const inOtherUnits = exchange.values
      .slice(0, MOST_TRIED)
      .some((one) => !one.slot.origin && isInSixtieths(pair, one));
    if (isOtherScale(pair, substitute) || inOtherUnits)
      return { ...mismatch, actual: spotOf(substitute), doubt: "which-value" };
    return { ...mismatch, actual: spotOf(substitute), doubt: isClose ? "rounding" : undefined };
  }
  if (rule.optional && pairs.every(({ shown }) => !shown)) return undefined;
  const own = exchange.statements.filter(
    (one) => one.line.role !== "prompt" && !isBackground(one) && !exchange.used.has(one),
  );
  // The right value was taken for a constant, but the program printed nothing else.
  const [only, other] = exchange.values.filter(({ statement }) => statement.line.role !== "prompt");
  if (only && !other && !exchange.used.has(only) && only.slot.origin && gives(only, pair)) {
    exchange.used.add(only);
    return { ...mismatch, actual: spotOf(only), doubt: "which-value" };
  }
  // "There are no odd numbers" gives a count of zero, if the program counts them in other runs.
  const denial =
    own.find((one) => deniesConstant(one, field.answer)) ??
    own.find(({ terms }) =>
      terms.some(({ text }) => field.names.some((name) => text === NOT + name)),
    );
  const isLoneZero = expected.text === "0" && pairs.length === 1 && !field.isList;
  if (isLoneZero && denial && usage.given.has(field) && !isComplaint(denial.line.text)) {
    exchange.used.add(denial);
    return undefined;
  }
  // "They are equal" or "the first is greater" may well say what the reference says with a number.
  const inWords = own.find(
    ({ wording, terms }) =>
      !usage.valueWordings.has(wording) &&
      (usage.given.has(field)
        ? terms.some(({ isContent }) => isContent)
        : exchange.inputs.has(expected) && terms.some(({ text }) => field.names.includes(text))),
  );
  const isNumberAbsent = expected.kind === "number" && pairs.every(({ shown }) => !shown);
  if (inWords && isNumberAbsent && !own.some(({ line }) => isComplaint(line.text)))
    return {
      ...mismatch,
      expected: { line: fact.source.line },
      actual: { line: inWords.line },
      doubt: "meaning",
    };
  // A handout may allow a zero to be left out, or ask only for the category that a value leads to.
  const hasCategory = exchange.facts.some(({ answer }) => answer.needsWords && !answer.isDoubtful);
  const isUnsaidZero =
    expected.text === "0" && !field.isList && !field.answer.isListed && exchange.used.size > 0;
  const hasSpareBeside = pairs
    .slice(0, MOST_TRIED)
    .some(({ shown }) =>
      shown?.statement.values.some(
        (one) => !exchange.used.has(one) && !one.slot.origin && !one.isSpelled,
      ),
    );
  // A typed letter that the reference confirms, such as M, may be spelt out or not repeated.
  const isReply = /^\p{L}$/u.test(expected.text) && !field.isList && exchange.inputs.has(expected);
  if (
    isUnsaidZero ||
    (isExplanation(pair, usage) && !hasSpareBeside) ||
    ((hasCategory || isReply) && !usage.given.has(field))
  )
    return { ...mismatch, doubt: "omitted" };
  const wordy = expected.kind === "word" ? own[0] : undefined;
  return { ...mismatch, actual: wordy && { line: wordy.line } };
}
