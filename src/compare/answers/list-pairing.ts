import { groupBy, memoize } from "../../support/collections.ts";
import { sum } from "../../support/numbers.ts";
import { required } from "../../support/required.ts";
import { type Token, valueCounter } from "../tokens.ts";
import type { Agreement } from "./agreement.ts";
import type { Pair } from "./exchanges.ts";
import type { ExpectedAnswer, Field } from "./key/answer.ts";
import { listsAmong } from "./printed-lists.ts";
import type { PrintedValue } from "./statements.ts";
import { gives, isNamed } from "./value-match.ts";

/** Whether a printed value is in a place where it may give a field. */
type Fitness = (shown: PrintedValue, field: Field) => boolean;

/**
 * Finds a printed list or column that is the expected one, item for item. It is taken as it stands,
 * so that "From 1 to 3:" above it supplies no item.
 */
function wholeList(
  due: Pair[],
  among: PrintedValue[],
  isFit: Fitness,
  agreement: Agreement,
): PrintedValue[] | undefined {
  if (due.length < 2 || due.some(({ field }) => field !== due[0]?.field)) return undefined;
  const isComputed = ({ slot: { origin }, isSpelled }: PrintedValue) =>
    !isSpelled && origin !== "constant" && origin !== "echo";
  const isDue = (list: PrintedValue[]) =>
    list.length === due.length &&
    due.every((pair, at) => list[at] && gives(list[at], pair) && isFit(list[at], pair.field));
  const agreementOf = (list: PrintedValue[]) =>
    sum(list.map(({ slot }) => agreement.withAny(slot)));
  // In "Top: Ann, Bob. Bottom: Bob", the second list is a better match than the end of the first.
  const isEnd = (list: PrintedValue[]) => Number(list[0]?.follows !== undefined);
  const inColumns = due[0]?.field.isList ? [] : among.filter(({ slot }) => !slot.origin);
  const columns = groupBy(inColumns, ({ slot }) => slot).values();
  return [...listsAmong(among), ...columns]
    .filter((list) => isDue(list) && list.some(isComputed))
    .sort((a, b) => isEnd(a) - isEnd(b) || agreementOf(b) - agreementOf(a))[0];
}

/**
 * Pairs the rows in order, so that each field comes later than it did in the row before. It stops
 * at the first missing value.
 */
function inOrder(rows: Pair[][], among: PrintedValue[], isFit: Fitness): Map<Pair, PrintedValue> {
  const found = new Map<Pair, PrintedValue>();
  const taken = new Set<PrintedValue>();
  const cursors = new Map<Field, number>();
  const valueAt = (at: number) => required(among[at], "a printed value");
  const find = (
    pair: Pair,
    from: number,
    isNear: (shown: PrintedValue) => boolean = () => true,
  ) => {
    for (let at = from; at < among.length && isNear(valueAt(at)); at++) {
      const shown = valueAt(at);
      if (!taken.has(shown) && gives(shown, pair) && isFit(shown, pair.field)) return at;
    }
    return -1;
  };
  /** Returns the index at which the next line that holds the whole row starts, or -1. */
  function lineOf(row: Pair[]): number {
    for (
      let at = Math.min(...row.map(({ field }) => cursors.get(field) ?? 0));
      at < among.length;
    ) {
      const { statement } = valueAt(at);
      const places = row.map((pair) => find(pair, at, (shown) => shown.statement === statement));
      if (!places.includes(-1)) return at;
      while (among[at]?.statement === statement) at++;
    }
    return -1;
  }
  let hasLines = true;
  for (const row of rows) {
    const isRecord = row.length > 1 && new Set(row.map(({ field }) => field)).size === row.length;
    const start: number = hasLines && isRecord ? lineOf(row) : 0;
    hasLines &&= start >= 0;
    for (const pair of row) {
      const at = find(pair, Math.max(start, cursors.get(pair.field) ?? 0));
      if (at < 0) return found;
      cursors.set(pair.field, at + 1);
      taken.add(valueAt(at));
      found.set(pair, valueAt(at));
    }
  }
  return found;
}

/**
 * Sorts the rows, or the items of a list, into the order in which the submission seems to give
 * them.
 */
