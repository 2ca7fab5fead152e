import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { SEEDED } from "../../test/support.ts";
import { judgeOutputs } from "./judge.ts";

const CONES = ["..x../.xxx./xxxxx", "..x../.xxx./xxxxx/xxxxx/xxxxx"];
const CROSSES = ["..x../xxxxx/..x..", "..x../..x../xxxxx/..x../..x.."];
const DIAMONDS = [".x./xxx/.x.", "..x../.xxx./xxxxx/.xxx./..x.."];
const FLEET = ["xxx", "x/x/x", "x../.x./..x", "..x/.x./x.."];
const SHAPES = ["cone", "cruz", "octaedro"];

type Stamp = { picture: string; top: number; left: number; mark: string };

const cellsOf = ({ picture, top, left }: Stamp) =>
  picture
    .split("/")
    .flatMap((line, row) =>
      [...line].flatMap((it, at) => (it === "x" ? [[top + row, left + at]] : [])),
    );

function print(stamps: Stamp[], side = 10, water = "0"): string {
  const rows = Array.from({ length: side }, () => Array(side).fill(water));
  for (const stamp of stamps)
    for (const [row, column] of cellsOf(stamp))
      if (rows[row]?.[column]) rows[row][column] = stamp.mark;
  return rows.map((row) => row.join(" ")).join("\n");
}

const placed = (pictures: string[], mark: string, side = 10) =>
  fc.constantFrom(...pictures).chain((picture) => {
    const rows = picture.split("/");
    return fc.record({
      picture: fc.constant(picture),
      top: fc.noBias(fc.nat(side - rows.length)),
      left: fc.noBias(fc.nat(side - rows[0].length)),
      mark: fc.constant(mark),
    });
  });

/** Whether no two stamps come within `distance` cells of each other. */
const apart = (distance: number) => (stamps: Stamp[]) => {
  const taken: number[][] = [];
  return stamps.every((stamp) => {
    const cells = cellsOf(stamp);
    const isClear = taken.every(([r, c]) =>
      cells.every(([y, x]) => Math.abs(r - y) > distance || Math.abs(c - x) > distance),
    );
    taken.push(...cells);
    return isClear;
  });
};

const fleet = (mark: string, distance: number) =>
  fc.tuple(...FLEET.map((ship) => placed([ship], mark))).filter(apart(distance));
const abilities = (mark: string, side = 10) =>
  fc.tuple(...[CONES, CROSSES, DIAMONDS].map((pictures) => placed(pictures, mark, side)));
const having = (verdict: string, ...outputs: string[]) =>
  Object.entries(judgeOutputs(outputs)).flatMap(([id, it]) => (it.verdict === verdict ? id : []));
const matrix = (picture: string) =>
  picture.replaceAll("x", "1 ").replaceAll(".", "0 ").replaceAll("/", "\n");

