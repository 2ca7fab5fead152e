import type { Explained } from "./explain.ts";
import { isShip, type Piece } from "./piece.ts";

const UNKNOWN = ["?", "not recognised"] as const;
const KEY: Record<Piece["kind"], readonly [glyph: string, meaning: string]> = {
  horizontal: ["H", "horizontal ship"],
  vertical: ["V", "vertical ship"],
  diagonal: ["D", "diagonal ship"],
  cone: ["A", "cone"],
  cruz: ["+", "cross"],
  octaedro: ["O", "octahedron"],
  block: UNKNOWN,
  stray: UNKNOWN,
};

/** The board as it was understood, with a legend. */
export function draw({ board, readings: [best = []] }: Explained): string {
  const glyphs = board.marks.map((mark): string => (mark === undefined ? "." : UNKNOWN[0]));
  for (const piece of best.toSorted((a, b) => Number(isShip(a)) - Number(isShip(b))))
    for (const cell of piece.shown) glyphs[cell] = KEY[piece.kind][0];
  const rows = Array.from({ length: board.height }, (_, row) =>
    glyphs.slice(row * board.width, (row + 1) * board.width).join(" "),
  );
  const used = [...new Set(Object.values(KEY))].filter(([glyph]) => glyphs.includes(glyph));
  return [...rows, [". water", ...used.map((entry) => entry.join(" "))].join(", ")].join("\n");
}
