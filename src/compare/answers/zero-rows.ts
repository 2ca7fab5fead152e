import type { AnswerKey } from "./key/key.ts";
import type { PrintedValue } from "./statements.ts";

/**
 * Returns the values that name the rows whose count may be zero, or nothing if no answer has
 * `omitZero`.
 */
export function zeroRowNames({ answers, facts }: AnswerKey): Set<string> | undefined {
  if (!answers.some(({ rule }) => rule.omitZero)) return undefined;
  const rows = [...facts.values()].flat().filter(({ answer }) => answer.rule.omitZero);
  return new Set(
    rows.flatMap(({ answer, values }) =>
      values.flatMap((own, index) =>
        answer.fields[index]?.isKey ? own.map(({ text }) => text) : [],
      ),
    ),
  );
}

/** Finds the values in rows that count zero: each 0, and the row's name beside it. */
export function zeroRowsIn(spare: PrintedValue[], names: ReadonlySet<string>): Set<PrintedValue> {
  const inZeroRows = new Set<PrintedValue>();
  for (const [index, shown] of spare.entries()) {
    if (shown.token.text !== "0") continue;
    const beside = [spare[index - 1], spare[index + 1]].filter(
      (other): other is PrintedValue =>
        other?.statement === shown.statement && Math.abs(other.order - shown.order) === 1,
    );
    // A row name that is in no golden is accepted if it and the zero are the line's only values.
    const name = beside.find(
      (other) =>
        !inZeroRows.has(other) &&
        (names.has(other.token.text) || shown.statement.values.length === 2),
    );
    if (name) inZeroRows.add(name);
    if (name || names.size === 0) inZeroRows.add(shown);
  }
  return inZeroRows;
}
