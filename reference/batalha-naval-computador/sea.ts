export const SIDE = 10;
export const FLEET = [
  { name: "Submarino", size: 2 },
  { name: "Cruzador", size: 3 },
  { name: "Destróier", size: 4 },
  { name: "Porta-aviões", size: 5 },
];

export type Position = readonly [row: number, column: number];

export interface Ship {
  name: string;
  cells: Position[];
}

export const POSITIONS: Position[] = Array.from({ length: SIDE * SIDE }, (_, index) => [
  Math.floor(index / SIDE),
  index % SIDE,
]);

export const isInside = (position: Position): boolean =>
  position.every((value) => value >= 0 && value < SIDE);

export const lineFrom = ([row, column]: Position, size: number, downwards: boolean): Position[] =>
  Array.from({ length: size }, (_, step) =>
    downwards ? [row + step, column] : [row, column + step],
  );

/** One side's ships, and the shots fired at them. */
export class Sea {
  readonly #ships: Ship[] = [];
  readonly #shipAt = new Map<string, Ship>();
  readonly #shots = new Set<string>();

  get nextShip() {
    return FLEET[this.#ships.length];
  }

  get isDefeated(): boolean {
    return this.#ships.every((ship) => this.isSunk(ship));
  }

  place(start: Position, downwards: boolean): boolean {
    const { name = "", size = 0 } = this.nextShip ?? {};
    const ship = { name, cells: lineFrom(start, size, downwards) };
    if (!ship.cells.every((cell) => isInside(cell) && !this.#shipAt.has(String(cell))))
      return false;
    this.#ships.push(ship);
    for (const cell of ship.cells) this.#shipAt.set(String(cell), ship);
    return true;
  }

  canBeShot(position: Position): boolean {
    return isInside(position) && !this.#shots.has(String(position));
  }

  /** Returns the ship that was hit, if any. */
  shoot(position: Position): Ship | undefined {
    this.#shots.add(String(position));
    return this.#shipAt.get(String(position));
  }

  isSunk(ship: Ship): boolean {
    return ship.cells.every((cell) => !this.canBeShot(cell));
  }

  draw(showsShips: boolean): string {
    const glyph = (position: Position): string => {
      const ship = this.#shipAt.get(String(position));
      if (this.canBeShot(position)) return ship && showsShips ? "X" : "-";
      if (!ship) return ".";
      if (this.isSunk(ship)) return "O";
      return showsShips ? "*" : "X";
    };
    const indices = [...Array(SIDE).keys()];
    const rows = indices.map((row) => [...indices.map((column) => glyph([row, column])), row]);
    return [indices, ...rows].map((row) => row.join(" ")).join("\n");
  }
}
