import { type Board, cellsMarked, clusters, isSmall, marksOf, SHIP_MARK } from "./board.ts";
import { type Cover, covers, join, leading, NOTHING } from "./cover.ts";
import { type Budget, COST, isShape, isShip, type Piece } from "./piece.ts";
import { blocksIn, shapesIn } from "./shapes.ts";
import { isLine, massiveCells, shipsIn } from "./ships.ts";

export interface Clues {
  /** Whether the text above the board names an ability. */
  titledAsShape: boolean;
  /** Whether shapes are known to be drawn with the same symbol as the ships. */
  shapesShareShipMark: boolean;
}

/** A board, and the ships and shapes that it may show. */
export interface Explained {
  board: Board;
  shipMarks: string[];
  /** The explanations that are about equally likely, best first. Empty if the search gave up. */
  readings: Piece[][];
}

const USUAL_SHAPE_MARK = "5";
const MOST_MARKS = 12;

type Role = "ships" | "shapes" | "both" | "shapes and lone ships";

function coverMark(board: Board, mark: string, role: Role, budget: Budget): Cover[] {
  let found = [NOTHING];
  budget.steps -= 3 * board.marks.length;
  for (const area of clusters(board, cellsMarked(board))) {
    const own = area.filter((cell) => board.marks[cell] === mark);
    budget.steps -= area.length;
    if (own.length === 0) continue;
    if (budget.steps < 0) return [];
    const inLines = () => clusters(board, own).filter((it) => isLine(board, it));
    const afloat =
      role === "shapes" ? [] : role === "shapes and lone ships" ? inLines().flat() : own;
    const search = { likelyShips: role === "ships", budget };
    const pieces = [
      ...shapesIn(board, area, mark, search),
      ...blocksIn(board, area, mark, search),
      ...shipsIn(board, afloat),
    ];
    found = join(found, covers(own, pieces, budget), budget);
  }
  return found;
}

const isPlain = (piece: Piece) =>
  isShape(piece) && piece.shown.length >= (piece.clipped ? 7 : 0.7 * piece.cells.length);

/**
 * Students choose their own symbols, so what a symbol stands for is inferred from what it draws.
 */
function rolesOf(board: Board, marks: string[], clues: Clues, budget: Budget): Map<string, Role> {
  const isAbilityMatrix = clues.titledAsShape && marks.length === 1;
  const drawsShips = (mark: string) => {
    const own = cellsMarked(board, mark);
    if (isAbilityMatrix && isSmall(board)) return false;
    if (mark === SHIP_MARK) return true;
    const onlyLines = clusters(board, own).every((cluster) => isLine(board, cluster));
    if (onlyLines && (mark !== USUAL_SHAPE_MARK || marks.length === 1)) return true;
    if (mark === USUAL_SHAPE_MARK) return isLine(board, own) && own.length === 5;
    if (marks.includes(SHIP_MARK) || isAbilityMatrix) return false;
    if (massiveCells(board, own).size > 0) return false;
    return !coverMark(board, mark, "shapes", budget)[0]?.pieces.some(isPlain);
  };
  const ships = marks.filter(drawsShips);
  const shipRole = clues.shapesShareShipMark || isAbilityMatrix ? "both" : "ships";
  const shapeRole = ships.length > 0 ? "shapes" : "shapes and lone ships";
  return new Map(marks.map((mark) => [mark, ships.includes(mark) ? shipRole : shapeRole]));
}

function explainAsPrinted(board: Board, clues: Clues, budget: Budget): Explained {
  const marks = marksOf(board);
  if (marks.length > MOST_MARKS) return { board, shipMarks: [], readings: [] };
  const roles = rolesOf(board, marks, clues, budget);
  let found = [NOTHING];
  for (const [mark, role] of roles)
    found = join(found, coverMark(board, mark, role, budget), budget);
  const readings = budget.steps < 0 ? [] : leading(found, COST.doubt).map(({ pieces }) => pieces);
  const shipMarks = marks.filter((mark) => !roles.get(mark)?.startsWith("shapes"));
  return { board, shipMarks, readings };
}

/**
 * Symbols that appear only inside shapes of another symbol. They show a shape overlapping a ship.
 */
function meetingMarks({ board, readings: [best = []] }: Explained): Set<string | undefined> {
  const inShapes = new Set(best.filter(isShape).flatMap(({ cells }) => cells));
  const marks = new Set(board.marks);
  marks.delete(undefined);
  for (const piece of best)
    if (isShape(piece) || piece.shown.some((cell) => !inShapes.has(cell)))
      marks.delete(board.marks[piece.shown[0] ?? -1]);
  return marks;
}

/** Accounts for every cell of a board that is not water, with shapes and ships. */
export function explain(board: Board, clues: Clues, budget: Budget): Explained {
  const explained = explainAsPrinted(board, clues, budget);
  const meetings = meetingMarks(explained);
  const hasShips = explained.readings[0]?.some(isShip);
  const ship = explained.shipMarks.find((mark) => !meetings.has(mark));
  if (meetings.size === 0 || !hasShips || ship === undefined) return explained;
  const marks = board.marks.map((mark) => (meetings.has(mark) ? ship : mark));
  return explainAsPrinted({ ...board, marks }, clues, budget);
}
