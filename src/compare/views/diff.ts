import type { Comparator, Item } from "./comparators.ts";

export interface Difference {
  /** The first turn that went wrong. */
  turn: number;
  expected?: Item;
  actual?: Item;
}

const firstIndexWhere = (length: number, test: (index: number) => boolean): number | undefined => {
  for (let index = 0; index < length; index++) if (test(index)) return index;
  return undefined;
};

/**
 * Whether a program holds its answers back: it starts later than the other, and either ends later
 * or prints them all in one turn.
 */
function isLate(items: Item[], other: Item[]): boolean {
  const [own, others] = [items, other].map((list) => list.filter(({ turn }) => turn > 0)) as [
    Item[],
    Item[],
  ];
  const [first, last] = [own[0], own.at(-1)];
  if (!first || !last || first.turn <= (others[0]?.turn ?? first.turn)) return false;
  if (last.turn > (others.at(-1)?.turn ?? 0)) return true;
  return (
    first.turn === last.turn && own.length > others.filter(({ turn }) => turn === first.turn).length
  );
}

/**
 * Finds nothing if both runs have the same items in the same order, in whatever turns. Otherwise it
 * uses the turns to locate the difference, since among equal answers only the turn shows which one
 * is missing.
 */
export function firstDifference(
  expected: Item[],
  actual: Item[],
  same: Comparator["same"],
): Difference | undefined {
  const length = Math.max(expected.length, actual.length);
  const differs = (index: number) => {
    const [want, got] = [expected[index], actual[index]];
    return !want || !got || !same(want, got);
  };
  const inOrder = firstIndexWhere(length, differs);
  if (inOrder === undefined) return undefined;

  if (isLate(actual, expected) || isLate(expected, actual)) {
    const [want, got] = [expected[inOrder], actual[inOrder]];
    return { turn: want?.turn ?? got?.turn ?? 0, expected: want, actual: got };
  }

  const agreed =
    firstIndexWhere(inOrder, (index) => expected[index]?.turn !== actual[index]?.turn) ?? inOrder;
  const [want, got] = [expected[agreed], actual[agreed]];
  const turn = Math.min(
    want?.turn ?? Number.POSITIVE_INFINITY,
    got?.turn ?? Number.POSITIVE_INFINITY,
  );
  return {
    turn,
    expected: want?.turn === turn ? want : undefined,
    actual: got?.turn === turn ? got : undefined,
  };
}
