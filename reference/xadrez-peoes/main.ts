import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { BLACK, Board, type Move, opposite, type Side, WHITE } from "./board.ts";

const lines = createInterface({ input: process.stdin, terminal: false })[Symbol.asyncIterator]();
const board = new Board();
const frames: string[] = [];
let randomState = (Number(process.argv[2]) || 0) >>> 0;

async function ask(prompt: string): Promise<string> {
  process.stdout.write(prompt);
  const { value, done } = await lines.next();
  return done ? process.exit() : value.trim();
}

function show(): void {
  frames.push(board.draw());
  console.log(board.draw());
}

function computerMove(moves: Move[]): Move | undefined {
  randomState = (Math.imul(randomState, 1664525) + 1013904223) >>> 0;
  const move = moves[Math.floor((randomState / 2 ** 32) * moves.length)];
  console.log(`Computador: ${move?.join(" ")}`);
  return move;
}

/** Undefined if the person resigns. */
async function personMove(side: Side, moves: Move[]): Promise<Move | undefined> {
  for (;;) {
    const line = await ask(`${side.name} (lin col lin col): `);
    if (line === "desistir") return undefined;
    const move = moves.find((legal) => legal.join() === line.split(/\s+/).join());
    if (move) return move;
    console.log("Jogada inválida");
  }
}

/** Returns the message that ends the game. */
async function playGame(computer: Side | undefined): Promise<string> {
  show();
  for (let side = WHITE; ; side = opposite(side)) {
    const defeat = `${opposite(side).name} vencem`;
    if (!board.hasPieces(side)) return defeat;
    const moves = board.movesOf(side);
    if (moves.length === 0) {
      if (board.movesOf(opposite(side)).length === 0) return "Empate";
      console.log(`${side.name} passam`);
      continue;
    }
    const move = side === computer ? computerMove(moves) : await personMove(side, moves);
    if (!move) return defeat;
    board.play(side, move);
    show();
  }
}

async function main(): Promise<void> {
  const isSolo = (await ask("Modo (1 duas pessoas, 2 contra o computador): ")) === "2";
  const computer = isSolo ? ((await ask("Sua cor (b ou p): ")) === "p" ? WHITE : BLACK) : undefined;
  console.log(await playGame(computer));
  if ((await ask("Replay (s ou n)? ")) === "s")
    for (const [index, frame] of frames.entries()) {
      if (index > 0) await sleep(1000);
      console.log(`${frame}\n`);
    }
  process.exit();
}

main();
