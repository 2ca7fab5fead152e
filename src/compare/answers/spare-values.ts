import { groupBy, memoize } from "../../support/collections.ts";
import { mayBeMenuItem } from "../presentation/forms.ts";
import { linesOf } from "../segments.ts";
import { isSameValue, tokensOf, valueSet } from "../tokens.ts";
import { type Exchange, type Mismatch, spotOf } from "./exchanges.ts";
import { type ExpectedAnswer, shownFields } from "./key/answer.ts";
import type { AnswerKey } from "./key/key.ts";
import { gives, isNamed, type Pair } from "./pairing.ts";
import type { SlotUsage } from "./slot-usage.ts";
import type { ParsedRun, PrintedValue, Statement } from "./statements.ts";
import { zeroRowNames, zeroRowsIn } from "./zero-rows.ts";

/**
 * Only this many answers of a turn are tried against each spare value, which keeps the work linear.
 */
const MOST_COMPARED = 50;

/**
 * Checks a spare value in a slot where the program gives an answer. Such a value is wrong, or is
 * one answer too many, unless it only repeats something.
 */
function inAnswersPlace(
  shown: PrintedValue,
  exchange: Exchange,
  paired: Paired,
  usage: SlotUsage,
): Mismatch | "echo" | undefined {
  const { slot, token, statement } = shown;
  const before = paired.byShown.get(shown.follows)?.[0];
  const isPrompt = statement.line.role === "prompt";
  const sameSlotPair =
    slot.origin && slot.origin !== "counter" ? undefined : paired.bySlot.get(slot)?.[0];
  const sibling = isPrompt
    ? undefined
    : (sameSlotPair ?? (before?.field.isList ? before : undefined));
  const field = sibling?.field ?? (isPrompt ? undefined : usage.fieldOf(slot));
  if (!field) return undefined;
  const mismatch = { answers: [field.answer], actual: spotOf(shown) };
  const [own, another] = paired.byField.get(field) ?? [];
  if (!own) {
    const repeats =
      exchange.facts.length === 1 &&
      [...paired.byField.values()].some(
        ([pair]) => pair && !pair.field.isList && gives(shown, pair),
      );
    // Beside a sentence that could not be read, the value may be part of that sentence. A zero may
    // be one that the reference leaves out.
    const isInDoubt =
      exchange.mismatches.some(({ doubt }) => doubt === "meaning") ||
      (token.text === "0" && exchange.facts.length > 0 && !field.isList);
    return repeats
      ? "echo"
      : { ...mismatch, ...(isInDoubt ? { doubt: "extra" } : { isLearnt: true }) };
  }
  if (another || field.isList) {
    // A row of zero may be one that the handout allows, and another heading may open another list.
    const isZeroRow = token.text === "0" && !field.isList && statement.values.length > 1;
    const isOtherList = sibling?.shown && sibling.shown.statement.heading !== statement.heading;
    if (isZeroRow || isOtherList) return { ...mismatch, doubt: "extra" };
    return { ...mismatch, isLearnt: sibling ? undefined : true };
  }
  if (gives(shown, own)) return "echo";
  // Numbers with no words all share a slot, so that slot may also hold inputs and other answers.
  if (statement.terms.length === 0 && sibling) {
    const isEcho = exchange.inputs.has(token) && !exchange.inputs.has(own.expected);
    return isEcho ? "echo" : { ...mismatch, doubt: "extra" };
  }
  return {
    ...mismatch,
    expected: { line: own.fact.source.line, token: own.expected },
    isLearnt: true,
  };
}

const isReported = ({ mismatches }: Exchange, answer: ExpectedAnswer): boolean =>
  mismatches.some(({ answers }) => answers.includes(answer));

interface Paired {
  bySlot: Map<PrintedValue["slot"] | undefined, Pair[]>;
  byShown: Map<PrintedValue | undefined, Pair[]>;
  byField: Map<Pair["field"], Pair[]>;
}

