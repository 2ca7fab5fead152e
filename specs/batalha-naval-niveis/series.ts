import { cellsMarked, SHIP_MARK } from "./board.ts";
import type { Explained } from "./explain.ts";
import { isShape, SHAPES } from "./piece.ts";

const hasShipMark = ({ board }: Explained): boolean => board.marks.includes(SHIP_MARK);

/** Whether two kinds of shape have a symbol each, and the ships' symbol draws only the third. */
function isSeries(boards: Explained[]): boolean {
  const others = boards.flatMap(({ board, readings: [best = []] }) =>
    best
      .filter(isShape)
      .map(({ kind, shown }) => ({ kind, mark: board.marks[shown[0] ?? -1] }))
      .filter(({ mark }) => mark !== SHIP_MARK),
  );
  const missing = SHAPES.filter((kind) => others.every((it) => it.kind !== kind));
  const shareMark = others.some((a) => others.some((b) => a.mark === b.mark && a.kind !== b.kind));
  const drawsOnlyMissing = ({ board, readings }: Explained) => {
    const cells = cellsMarked(board, SHIP_MARK);
    return readings
      .flat()
      .some(({ kind, shown }) => kind === missing[0] && cells.every((it) => shown.includes(it)));
  };
  return missing.length === 1 && !shareMark && boards.filter(hasShipMark).every(drawsOnlyMissing);
}

/**
 * Whether the ships' symbol, 3, is only a shape's number on this board, as when the shapes are
 * drawn with 1, 2 and 3. A thin shape looks just like two ships that cross, so only the symbols of
 * the other shapes can tell.
 */
export const numbersShapes = (explained: Explained, all: Explained[]): boolean =>
  hasShipMark(explained) && (isSeries([explained]) || isSeries(all));
