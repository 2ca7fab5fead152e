import { type Board, isSmall, move, solid } from "./board.ts";
import { type Budget, COST, type Piece } from "./piece.ts";
import { mayBeClipped, TEMPLATES, type Template } from "./templates.ts";

const LEAST_SHOWN = 0.35;

function fit(board: Board, mark: string, template: Template, middle: number, budget: Budget) {
  const cells: number[] = [];
  for (const step of template.steps) {
    budget.steps -= 0.05;
    const cell = move(board, middle, step);
    if (cell < 0 ? !mayBeClipped(template) : board.marks[cell] === undefined) return undefined;
    if (cell >= 0) cells.push(cell);
  }
  const shown = cells.filter((cell) => board.marks[cell] === mark);
  if (shown.length < Math.max(2, LEAST_SHOWN * template.steps.length)) return undefined;
  const clipped = cells.length < template.steps.length;
  // A shape's own matrix is made to hold it, so a scrap in one is not the edge of something more.
  if (clipped && isSmall(board) && shown.length < 9) return undefined;
  const hidden = cells.length - shown.length;
  const cost =
    COST.shape + template.oddity + hidden * COST.hiddenCell + (clipped ? COST.clipping : 0);
  return { kind: template.kind, cells, shown, cost, clipped };
}

/** Every shape of one mark that fits with its middle in `area`: none of its cells is water. */
export function shapesIn(
  board: Board,
  area: number[],
  mark: string,
  { likelyShips, budget }: { likelyShips: boolean; budget: Budget },
): Piece[] {
  const pieces: Piece[] = [];
  for (const template of TEMPLATES) {
    if (budget.steps < 0) break;
    if (template.steps.length * LEAST_SHOWN > area.length) continue;
    for (const middle of area) {
      const piece = fit(board, mark, template, middle, budget);
      if (!piece) continue;
      if (!likelyShips || !template.thin) pieces.push(piece);
      else if (!piece.clipped) pieces.push({ ...piece, cost: piece.cost + COST.shapeInShipMark });
    }
  }
  return pieces;
}

/** Solid rectangles, so that a filled matrix is not taken for a pile of shapes. */
export function blocksIn(board: Board, own: number[], budget: Budget): Piece[] {
  return own.flatMap((corner) => {
    let cells: number[] | undefined;
    for (let side = 3; budget.steps > 0; side++) {
      const square = solid(board, corner, side, side);
      if (!square) break;
      budget.steps -= side;
      cells = square;
    }
    const oblong = solid(board, corner, 3, 5);
    return [cells, oblong].flatMap((it): Piece[] =>
      it ? [{ kind: "block", cells: it, shown: it, cost: COST.block }] : [],
    );
  });
}
