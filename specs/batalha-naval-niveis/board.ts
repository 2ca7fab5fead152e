import type { Grid } from "gabarito/kit";

/** A printed matrix. A cell is an index into `symbols`, row after row. */
export interface Board {
  height: number;
  width: number;
  water: string;
  /** The symbol in each cell, or undefined for water. */
  symbols: (string | undefined)[];
}

export type Step = readonly [rows: number, columns: number];

export const SHIP_SYMBOL = "3";
export const SIDES: Step[] = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];
const AROUND: Step[] = [...SIDES, [1, 1], [1, -1], [-1, 1], [-1, -1]];

const LEAST_BOARD_CELLS = 64;
const WATERY = /^(?:0|~+|\.+|[ ·≈🌊🟦])$/u;
const MAYBE_WATERY = /^[-_]$/;

function waterOf(glyphs: string[]): string {
  const counts = new Map<string, number>();
  for (const glyph of glyphs) counts.set(glyph, (counts.get(glyph) ?? 0) + 1);
  const ranked = [...counts].sort((a, b) => b[1] - a[1]).map(([glyph]) => glyph);
  const [commonest = "0"] = ranked;
  const floods =
    glyphs.length >= LEAST_BOARD_CELLS && (counts.get(commonest) ?? 0) > 0.7 * glyphs.length;
  if (floods && !/^[35]$/.test(commonest)) return commonest;
  const known = ranked.find((it) => WATERY.test(it)) ?? ranked.find((it) => MAYBE_WATERY.test(it));
  // In a small matrix the shape can outnumber the water, but it leaves a top corner free.
  return known ?? (glyphs.length < LEAST_BOARD_CELLS ? (glyphs[0] ?? commonest) : commonest);
}

export function toBoard({ cells }: Grid): Board {
  const glyphs = cells.flat().map((glyph) => glyph.replace(/^0(?=\d$)/, ""));
  const water = waterOf(glyphs);
  const symbols = glyphs.map((glyph) => (glyph === water ? undefined : glyph));
  return { height: cells.length, width: cells[0]?.length ?? 0, water, symbols };
}

/** Whether the board is small enough to be the matrix of one ability. */
export const isSmall = ({ symbols }: Board): boolean => symbols.length < LEAST_BOARD_CELLS;

/** The cell a step away, or -1 off the board. */
export function move({ height, width }: Board, cell: number, [down, right]: Step): number {
  const row = Math.floor(cell / width) + down;
  const column = (cell % width) + right;
  return row < 0 || column < 0 || row >= height || column >= width ? -1 : row * width + column;
}

export const symbolsOf = ({ symbols }: Board): string[] =>
  [...new Set(symbols)].filter((symbol) => symbol !== undefined);

export const cellsWith = ({ symbols }: Board, symbol?: string): number[] =>
  symbols.flatMap((it, cell) => (it !== undefined && it === (symbol ?? it) ? cell : []));

/** The groups of cells that touch, by a side or a corner. */
export function clusters(board: Board, cells: number[]): number[][] {
  const left = new Set(cells);
  const found: number[][] = [];
  for (const seed of cells) {
    if (!left.delete(seed)) continue;
    const cluster = [seed];
    for (const cell of cluster)
      for (const step of AROUND) {
        const next = move(board, cell, step);
        if (left.delete(next)) cluster.push(next);
      }
    found.push(cluster.sort((a, b) => a - b));
  }
  return found;
}

/** The cells of the solid rectangle of one symbol with this top left corner, if there is one. */
export function solid(board: Board, corner: number, height: number, width: number) {
  const cells: number[] = [];
  for (let row = 0; row < height; row++)
    for (let column = 0; column < width; column++) {
      const cell = move(board, corner, [row, column]);
      if (board.symbols[cell] !== board.symbols[corner]) return undefined;
      cells.push(cell);
    }
  return cells;
}

/** The cells of the smallest rectangle around these, if none of them is water. */
export function filledBox({ width, symbols }: Board, cells: number[]): number[] | undefined {
  const rows = cells.map((cell) => Math.floor(cell / width));
  const columns = cells.map((cell) => cell % width);
  const [bottom, left, right] = [Math.max(...rows), Math.min(...columns), Math.max(...columns)];
  const box: number[] = [];
  for (let row = Math.min(...rows); row <= bottom; row++)
    for (let cell = row * width + left; cell <= row * width + right; cell++) {
      if (symbols[cell] === undefined) return undefined;
      box.push(cell);
    }
  return box;
}
