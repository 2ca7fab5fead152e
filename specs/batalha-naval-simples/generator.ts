import type { GameGenerator, GeneratedLine } from "gabarito/kit";

const line = (length: number, x: number, y: number, [right, down]: [number, number]): string[] =>
  Array.from({ length }, (_, part) => `${x + part * right},${y + part * down}`);
const SHIPS = [line(3, 0, 0, [0, 1]), line(5, 2, 0, [1, 0]), line(7, 9, 2, [0, 1])];
const CELLS = SHIPS.flat();
const UNREADABLE = ["tiro", "a,b", "3", "3,", ",3", "3 4", "0,0,0", "0,0x", "1.5,2", "0;0", "x,0"];
const SPACINGS = [",", ", ", " ,", " ,  "];

/** Labels each line with the criteria that it is evidence for, which depend on earlier shots. */
function labelled(typed: string[]): GeneratedLine[] {
  const hit = new Set<string>();
  return typed.map((text) => {
    const cell = text.replaceAll(" ", "");
    const ship = SHIPS.find((cells) => cells.includes(cell));
    const about = (...criteria: string[]) => ({ line: text, criteria });
    if (UNREADABLE.includes(text)) return about("entrada-invalida");
    if (cell === "-1,-1") return about("desistir");
    if (hit.has(cell)) return about("repetido");
    const spacing = cell === text && text !== "" ? [] : ["espacos"];
    if (!ship) return about(...spacing, /^\d,\d$/.test(cell) ? "agua" : "sem-bordas");
    hit.add(cell);
    return about(...(hit.size === CELLS.length ? ["vitoria"] : spacing), "acertos", "destruicao");
  });
}

const generator: GameGenerator = (fc) => {
  const pair = (least: number, most: number) =>
    fc
      .tuple(fc.integer({ min: least, max: most }), fc.integer({ min: least, max: most }))
      .map(String);
  const shot = fc.oneof(fc.constantFrom(...CELLS), pair(-2, 11), pair(-300, 300));
  const spaced = fc
    .tuple(shot, fc.constantFrom(...SPACINGS))
    .map(([cell, comma]) => cell.replace(",", comma));
  const steps = fc.oneof(
    { weight: 4, arbitrary: shot.map((cell) => [cell]) },
    {
      weight: 2,
      arbitrary: fc
        .constantFrom(...SHIPS)
        .chain((cells) => fc.oneof(fc.shuffledSubarray(cells), fc.constant(cells))),
    },
    { weight: 1, arbitrary: spaced.map((text) => [text]) },
    { weight: 1, arbitrary: fc.constantFrom("", ...UNREADABLE).map((text) => [text]) },
  );
  const ending = fc.oneof(
    fc.constant([]),
    fc.constant(["-1,-1"]),
    fc.shuffledSubarray(CELLS, { minLength: CELLS.length }),
  );
  return fc
    .tuple(fc.array(steps, { maxLength: 16, size: "max" }), ending)
    .map(([middle, last]) => ({
      stdin: labelled([...middle.flat(), ...last]),
      end: "exit",
    }));
};

export default generator;
