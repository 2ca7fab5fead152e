import { groupBy, memoize, once } from "../../support/collections.ts";
import { mayBeMenuItem } from "../presentation/forms.ts";
import { linesOf } from "../segments.ts";
import { isSameValue, tokensOf, valueSet } from "../tokens.ts";
import { type Exchange, type Mismatch, type Pair, spotOf } from "./exchanges.ts";
import { type ExpectedAnswer, holdsItems } from "./key/answer.ts";
import type { AnswerKey } from "./key/key.ts";
import {
  inAnswersPlace,
  MOST_COMPARED,
  repeatedUnderOtherName,
  underAnswersName,
} from "./misplaced-values.ts";
import { gives } from "./pairing.ts";
import type { SlotUsage } from "./slot-usage.ts";
import type { ParsedRun, PrintedValue, Statement } from "./statements.ts";
import { zeroRowNames, zeroRowsIn } from "./zero-rows.ts";

const isReported = ({ mismatches }: Exchange, answer: ExpectedAnswer): boolean =>
  mismatches.some(({ answers }) => answers.includes(answer));

/**
 * Whether the spare values are the quantity behind a category, which a program may show. There must
 * be one value in each turn, and each category must cover one range of those values. One category may lie on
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

/** Makes a test for the prompts that every run has at the same turn, whatever was typed. */
function fixedPrompts(exchanges: Exchange[]): (statement: Statement) => boolean {
  const runs = new Set(exchanges.map(({ parsed }) => parsed));
  const keyOf = ({ line }: Statement) => `${line.turn} ${line.text}`;
  const asked = once(() =>
    groupBy(
      [...runs].flatMap(({ statements }) => [
        ...new Set(statements.filter(({ line }) => line.role === "prompt").map(keyOf)),
      ]),
      (key) => key,
    ),
  );
  return (statement) =>
    runs.size > 1 &&
    statement.line.role === "prompt" &&
    asked().get(keyOf(statement))?.length === runs.size;
}

/**
 * Whether some other line has exactly the items of a list. The place where we found them may then
 * only show the input, or the program's working.
 */
function isGivenElsewhere(
  answer: ExpectedAnswer,
  pairs: Pair[],
  { statements }: Exchange,
): boolean {
  const own = pairs.filter(({ field }) => field.answer === answer && holdsItems(field));
  const slots = new Set(own.map(({ shown }) => shown?.slot));
  return statements.some(({ values, line }) => {
    const items = values.filter(
      ({ token, isSpelled }) => !isSpelled && token.kind === own[0]?.expected.kind,
    );
    return (
      line.role !== "prompt" &&
      items.length > 0 &&
      items.length === own.length &&
      own.every((pair, at) => items[at] && !slots.has(items[at].slot) && gives(items[at], pair))
    );
  });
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
  const isFixedPrompt = fixedPrompts([...paired.keys()]);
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
      byWording: groupBy(given, ({ shown }) => shown?.statement.wording),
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
      if ((slot.origin && !isSuspect) || isFixedPrompt(statement)) continue;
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
      unaccounted.length > 0 ||
      exchange.mismatches.some(({ doubt }) => doubt === "order") ||
      worst?.answers.some((answer) => isGivenElsewhere(answer, pairs, exchange));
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
