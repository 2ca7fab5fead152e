import type { Exchange, Pair } from "./exchanges.ts";
import { holdsItems, shownFields } from "./key/answer.ts";
import { neighbourOf, textBetween } from "./printed-lists.ts";
import type { PrintedValue } from "./statements.ts";
import { titleWords } from "./titles.ts";
import { isNamed } from "./value-match.ts";

/** Whether the right list lacks its name, and a different list has it, as in "Sorted: 3 1 2". */
export function namesOtherList(
  { field, shown }: Pair,
  pairs: Pair[],
  { statements, values, used }: Exchange,
): boolean {
  if (!field.isList || !shown || isNamed(shown, field)) return false;
  const isOwnItem = (one: PrintedValue) =>
    !used.has(one) && !one.slot.origin && isNamed(one, field);
  if (shown.slot.origin === "echo" && values.some(isOwnItem)) return true;
  return statements.some(
    ({ values: items }) =>
      pairs.length > 1 &&
      items.length === pairs.length &&
      items.every((one) => one.follows || isNamed(one, field)) &&
      pairs.some((pair, at) => items[at]?.token.text !== pair.shown?.token.text),
  );
}

/** Whether a value may be the first of a list, in one line, in rows, or between times signs. */
export const startsList = ({ field, fact, expected }: Pair): boolean =>
  field.isList ||
  (holdsItems(field) && field.answer.fields.length === 1) ||
  (expected === fact.values[0]?.[0] && /^\d+ ?[x×*] ?\d/.test(fact.source.line.text));

/**
 * Finds one more item at the start of a list. It never changes, as the 1 of "Factors: 1, 2, 3", or
 * it was typed.
 */
export function spareHeadOf(shown: PrintedValue, { used }: Exchange): PrintedValue | undefined {
  const [head, next] = [neighbourOf(shown, -1), neighbourOf(shown, 1)];
  const isSpare =
    head?.slot.origin === "echo" || (head?.slot.origin === "constant" && !used.has(head));
  if (!head || !isSpare || head.isSpelled || head.token.kind !== shown.token.kind) return undefined;
  // An arrow or a hyphen may also end a label, unless the other items are joined by it.
  const separator = textBetween(head, shown);
  const isJoined =
    /^ ?[,;x×*]? ?$/.test(separator) ||
    (next?.follows === shown && separator === textBetween(shown, next));
  return isJoined ? head : undefined;
}

/** Whether a result stands under the heading with which the reference repeats the input. */
export function isUnderEchoHeading({ field, shown }: Pair, { facts }: Exchange): boolean {
  const said = shown?.statement.heading?.content ?? [];
  const [own, ...others] = new Set([
    field.answer,
    ...facts.map(({ answer }) => answer).filter((answer) => shownFields(answer).length === 0),
  ]);
  const isSaid = (heading = "", other = "") =>
    titleWords(heading).some((word) => said.includes(word) && !titleWords(other).includes(word));
  return others.some(
    ({ heading }) => isSaid(heading, own?.heading) && !isSaid(own?.heading, heading),
  );
}
