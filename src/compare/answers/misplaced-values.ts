import { isSameValue } from "../tokens.ts";
import { type Exchange, type Mismatch, type Pair, spotOf } from "./exchanges.ts";
import { type Field, holdsItems, isSubject, shownFields } from "./key/answer.ts";
import { withinTypedLine } from "./quoted-input.ts";
import type { SlotUsage } from "./slot-usage.ts";
import type { PrintedValue } from "./statements.ts";
import { gives, isNamed } from "./value-match.ts";

/**
 * Only this many answers of a turn are tried against each spare value, which keeps the work linear.
 */
export const MOST_COMPARED = 50;

/**
 * Whether the value is a fixed or repeated part of another answer, as the 5 of "5 - May: 18" is.
 */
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

/** What a spare value is: a harmless repeat, or a mismatch with these details. */
type SpareValueJudgement = "echo" | Partial<Mismatch>;

const DOUBT: SpareValueJudgement = { doubt: "extra" };

/** Judges a value in the place of an answer that the reference does not give in this turn. */
function whereNotDue(
  shown: PrintedValue,
  field: Field,
  exchange: Exchange,
  paired: Paired,
  usage: SlotUsage,
): SpareValueJudgement {
  const { token, statement } = shown;
  const { facts, used, inputs, mentions, mismatches, isLast } = exchange;
  // "7 and 7 are equal" shares a slot with "7 is larger" only because both start with a number.
  const isUsualSentence = usage.valueWordings.has(statement.wording);
  if (!isUsualSentence && used.has(statement) && inputs.has(token)) return "echo";
  const repeats = facts
    .slice(0, MOST_COMPARED)
    .some(({ values }) =>
      values.some(([expected, more]) => expected && !more && gives(shown, { field, expected })),
    );
  if (repeats && facts.length > 1) return DOUBT;
  if (repeats) {
    // "6 is larger than 6" is a second answer beside "6 equals 6".
    const isAnswered = paired.byShown.size > 0 || mentions.size > 0;
    const givesNothing = !used.has(statement) && statement.values.every((one) => !used.has(one));
    return isUsualSentence && isAnswered && givesNothing ? DOUBT : "echo";
  }
  // Beside a sentence that could not be read, the value may be part of that sentence.
  if (mismatches.some(({ doubt }) => doubt === "meaning")) return DOUBT;
  // The reference may leave out a zero, or the state of a game that goes on after a refusal.
  const mayBeUnsaid = (token.text === "0" || !isLast) && facts.length > 0 && !field.isList;
  return mayBeUnsaid ? DOUBT : { isLearnt: true };
}

/** Whether the reference has this typed value among its items, as the 9 of "Code: nffu bu 9". */
function isNextInReference({ follows, token }: PrintedValue, { byShown }: Paired): boolean {
  const [before] = byShown.get(follows) ?? [];
  const { fact, field, expected } = before ?? {};
  if (!fact || !field) return false;
  const index = fact.answer.fields.indexOf(field);
  const [next] = fact.values[index + 1] ?? [];
  return (
    fact.values[index]?.at(-1) === expected &&
    fact.answer.fields[index + 1]?.isOptional === true &&
    field.isText &&
    next?.text === token.text
  );
}

/** Judges one more item of a list. `sibling` is an item in the same slot, or just before it. */
function inList(
  shown: PrintedValue,
  own: Pair,
  sibling: Pair | undefined,
  paired: Paired,
  usage: SlotUsage,
  { inputs, parsed }: Exchange,
): SpareValueJudgement {
  const { slot, token, statement, label } = shown;
  // Under a list of divisors, the 12 of "12 has 6 divisors" starts a line just as an item does.
  const isOwnSentence = !paired.byWording.has(statement.wording) && statement.content.length > 0;
  // A copy of the typed line may stand before the list that was made from it.
  const isQuoted = withinTypedLine(statement.line, parsed.compared.run.turns);
  const isInQuote =
    isQuoted(token) &&
    own.shown?.statement === statement &&
    !isQuoted(own.shown.token) &&
    !paired.byShown.has(shown.follows);
  if (isInQuote || (isOwnSentence && inputs.has(token))) return "echo";
  if (isNextInReference(shown, paired)) return "echo";
  // A table of results may open with the typed value that they start from, as "Month 0" does.
  const isStart = own.field.source === "computed" && own.field.answer.isListed && inputs.has(token);
  const mayBeSeparator = token.kind === "drawn" && own.field.isList;
  if ((isStart || mayBeSeparator) && shown.order < (own.shown?.order ?? 0)) return DOUBT;
  // A row of zero may be one that the handout allows, and another heading may open another list.
  const isZeroRow = token.text === "0" && !own.field.isList && statement.values.length > 1;
  const isOtherList = sibling?.shown && sibling.shown.statement.heading !== statement.heading;
  // A value outside the list may share its slot by chance, if that slot seldom holds an answer.
  const isLooselyPlaced =
    !paired.byShown.has(shown.follows) &&
    ((label.length > 0 && usage.agreement.withAny(slot) < 0.5) || token.kind !== own.expected.kind);
  if (isZeroRow || isOtherList || isLooselyPlaced || isSubject(own.field)) return DOUBT;
  return sibling ? {} : { isLearnt: true };
}