/** Checks whether a spare value is labelled with an answer's name without being that answer. */
function underAnswersName(
  shown: PrintedValue,
  exchange: Exchange,
  pairs: Pair[],
  isShown: (token: PrintedValue["token"]) => boolean,
): Mismatch | undefined {
  for (const fact of exchange.facts.slice(0, MOST_COMPARED))
    for (const [index, field] of fact.answer.fields.entries()) {
      const [expected] = fact.values[index] ?? [];
      const isInEmptyList = !expected && isNamed(shown, field) && shown.slot.origin !== "constant";
      if (isInEmptyList) return { answers: [fact.answer], actual: spotOf(shown), doubt: "extra" };
      if (
        expected?.kind !== shown.token.kind ||
        fact.answer.isListed ||
        field.isList ||
        !isNamed(shown, field)
      )
        continue;
      const isTyped = exchange.inputs.has(shown.token);
      const given = pairs.slice(0, MOST_COMPARED).find((pair) => pair.field === field)?.shown;
      // An optional value must be right if it is shown. An input under the answer's name may be the
      // program's real answer.
      const isSuspect = field.isOptional
        ? isTyped
          ? shownFields(fact.answer).length === 0 &&
            !shown.statement.values.some(({ token }) => isSameValue(expected, token))
          : !isShown(expected)
        : isTyped &&
          !shown.slot.origin &&
          exchange.inputs.has(expected) &&
          given?.statement !== shown.statement;
      if (isSuspect)
        return {
          answers: [fact.answer],
          actual: spotOf(shown),
          expected: { line: fact.source.line },
          doubt: "which-value",
        };
    }
  return undefined;
}

/** Checks whether an answer is said again under the name of a different one. */
function repeatedUnderOtherName(shown: PrintedValue, pairs: Pair[]): Mismatch | undefined {
  const singles = pairs
    .slice(0, MOST_COMPARED)
    .filter(({ field, shown: given }) => given && !field.isList && !field.answer.isListed);
  const named = singles.filter(({ field }) => isNamed(shown, field));
  const isMisnamed =
    !shown.slot.origin &&
    !shown.slot.isTyped &&
    singles.some((pair) => gives(shown, pair)) &&
    named.every((pair) => !gives(shown, pair) && pair.shown?.statement !== shown.statement);
  const [pair] = isMisnamed ? named : [];
  return (
    pair && {
      answers: [pair.field.answer],
      expected: { line: pair.fact.source.line },
      actual: spotOf(shown),
      doubt: "which-value",
    }
  );
}

/**
 * Whether the spare values are the quantity behind a category, which a program may show. There must
 * be one value in each turn, and each category must cover one range of those values. One may lie on
 * both sides of another, as "invalid" does around the sum of a triangle's angles.
 */
function showsQuantity(unexplained: Map<Exchange, PrintedValue[]>): boolean {
  const points = Array.from(unexplained, ([{ facts }, own]) => ({
    isPlain:
      facts.length > 0 &&
      facts.every(
        ({ answer }) => answer.needsWords && answer.fields.every(({ isOptional }) => isOptional),
      ),
    values: new Set(own.map(({ token }) => Number(token.text))),
    category: facts.map(({ answer }) => answer.rule.id).join(),
  }));
  if (!points.every(({ isPlain, values }) => isPlain && values.size === 1)) return false;
  const sorted = points
    .sort((a, b) => Math.min(...a.values) - Math.min(...b.values))
    .map(({ category }) => category);
  const ranges = sorted.filter((category, index) => category !== sorted[index - 1]);
  const inner = ranges[0] === ranges.at(-1) ? ranges.slice(1) : ranges;
  return inner.length > 1 && ranges.length < sorted.length && new Set(inner).size === inner.length;
}

/** Finds the slots that always say how many list items the whole run has, as in "12 rows shown". */
function itemCounters(paired: Map<Exchange, Pair[]>): Set<PrintedValue["slot"]> {
  const items = new Map<ParsedRun, number>();
  for (const [{ parsed }, pairs] of paired) {
    const own = pairs.filter(({ field }) => field.isList);
    items.set(parsed, (items.get(parsed) ?? 0) + own.length);
  }
  const printed = [...paired.keys()].flatMap(({ parsed, values }) =>
    values.map(({ slot, token, label }) => ({
      slot,
      isCount: label.length > 0 && Number(token.text) === (items.get(parsed) || undefined),
    })),
  );
  return new Set(
    [...groupBy(printed, ({ slot }) => slot)].flatMap(([slot, own]) =>
      own.every(({ isCount }) => isCount) ? slot : [],
    ),
  );
}

/**
 * Reports the spare values, which are the printed values that match no answer. A constant, a
 * counter, an input, a repeated answer and a value in `derived` are allowed.
 */
