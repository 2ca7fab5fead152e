import { groupBy } from "../../support/collections.ts";
import { valueCounter } from "../tokens.ts";
import type { Exchange } from "./exchanges.ts";
import type { Field } from "./key/answer.ts";
import type { Slot } from "./statements.ts";

/** How often each of a program's slots holds what the reference computed, over all of its runs. */
export interface Agreement {
  /**
   * The share of a slot's values that equal the field's, in the exchanges that expect that field.
   */
  withField(slot: Slot, field: Field): number;
  /** The share of a slot's values that equal the value of any answer. */
  withAny(slot: Slot): number;
  /** Whether some slot holds this field's value more often than not. */
  isGiven(field: Field): boolean;
}

/** Counts how often each combination of two keys was added. */
export class Tally<First, Second> {
  private readonly counts = new Map<First, Map<Second, number>>();

  add(first: First, second: Second): void {
    const own = this.counts.get(first) ?? new Map<Second, number>();
    this.counts.set(first, own.set(second, (own.get(second) ?? 0) + 1));
  }

  of(first: First): ReadonlyMap<Second, number> {
    return this.counts.get(first) ?? new Map();
  }

  get(first: First, second: Second): number {
    return this.counts.get(first)?.get(second) ?? 0;
  }
}

export function agreementIn(exchanges: Exchange[]): Agreement {
  const [due, agreed] = [new Tally<Field, Slot>(), new Tally<Field, Slot>()];
  const agreeing = new Map<Slot, number>();
  for (const { facts, values } of exchanges) {
    const fields = [...groupBy(facts, ({ answer }) => answer)].flatMap(([answer, own]) =>
      answer.fields.flatMap((field, index) =>
        field.isOptional
          ? []
          : {
              field,
              count: valueCounter(
                own.flatMap((fact) => fact.values[index] ?? []),
                answer.rule.tolerance,
              ),
            },
      ),
    );
    const seen = new Tally<Slot, string>();
    for (const { slot, token } of values) {
      // An input that is repeated in every row of a table agrees with one of its values only once.
      seen.add(slot, token.text);
      const agreeingFields = fields.filter(
        ({ count }) => count(token) >= seen.get(slot, token.text),
      );
      for (const { field } of fields) due.add(field, slot);
      for (const { field } of agreeingFields) agreed.add(field, slot);
      if (agreeingFields.length > 0) agreeing.set(slot, (agreeing.get(slot) ?? 0) + 1);
    }
  }
  const withField = (slot: Slot, field: Field) =>
    agreed.get(field, slot) / (due.get(field, slot) || 1);
  const withAny = (slot: Slot) => (agreeing.get(slot) ?? 0) / slot.size;
  const given = new Map<Field, boolean>();
  return {
    withField,
    withAny,
    isGiven(field) {
      if (!given.has(field))
        given.set(
          field,
          [...agreed.of(field).keys()].some(
            (slot) => slot.size > 1 && withField(slot, field) > 0.5 && withAny(slot) > 0.5,
          ),
        );
      return given.get(field) === true;
    },
  };
}