function reordered(rows: Pair[][], among: PrintedValue[]): Pair[][] {
  const isPlainList = rows.every((row) => row.every(({ field }) => field === rows[0]?.[0]?.field));
  const units = isPlainList ? rows.flat().map((pair) => [pair]) : rows;
  const rounded = ({ kind, text }: Token) =>
    kind === "number" ? Number(text).toPrecision(2) : text;
  const groups = isPlainList
    ? among.map((shown) => [shown])
    : [...groupBy(among, ({ statement }) => statement).values()];
  const [byText, byRounded] = [({ text }: Token) => text, rounded].map((keyOf) =>
    groupBy(
      groups
        .flatMap((group) => group.map((shown) => ({ group, key: keyOf(shown.token) })))
        .reverse(),
      ({ key }) => key,
    ),
  );
  const taken = new Set<PrintedValue[]>();
  const placeOf = (unit: Pair[]): number => {
    const expected = unit[0]?.expected;
    const fits = ({ group }: { group: PrintedValue[] }) =>
      !taken.has(group) && unit.every((pair) => group.some((shown) => gives(shown, pair)));
    const same = (expected && byText?.get(expected.text)) || [];
    while (same.length > 0 && taken.has(same.at(-1)?.group ?? [])) same.pop();
    const { group } =
      same.findLast(fits) ?? (expected && byRounded?.get(rounded(expected))?.findLast(fits)) ?? {};
    if (group) taken.add(group);
    return group?.[0]?.order ?? Number.MAX_SAFE_INTEGER;
  };
  return units
    .map((unit) => ({ unit, place: placeOf(unit) }))
    .sort((a, b) => a.place - b.place)
    .map(({ unit }) => unit);
}

/**
 * Pairs the items of a list, or the rows of a table, with some of the `free` values. `mayGive` is the
 * loosest test that a value must pass.
 */
export function pairList(
  rows: Pair[][],
  answer: ExpectedAnswer,
  free: PrintedValue[],
  mayGive: Fitness,
  agreement: Agreement,
): Map<Pair, PrintedValue> {
  const ordered = answer.rule.anyOrder ? reordered(rows, free) : rows;
  const consistency = (shown: PrintedValue, field: Field) =>
    agreement.withField(shown.slot, field) * agreement.withAny(shown.slot);
  const isInNamedList = (shown: PrintedValue, field: Field) =>
    isNamed(shown, field) && field.isList && mayGive(shown, field) && !shown.isSpelled;
  const tiers: Fitness[] = [
    isInNamedList,
    (shown, field) => !shown.isSpelled && !shown.slot.origin && consistency(shown, field) === 1,
    (shown, field) => !shown.isSpelled && !shown.slot.origin && consistency(shown, field) > 0.5,
    (shown, field) => !shown.isSpelled && consistency(shown, field) === 1,
    // One slot may hold the rows of several answers, such as the means that pass and that fail.
    ({ isSpelled, slot }) => !isSpelled && !slot.isTyped && agreement.withAny(slot) === 1,
    (shown, field) =>
      !shown.isSpelled &&
      (shown.slot.origin ? consistency(shown, field) > 0.9 : consistency(shown, field) > 0.25),
    (shown) => !shown.isSpelled && !shown.slot.origin,
    (shown, field) => !shown.isSpelled && mayGive(shown, field),
    mayGive,
  ];
  const due = rows.flat();
  let best = new Map<Pair, PrintedValue>();
  // If the list with this name has every item, its order is judged, and no item is taken from
  // another line.
  const namedFor = memoize((field: Field) =>
    valueCounter(free.flatMap((shown) => (isInNamedList(shown, field) ? shown.token : []))),
  );
  const dueFor = memoize((field: Field) =>
    valueCounter(due.flatMap((pair) => (pair.field === field ? pair.expected : []))),
  );
  const hasAll = due.every(
    ({ field, expected }) => namedFor(field)(expected) >= dueFor(field)(expected),
  );
  const whole = wholeList(due, free, hasAll ? isInNamedList : mayGive, agreement);
  if (whole) best = inOrder(rows, whole, () => true);
  for (const isFit of hasAll ? [isInNamedList] : tiers) {
    // The strict tiers reject echoes, but the name in the row "Ann: 7.5" is rightly one.
    const fits = (shown: PrintedValue, field: Field) =>
      (field.source === "echo" && field.answer.fields.length > 1 && shown.slot.origin === "echo") ||
      isFit(shown, field);
    const found = best.size < due.length ? inOrder(ordered, free, fits) : best;
    if (found.size > best.size) best = found;
  }
  return best;
}
