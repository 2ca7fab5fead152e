export interface Random {
  /** A whole number from 0 to `below - 1`. */
  int(below: number): number;
  /** Throws if the list is empty. */
  pick<Item>(items: readonly Item[]): Item;
  /** A copy in random order. */
  shuffle<Item>(items: readonly Item[]): Item[];
}

/**
 * Hashes a counter to make random numbers. Stored games depend on the sequence, so never change it.
 */
export function seededRandom(seed: number): Random {
  let counter = Math.imul(seed, 0x2c1b3c6d);
  function int(below: number): number {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return Math.floor((((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32) * below);
  }
  return {
    int,
    pick<Item>(items: readonly Item[]): Item {
      if (items.length === 0) throw new Error("there is nothing to pick from");
      return items[int(items.length)] as Item;
    },
    shuffle: (items) =>
      items
        .map((item) => ({ item, rank: int(2 ** 32) }))
        .sort((a, b) => a.rank - b.rank)
        .map(({ item }) => item),
  };
}
