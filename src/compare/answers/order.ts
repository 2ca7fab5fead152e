import { groupBy } from "../../support/collections.ts";
import { required } from "../../support/required.ts";
import { endTogether } from "../views/pictures.ts";
import { type Exchange, type Mismatch, type Pair, type Spot, spotOf } from "./exchanges.ts";
import type { Fact } from "./key/answer.ts";
import { leaningOf } from "./leaning.ts";
import type { PrintedValue } from "./statements.ts";
import { expectedSpot } from "./value-match.ts";

/**
 * Finds a value that is out of order where order matters: among values that no known word tells
 * apart, and in the rows of a table.
 */
function valueOutOfOrder(pairs: Pair[], exchange: Exchange): Mismatch | undefined {
  const shown = pairs.filter(
    (pair): pair is Pair & { shown: PrintedValue } =>
      pair.shown !== undefined && !pair.field.answer.rule.anyOrder,
  );
  const positions = new Map(exchange.facts.map((fact, index) => [fact, index]));
  const positionOf = ({ fact }: Pair) => required(positions.get(fact), "a fact of this exchange");
  const sorted = shown.toSorted((a, b) => positionOf(a) - positionOf(b));
  const isTableRow = ({ field }: Pair) =>
    field.answer.isListed &&
    field.isList &&
    field.answer.fields.length === 1 &&
    field.names.length === 0;
  const found = sorted.slice(1).find((pair, index) => {
    const before = required(sorted[index], "the previous pair");
    const isSameLine = pair.shown.statement === before.shown.statement;
    if (pair.field === before.field)
      return (
        isTableRow(pair) &&
        isSameLine !== (pair.fact === before.fact) &&
        !pair.shown.statement.line.text.includes("[[")
      );
    // Rows that all have one label are a list, even if they only repeat the input.
    const isOneList = pair.shown.slot === before.shown.slot;
    const isEcho = ({ shown, field }: typeof pair) =>
      !field.isList && !isOneList && shown.slot.origin && shown.label.length > 0;
    const isBare =
      before.expected.kind === pair.expected.kind &&
      ![pair, before].some((one) => one.field.isKey || one.isVerbatim || isEcho(one));
    return (
      isBare &&
      pair.shown.order < before.shown.order &&
      pair.expected.text !== before.expected.text &&
      !(pair.fact.answer.isListed && pair.fact !== before.fact) &&
      !leaningOf(pair, before) &&
      !leaningOf(before, pair)
    );
  });
  return (
    found && {
      answers: [found.field.answer],
      expected: expectedSpot(found),
      actual: spotOf(found.shown),
      doubt: "order",
    }
  );
}

const isBefore = ({ line: a, token: x }: Spot, { line: b, token: y }: Spot): boolean =>
  (a.turn - b.turn || a.start - b.start || (x?.start ?? 0) - (y?.start ?? 0)) < 0;

/** Finds an item that is out of place in a list of several kinds, such as numbers and `Fizz`. */
function misplacedItem(pairs: Pair[], { facts, mentions }: Exchange): Mismatch | undefined {
  const items = facts.filter(({ answer }) => answer.isListed && !answer.rule.anyOrder);
  const kinds = groupBy(items, ({ answer }) => answer);
  const changes = items.filter(({ answer }, index) => answer !== items[index - 1]?.answer).length;
  // If there are equally many of each kind, they are the fields of records, and those may be
  // printed in any order.
  if (
    changes <= kinds.size ||
    new Set(Array.from(kinds.values(), ({ length }) => length)).size === 1
  )
    return undefined;
  const places = new Map<Fact, Spot>(mentions);
  for (const { fact, shown } of pairs) if (shown) places.set(fact, spotOf(shown));
  const placed = items.flatMap((fact) => {
    const actual = places.get(fact);
    return actual ? { fact, actual } : [];
  });
  const found = placed.find(({ actual }, index) =>
    isBefore(actual, placed[index - 1]?.actual ?? actual),
  );
  return (
    found && {
      answers: [found.fact.answer],
      expected: { line: found.fact.source.line },
      actual: found.actual,
      doubt: "order",
    }
  );
}

/** Finds a short first row that should be pushed to the right, as a calendar's first week is. */
function unalignedRow(pairs: Pair[]): Mismatch | undefined {
  const [first, second] = groupBy(
    pairs.filter(({ field }) => field.isList && field.answer.isListed),
    ({ fact }) => fact,
  ).values();
  if (!first || !second || first[0].field !== second[0].field || first.length >= second.length)
    return undefined;
  const [above, below] = [first, second].map(([{ shown }]) => shown?.statement.line);
  const isUnaligned =
    above &&
    below &&
    /^\s/.test(first[0].fact.source.line.raw) &&
    endTogether(first[0].fact.source.line, second[0].fact.source.line) &&
    !endTogether(above, below);
  return isUnaligned
    ? {
        answers: [first[0].field.answer],
        expected: { line: first[0].fact.source.line },
        actual: { line: above },
        doubt: "order",
      }
    : undefined;
}

/**
 * Raises a doubt where all the answers are present but are arranged differently from the
 * reference's.
 */
export function checkOrder(paired: Map<Exchange, Pair[]>): void {
  for (const [exchange, pairs] of paired) {
    const mismatch =
      valueOutOfOrder(pairs, exchange) ?? misplacedItem(pairs, exchange) ?? unalignedRow(pairs);
    if (mismatch) exchange.mismatches.push(mismatch);
  }
}
