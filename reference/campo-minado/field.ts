import { glibcRandom } from "./random.ts";

export interface Cell {
  row: number;
  column: number;
  bomb: boolean;
  open: boolean;
}

export class Field {
  readonly rows: Cell[][];

  constructor(height: number, width: number, bombs: number, seed: number) {
    this.rows = Array.from({ length: height }, (_, row) =>
      Array.from({ length: width }, (_, column) => ({ row, column, bomb: false, open: false })),
    );
    const rand = glibcRandom(seed);
    for (let placed = 0; placed < bombs; ) {
      const cell = this.at(rand() % height, rand() % width);
      if (!cell || cell.bomb) continue;
      cell.bomb = true;
      placed++;
    }
  }

  at(row: number, column: number): Cell | undefined {
    return this.rows[row]?.[column];
  }

  neighbours({ row, column }: Cell): Cell[] {
    return [-1, 0, 1].flatMap((down) =>
      [-1, 0, 1].flatMap((right) =>
        down === 0 && right === 0 ? [] : (this.at(row + down, column + right) ?? []),
      ),
    );
  }

  bombsAround(cell: Cell): number {
    return this.neighbours(cell).filter(({ bomb }) => bomb).length;
  }

  /** Opens or closes a cell and, from a zero, its neighbours. Returns how many changed. */
  spread(cell: Cell, open: boolean): number {
    if (cell.open === open) return 0;
    cell.open = open;
    if (this.bombsAround(cell) > 0) return 1;
    return this.neighbours(cell).reduce((changed, next) => changed + this.spread(next, open), 1);
  }

  get openCells(): number {
    return this.rows.flat().filter(({ open }) => open).length;
  }

  get isCleared(): boolean {
    return this.rows.flat().every(({ open, bomb }) => open || bomb);
  }

  draw(revealed = false): string {
    const glyph = (cell: Cell) =>
      !revealed && !cell.open ? "*" : cell.bomb ? "B" : this.bombsAround(cell);
    const aligned = (values: unknown[]) =>
      values.map((value) => String(value).padStart(3)).join("");
    const header = `..|${aligned(this.rows[0]?.map(({ column }) => column) ?? [])}`;
    const lines = this.rows.map(
      (cells, row) => `${String(row).padStart(2)}|${aligned(cells.map(glyph))}`,
    );
    return [header, "-".repeat(header.length + 1), ...lines].join("\n");
  }
}