/** Judges a second value in the place of a single answer, which `own` has given already. */
function besideAnswer(
  shown: PrintedValue,
  own: Pair,
  sibling: Pair | undefined,
  { inputs }: Exchange,
): SpareValueJudgement {
  const { token, statement } = shown;
  if (gives(shown, own)) return "echo";
  // Lines that only start alike, such as "90 seconds are" and "30 seconds", share a slot. It may
  // then hold inputs and other answers too.
  const isShared =
    statement.terms.length === 0 || own.shown?.statement.wording !== statement.wording;
  if (sibling && isShared) return inputs.has(token) && !inputs.has(own.expected) ? "echo" : DOUBT;
  if (own.shown?.statement === statement) return DOUBT;
  return { expected: { line: own.fact.source.line, token: own.expected }, isLearnt: true };
}

/** Finds a value of this turn that gives an answer from the same slot, or from the same list. */
function siblingOf(
  { slot, follows, token }: PrintedValue,
  { bySlot, byShown }: Paired,
): Pair | undefined {
  const [inSlot] = bySlot.get(slot) ?? [];
  // A list that should pick some of the inputs, and keeps them all, looks like an echo.
  const picksInputs =
    slot.origin === "echo" && inSlot?.field.keepsTypedOrder && holdsItems(inSlot.field);
  if (inSlot && (!slot.origin || slot.origin === "counter" || picksInputs)) return inSlot;
  const [before] = byShown.get(follows) ?? [];
  const isLikeItem =
    slot === follows?.slot ||
    (before?.field.answer.fields.length === 1 &&
      slot.isTyped &&
      token.kind === follows?.token.kind);
  const isSameList = before?.field.isList || (before?.field.answer.isListed && isLikeItem);
  return isSameList ? before : undefined;
}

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
  if (shown.statement.line.role === "prompt") return undefined;
  const sibling = siblingOf(shown, paired);
  const field = sibling?.field ?? usage.fieldOf(shown.slot);
  if (!field || isOthersOptionalValue(shown, field, exchange)) return undefined;
  const [own, another] = paired.byField.get(field) ?? [];
  const isInList = shown.follows !== undefined || (field.isList && own?.shown?.follows === shown);
  const isBeside = !isInList && own?.shown?.statement === shown.statement;
  // In "F(0) = 0", the index may have been taken for the item.
  if (own && !another && isBeside && gives(shown, own)) return "echo";
  const isItem = another || field.isList || (field.answer.isListed && !isBeside);
  const finding = !own
    ? whereNotDue(shown, field, exchange, paired, usage)
    : isItem
      ? inList(shown, own, sibling, paired, usage, exchange)
      : besideAnswer(shown, own, sibling, exchange);
  return finding === "echo"
    ? finding
    : { answers: [field.answer], actual: spotOf(shown), ...finding };
}

interface Paired {
  bySlot: Map<PrintedValue["slot"] | undefined, Pair[]>;
  byShown: Map<PrintedValue | undefined, Pair[]>;
  byField: Map<Pair["field"], Pair[]>;
  byWording: Map<string | undefined, Pair[]>;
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
      // The -1 of "Account (-1 to end):" is typed too, but the prompt does not repeat it.
      const isTyped = exchange.inputs.has(shown.token) && shown.slot.origin !== "constant";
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
    .filter(({ field, shown: given }) => given && !holdsItems(field));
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
