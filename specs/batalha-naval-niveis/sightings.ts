import {
  type Board,
  cellsMarked,
  clusters,
  filledBox,
  marksOf,
  move,
  SIDES,
  solid,
} from "./board.ts";
import type { Explained } from "./explain.ts";
import { isShape, isShip, type Piece, SHAPES, type Shape } from "./piece.ts";
import { agreed, type Verdict } from "./verdict.ts";

/** Groups the figures of a reading by the cluster of one symbol in which each starts. */
function pilesOf(board: Board, reading: Piece[]): Piece[][] {
  const piles = marksOf(board).flatMap((mark) => clusters(board, cellsMarked(board, mark)));
  const pileAt = new Map(piles.flatMap((cells, pile) => cells.map((cell) => [cell, pile])));
  const found = piles.map((): Piece[] => []);
  for (const piece of reading) found[pileAt.get(piece.shown[0] ?? -1) ?? -1]?.push(piece);
  return found;
}

const countOf = (pieces: Piece[], kind: Piece["kind"]) =>
  pieces.filter((piece) => piece.kind === kind).length;

/** Any large blob can be tiled with shapes, so one that takes many figures proves none of them. */
function isBlot(board: Board, pile: Piece[]): boolean {
  const ships = pile.filter(isShip).length;
  const isMassive = pile.some(({ shown }) => shown.some((cell) => solid(board, cell, 3, 3)));
  const shapes = pile.filter(isShape).length;
  return (
    shapes > SHAPES.length ||
    ships > 4 ||
    (isMassive && ships > 0 && pile.length > 2) ||
    (shapes > 1 && countOf(pile, "stray") > 1) ||
    (pile.length > 1 && countOf(pile, "block") > 0)
  );
}

function clarityOf(board: Board, shape: Piece, pile: Piece[], reading: Piece[]): Verdict {
  const mark = board.marks[shape.shown[0] ?? -1];
  const rim = new Set(shape.cells.flatMap((cell) => SIDES.map((step) => move(board, cell, step))));
  const touching = reading.filter(
    (it) => it !== shape && it.shown.some((cell) => rim.has(cell) && board.marks[cell] === mark),
  );
  const shared = new Set(touching.flatMap((it) => (isShip(it) ? [] : it.shown)));
  const own = shape.shown.filter((cell) => !shared.has(cell)).length;
  const strays = countOf(touching, "stray");
  if (strays > own / 2) return "fail";
  // Every shape fits in a rectangle, so only the water beside it shows that it narrows.
  const hasOutline = !filledBox(board, shape.shown);
  return strays > 0 || own < 3 || !hasOutline || isBlot(board, pile) ? "review" : "pass";
}

/** Whether shapes overlap so much that one more could be hidden among them. */
function mayBury(pile: Piece[]): boolean {
  if (countOf(pile, "block") > 0) return pile.some(isShape);
  const shapes = pile.filter(isShape);
  const cells = shapes.flatMap(({ shown }) => shown);
  return new Set(shapes.map(({ kind }) => kind)).size > 1 && new Set(cells).size < cells.length;
}

function shapeIn(board: Board, reading: Piece[], kind: Shape): Verdict {
  const piles = pilesOf(board, reading);
  const clarities = piles.flatMap((pile) =>
    pile.filter((it) => it.kind === kind).map((it) => clarityOf(board, it, pile, reading)),
  );
  if (clarities.includes("pass")) return "pass";
  return clarities.includes("review") || piles.some(mayBury) ? "review" : "fail";
}

/** What a symmetric figure's outline suggests, for hollow, thick, tiny or even-sided drawings. */
function resemblance({ width }: Board, cluster: number[]): Shape | undefined {
  const rows = new Map<number, [number, number]>();
  for (const cell of cluster) {
    const row = Math.floor(cell / width);
    rows.set(row, [rows.get(row)?.[0] ?? cell % width, cell % width]);
  }
  const spans = [...rows.values()];
  if (new Set(spans.map(([left, right]) => left + right)).size > 1) return undefined;
  const widths = spans.map(([left, right]) => right - left);
  const changes = widths.slice(1).map((it, index) => it - (widths[index] ?? 0));
  const outline = changes.map((by) => (by === 0 ? "" : by > 0 ? "<" : ">")).join("");
  const isGradual = changes.every((by) => Math.abs(by) <= 2);
  if (/^(?:<+|>+)$/.test(outline)) return isGradual ? "cone" : undefined;
  if (/^<+>+$/.test(outline)) return isGradual ? "octaedro" : "cruz";
  return /^>+<+$/.test(outline) ? "cruz" : undefined;
}

function hasLookalike({ board, shipMarks, readings: [best = []] }: Explained, kind: Shape) {
  const isOneShape = (cells: number[]) =>
    best.some((it) => isShape(it) && cells.every((cell) => it.shown.includes(cell)));
  const inShips = new Set(best.filter(isShip).flatMap(({ shown }) => shown));
  return marksOf(board).some((mark) =>
    clusters(board, cellsMarked(board, mark)).some(
      (cells) =>
        resemblance(board, cells) === kind &&
        !(shipMarks.includes(mark) && cells.length < 12 && cells.some((it) => inShips.has(it))) &&
        !isOneShape(cells),
    ),
  );
}

export function showsShape(explained: Explained, kind: Shape): Verdict {
  const verdict = agreed(explained.readings.map((it) => shapeIn(explained.board, it, kind)));
  return verdict === "fail" && hasLookalike(explained, kind) ? "review" : verdict;
}
