import { createInterface } from "node:readline";

const SHIPS = new Map([
  ["S", { name: "Submarino", size: 3, points: 30 }],
  ["D", { name: "Destroyer", size: 5, points: 50 }],
  ["C", { name: "Cruzador", size: 7, points: 100 }],
]);

/** The cells not yet hit, each with its ship's code. */
const afloat = new Map<string, string>();

function place(code: string, x: number, y: number, stepX: number, stepY: number): void {
  for (let part = 0; part < (SHIPS.get(code)?.size ?? 0); part++)
    afloat.set(`${x + part * stepX},${y + part * stepY}`, code);
}

place("S", 0, 0, 0, 1);
place("D", 2, 0, 1, 0);
place("C", 9, 2, 0, 1);

let total = 0;

function shoot(cell: string): void {
  const code = afloat.get(cell) ?? "";
  const ship = SHIPS.get(code);
  console.log(ship?.name ?? "Água");
  afloat.delete(cell);
  if (!ship || [...afloat.values()].includes(code)) return;
  total += ship.points;
  console.log(`${ship.name} destruído! +${ship.points} pontos`);
}

/** Returns whether the game goes on. */
function answer(line: string): boolean {
  const [, x, y] = /^\s*([-+]?\d+)\s*,\s*([-+]?\d+)\s*$/.exec(line) ?? [];
  if (x === undefined) {
    if (line.trim()) console.log("Entrada inválida");
    return true;
  }
  const cell = `${Number(x)},${Number(y)}`;
  if (cell === "-1,-1") return false;
  shoot(cell);
  return afloat.size > 0;
}

process.stdout.write("> ");
createInterface({ input: process.stdin, terminal: false }).on("line", (line) => {
  if (answer(line)) return void process.stdout.write("> ");
  console.log(`Total de pontos: ${total}`);
  process.exit();
});
