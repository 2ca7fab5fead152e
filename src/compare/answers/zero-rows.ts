import type { AnswerKey } from "./key/key.ts";
import type { Shown } from "./statements.ts";

/** The values that name the rows which may count zero. Nothing if no answer has such rows. */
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

/** Rows that count zero, where a program may print them: each 0, and the row's name beside it. */
export function zeroRowsIn(spare: Shown[], names: ReadonlySet<string>): Set<Shown> {
  const excused = new Set<Shown>();
  for (const [index, shown] of spare.entries()) {
    if (shown.token.text !== "0") continue;
    const beside = [spare[index - 1], spare[index + 1]].filter(
      (other): other is Shown =>
        other?.statement === shown.statement && Math.abs(other.order - shown.order) === 1,
    );
    // A sort that no golden counts is known by standing alone with its zero.
    const name = beside.find(
      (other) =>
        !excused.has(other) && (names.has(other.token.text) || shown.statement.values.length === 2),
    );
    if (name) excused.add(name);
    if (name || names.size === 0) excused.add(shown);
  }
  return excused;
}
