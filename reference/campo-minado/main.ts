import { createInterface } from "node:readline";
import { type Cell, Field } from "./field.ts";

const [height = 0, width = 0, bombs = 0, seed = -1] = process.argv.slice(2).map(Number);
const isSide = (side: number): boolean => Number.isInteger(side) && side >= 1 && side <= 30;
if (!(isSide(height) && isSide(width) && bombs >= 1 && bombs < height * width && seed >= 0)) {
  console.error("uso: campo nLinhas nColunas nBombas semente");
  process.exit(1);
}

const field = new Field(height, width, bombs, seed);
const moves: Cell[] = [];

function end(): never {
  console.log("fim do jogo.");
  process.exit();
}

function showMove(what: "abertas" | "fechadas", changed: number): void {
  console.log(field.draw());
  console.log(`posicoes ${what} nesta jogada: ${changed}`);
  console.log(`total de posicoes abertas: ${field.openCells}`);
}

function open(cell: Cell | undefined): void {
  if (!cell || cell.open) {
    console.log("posicao invalida.");
  } else if (cell.bomb) {
    console.log(`${field.draw(true)}\nvoce perdeu.`);
    end();
  } else {
    moves.push(cell);
    showMove("abertas", field.spread(cell, true));
    if (!field.isCleared) return;
    console.log("voce ganhou.");
    end();
  }
}

function undo(): void {
  const move = moves.pop();
  if (move) showMove("fechadas", field.spread(move, false));
  else console.log("nao ha mais jogadas para voltar.");
}

process.stdout.write(`${field.draw()}\n> `);
createInterface({ input: process.stdin, terminal: false }).on("line", (line) => {
  const [command, row, column] = line.trim().split(/\s+/);
  if (command === "a") open(field.at(Number(row), Number(column)));
  else if (command === "v") undo();
  else if (command === "f") end();
  else if (command) console.log("comando invalido.");
  process.stdout.write("> ");
});