describe("boards", () => {
  test("four ships in any symbols are ships and no shape", () => {
    const symbols = fc.constantFrom(["0", "3"], ["~", "N"], ["0", "1"], ["-", "#"], ["🌊", "🚢"]);
    const boards = symbols.chain(([water, mark]) =>
      fleet(mark, 1).map((it) => print(it, 10, water)),
    );
    fc.assert(
      fc.property(boards, (board) => {
        const full = board.includes("3") ? ["tabuleiro"] : [];
        expect(having("pass", board)).toEqual(["dois-navios", ...full, "quatro-navios"]);
        expect(having("review", board)).toEqual([]);
      }),
      SEEDED,
    );
  });

  test("ships that touch are not failed", () => {
    fc.assert(
      fc.property(fleet("3", 0), (ships) => {
        expect(having("fail", print(ships)), print(ships)).not.toContain("dois-navios");
        expect(having("fail", print(ships)), print(ships)).not.toContain("quatro-navios");
      }),
      SEEDED,
    );
  });

  test("exactly the shapes that are drawn pass, in any mark", () => {
    const shapes = fc.constantFrom("5", "1", "*").chain((it) => abilities(it, 14).filter(apart(1)));
    fc.assert(
      fc.property(shapes, fc.subarray([0, 1, 2]), (stamps, drawn) => {
        const board = print(
          drawn.map((index) => stamps[index]),
          14,
        );
        expect(having("pass", board), board).toEqual(drawn.map((index) => SHAPES[index]));
      }),
      SEEDED,
    );
  });

  test("shapes that touch each other, over or under ships, are not failed", () => {
    const shapes = abilities("5", 11).filter(apart(0));
    fc.assert(
      fc.property(shapes, fleet("3", 1), fc.boolean(), (stamps, ships, erases) => {
        const board = print(erases ? [...ships, ...stamps] : [...stamps, ...ships.slice(0, 2)], 11);
        expect(
          having("fail", board).filter((id) => SHAPES.includes(id)),
          board,
        ).toEqual([]);
      }),
      SEEDED,
    );
  });

  test("a third mark where a shape meets a ship belongs to both", () => {
    const board = "0 0 5 0 0 0\n0 5 5 5 0 0\n5 5 5 8 8 3\n0 0 0 0 0 0\n3 0 0 0 0 0\n3 0 0 0 0 0";
    expect(having("pass", board)).toEqual(["dois-navios", "cone"]);
  });

  test("a shape may be clipped by the edge", () => {
    const clipped = (picture: string) => print([{ picture, top: 3, left: -1, mark: "5" }]);
    expect(having("pass", ...[CONES[0], CROSSES[1], DIAMONDS[1]].map(clipped))).toEqual(SHAPES);
  });

  test("shapes may use the ships' mark", () => {
    const boards = [CONES[0], CROSSES[0], DIAMONDS[0]].map((picture) =>
      print([{ picture, top: 3, left: 3, mark: "3" }]),
    );
    expect(having("pass", boards.join("\n\n"))).toEqual(["tabuleiro", ...SHAPES]);
  });

  describe("a thin shape in the ships' mark", () => {
    const stamps = (
      marks: string,
      [cone, cross, diamond] = [CONES[0], CROSSES[1], DIAMONDS[0]],
    ) => [
      { picture: cone, top: 0, left: 2, mark: marks[0] },
      { picture: cross, top: 4, left: 0, mark: marks[1] },
      { picture: diamond, top: 6, left: 6, mark: marks[2] },
    ];
    const shapesHaving = (verdict: string, output: string) =>
      having(verdict, output).filter((id) => SHAPES.includes(id));
    const ships = print([
      { picture: "xxx", top: 0, left: 0, mark: "3" },
      { picture: "x/x/x", top: 3, left: 3, mark: "3" },
    ]);

    test.each(["123", "132", "213", "231", "312", "321", "453", "637"])(
      "is a shape where each has its own mark: %s",
      (marks) => {
        const together = print(stamps(marks));
        const oneEach = stamps(marks).map((it) => print([it]));
        for (const boards of [[together], [ships, together], oneEach])
          expect(shapesHaving("pass", boards.join("\n\n"))).toEqual(SHAPES);
      },
    );

    test.each([
      ["the others share a mark", stamps("553")],
      ["only one other is drawn", stamps("123").slice(1)],
      [
        "the mark also draws a ship",
        [...stamps("123"), { picture: "xxx", top: 4, left: 7, mark: "3" }],
      ],
    ])("may be two ships where %s", (_, drawn) => {
      expect(having("review", print(drawn))).toContain("octaedro");
    });
  });

  test("a rectangle is no shape, wherever it lies and whatever ships lie over it", () => {
    const rectangles = [
      [3, 3],
      [3, 5],
      [5, 3],
      [4, 5],
      [5, 5],
      [3, 7],
      [2, 5],
    ].map(([height, width]) => Array(height).fill("x".repeat(width)).join("/"));
    fc.assert(
      fc.property(placed(rectangles, "5"), fleet("3", 1), (rectangle, ships) => {
        const board = print([rectangle, ...ships]);
        expect(
          having("pass", board).filter((id) => SHAPES.includes(id)),
          board,
        ).toEqual([]);
      }),
      SEEDED,
    );
  });

  test("a rectangle under a ship fails as a cone, and costs the shapes beside it nothing", () => {
    const board = [
      "0 0 5 5 5 5 5 0 0 0",
      "0 3 3 3 5 5 5 0 0 0",
      "0 0 5 5 5 5 5 0 0 0",
      "0 0 0 0 0 0 0 0 0 0",
      "0 0 5 0 0 0 0 0 0 0",
      "0 0 5 0 0 0 0 5 0 0",
      "5 5 5 5 5 0 5 5 5 0",
      "0 0 5 0 0 5 5 5 5 5",
      "0 0 5 0 0 0 5 5 5 0",
      "0 0 0 0 0 0 0 5 0 0",
    ].join("\n");
    const { cone, cruz, octaedro } = judgeOutputs([board]);
    expect([cone.verdict, cruz.verdict, octaedro.verdict]).toEqual(["fail", "pass", "pass"]);
  });

  test("a cone whose outline ships hide may be a rectangle", () => {
    const board = "0 0 0 0 0 0\n3 3 5 3 3 3\n3 5 5 5 3 0\n5 5 5 5 5 0\n0 0 0 0 0 0";
    expect(having("review", board)).toContain("cone");
  });

  test.each([
    ["half a cone", "..x../..xx./..xxx", []],
    ["a cross without an arm", "..x../..x../xxxxx/...../.....", []],
    ["a square", "xxxxx./xxxxx./xxxxx./xxxxx./xxxxx./......", []],
    ["a hollow diamond", "..x../.x.x./x...x/.x.x./..x..", ["octaedro"]],
    ["a cone of two rows", ".x./xxx/...", ["cone"]],
  ])("%s passes nothing", (_, picture, unsure) => {
    const output = `Habilidade:\n${matrix(picture)}`;
    expect([having("pass", output), having("review", output)]).toEqual([[], unsure]);
  });
});

