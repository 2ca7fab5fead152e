import { type Board, clusters, move, type Step, solid } from "./board.ts";
import { COST, type Figure, type Heading } from "./figure.ts";

const COURSES: [Heading, Step][] = [
  ["horizontal", [0, 1]],
  ["vertical", [1, 0]],
  ["diagonal", [1, 1]],
  ["diagonal", [1, -1]],
];
const MOST_HIDDEN = 2;

const reverse = ([down, right]: Step): Step => [-down, -right];

/** The cells of clusters too solid to be ships side by side, leaving out any thin protrusions. */
export function massiveCells(board: Board, own: number[]): Set<number> {
  const masses = clusters(board, own).filter((cells) => cells.some((it) => solid(board, it, 3, 3)));
  return new Set(masses.flat().flatMap((corner) => solid(board, corner, 2, 2) ?? []));
}

function shipsFrom(board: Board, bow: number, kind: Heading, step: Step): Figure[] {
  const symbol = board.symbols[bow];
  const before = board.symbols[move(board, bow, reverse(step))];
  if (before === symbol) return [];
  const figures: Figure[] = [];
  const cells: number[] = [];
  const shown: number[] = [];
  for (let cell = bow; board.symbols[cell] !== undefined; cell = move(board, cell, step)) {
    cells.push(cell);
    if (board.symbols[cell] === symbol) shown.push(cell);
    const hidden = cells.length - shown.length;
    if (hidden > MOST_HIDDEN) break;
    const after = board.symbols[move(board, cell, step)];
    if (board.symbols[cell] !== symbol || after === symbol || shown.length < 2) continue;
    const mayGoOn = before !== undefined || after !== undefined;
    const short = mayGoOn ? COST.ship + COST.hiddenCell : COST.shortShip;
    const cost = (cells.length > 2 ? COST.ship : short) + hidden * 2 * COST.hiddenCell;
    figures.push({ kind, cells: [...cells], shown: [...shown], cost });
  }
  return figures;
}

/** Every full-length line among these cells. A line may pass under another symbol. */
export function shipsIn(board: Board, own: number[]): Figure[] {
  const massive = massiveCells(board, own);
  return own
    .flatMap((bow) => COURSES.flatMap(([kind, step]) => shipsFrom(board, bow, kind, step)))
    .filter(({ shown }) => shown.filter((cell) => massive.has(cell)).length <= shown.length / 2);
}

/** Whether a cluster is one straight line and nothing else. */
export function isLine(board: Board, cluster: number[]): boolean {
  const follows = (step: Step) =>
    cluster.slice(1).every((cell, index) => cell === move(board, cluster[index] ?? -1, step));
  return cluster.length > 1 && COURSES.some(([, step]) => follows(step));
}

/** The headings in which a lone cell could continue as a ship that another symbol has hidden. */
export function erasedHeadings(board: Board, cell: number): Heading[] {
  const isCovered = (step: Step) => {
    const symbol = board.symbols[move(board, cell, step)];
    return symbol !== undefined && symbol !== board.symbols[cell];
  };
  return COURSES.filter(([, step]) => isCovered(step) || isCovered(reverse(step))).map(
    ([it]) => it,
  );
}
