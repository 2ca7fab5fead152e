import { groupBy, memoize } from "../../support/collections.ts";
import { shapeOf } from "../presentation/forms.ts";
import { type Exchange, type Pair, spotOf } from "./exchanges.ts";
import { type ExpectedAnswer, holdsItems } from "./key/answer.ts";
import { wordedFactsIn } from "./mentions.ts";
import type { PrintedValue } from "./statements.ts";
import { gives, isNamed } from "./value-match.ts";

/**
 * Finds the line that gives each single answer of an exchange, with all the copies of that line.
 */
function givingLines(exchange: Exchange, pairs: Pair[]) {
  const texts = groupBy(exchange.statements, ({ line }) => line.text);
  const shapes = groupBy(exchange.statements, ({ line }) => shapeOf(line.text));
  const answerLines = new Set(pairs.map(({ shown }) => shown?.statement));
  const timesDue = groupBy(exchange.facts, ({ answer }) => answer);
  const isSingle = (answer: ExpectedAnswer) =>
    !answer.isDoubtful && !answer.isListed && timesDue.get(answer)?.length === 1;
  const values = pairs.flatMap(({ field: { answer, isList }, shown }) => {
    if (!isSingle(answer)) return [];
    // An equal line may give another answer, under another heading.
    const copies =
      shown &&
      !isList &&
      texts
        .get(shown.statement.line.text)
        ?.filter((one) => one === shown.statement || !answerLines.has(one));
    // Bare numbers may be equal by chance, as an echo and an answer are.
    return copies && shown.statement.terms.length > 0 ? { answer, copies } : [];
  });
  const categories = wordedFactsIn(exchange).flatMap((fact) => {
    const spot = isSingle(fact.answer) ? exchange.mentions.get(fact) : undefined;
    const alike = spot && shapes.get(shapeOf(spot.line.text));
    // A line of the same shape may give another answer, such as a count of zero.
    const copies = alike?.filter((one) => one.line === spot?.line || !exchange.used.has(one));
    return copies ? { answer: fact.answer, copies } : [];
  });
  return [...values, ...categories].map((given) => ({ ...given, exchange }));
}

/**
 * A program may always say an answer twice. Where the data decides how often, as when a loop lacks
 * its `break`, the repeats are a doubt.
 */
export function checkRepeats(paired: Map<Exchange, Pair[]>): void {
  const given = [...paired].flatMap(([exchange, pairs]) => givingLines(exchange, pairs));
  const fewest = memoize((answer: ExpectedAnswer) =>
    given
      .filter((one) => one.answer === answer || answer.rivals.includes(one.answer))
      .reduce((least, { copies }) => Math.min(least, copies.length), Number.POSITIVE_INFINITY),
  );
  for (const { answer, copies, exchange } of given) {
    const extra = copies[fewest(answer)];
    if (extra)
      exchange.mismatches.push({ answers: [answer], actual: { line: extra.line }, doubt: "extra" });
  }
}

/** Whether a value is all that its line has. */
const isWholeLine = ({ statement, token }: PrintedValue): boolean =>
  statement.line.text === token.raw;

/**
 * A program may show the typed list before its answer. But if both have one bare item a line, with
 * no line of text between them, they read as one list with too many items.
 */
export function checkJoinedEchoes(paired: Map<Exchange, Pair[]>): void {
  for (const [{ values, mismatches }, pairs] of paired) {
    const items = new Set(pairs.map(({ shown }) => shown));
    const pair = pairs.find(({ field }) => holdsItems(field));
    const first = pair?.shown;
    const before = first && values[values.indexOf(first) - 1];
    if (!pair || !first || !before?.slot.isTyped || items.has(before)) continue;
    const isJoined =
      first.statement.above === before.statement && isWholeLine(first) && isWholeLine(before);
    if (isJoined && before.statement.line.role !== "prompt" && mismatches.length === 0)
      mismatches.push({ answers: [pair.field.answer], actual: spotOf(before), doubt: "extra" });
  }
}

/**
 * Accepts a whole list that is printed again, if the program does so wherever that list is due.
 * Where its second list is usually a copy, any other is a doubt.
 */
export function useRepeatedLists(paired: Map<Exchange, Pair[]>): void {
  const due = [...paired].flatMap(([exchange, pairs]) => {
    const lists = groupBy(
      pairs.filter(({ field }) => field.isList && !field.answer.isListed),
      ({ field }) => field,
    );
    const free = exchange.statements.filter(({ values }) =>
      values.every((one) => !exchange.used.has(one)),
    );
    return Array.from(lists, ([field, own]) => {
      const others = [...lists.keys()].filter((other) => other !== field);
      const isCopy = (items: PrintedValue[]) =>
        items[0]?.follows === undefined &&
        own.every((pair, at) => {
          const item = items[at];
          return (
            pair.shown && item && gives(item, pair) && !others.some((one) => isNamed(item, one))
          );
        });
      const copies = free.map(({ values }) => values.slice(-own.length)).filter(isCopy);
      return { field, exchange, copies };
    });
  });
  for (const [{ answer }, own] of groupBy(due, ({ field }) => field)) {
    const lacking = own.filter(({ copies }) => copies.length === 0);
    if (lacking.length === 0)
      for (const { exchange, copies } of own)
        for (const item of copies.flat()) exchange.used.add(item);
    if (2 * lacking.length >= own.length) continue;
    const slots = new Set(own.flatMap(({ copies }) => copies.flat().map(({ slot }) => slot)));
    for (const { exchange } of lacking) {
      const { values, used, mismatches } = exchange;
      const odd = values.find((one) => !used.has(one) && !one.slot.origin && slots.has(one.slot));
      if (odd) mismatches.push({ answers: [answer], actual: spotOf(odd), doubt: "extra" });
    }
  }
}