export function checkSpareValues(
  paired: Map<Exchange, Pair[]>,
  key: AnswerKey,
  usage: SlotUsage,
  derived: ReadonlySet<PrintedValue>,
): void {
  const rowNames = zeroRowNames(key);
  const referenceValues = memoize(({ compared }: ParsedRun) =>
    valueSet((key.lines.get(compared.golden) ?? []).flatMap(({ values }) => [...values])),
  );
  const menuValues = memoize(({ compared }: ParsedRun) =>
    valueSet(
      linesOf(compared.golden.turns)
        .filter(({ role, text }) => role === "prompt" && mayBeMenuItem(text))
        .flatMap(({ text }) =>
          tokensOf(text)
            .filter(({ kind }) => kind === "number")
            .slice(1),
        ),
    ),
  );
  const counters = itemCounters(paired);
  const unexplained = new Map<Exchange, PrintedValue[]>();

  for (const [exchange, pairs] of paired) {
    const { inputs, used, parsed } = exchange;
    const spare = exchange.values.filter((shown) => !used.has(shown) && !shown.isSpelled);
    if (spare.length === 0) continue;
    const zeroRows = rowNames ? zeroRowsIn(spare, rowNames) : new Set();
    const given = pairs.filter(({ shown }) => shown);
    const indexes = {
      bySlot: groupBy(given, ({ shown }) => shown?.slot),
      byShown: groupBy(given, ({ shown }) => shown),
      byField: groupBy(given, ({ field }) => field),
    };
    const isShown = valueSet(exchange.values.map(({ token }) => token));
    const isRepeat = ({ token }: PrintedValue) =>
      referenceValues(parsed)(token) ||
      pairs
        .slice(0, MOST_COMPARED)
        .some(({ expected, field }) => isSameValue(expected, token, field.answer.rule.tolerance));

    const answerLines = new Set(given.map(({ shown }) => shown?.statement));
    const looksLikeAnswer = (statement: Statement) =>
      !answerLines.has(statement) &&
      statement.line.role === "answer" &&
      statement.wording !== "#" &&
      usage.valueWordings.has(statement.wording);

    const found: Mismatch[] = [];
    const unaccounted: PrintedValue[] = [];
    for (const shown of spare.filter((one) => !zeroRows.has(one))) {
      const { slot, token, statement } = shown;
      const mismatch =
        inAnswersPlace(shown, exchange, indexes, usage) ??
        (isRepeat(shown)
          ? repeatedUnderOtherName(shown, pairs)
          : underAnswersName(shown, exchange, pairs, isShown));
      if (mismatch && mismatch !== "echo") found.push(mismatch);
      if (mismatch || isRepeat(shown) || derived.has(shown) || counters.has(slot)) continue;
      const isSuspect =
        slot.origin === "constant"
          ? looksLikeAnswer(statement)
          : slot.origin === "counter" && slot.countsFromElsewhere && answerLines.has(statement);
      if (slot.origin && !isSuspect) continue;
      // A number in one of the menu's options is treated as an input.
      const isTyped = inputs.has(token) || menuValues(parsed)(token);
      // A slot that mostly repeats an answer is wrong where it does not, even if it then shows an
      // input.
      if (isTyped && (slot.isTyped || usage.agreement.withAny(slot) <= 0.5)) continue;
      // A sentence that was printed once cannot show that its number depends on anything.
      const hasOwnWords = answerLines.has(statement)
        ? shown.label.length > 0 && !shown.follows
        : statement.terms.some((term) => term.token.kind === "word");
      if (slot.size > 1 || !hasOwnWords) unaccounted.push(shown);
    }
    // After a missing value, the rest of that answer was not paired.
    const broken = new Set(pairs.filter(({ shown }) => !shown).map(({ field }) => field.answer));
    const own = found.filter(
      ({ answers }) => !answers.some((one) => broken.has(one) && isReported(exchange, one)),
    );
    const worst = own.find(({ doubt }) => !doubt) ?? own[0];
    // Among shuffled items or unexplained data, a value may seem to be in an answer's place by chance.
    const isUnclear =
      unaccounted.length > 0 || exchange.mismatches.some(({ doubt }) => doubt === "order");
    if (worst)
      exchange.mismatches.push(isUnclear ? { ...worst, doubt: worst.doubt ?? "extra" } : worst);
    if (unaccounted.length > 0) unexplained.set(exchange, unaccounted);
  }

  if (showsQuantity(unexplained)) return;
  for (const [exchange, [first]] of unexplained) {
    // Spare values beside a wrong value count as part of the same mistake.
    const wrong = exchange.mismatches.find(({ expected }) => expected?.token);
    if (first)
      exchange.mismatches.push({
        answers: wrong?.answers ?? [],
        actual: spotOf(first),
        doubt: "extra",
      });
  }
}
