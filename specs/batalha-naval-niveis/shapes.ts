import { type Board, filledBox, isSmall, move } from "./board.ts";
import { type Budget, COST, type Figure } from "./figure.ts";
import { mayBeClipped, TEMPLATES, type Template } from "./templates.ts";

const LEAST_SHOWN = 0.35;
const LEAST_BLOCK_SIDE = 3;
const MOST_OF_BLOCK_HIDDEN = 1 / 3;

function fit(board: Board, symbol: string, template: Template, middle: number, budget: Budget) {
  const cells: number[] = [];
  for (const step of template.steps) {
    budget.steps -= 0.05;
    const cell = move(board, middle, step);
    if (cell < 0 ? !mayBeClipped(template) : board.symbols[cell] === undefined) return undefined;
    if (cell >= 0) cells.push(cell);
  }
  const shown = cells.filter((cell) => board.symbols[cell] === symbol);
  if (shown.length < Math.max(2, LEAST_SHOWN * template.steps.length)) return undefined;
  const clipped = cells.length < template.steps.length;
  // A small matrix is made to hold its whole shape, so a few cells in it are not a clipped shape.
  if (clipped && isSmall(board) && shown.length < 9) return undefined;
  const hidden = cells.length - shown.length;
  const cost =
    COST.shape + template.oddity + hidden * COST.hiddenCell + (clipped ? COST.clipping : 0);
  return { kind: template.kind, cells, shown, cost, clipped };
}

/**
 * Every shape of one symbol that fits with its middle in `area`, so that no cell of it is water.
 */
export function shapesIn(
  board: Board,
  area: number[],
  symbol: string,
  { likelyShips, budget }: { likelyShips: boolean; budget: Budget },
): Figure[] {
  const figures: Figure[] = [];
  for (const template of TEMPLATES) {
    if (budget.steps < 0) break;
    if (template.steps.length * LEAST_SHOWN > area.length) continue;
    for (const middle of area) {
      const figure = fit(board, symbol, template, middle, budget);
      if (!figure) continue;
      if (!likelyShips || !template.thin) figures.push(figure);
      else if (!figure.clipped)
        figures.push({ ...figure, cost: figure.cost + COST.shapeInShipSymbol });
    }
  }
  return figures;
}

/** The rectangles without water that have this top left corner. */
function rectanglesFrom(board: Board, corner: number, budget: Budget): number[][] {
  const found: number[][] = [];
  for (let height = LEAST_BLOCK_SIDE; budget.steps > 0; height++)
    for (let width = LEAST_BLOCK_SIDE; ; width++) {
      const far = move(board, corner, [height - 1, width - 1]);
      const cells = far < 0 ? undefined : filledBox(board, [corner, far]);
      if (!cells && width === LEAST_BLOCK_SIDE) return found;
      if (!cells) break;
      budget.steps -= cells.length / 20;
      found.push(cells);
    }
  return found;
}

/**
 * Finds filled rectangles, which would otherwise be read as overlapping shapes. Ships may lie over
 * them.
 */
export function blocksIn(
  board: Board,
  area: number[],
  symbol: string,
  { likelyShips, budget }: { likelyShips: boolean; budget: Budget },
): Figure[] {
  return area
    .flatMap((corner) => rectanglesFrom(board, corner, budget))
    .flatMap((cells): Figure[] => {
      const shown = cells.filter((cell) => board.symbols[cell] === symbol);
      const hidden = cells.length - shown.length;
      if (hidden > (likelyShips ? 0 : MOST_OF_BLOCK_HIDDEN * cells.length)) return [];
      return [{ kind: "block", cells, shown, cost: COST.block + hidden * COST.hiddenCell }];
    });
}
