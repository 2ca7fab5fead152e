import { groupBy } from "../../support/collections.ts";
import { type Agreement, Tally } from "./agreement.ts";
import type { Exchange, Pair } from "./exchanges.ts";
import type { Field } from "./key/answer.ts";
import type { Slot } from "./statements.ts";
import { gives } from "./value-match.ts";

/** Which slots a program uses for which answers, judged from all of its runs. */
export interface SlotUsage {
  agreement: Agreement;
  /** How often each slot was paired with each field. */
  votes: Tally<Slot, Field>;
  /** The field that a slot usually gives, if it gives one. */
  fieldOf(slot: Slot): Field | undefined;
  /** The wordings of the lines that give values. */
  valueWordings: Set<string>;
  /** The fields that are given rightly in some run. */
  given: Set<Field>;
}

export function slotUsageOf(pairs: Pair[], agreement: Agreement): SlotUsage {
  const paired = pairs.flatMap(({ shown, field }) => (shown ? { shown, field } : []));
  const votes = new Tally<Slot, Field>();
  for (const { shown, field } of paired) votes.add(shown.slot, field);
  const usual = new Map<Slot, Field | undefined>();
  for (const [slot, { length }] of groupBy(paired, ({ shown }) => shown.slot))
    if (slot.origin ? 2 * length > slot.size : 2 * length >= slot.size)
      usual.set(slot, [...votes.of(slot)].sort((a, b) => b[1] - a[1])[0]?.[0]);
  return {
    ...{ agreement, votes },
    fieldOf: (slot) => usual.get(slot),
    valueWordings: new Set(paired.map(({ shown }) => shown.statement.wording)),
    given: new Set(paired.map(({ field }) => field)),
  };
}

/**
 * Undoes the pairs in which a constant or a repeated input equals the answer by chance, when the
 * program gives that answer somewhere else.
 */
export function dropChancePairs(paired: Map<Exchange, Pair[]>, agreement: Agreement): void {
  const all = [...paired.values()].flat();
  const { votes, fieldOf } = slotUsageOf(all, agreement);
  const most = new Map<Field, number>();
  for (const { shown, field } of all)
    if (shown) most.set(field, Math.max(most.get(field) ?? 0, votes.get(shown.slot, field)));
  for (const [{ values, used, inputs }, pairs] of paired) {
    const computesAnother = values.some(
      (one) =>
        !used.has(one) &&
        !one.isSpelled &&
        !one.slot.origin &&
        one.slot.size > 1 &&
        !inputs.has(one.token),
    );
    const timesDue = groupBy(pairs, ({ field }) => field);
    for (const pair of pairs) {
      const { shown, field } = pair;
      if (!shown?.slot.origin || pair.isVerbatim || field.isKey || fieldOf(shown.slot)) continue;
      // The middle item of a reversed list always equals the same input, and is no less an item.
      const isInList = shown.follows !== undefined && used.has(shown.follows);
      if (field.isList && (isInList || agreement.withField(shown.slot, field) === 1)) continue;
      const isOutvoted =
        agreement.isGiven(field) && votes.get(shown.slot, field) !== most.get(field);
      if (!isOutvoted && !computesAnother) continue;
      used.delete(shown);
      // A list of one item equals its echo, and may stand in its usual place as well.
      pair.shown =
        timesDue.get(field)?.length === 1
          ? values.find((one) => !used.has(one) && fieldOf(one.slot) === field && gives(one, pair))
          : undefined;
      if (pair.shown) used.add(pair.shown);
    }
  }
}
