import type { Token } from "../tokens.ts";
import type { PrintedValue } from "./statements.ts";

/** The value before or after this one in its line, if no word of meaning stands between them. */
export function neighbourOf(shown: PrintedValue, step: number): PrintedValue | undefined {
  const { values, terms } = shown.statement;
  const other = values[values.indexOf(shown) + step];
  const isBetween = ({ start }: Token) =>
    other && (start - shown.token.start) * (start - other.token.start) < 0;
  return terms.some(({ isContent, token }) => isContent && isBetween(token)) ? undefined : other;
}

/**
 * Whether two values are items of one line's list, or stand in two rows of one kind. The number of
 * the second row is no item.
 */
export const areInOneList = (first: PrintedValue, second: PrintedValue): boolean =>
  second.follows === first ||
  (second.statement !== first.statement &&
    second.statement.wording === first.statement.wording &&
    (second.slot.origin !== "counter" || second.slot === first.slot));

/** Splits values into the lists that they form. A value in a sentence is a list of its own. */
export function listsAmong(values: PrintedValue[]): PrintedValue[][] {
  const lists: PrintedValue[][] = [];
  for (const shown of values) {
    const list = lists.at(-1);
    const last = list?.at(-1);
    if (list && last && areInOneList(last, shown)) list.push(shown);
    else lists.push([shown]);
  }
  return lists;
}

/** The text between two values of one line, in either order. */
export function textBetween(a: PrintedValue, b: PrintedValue): string {
  const [left, right] = a.order < b.order ? [a.token, b.token] : [b.token, a.token];
  return a.statement.line.text.slice(left.start + left.raw.length, right.start);
}
