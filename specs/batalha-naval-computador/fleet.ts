import type { Random } from "gabarito/kit";

/** A cell is `10 × row + column`, and a ship is its cells in order. */
export type Ship = number[];
export type Result = "água" | "acertou" | "afundou";

export interface Shot {
  cell: number;
  result: Result;
  /** The size of the ship that was named as sunk. */
  size?: number;
}

export const NAMES = new Map([
  [2, "Submarino"],
  [3, "Cruzador"],
  [4, "Destróier"],
  [5, "Porta-aviões"],
]);
export const SIZES = [...NAMES.keys()];
export const CELLS = [...Array(100).keys()];

export const rowOf = (cell: number): number => Math.floor(cell / 10);
export const typed = (cell: number): string => `${rowOf(cell)} ${cell % 10}`;
export const typedShip = ([first = 0, second]: Ship): string =>
  `${typed(first)} ${second === first + 1 ? "H" : "V"}`;

export const shipAt = (cell: number, size: number, step: 1 | 10): Ship =>
  Array.from({ length: size }, (_, part) => cell + part * step);

const PLACEMENTS = new Map(
  SIZES.map((size) => [
    size,
    CELLS.flatMap((cell) => [
      ...((cell % 10) + size <= 10 ? [shipAt(cell, size, 1)] : []),
      ...(rowOf(cell) + size <= 10 ? [shipAt(cell, size, 10)] : []),
    ]),
  ]),
);

export const placementsOf = (size: number): Ship[] => PLACEMENTS.get(size) ?? [];

const isInland = (cell: number): boolean =>
  [rowOf(cell), cell % 10].every((index) => index > 0 && index < 9);
const INLAND = SIZES.map((size) => placementsOf(size).filter((ship) => ship.every(isInland)));
const AROUND = [-11, -10, -9, -1, 0, 1, 9, 10, 11];

/**
 * A fleet whose ships touch neither each other nor the edges, so that a program that wrongly
 * refuses such positions can still be played.
 */
export function spacedFleet(random: Random): Ship[] {
  const fleet: Ship[] = [];
  for (const placements of INLAND.toReversed()) {
    const near = new Set(fleet.flat().flatMap((cell) => AROUND.map((step) => cell + step)));
    fleet.unshift(random.pick(placements.filter((ship) => !ship.some((cell) => near.has(cell)))));
  }
  return fleet;
}

export interface Constraints {
  /** Whether each sunk ship must have the size of the name given. */
  named: boolean;
  /** If given, the sunk ships must occupy exactly these cells. */
  sunkCells?: ReadonlySet<number>;
}

/** Whether any legal fleet would have given these answers. Ships may touch, so several may. */
export function isPossible(shots: Shot[], { named, sunkCells }: Constraints): boolean {
  const turnOf = new Map(shots.map(({ cell }, turn) => [cell, turn]));
  const hits = new Set(shots.filter(({ result }) => result === "acertou").map(({ cell }) => cell));
  const sinkings = shots.filter(({ result }) => result === "afundou");

  function search(sizes: number[], taken: number[], sunk: number): boolean {
    const place = (candidates: number[], fits: (ship: Ship) => boolean) =>
      candidates.some((size) =>
        placementsOf(size).some(
          (ship) =>
            fits(ship) &&
            !ship.some((cell) => taken.includes(cell)) &&
            search(
              sizes.filter((other) => other !== size),
              [...taken, ...ship],
              sunk + 1,
            ),
        ),
      );
    const sinking = sinkings[sunk];
    if (sinking) {
      const wasHitBefore = (cell: number) =>
        hits.has(cell) && (turnOf.get(cell) ?? 0) < (turnOf.get(sinking.cell) ?? 0);
      return place(
        sizes.filter((size) => !named || size === sinking.size),
        (ship) =>
          ship.includes(sinking.cell) &&
          ship.every((cell) => cell === sinking.cell || wasHitBefore(cell)),
      );
    }
    if (
      sunk === sinkings.length &&
      sunkCells &&
      (taken.length !== sunkCells.size || !taken.every((cell) => sunkCells.has(cell)))
    )
      return false;
    const isAfloat = (ship: Ship) =>
      ship.every((cell) => hits.has(cell) || !turnOf.has(cell)) &&
      ship.some((cell) => !turnOf.has(cell));
    const unexplained = [...hits].find((cell) => !taken.includes(cell));
    if (unexplained !== undefined)
      return place(sizes, (ship) => ship.includes(unexplained) && isAfloat(ship));
    return sizes.length === 0 || place(sizes.slice(-1), isAfloat);
  }
  return search(SIZES, [], 0);
}
