import { memoize } from "../../support/collections.ts";
import type { Exchange, Mismatch } from "./exchanges.ts";
import { type ExpectedAnswer, shownFields } from "./key/answer.ts";
import { textsOf } from "./terms.ts";
import { gives } from "./value-match.ts";

/** With fewer runs than this, a mistake may be in all of them by chance. */
const FEWEST_RUNS = 3;
/** A layout that we misread may still come out right in a few runs. */
const LEAST_SHARE = 0.75;

/** Whether an answer's words and values were printed at all, wherever they stand. */
function isPrinted(answer: ExpectedAnswer, { facts, statements, values }: Exchange): boolean {
  const words = new Set(statements.flatMap(({ terms }) => textsOf(terms)));
  if (answer.needsWords && !answer.says.flat().every((term) => words.has(term))) return false;
  const own = facts.filter((fact) => fact.answer === answer);
  return answer.fields.every((field, index) => {
    const due = field.isOptional ? [] : own.flatMap((fact) => fact.values[index] ?? []);
    let found = 0;
    for (const shown of values) {
      const expected = due[found];
      const isComputed = !shown.slot.origin || field.isKey;
      if (expected && isComputed && gives(shown, { field, expected })) found++;
    }
    return found === due.length;
  });
}

/** One item too many, or a category that is not due, is wrong in any layout. */
function isSurplus(answer: ExpectedAnswer, { isLearnt }: Mismatch): boolean {
  const fields = shownFields(answer);
  return (
    (fields.length === 0 && answer.needsWords) ||
    (!isLearnt && (answer.isListed || fields.some(({ isList }) => isList)))
  );
}

/** Whether a mismatch stands even if we misread the program's layout. */
function hasPlainMistake(exchange: Exchange): boolean {
  const wasPrinted = memoize((answer: ExpectedAnswer) => isPrinted(answer, exchange));
  return exchange.mismatches.some((mismatch) => {
    const [answer] = mismatch.answers;
    if (mismatch.doubt) return false;
    if (!answer || mismatch.isFormatting) return true;
    return mismatch.expected ? !wasPrinted(answer) : isSurplus(answer, mismatch);
  });
}

/**
 * Returns each run's mismatches. A program that prints every answer, and still differs in most
 * runs, more likely has a layout that we misread than a mistake. Its mismatches are only doubts.
 */
export function withHabitsDoubted(byRun: Exchange[][]): Mismatch[][] {
  const runs = byRun.map((own) => own.flatMap(({ mismatches }) => mismatches));
  const differing = runs.filter(({ length }) => length > 0).length;
  const isHabit =
    differing >= Math.max(FEWEST_RUNS, LEAST_SHARE * runs.length) &&
    !byRun.flat().some(hasPlainMistake);
  return isHabit
    ? runs.map((own) => own.map((one) => ({ ...one, doubt: one.doubt ?? "extra" })))
    : runs;
}
