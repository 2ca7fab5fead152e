import {
  type Board,
  cellsWith,
  clusters,
  filledBox,
  move,
  SIDES,
  solid,
  symbolsOf,
} from "./board.ts";
import type { Explained } from "./explain.ts";
import { type Figure, isShape, isShip, SHAPES, type Shape } from "./figure.ts";
import { agreed, type Verdict } from "./verdict.ts";

/** Groups the figures of a reading by the cluster of one symbol in which each starts. */
function groupsOf(board: Board, reading: Figure[]): Figure[][] {
  const groups = symbolsOf(board).flatMap((symbol) => clusters(board, cellsWith(board, symbol)));
  const groupAt = new Map(groups.flatMap((cells, group) => cells.map((cell) => [cell, group])));
  const found = groups.map((): Figure[] => []);
  for (const figure of reading) found[groupAt.get(figure.shown[0] ?? -1) ?? -1]?.push(figure);
  return found;
}

const countOf = (figures: Figure[], kind: Figure["kind"]) =>
  figures.filter((figure) => figure.kind === kind).length;

/** Any large blob can be tiled with shapes, so one that takes many figures proves none of them. */
function isBlob(board: Board, group: Figure[]): boolean {
  const ships = group.filter(isShip).length;
  const isMassive = group.some(({ shown }) => shown.some((cell) => solid(board, cell, 3, 3)));
  const shapes = group.filter(isShape).length;
  return (
    shapes > SHAPES.length ||
    ships > 4 ||
    (isMassive && ships > 0 && group.length > 2) ||
    (shapes > 1 && countOf(group, "stray") > 1) ||
    (group.length > 1 && countOf(group, "block") > 0)
  );
}

function clarityOf(board: Board, shape: Figure, group: Figure[], reading: Figure[]): Verdict {
  const symbol = board.symbols[shape.shown[0] ?? -1];
  const rim = new Set(shape.cells.flatMap((cell) => SIDES.map((step) => move(board, cell, step))));
  const touching = reading.filter(
    (it) =>
      it !== shape && it.shown.some((cell) => rim.has(cell) && board.symbols[cell] === symbol),
  );
  const shared = new Set(touching.flatMap((it) => (isShip(it) ? [] : it.shown)));
  const own = shape.shown.filter((cell) => !shared.has(cell)).length;
  const strays = countOf(touching, "stray");
  if (strays > own / 2) return "fail";
  // Every shape fits in a rectangle, so only the water beside it shows that it narrows.
  const hasOutline = !filledBox(board, shape.shown);
  return strays > 0 || own < 3 || !hasOutline || isBlob(board, group) ? "review" : "pass";
}

/** Whether shapes overlap so much that one more could be hidden among them. */
function mayHideShape(group: Figure[]): boolean {
  if (countOf(group, "block") > 0) return group.some(isShape);
  const shapes = group.filter(isShape);
  const cells = shapes.flatMap(({ shown }) => shown);
  return new Set(shapes.map(({ kind }) => kind)).size > 1 && new Set(cells).size < cells.length;
}

function shapeIn(board: Board, reading: Figure[], kind: Shape): Verdict {
  const groups = groupsOf(board, reading);
  const clarities = groups.flatMap((group) =>
    group.filter((it) => it.kind === kind).map((it) => clarityOf(board, it, group, reading)),
  );
  if (clarities.includes("pass")) return "pass";
  return clarities.includes("review") || groups.some(mayHideShape) ? "review" : "fail";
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

function hasLookalike({ board, shipSymbols, readings: [best = []] }: Explained, kind: Shape) {
  const isOneShape = (cells: number[]) =>
    best.some((it) => isShape(it) && cells.every((cell) => it.shown.includes(cell)));
  const inShips = new Set(best.filter(isShip).flatMap(({ shown }) => shown));
  return symbolsOf(board).some((symbol) =>
    clusters(board, cellsWith(board, symbol)).some(
      (cells) =>
        resemblance(board, cells) === kind &&
        !(
          shipSymbols.includes(symbol) &&
          cells.length < 12 &&
          cells.some((it) => inShips.has(it))
        ) &&
        !isOneShape(cells),
    ),
  );
}

export function showsShape(explained: Explained, kind: Shape): Verdict {
  const verdict = agreed(explained.readings.map((it) => shapeIn(explained.board, it, kind)));
  return verdict === "fail" && hasLookalike(explained, kind) ? "review" : verdict;
}
