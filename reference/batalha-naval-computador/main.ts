import { createInterface } from "node:readline";
import { Opponent } from "./opponent.ts";
import { type Position, Sea } from "./sea.ts";

const opponent = new Opponent(Number(process.argv[2]) || 0);
const person = new Sea();

function showBoards(): void {
  console.log(`Seus tiros\n${opponent.sea.draw(false)}\nSeus navios\n${person.draw(true)}`);
}

function fire(sea: Sea, position: Position) {
  const ship = sea.shoot(position);
  const sunk = ship && sea.isSunk(ship) ? ship : undefined;
  return {
    wasHit: ship !== undefined,
    sunk,
    result: sunk ? `afundou ${sunk.name}` : ship ? "acertou" : "água",
  };
}

function place(line: string): void {
  const [, row, column, direction] = /^(-?\d+)\s+(-?\d+)\s+([HV])$/.exec(line) ?? [];
  if (!direction || !person.place([Number(row), Number(column)], direction === "V"))
    console.log("Posição inválida");
  else if (!person.nextShip) showBoards();
}

function playRound(line: string): void {
  const [, row = -1, column = -1] = /^(-?\d+)\s+(-?\d+)$/.exec(line) ?? [];
  const shot: Position = [Number(row), Number(column)];
  if (!opponent.sea.canBeShot(shot)) {
    console.log("Tiro inválido");
    return;
  }
  console.log(`Você: ${fire(opponent.sea, shot).result}`);
  if (!opponent.sea.isDefeated) {
    const target = opponent.aim();
    const { wasHit, sunk, result } = fire(person, target);
    opponent.learn(target, wasHit, sunk);
    console.log(`Computador: ${target.join(" ")} ${result}`);
  }
  showBoards();
  if (!opponent.sea.isDefeated && !person.isDefeated) return;
  console.log(person.isDefeated ? "O computador venceu" : "Você venceu");
  process.exit();
}

function ask(): void {
  const ship = person.nextShip;
  process.stdout.write(ship ? `${ship.name} (lin col H|V): ` : "Tiro (lin col): ");
}

ask();
createInterface({ input: process.stdin, terminal: false }).on("line", (typed) => {
  const line = typed.trim();
  if (line === "sair") process.exit();
  if (person.nextShip) place(line);
  else playRound(line);
  ask();
});
