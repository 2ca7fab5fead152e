import fc from "fast-check";
import { expect, test } from "vitest";
import { SEEDED } from "../../test/support.ts";
import { readGrids } from "./grid.ts";
import { tidy } from "./text.ts";

const read = (text: string) =>
  readGrids(text.split("\n")).map(({ cells }) => cells.map((row) => row.join("")).join("/"));
const letter = (index: number) => String.fromCharCode(65 + index);
const boardOf = (glyphs: string[], height: number, width: number) =>
  fc.array(fc.array(fc.constantFrom(...glyphs), { minLength: width, maxLength: width }), {
    minLength: height,
    maxLength: height,
  });

const BODIES: ((row: string[]) => string)[] = [
  ...[" ", "  ", "\t", "", " | ", ","].map((between) => (row: string[]) => row.join(between)),
  (row) => `|${row.join("|")}|`,
  (row) => `[${row.map((cell) => `'${cell}'`).join(", ")}]`,
  (row) => `[${row.join("][")}]`,
  (row) => `║ ${row.join(" ")} ║`,
];
const LABELS: ((body: string, index: number) => string)[] = [
  (body) => body,
  (body, index) => `${index} ${body}`,
  (body, index) => `${String(index + 1).padStart(2)} ${body}`,
  (body, index) => `${letter(index)} ${body}`,
  (body, index) => `${index}- ${body}`,
  (body, index) => `${index + 1} ->> ${body}`,
  (body, index) => `${index} | ${body}`,
  (body, index) => `Linha ${index}: ${body}`,
  (body, index) => `${body} ${index}`,
  (body, index) => `${10 - index} ${body}`,
];
const HEADERS = [[], ["  A B C D E F G H I J"], ["  | 1 2 3 4 5 6 7 8 9 10", "--+---------------"]];
const GLYPHS = [
  ["0", "0", "3", "5"],
  ["~", "N", "*"],
  ["🌊", "🚢", "⬜️"],
];

test("reads boards in every layout, raw or tidied, and says where each cell is", () => {
  const boards = fc
    .constantFrom(...GLYPHS)
    .chain((glyphs) => fc.array(boardOf(glyphs, 10, 10), { minLength: 1, maxLength: 3 }));
  const layout = fc.record({
    body: fc.constantFrom(...BODIES),
    label: fc.constantFrom(...LABELS),
    header: fc.constantFrom(...HEADERS),
    between: fc.constantFrom([], [""], ["+---+---+"]),
    title: fc.constantFrom([], ["", "", "Tabuleiro 1:"]),
    tidied: fc.boolean(),
  });
  fc.assert(
    fc.property(boards, layout, (all, { body, label, header, between, title, tidied }) => {
      const raw = all.flatMap((board) => [
        ...title,
        ...header,
        ...board.flatMap((row, index) => [label(body(row), index), ...between]),
      ]);
      const lines = tidied ? raw.map(tidy).filter(Boolean) : raw;
      const grids = readGrids(lines);
      expect(
        grids.map(({ cells }) => cells),
        lines.join("\n"),
      ).toEqual(all);
      for (const { cells, offsets, lines: at } of grids)
        cells.forEach((row, r) => {
          expect(row.every((cell, c) => lines[at[r]].startsWith(cell, offsets[r][c]))).toBe(true);
        });
    }),
    { ...SEEDED, numRuns: 1500 },
  );
});

test("reads minesweeper boards of any size", () => {
  const side = fc.oneof(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 30 }));
  const boards = fc.tuple(side, side).chain(([h, w]) => boardOf([..."*0123B"], h, w));
  fc.assert(
    fc.property(boards, fc.constantFrom("|  ", "|", " | "), (board, bar) => {
      const lines = [
        `..${bar}${board[0].map((_, column) => column).join(" ")}`,
        "-".repeat(board[0].length + 3),
        ...board.map((row, index) => `${index}${bar}${row.join(" ")}`),
      ];
      const grids = readGrids([...lines, ...lines, "total de posicoes abertas: 1"]);
      expect(grids.map(({ cells }) => cells)).toEqual([board, board]);
    }),
    { ...SEEDED, numRuns: 1000 },
  );
});

test("reads boards with labels at the right, straight after one another", () => {
  const boards = fc.constantFrom("---pbBQ", "-", "--.XO*").chain((it) => boardOf([...it], 10, 8));
  fc.assert(
    fc.property(fc.array(boards), fc.constantFrom([], ["0 1 2 3 4 5 6 7"]), (all, header) => {
      const lines = all.flatMap((rows) => [
        ...header,
        ...rows.map((row, index) => `${row.join(" ")} ${index}`),
      ]);
      expect(readGrids(lines).map(({ cells }) => cells)).toEqual(all);
    }),
    SEEDED,
  );
});

test.each([
  ["side by side", "0 1 0    1 1 1\n1 1 1    0 1 0", ["010/111", "111/010"]],
  ["a row after a prompt", "Cone: 0 0 1 0 0\n0 1 1 1 0", ["00100/01110"]],
  ["a title left unended", "Tabuleiro0 0 1 0 0\n0 1 1 1 0", ["00100/01110"]],
  ["a remark after a row", "0 0 0 0 0 0 0 3\n0 0 0 0 0 0 0 3 Fim", ["00000003/00000003"]],
  ["dashes between cells", "0 - 0 - 3 - 0 - 0\n0 - 0 - 3 - 0 - 0", ["00300/00300"]],
  ["a frame", "# # # # #\n# 0 3 0 #\n# 0 3 0 #\n# 0 0 0 #\n# # # # #", ["030/030/000"]],
  ["packed dashes", "=====\n-----\n--X--\n-----", ["-----/--X--/-----"]],
  ["a spaced rule", "- - -\n0 3 0\n0 3 0\n- - -", ["030/030"]],
  ["a dash after the label", "1 - 0 3 0\n2 - 0 3 0\n3 - 0 0 0", ["030/030/000"]],
  ["glued labels", "A0 3 0\nB0 3 0\nC3 0 0", ["030/030/300"]],
  ["labels that never change", "1| 0 3 0\n1| 0 3 0\n1| 0 0 0", ["030/030/000"]],
  ["blank cells", "[ ][X][ ][ ][ ]\n[ ][X][ ][ ][X]", [" X   / X  X"]],
  ["prose", "Você: água\nComputador: 2 1 água\nComputador: 1 2 3 2\ntotal: 1\ntotal: 2", []],
  ["coordinates", "(1,1) (1,2)\n(2,1) (2,2)\n\n0 2\n1 2\n2 2\nA1 A2 A3\nB1 B2 B3", []],
])("%s", (_, text, expected) => {
  expect(read(text)).toEqual(expected);
});

test("keeps every row of a flood", () => {
  expect(readGrids(Array(10_000).fill("0 0 0 3 0 0 0 0 0 0"))).toHaveLength(1000);
});
