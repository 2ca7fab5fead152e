export const HEIGHT = 10;
const WIDTH = 8;
const EMPTY = "-";

export const WHITE = {
  name: "Brancas",
  pawn: "b",
  queen: "B",
  forward: -1,
  home: HEIGHT - 2,
  goal: 0,
};
export const BLACK = {
  name: "Pretas",
  pawn: "p",
  queen: "Q",
  forward: 1,
  home: 1,
  goal: HEIGHT - 1,
};

export type Side = typeof WHITE;
export type Move = readonly [row: number, column: number, toRow: number, toColumn: number];

export const opposite = (side: Side): Side => (side === WHITE ? BLACK : WHITE);
const owns = (side: Side, piece: string | undefined): boolean =>
  piece === side.pawn || piece === side.queen;

export class Board {
  readonly #rows: string[][] = Array.from({ length: HEIGHT }, (_, row) =>
    Array(WIDTH).fill([WHITE, BLACK].find(({ home }) => home === row)?.pawn ?? EMPTY),
  );

  #at(row: number, column: number): string | undefined {
    return this.#rows[row]?.[column];
  }

  *#pawnMoves(side: Side, row: number, column: number): Generator<Move> {
    const ahead = row + side.forward;
    for (const aside of [column - 1, column + 1])
      if (owns(opposite(side), this.#at(ahead, aside))) yield [row, column, ahead, aside];
    if (this.#at(ahead, column) !== EMPTY) return;
    yield [row, column, ahead, column];
    if (row === side.home && this.#at(ahead + side.forward, column) === EMPTY)
      yield [row, column, ahead + side.forward, column];
  }

  *#queenMoves(side: Side, row: number, column: number): Generator<Move> {
    for (const down of [-1, 0, 1])
      for (const right of [-1, 0, 1]) {
        let [toRow, toColumn] = [row + down, column + right];
        for (; this.#at(toRow, toColumn) === EMPTY; toRow += down, toColumn += right)
          yield [row, column, toRow, toColumn];
        if (owns(opposite(side), this.#at(toRow, toColumn))) yield [row, column, toRow, toColumn];
      }
  }

  movesOf(side: Side): Move[] {
    return this.#rows.flatMap((pieces, row) =>
      pieces.flatMap((piece, column) => {
        if (piece === side.pawn) return [...this.#pawnMoves(side, row, column)];
        return piece === side.queen ? [...this.#queenMoves(side, row, column)] : [];
      }),
    );
  }

  play(side: Side, [row, column, toRow, toColumn]: Move): void {
    const [piece = EMPTY] = this.#rows[row]?.splice(column, 1, EMPTY) ?? [];
    this.#rows[toRow]?.splice(toColumn, 1, toRow === side.goal ? side.queen : piece);
  }

  hasPieces(side: Side): boolean {
    return this.#rows.flat().some((piece) => owns(side, piece));
  }

  draw(): string {
    return this.#rows.map((pieces, row) => `${pieces.join(" ")} ${row}`).join("\n");
  }
}
