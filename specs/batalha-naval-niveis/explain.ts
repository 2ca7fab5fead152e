import { type Board, cellsWith, clusters, isSmall, SHIP_SYMBOL, symbolsOf } from "./board.ts";
import { type Budget, COST, type Figure, isShape, isShip } from "./figure.ts";
import { blocksIn, shapesIn } from "./shapes.ts";
import { isLine, massiveCells, shipsIn } from "./ships.ts";
import { join, leading, NOTHING, type Tiling, tilings } from "./tiling.ts";

export interface Clues {
  /** Whether the text above the board names an ability. */
  titledAsShape: boolean;
  /** Whether shapes are known to be drawn with the same symbol as the ships. */
  shapesShareShipSymbol: boolean;
}

/** A board, and the ships and shapes that it may show. */
export interface Explained {
  board: Board;
  shipSymbols: string[];
  /** The explanations that are about equally likely, best first. Empty if the search gave up. */
  readings: Figure[][];
}

const USUAL_SHAPE_SYMBOL = "5";
const MOST_SYMBOLS = 12;

type Role = "ships" | "shapes" | "both" | "shapes and lone ships";

function tileSymbol(board: Board, symbol: string, role: Role, budget: Budget): Tiling[] {
  let found = [NOTHING];
  budget.steps -= 3 * board.symbols.length;
  for (const area of clusters(board, cellsWith(board))) {
    const own = area.filter((cell) => board.symbols[cell] === symbol);
    budget.steps -= area.length;
    if (own.length === 0) continue;
    if (budget.steps < 0) return [];
    const inLines = () => clusters(board, own).filter((it) => isLine(board, it));
    const afloat =
      role === "shapes" ? [] : role === "shapes and lone ships" ? inLines().flat() : own;
    const search = { likelyShips: role === "ships", budget };
    const figures = [
      ...shapesIn(board, area, symbol, search),
      ...blocksIn(board, area, symbol, search),
      ...shipsIn(board, afloat),
    ];
    found = join(found, tilings(own, figures, budget), budget);
  }
  return found;
}

const isPlain = (figure: Figure) =>
  isShape(figure) && figure.shown.length >= (figure.clipped ? 7 : 0.7 * figure.cells.length);

/**
 * Students choose their own symbols, so what a symbol stands for is inferred from what it draws.
 */
function rolesOf(board: Board, symbols: string[], clues: Clues, budget: Budget): Map<string, Role> {
  const isAbilityMatrix = clues.titledAsShape && symbols.length === 1;
  const drawsShips = (symbol: string) => {
    const own = cellsWith(board, symbol);
    if (isAbilityMatrix && isSmall(board)) return false;
    if (symbol === SHIP_SYMBOL) return true;
    const onlyLines = clusters(board, own).every((cluster) => isLine(board, cluster));
    if (onlyLines && (symbol !== USUAL_SHAPE_SYMBOL || symbols.length === 1)) return true;
    if (symbol === USUAL_SHAPE_SYMBOL) return isLine(board, own) && own.length === 5;
    if (symbols.includes(SHIP_SYMBOL) || isAbilityMatrix) return false;
    if (massiveCells(board, own).size > 0) return false;
    return !tileSymbol(board, symbol, "shapes", budget)[0]?.figures.some(isPlain);
  };
  const ships = symbols.filter(drawsShips);
  const shipRole = clues.shapesShareShipSymbol || isAbilityMatrix ? "both" : "ships";
  const shapeRole = ships.length > 0 ? "shapes" : "shapes and lone ships";
  return new Map(symbols.map((symbol) => [symbol, ships.includes(symbol) ? shipRole : shapeRole]));
}

function explainAsPrinted(board: Board, clues: Clues, budget: Budget): Explained {
  const symbols = symbolsOf(board);
  if (symbols.length > MOST_SYMBOLS) return { board, shipSymbols: [], readings: [] };
  const roles = rolesOf(board, symbols, clues, budget);
  let found = [NOTHING];
  for (const [symbol, role] of roles)
    found = join(found, tileSymbol(board, symbol, role, budget), budget);
  const readings = budget.steps < 0 ? [] : leading(found, COST.doubt).map(({ figures }) => figures);
  const shipSymbols = symbols.filter((symbol) => !roles.get(symbol)?.startsWith("shapes"));
  return { board, shipSymbols, readings };
}

/**
 * Symbols that appear only inside shapes of another symbol. They show a shape overlapping a ship.
 */
function overlapSymbols({ board, readings: [best = []] }: Explained): Set<string | undefined> {
  const inShapes = new Set(best.filter(isShape).flatMap(({ cells }) => cells));
  const symbols = new Set(board.symbols);
  symbols.delete(undefined);
  for (const figure of best)
    if (isShape(figure) || figure.shown.some((cell) => !inShapes.has(cell)))
      symbols.delete(board.symbols[figure.shown[0] ?? -1]);
  return symbols;
}

/** Accounts for every cell of a board that is not water, with shapes and ships. */
export function explain(board: Board, clues: Clues, budget: Budget): Explained {
  const explained = explainAsPrinted(board, clues, budget);
  const overlaps = overlapSymbols(explained);
  const hasShips = explained.readings[0]?.some(isShip);
  const ship = explained.shipSymbols.find((symbol) => !overlaps.has(symbol));
  if (overlaps.size === 0 || !hasShips || ship === undefined) return explained;
  const symbols = board.symbols.map((symbol) => (overlaps.has(symbol) ? ship : symbol));
  return explainAsPrinted({ ...board, symbols }, clues, budget);
}
