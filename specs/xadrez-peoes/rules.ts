/** Rows of glyphs, as the handout draws them. */
export type Position = string[][];
export type Colour = "brancas" | "pretas";

const HEIGHT = 10;
const WIDTH = 8;
const PIECES = { brancas: "bB", pretas: "pQ" };

export const other = (colour: Colour): Colour => (colour === "brancas" ? "pretas" : "brancas");

export const START: Position = Array.from({ length: HEIGHT }, (_, row) => [
  ...(row === 1 ? "p" : row === HEIGHT - 2 ? "b" : "-").repeat(WIDTH),
]);

const SQUARES = START.flatMap((cells, row) => cells.map((_, column) => [row, column] as const));

const isOwn = (colour: Colour, glyph = "?"): boolean => PIECES[colour].includes(glyph);
const isQueen = (glyph?: string): boolean => glyph === "B" || glyph === "Q";
const lastRowOf = (colour: Colour): number => (colour === "brancas" ? 0 : HEIGHT - 1);

/** Whether a move is legal, and the criterion whose rule says so. */
export function judgeMove(
  position: Position,
  colour: Colour,
  move: readonly number[],
): { legal: boolean; rule: string } {
  const [row = 0, column = 0, toRow = 0, toColumn = 0] = move;
  const [piece, target] = [position[row]?.[column], position[toRow]?.[toColumn]];
  if (!isOwn(colour, piece) || target === undefined) return { legal: false, rule: "recusas" };
  const [down, right] = [toRow - row, toColumn - column];
  const distance = Math.max(Math.abs(down), Math.abs(right));
  const isClear = () =>
    Array.from(
      { length: distance - 1 },
      (_, step) =>
        position[row + (step + 1) * Math.sign(down)]?.[column + (step + 1) * Math.sign(right)],
    ).every((glyph) => glyph === "-");
  if (isQueen(piece)) {
    const isLine = down === 0 || right === 0 || Math.abs(down) === Math.abs(right);
    return { legal: !isOwn(colour, target) && isLine && isClear(), rule: "dama" };
  }
  const advance = colour === "brancas" ? -down : down;
  if (right === 0 && advance === 2)
    return {
      legal: target === "-" && isClear() && Math.abs(row - lastRowOf(other(colour))) === 1,
      rule: "passo-duplo",
    };
  const legal =
    advance === 1 &&
    (right === 0 ? target === "-" : Math.abs(right) === 1 && isOwn(other(colour), target));
  return {
    legal,
    rule: legal && toRow === lastRowOf(colour) ? "promocao" : right === 0 ? "passo" : "captura",
  };
}

export const piecesOf = (position: Position, colour: Colour) =>
  SQUARES.filter(([row, column]) => isOwn(colour, position[row]?.[column]));

function movesFrom(
  position: Position,
  colour: Colour,
  [row, column]: readonly [number, number],
): number[][] {
  const reach = isQueen(position[row]?.[column]) ? HEIGHT + WIDTH : 2;
  return SQUARES.filter((to) => Math.abs(to[0] - row) + Math.abs(to[1] - column) <= reach)
    .map(([toRow, toColumn]) => [row, column, toRow, toColumn])
    .filter((move) => judgeMove(position, colour, move).legal);
}

export const legalMoves = (position: Position, colour: Colour): number[][] =>
  piecesOf(position, colour).flatMap((square) => movesFrom(position, colour, square));

export const canMove = (position: Position, colour: Colour): boolean =>
  piecesOf(position, colour).some((square) => movesFrom(position, colour, square).length > 0);

export function after(
  position: Position,
  colour: Colour,
  [row = 0, column = 0, toRow, toColumn]: readonly number[],
): Position {
  const piece =
    toRow === lastRowOf(colour) ? PIECES[colour].charAt(1) : (position[row]?.[column] ?? "-");
  return position.map((cells, r) =>
    cells.map((glyph, c) =>
      r === toRow && c === toColumn ? piece : r === row && c === column ? "-" : glyph,
    ),
  );
}

export const drawn = (position: Position): string[] =>
  position.map((cells, row) => `${cells.join(" ")} ${row}`);
