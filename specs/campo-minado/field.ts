/** The referee's own model of the game. A cell is an index into the board, row after row. */
export class Field {
  readonly height: number;
  readonly width: number;
  readonly bombs: ReadonlySet<number>;
  readonly cells: number[];

  constructor(height: number, width: number, bombs: Iterable<number>) {
    this.height = height;
    this.width = width;
    this.bombs = new Set(bombs);
    this.cells = [...Array(height * width).keys()];
  }

  place(cell: number): [row: number, column: number] {
    return [Math.floor(cell / this.width), cell % this.width];
  }

  around(cell: number): number[] {
    const [row, column] = this.place(cell);
    const near = (index: number, size: number) =>
      [index - 1, index, index + 1].filter((one) => one >= 0 && one < size);
    return near(row, this.height)
      .flatMap((other) => near(column, this.width).map((beside) => other * this.width + beside))
      .filter((other) => other !== cell);
  }

  /** What a cell shows when it is open. */
  face(cell: number): string {
    return this.bombs.has(cell)
      ? "B"
      : String(this.around(cell).filter((other) => this.bombs.has(other)).length);
  }

  /** The cells that change when a move spreads from `start` through the eligible zeros. */
  reach(start: number, isEligible: (cell: number) => boolean): Set<number> {
    const reached = new Set([start].filter(isEligible));
    for (const cell of reached)
      if (this.face(cell) === "0")
        for (const next of this.around(cell).filter(isEligible)) reached.add(next);
    return reached;
  }

  draw(open: ReadonlySet<number>): string[] {
    return Array.from({ length: this.height }, (_, row) => {
      const cells = this.cells.slice(row * this.width, (row + 1) * this.width);
      return `${row} | ${cells.map((cell) => (open.has(cell) ? this.face(cell) : "*")).join(" ")}`;
    });
  }
}
