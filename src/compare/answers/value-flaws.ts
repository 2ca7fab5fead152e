import { groupBy } from "../../support/collections.ts";
import { mayMatchByChance } from "./chance-matches.ts";
import { type Exchange, type Mismatch, type Pair, spotOf } from "./exchanges.ts";
import type { ExpectedAnswer } from "./key/answer.ts";
import { type GivenFields, hasOthersUnit, isMisnamed, swappedWith } from "./misnamed-values.ts";
import { hasOtherOutcome, opposes } from "./opposites.ts";
import type { SlotUsage } from "./slot-usage.ts";
import type { PrintedValue } from "./statements.ts";
import { NOT } from "./terms.ts";
import { tradesWithInput } from "./traded-inputs.ts";
import { hasOtherDecimals, isRespelled, isRoundedAway, isUnpadded } from "./value-formats.ts";
import { expectedSpot } from "./value-match.ts";
import { isUnderEchoHeading, namesOtherList, spareHeadOf, startsList } from "./wrong-lists.ts";
import { countsItsKey, isInWrongColumn, isInWrongRow } from "./wrong-rows.ts";

const UNSURE: Partial<Mismatch> = { doubt: "which-value" };

/** Whether the words beside a value deny its name, or say the opposite. */
const isContradicted = ({ label, statement }: PrintedValue, { field }: Pair): boolean =>
  field.names.some((name) => label.includes(NOT + name)) ||
  opposes(label, field.names) ||
  hasOtherOutcome(statement.content, field.answer.content);

/**
 * Whether typed values stand in a sentence with a rival's words and none of the answer's own. Such
 * values cannot show which of the two answers is meant.
 */
function isInRivalsSentence({ statement }: PrintedValue, { field: { answer } }: Pair): boolean {
  const isSaid = (word: string) => statement.content.includes(word);
  const apart = (one: ExpectedAnswer, other: ExpectedAnswer) =>
    one.content.filter((word) => !other.content.includes(word));
  return (
    answer.fields.every(({ source }) => source !== "computed") &&
    answer.rivals.some((rival) => {
      const own = apart(answer, rival);
      return own.length > 0 && !own.some(isSaid) && apart(rival, answer).some(isSaid);
    })
  );
}

/** Checks values that were all found, for a wrong format, label or row, or a match by chance. */
export function flawIn(
  pairs: Pair[],
  exchange: Exchange,
  usage: SlotUsage,
  rivals: GivenFields,
  derived: ReadonlySet<PrintedValue>,
): Mismatch | undefined {
  const firstItem = pairs.find(startsList);
  const keysOfRows = groupBy(
    pairs.flatMap((pair) =>
      pair.field.isKey ? { field: pair.field, pair, given: pair.shown } : [],
    ),
    ({ pair }) => pair.fact,
  );

  /** Checks the value itself, whatever stands around it. */
  function inValue(pair: Pair, shown: PrintedValue): Partial<Mismatch> | undefined {
    if (hasOtherDecimals(pair, shown)) return { isFormatting: true };
    if (isRoundedAway(pair, shown)) return { doubt: "rounding" };
    return mayMatchByChance(pair, pairs, pair === firstItem, exchange, usage, derived)
      ? UNSURE
      : undefined;
  }

  /** Checks what the program printed around the value, in a line that is not the reference's. */
  function aroundValue(pair: Pair, shown: PrintedValue): Partial<Mismatch> | undefined {
    const head = pair === firstItem ? spareHeadOf(shown, exchange) : undefined;
    if (head) return { expected: undefined, actual: spotOf(head), doubt: "extra" };
    if (isInWrongRow(pair, exchange) || isRespelled(pair, pairs) || isUnpadded(pair, shown))
      return UNSURE;
    // "10 boxes of 1" is plainly not "1 box of 10". Other swaps may be the program's own order.
    const swapped = swappedWith(shown, pair, usage, rivals);
    if (swapped && (swapped.isKey || pair.field.isKey))
      return { actual: { line: shown.statement.line }, isLearnt: true };
    const isMisplaced =
      swapped ||
      isInWrongColumn(pair) ||
      countsItsKey(pair) ||
      (!pair.field.isList && tradesWithInput(shown, pair, exchange));
    const isMislabelled = () =>
      isContradicted(shown, pair) ||
      isInRivalsSentence(shown, pair) ||
      hasOthersUnit(shown, pair, keysOfRows.get(pair.fact) ?? []) ||
      isMisnamed(shown, pair, rivals) ||
      (pair === pairs[0] &&
        (namesOtherList(pair, pairs, exchange) || isUnderEchoHeading(pair, exchange)));
    return isMisplaced || isMislabelled() ? UNSURE : undefined;
  }

  for (const pair of pairs) {
    const { field, shown, isVerbatim } = pair;
    if (!shown) continue;
    const flaw = inValue(pair, shown) ?? (isVerbatim ? undefined : aroundValue(pair, shown));
    if (flaw)
      return {
        answers: [field.answer],
        expected: expectedSpot(pair),
        actual: spotOf(shown),
        ...flaw,
      };
  }
  return undefined;
}
