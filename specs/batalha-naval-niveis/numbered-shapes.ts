import { cellsWith, SHIP_SYMBOL } from "./board.ts";
import type { Explained } from "./explain.ts";
import { isShape, SHAPES } from "./figure.ts";

const hasShipSymbol = ({ board }: Explained): boolean => board.symbols.includes(SHIP_SYMBOL);

/** Whether two kinds of shape have a symbol each, and the ships' symbol draws only the third. */
function hasNumberedShapes(boards: Explained[]): boolean {
  const others = boards.flatMap(({ board, readings: [best = []] }) =>
    best
      .filter(isShape)
      .map(({ kind, shown }) => ({ kind, symbol: board.symbols[shown[0] ?? -1] }))
      .filter(({ symbol }) => symbol !== SHIP_SYMBOL),
  );
  const missing = SHAPES.filter((kind) => others.every((it) => it.kind !== kind));
  const shareSymbol = others.some((a) =>
    others.some((b) => a.symbol === b.symbol && a.kind !== b.kind),
  );
  const drawsOnlyMissing = ({ board, readings }: Explained) => {
    const cells = cellsWith(board, SHIP_SYMBOL);
    return readings
      .flat()
      .some(({ kind, shown }) => kind === missing[0] && cells.every((it) => shown.includes(it)));
  };
  return (
    missing.length === 1 && !shareSymbol && boards.filter(hasShipSymbol).every(drawsOnlyMissing)
  );
}

/**
 * Whether the ships' symbol, 3, is only a shape's number on this board, as when the shapes are
 * drawn with 1, 2 and 3. A thin shape looks just like two ships that cross, so only the symbols of
 * the other shapes can tell.
 */
export const isShipSymbolAShapeNumber = (explained: Explained, all: Explained[]): boolean =>
  hasShipSymbol(explained) && (hasNumberedShapes([explained]) || hasNumberedShapes(all));
