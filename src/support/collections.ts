export function once<Value>(compute: () => Value): () => Value {
  let known: { value: Value } | undefined;
  return () => {
    known ??= { value: compute() };
    return known.value;
  };
}

export function memoize<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    const value = known.get(key);
    if (value !== undefined || known.has(key)) return value as Value;
    const computed = compute(key);
    known.set(key, computed);
    return computed;
  };
}

/** These items, and all that can be reached from them by steps of `next`. */
export function closureOf<Item>(
  start: Iterable<Item>,
  next: (item: Item) => Iterable<Item>,
): Set<Item> {
  const reached = new Set(start);
  for (const item of reached) for (const one of next(item)) reached.add(one);
  return reached;
}

export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key) {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** Picks at most `most` items, evenly spaced along the list. */
export const spread = <Item>(items: Item[], most: number): Item[] =>
  items.filter((_, index) => (index * most) % items.length < most);

const REMEMBERED_TEXTS = 20_000;
const MISSES_BEFORE_CLEARING = 400_000;
const LONGEST_REMEMBERED = 200;

/**
 * Remembers results for short texts, since most lines of output recur across a class. The memory
 * that it uses is bounded.
 */
export function memoizeShortTexts<Value>(
  compute: (text: string) => Value,
): (text: string) => Value {
  const known = new Map<string, Value>();
  let misses = 0;
  return (text) => {
    if (text.length > LONGEST_REMEMBERED) return compute(text);
    let value = known.get(text);
    if (value !== undefined) return value;
    // Output with more different lines than fit would otherwise pay to store each of them in vain.
    if (known.size >= REMEMBERED_TEXTS) {
      if (++misses % MISSES_BEFORE_CLEARING !== 0) return compute(text);
      known.clear();
    }
    // A slice would keep the whole output that it was cut from in memory, so it is copied.
    const copy = text.split("").join("");
    value = compute(copy);
    known.set(copy, value);
    return value;
  };
}

/**
 * Returns a function that adds a number to any name that it has seen before. `fold` says which
 * names count as equal.
 */
export function uniqueNames({
  fold = (name: string) => name,
  numbered = (name: string, copy: number) => `${name} (${copy})`,
} = {}): (name: string) => string {
  const taken = new Set<string>();
  return (base) => {
    let name = base;
    for (let copy = 2; taken.has(fold(name)); copy++) name = numbered(base, copy);
    taken.add(fold(name));
    return name;
  };
}

/** Whether all the items occur in `whole`, in the same order. */
export function isSubsequence<Item>(items: Item[], whole: Item[]): boolean {
  let found = 0;
  for (const item of whole) if (item === items[found]) found++;
  return found >= items.length;
}

/** How many characters two texts have in common at their start. */
export function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** Like `uniqueNames`, for ids, which have no spaces. */
export const uniqueIds = () => uniqueNames({ numbered: (id, copy) => `${id}-${copy}` });
