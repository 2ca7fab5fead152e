import { isSameValue } from "../tokens.ts";
import { type Exchange, type Mismatch, type Pair, spotOf } from "./exchanges.ts";
import { type Field, holdsItems, shownFields } from "./key/answer.ts";
import { gives, isNamed } from "./pairing.ts";
import type { SlotUsage } from "./slot-usage.ts";
import type { PrintedValue } from "./statements.ts";

/**
 * Only this many answers of a turn are tried against each spare value, which keeps the work linear.
 */
export const MOST_COMPARED = 50;

/** Whether the value is a fixed or repeated part of another answer, as the 5 of "5 - May: 18" is. */
const isOthersOptionalValue = (shown: PrintedValue, { answer }: Field, { facts }: Exchange) =>
  facts
    .slice(0, MOST_COMPARED)
    .some(
      (fact) =>
        fact.answer !== answer &&
        shown.statement.terms
          .slice(0, MOST_COMPARED)
          .some(
            ({ text, isContent }) =>
              isContent && fact.answer.terms.includes(text) && !answer.terms.includes(text),
          ) &&
        fact.answer.fields.some(
          ({ isOptional }, index) =>
            isOptional &&
            fact.values[index]?.slice(0, 1).some((one) => isSameValue(one, shown.token)),
        ),
    );

/**
 * Checks a spare value in a slot where the program gives an answer. Such a value is wrong, or is
 * one answer too many, unless it only repeats something.
 */
export function inAnswersPlace(
  shown: PrintedValue,
  exchange: Exchange,
  paired: Paired,
  usage: SlotUsage,
): Mismatch | "echo" | undefined {
  const { slot, token, statement } = shown;
  const before = paired.byShown.get(shown.follows)?.[0];
  const isPrompt = statement.line.role === "prompt";
  const [slotPair] = paired.bySlot.get(slot) ?? [];
  // A list that should pick some of the inputs, and keeps them all, looks like an echo.
  const picksInputs =
    slot.origin === "echo" && slotPair?.field.keepsTypedOrder && holdsItems(slotPair.field);
  const sameSlotPair =
    !slot.origin || slot.origin === "counter" || picksInputs ? slotPair : undefined;
  const extendsList =
    before &&
    (before.field.isList || (before.field.answer.isListed && slot === before.shown?.slot));
  const sibling = isPrompt ? undefined : (sameSlotPair ?? (extendsList ? before : undefined));
  const field = sibling?.field ?? (isPrompt ? undefined : usage.fieldOf(slot));
  if (!field || isOthersOptionalValue(shown, field, exchange)) return undefined;
  const mismatch = { answers: [field.answer], actual: spotOf(shown) };
  const [own, another] = paired.byField.get(field) ?? [];
  if (!own) {
    // "7 and 7 are equal" shares a slot with "7 is larger" only because both start with a number.
    const isOtherSentence = !usage.valueWordings.has(statement.wording);
    if (isOtherSentence && exchange.used.has(statement) && exchange.inputs.has(token))
      return "echo";
    const repeats =
      exchange.facts.length === 1 &&
      exchange.facts[0]?.values.some(
        ([expected, more]) => expected && !more && gives(shown, { field, expected }),
      );
    // Beside a sentence that could not be read, the value may be part of that sentence. A zero may
    // be one that the reference leaves out, and a game that goes on may show its state after a refusal.
    const isInDoubt =
      exchange.mismatches.some(({ doubt }) => doubt === "meaning") ||
      ((token.text === "0" || !exchange.isLast) && exchange.facts.length > 0 && !field.isList);
    // "6 is larger than 6" is a second answer beside "6 equals 6".
    const isSecondAnswer =
      !isOtherSentence &&
      (paired.byShown.size > 0 || exchange.mentions.size > 0) &&
      !exchange.used.has(statement) &&
      statement.values.every((one) => !exchange.used.has(one));
    if (repeats) return isSecondAnswer ? { ...mismatch, doubt: "extra" } : "echo";
    return { ...mismatch, ...(isInDoubt ? { doubt: "extra" } : { isLearnt: true }) };
  }
  const isBeside = !shown.follows && own.shown?.statement === statement;
  // In "F(0) = 0", the index may have been taken for the item.
  if (!another && isBeside && gives(shown, own)) return "echo";
  if (another || field.isList || (field.answer.isListed && !isBeside)) {
    // A row of zero may be one that the handout allows, and another heading may open another list.
    const isZeroRow = token.text === "0" && !field.isList && statement.values.length > 1;
    const isOtherList = sibling?.shown && sibling.shown.statement.heading !== statement.heading;
    // A value outside the list may share its slot by chance, if that slot seldom holds an answer.
    const isLooselyPlaced =
      !before &&
      ((shown.label.length > 0 && usage.agreement.withAny(slot) < 0.5) ||
        token.kind !== own.expected.kind);
    if (isZeroRow || isOtherList || isLooselyPlaced) return { ...mismatch, doubt: "extra" };
    return { ...mismatch, isLearnt: sibling ? undefined : true };
  }
  if (gives(shown, own)) return "echo";
  // Lines that only start alike, such as "90 seconds are" and "30 seconds", share a slot. It may
  // then hold inputs and other answers too.
  const isShared =
    statement.terms.length === 0 || own.shown?.statement.wording !== statement.wording;
  const isEcho = exchange.inputs.has(token) && !exchange.inputs.has(own.expected);
  if (sibling && isShared) return isEcho ? "echo" : { ...mismatch, doubt: "extra" };
  if (own.shown?.statement === statement) return { ...mismatch, doubt: "extra" };
  return {
    ...mismatch,
    expected: { line: own.fact.source.line, token: own.expected },
    isLearnt: true,
  };
}

interface Paired {
  bySlot: Map<PrintedValue["slot"] | undefined, Pair[]>;
  byShown: Map<PrintedValue | undefined, Pair[]>;
  byField: Map<Pair["field"], Pair[]>;
}

/** Checks whether a spare value is labelled with an answer's name without being that answer. */
export function underAnswersName(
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
export function repeatedUnderOtherName(shown: PrintedValue, pairs: Pair[]): Mismatch | undefined {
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