describe("coordinates", () => {
  const CELLS = [
    [
      [2, 1],
      [2, 2],
      [2, 3],
    ],
    [
      [4, 6],
      [5, 6],
      [6, 6],
    ],
  ];
  const NOTATIONS: ((row: number, column: number, part: number) => string)[] = [
    (row, column) => `(${row},${column})`,
    (row, column) => `[${row}][${column}]`,
    (row, column) => `(${row}, ${"ABCDEFG"[column]})`,
    (row, column) => `${"ABCDEFG"[column]}${row}`,
    (row, column) => `${row},${column}`,
    (row, column) => `${row} - ${column}`,
    (row, column) => `X: ${column}, Y: ${row}`,
    (row, column) => `L${row}, C${column}`,
    (row, column) => `tabuleiro[${row}][${column}] = 3`,
    (row, column, part) => `Parte ${part + 1}: linha ${row}, coluna ${column}`,
  ];
  const listing = (titles: string[], notation = NOTATIONS[0], between = " ", parts = 3) =>
    titles
      .flatMap((title, ship) => [
        title,
        CELLS[ship]
          .slice(0, parts)
          .map(([row, column], part) => notation(row, column, part))
          .join(between),
      ])
      .join("\n");
  const verdict = (output: string) => judgeOutputs([output]).coordenadas.verdict;
  const SHIPS = ["Navio horizontal:", "Navio vertical:"];

  test("pass in every notation, on one line or many", () => {
    for (const titles of [SHIPS, ["Navio 1", "Navio 2"], ["Primeiro", "Segundo"]])
      for (const notation of NOTATIONS)
        for (const between of ["\n", " ", " | "]) {
          const output = listing(titles, notation, between);
          expect(verdict(output), output).toBe("pass");
        }
  });

  test.each([
    ["one ship", listing(SHIPS.slice(0, 1))],
    ["only first cells", listing(SHIPS, NOTATIONS[0], " ", 1)],
    ["attacked cells", listing(["Casas atingidas:", "Tiros:"])],
    ["the cells of a shape", listing(["Habilidade cruz:", ""])],
  ])("fail for %s", (_, output) => {
    expect(verdict(output)).toBe("fail");
  });
});

describe("outputs", () => {
  test("silence and prose fail everything", () => {
    for (const outputs of [[], [" \n"], ["Desafio Batalha Naval\n1 - Jogar\n2 - Sair"]])
      expect(having("fail", ...outputs)).toHaveLength(7);
  });

  test("a board that cannot be read is for review", () => {
    expect(having("review", print([]).replaceAll("\n", " "))).toContain("tabuleiro");
    expect(having("review", "    *\n  * * *\n* * * * *")).toContain("cone");
  });

  test("each observation names its output and redraws its board", () => {
    const { cone } = judgeOutputs(["", matrix(CROSSES[0]), matrix(CONES[0])]);
    expect(cone).toMatchObject({ verdict: "pass", output: 2 });
    expect(cone.drawing.en).toBe(". . A . .\n. A A A .\nA A A A A\n. water, A cone");
  });

  test("a flood of dense noise ends, and shows no shape", () => {
    const noise = fc.sample(fc.constantFrom(..."0555"), { ...SEEDED, numRuns: 90_000 }).join(" ");
    expect(having("pass", noise.replace(/(.{59}) /g, "$1\n"))).toEqual([]);
  });
});
