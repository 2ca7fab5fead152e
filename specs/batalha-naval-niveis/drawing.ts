import type { Text } from "gabarito/kit";
import type { Explained } from "./explain.ts";
import { type Figure, isShip } from "./figure.ts";

const UNKNOWN = ["?", "not recognised", "não reconhecido"] as const;
const KEY: Record<Figure["kind"], readonly [glyph: string, english: string, portuguese: string]> = {
  horizontal: ["H", "horizontal ship", "navio horizontal"],
  vertical: ["V", "vertical ship", "navio vertical"],
  diagonal: ["D", "diagonal ship", "navio diagonal"],
  cone: ["A", "cone", "cone"],
  cruz: ["+", "cross", "cruz"],
  octaedro: ["O", "octahedron", "octaedro"],
  block: UNKNOWN,
  stray: UNKNOWN,
};

/** The board as it was understood, with a legend. */
export function draw({ board, readings: [best = []] }: Explained): Text {
  const glyphs = board.symbols.map((symbol): string => (symbol === undefined ? "." : UNKNOWN[0]));
  for (const figure of best.toSorted((a, b) => Number(isShip(a)) - Number(isShip(b))))
    for (const cell of figure.shown) glyphs[cell] = KEY[figure.kind][0];
  const rows = Array.from({ length: board.height }, (_, row) =>
    glyphs.slice(row * board.width, (row + 1) * board.width).join(" "),
  );
  const used = [...new Set(Object.values(KEY))].filter(([glyph]) => glyphs.includes(glyph));
  const withLegend = (water: string, column: 1 | 2) =>
    [
      ...rows,
      [`. ${water}`, ...used.map((entry) => `${entry[0]} ${entry[column]}`)].join(", "),
    ].join("\n");
  return { en: withLegend("water", 1), "pt-BR": withLegend("água", 2) };
}
