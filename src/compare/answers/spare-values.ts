import { groupBy, memoize, once } from "../../support/collections.ts";
import { mayBeMenuItem } from "../presentation/forms.ts";
import { linesOf } from "../segments.ts";
import { isSameValue, tokensOf, valueSet } from "../tokens.ts";
import { type Exchange, type Mismatch, type Pair, spotOf } from "./exchanges.ts";
import {
  fixedPrompts,
  itemCounters,
  showsQuantity,
  smallWordsOfEveryRun,
} from "./harmless-values.ts";
import { type ExpectedAnswer, holdsItems } from "./key/answer.ts";
import type { AnswerKey } from "./key/key.ts";
import {
  inAnswersPlace,
  MOST_COMPARED,
  repeatedUnderOtherName,
  underAnswersName,
} from "./misplaced-values.ts";
import type { SlotUsage } from "./slot-usage.ts";
import type { ParsedRun, PrintedValue, Statement } from "./statements.ts";
import { gives } from "./value-match.ts";
import { zeroRowNames, zeroRowsIn } from "./zero-rows.ts";

const isReported = ({ mismatches }: Exchange, answer: ExpectedAnswer): boolean =>
  mismatches.some(({ answers }) => answers.includes(answer));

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

/** Whether a line before the first read shows a variable that has not been given its value yet. */
const isPremature = ({ line, values }: Statement): boolean =>
  line.turn === 0 && line.role === "fixed" && values.every(({ token }) => Number(token.text) <= 0);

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
  const ownWords = once(() => smallWordsOfEveryRun([...paired.keys()]));
  // A running total may rightly be shown before the first read.
  const answersInOneTurn = once(() =>
    [...key.facts.values()].every(
      (facts) => new Set(facts.map(({ source }) => source.line.turn)).size <= 1,
    ),
  );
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
      (statement.line.role === "answer" || (isPremature(statement) && answersInOneTurn())) &&
      statement.wording !== "#" &&
      usage.valueWordings.has(statement.wording);

    const found: Mismatch[] = [];
    const unaccounted: PrintedValue[] = [];
    const isInSentence = ({ token, follows }: PrintedValue) =>
      token.kind === "word" && !indexes.byShown.has(follows) && ownWords().has(token.text);
    for (const shown of spare.filter((one) => !zeroRows.has(one) && !isInSentence(one))) {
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
