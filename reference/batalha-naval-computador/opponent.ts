import { FLEET, isInside, lineFrom, POSITIONS, type Position, Sea, type Ship } from "./sea.ts";

/** A position that would continue a wounded ship outweighs any number that merely might hold one. */
const WEIGHT_OF_A_HIT = 100;

/** Hunts where the most ships could still lie, and after a hit targets the lines through it. */
export class Opponent {
  readonly sea = new Sea();
  readonly #known = new Map<string, "empty" | "wounded">();
  readonly #sunk = new Set<string>();
  #state: number;

  constructor(seed: number) {
    this.#state = seed >>> 0;
    while (this.sea.nextShip) this.sea.place(this.#pick(POSITIONS), this.#pick([true, false]));
  }

  #pick<Item>(items: Item[]): Item {
    this.#state = (Math.imul(this.#state, 1664525) + 1013904223) >>> 0;
    return items[Math.floor((this.#state / 2 ** 32) * items.length)] as Item;
  }

  aim(): Position {
    const weights = new Map<string, number>();
    const lines = FLEET.filter(({ name }) => !this.#sunk.has(name)).flatMap(({ size }) =>
      POSITIONS.flatMap((start) => [lineFrom(start, size, false), lineFrom(start, size, true)]),
    );
    for (const cells of lines
      .filter((line) => line.every(isInside))
      .map((line) => line.map(String))) {
      if (cells.some((cell) => this.#known.get(cell) === "empty")) continue;
      const weight = WEIGHT_OF_A_HIT ** cells.filter((cell) => this.#known.has(cell)).length;
      for (const cell of cells) weights.set(cell, (weights.get(cell) ?? 0) + weight);
    }
    const open = POSITIONS.filter((position) => !this.#known.has(String(position)));
    const weightOf = (position: Position) => weights.get(String(position)) ?? 0;
    const best = Math.max(...open.map(weightOf));
    return this.#pick(open.filter((position) => weightOf(position) === best));
  }

  /** A sunk ship's cells are no secret, since both boards draw them. */
  learn(position: Position, wasHit: boolean, sunk: Ship | undefined): void {
    this.#known.set(String(position), wasHit ? "wounded" : "empty");
    for (const cell of sunk?.cells ?? []) this.#known.set(String(cell), "empty");
    if (sunk) this.#sunk.add(sunk.name);
  }
}
