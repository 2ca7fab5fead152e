import type { Random } from "gabarito/kit";
import { CELLS, placementsOf, rowOf, type Shot } from "./fleet.ts";

const FLEET_CELLS = 14;

/** Chooses the person's shots, and remembers the answers across the games of one seed. */
export class Gunner {
  readonly #wasHit = new Map<number, boolean>();
  /** Hits on ships that are not yet known to be sunk. */
  readonly #openHits = new Set<number>();
  readonly #order: number[];
  /** Whether the program has kept its fleet from game to game. */
  repeats = true;

  constructor(random: Random) {
    // Every ship covers a cell of either colour of a chequered board.
    const colour = (cell: number) => (rowOf(cell) + cell) % 2;
    this.#order = random.shuffle(CELLS).sort((a, b) => colour(a) - colour(b));
  }

  startGame(): void {
    if (!this.repeats) this.#forget();
  }

  #forget(): void {
    this.#wasHit.clear();
    this.#openHits.clear();
  }

  learn(shots: Shot[]): void {
    const { cell = 0, result, size = 0 } = shots.at(-1) ?? {};
    const known = this.#wasHit.get(cell);
    if (known !== undefined && known !== (result !== "água")) {
      this.repeats = false;
      this.#forget();
      for (let count = 1; count <= shots.length; count++) this.learn(shots.slice(0, count));
      return;
    }
    this.#wasHit.set(cell, result !== "água");
    if (result !== "água" && known === undefined) this.#openHits.add(cell);
    const sunk = placementsOf(size).find(
      (ship) => ship.includes(cell) && ship.every((part) => this.#openHits.has(part)),
    );
    for (const part of sunk ?? []) this.#openHits.delete(part);
  }

  /** How strongly the neighbouring hits suggest that a ship lies on a cell. */
  #suspicion(cell: number): number {
    const isOpenHit = (step: number, times: number) =>
      this.#openHits.has(cell + step * times) &&
      (Math.abs(step) === 10 || rowOf(cell + step * times) === rowOf(cell));
    return Math.max(
      ...[1, -1, 10, -10].map((step) => (isOpenHit(step, 1) ? 1 + Number(isOpenHit(step, 2)) : 0)),
    );
  }

  /**
   * Chooses a shot. To win, it finds the whole fleet and then sinks it. To lose, it avoids ships.
   */
  aim(goal: "win" | "lose", shots: Shot[]): number | undefined {
    const fired = new Set(shots.map(({ cell }) => cell));
    const open = this.#order.filter((cell) => !fired.has(cell));
    const knownAs = (wasHit: boolean | undefined) =>
      open.filter((cell) => this.#wasHit.get(cell) === wasHit);
    const unknown = knownAs(undefined)
      .map((cell) => ({ cell, rank: this.#suspicion(cell) * (goal === "win" ? -1 : 1) }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ cell }) => cell);
    if (goal === "lose") return [...knownAs(false), ...unknown, ...knownAs(true)][0];
    const isMapped = [...this.#wasHit.values()].filter(Boolean).length >= FLEET_CELLS;
    return [...(isMapped ? knownAs(true) : []), ...unknown, ...knownAs(true), ...knownAs(false)][0];
  }
}
