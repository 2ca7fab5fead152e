import type { GameGenerator, GeneratedGame, GeneratedLine } from "gabarito/kit";
import { drawnField } from "./draw.ts";
import type { Field } from "./field.ts";

/** Steps say what to try and not where, so that they still make sense when the board shrinks. */
const STEPS = [
  "safe",
  "undo",
  "zero",
  "open",
  "outside",
  "letter",
  "bomb",
  "quit",
  "clear",
] as const;
const WEIGHTS = {
  safe: 8,
  undo: 7,
  zero: 3,
  open: 2,
  outside: 2,
  letter: 1,
  bomb: 1,
  quit: 1,
  clear: 1,
};
type Step = [kind: (typeof STEPS)[number], choice: number];

/** Builds a game's input, following the handout's rules to know the state of the board. */
class GameBuilder {
  readonly lines: GeneratedLine[] = [];
  /** Set after an undo on which the two allowed kinds of undo differ, so no one output is right. */
  isForked = false;
  isOver = false;
  #open = new Set<number>();
  readonly #moves: { cell: number; before: Set<number> }[] = [];
  readonly #field: Field;

  constructor(field: Field) {
    this.#field = field;
  }

  get #closed(): number[] {
    return this.#field.cells.filter(
      (cell) => !this.#open.has(cell) && !this.#field.bombs.has(cell),
    );
  }

  #type(line: string, ...criteria: string[]): void {
    this.lines.push({ line, criteria });
  }

  #openCell(cell: number | undefined): void {
    if (cell === undefined) return;
    const field = this.#field;
    const line = `a ${field.place(cell).join(" ")}`;
    this.isOver = field.bombs.has(cell);
    if (this.isOver || this.#open.has(cell)) {
      this.#type(line, this.isOver ? "derrota" : "posicao-invalida");
      return;
    }
    const before = this.#open;
    this.#moves.push({ cell, before });
    this.#open = new Set([...before, ...field.reach(cell, (other) => !before.has(other))]);
    this.isOver = this.#closed.length === 0;
    this.#type(
      line,
      this.isOver ? "vitoria" : field.face(cell) === "0" ? "expansao" : "abrir",
      "contadores",
    );
  }

  #undo(): void {
    const move = this.#moves.pop();
    if (!move) {
      this.#type("v", "voltar-sem-jogadas");
      return;
    }
    const closing = this.#field.reach(move.cell, (cell) => this.#open.has(cell));
    this.isForked ||=
      closing.size !== this.#open.size - move.before.size ||
      [...closing].some((cell) => move.before.has(cell));
    this.#open = move.before;
    this.#type("v", "voltar", "contadores");
  }

  take([kind, choice]: Step): void {
    const { height, width, bombs } = this.#field;
    const pick = <Item>(items: Item[]) => items[choice % items.length];
    const outside = [
      [height, 0],
      [0, width],
      [-1, 0],
      [0, -1],
      [height - 1, width],
      [height, width - 1],
    ];
    const actions = {
      safe: () => this.#openCell(pick(this.#closed)),
      zero: () =>
        this.#openCell(pick(this.#closed.filter((cell) => this.#field.face(cell) === "0"))),
      open: () => this.#openCell(pick([...this.#open])),
      bomb: () => this.#openCell(pick([...bombs])),
      undo: () => this.#undo(),
      outside: () => this.#type(`a ${pick(outside)?.join(" ")}`, "posicao-invalida"),
      letter: () => this.#type(pick([..."xqzb"]) ?? "x", "comando-invalido"),
      quit: () => {
        this.#type("f", "fim");
        this.isOver = true;
      },
      clear: () => {
        for (let count = 0; count < 30 && !this.isOver; count++) this.#openCell(pick(this.#closed));
      },
    };
    if (!this.isOver) actions[kind]();
  }
}

function gameOf([[height, width], density, seed, steps]: [
  [number, number],
  number,
  number,
  Step[],
]): GeneratedGame {
  const columns = height * width === 1 ? 2 : width;
  const bombs = Math.min(
    1 + Math.floor((density * (height * columns - 1)) / 100),
    height * columns - 1,
  );
  const args = [height, columns, bombs, seed].map(String);
  const builder = new GameBuilder(drawnField(args));
  for (const step of steps) builder.take(step);
  return {
    args,
    stdin: builder.lines,
    criteria: ["tabuleiro"],
    end: "exit",
    referee: builder.isForked,
  };
}

const generator: GameGenerator = (fc) => {
  const sides = (max: number) => fc.tuple(fc.integer({ min: 1, max }), fc.integer({ min: 1, max }));
  const kind = fc.constantFrom(
    ...STEPS.flatMap((step) => Array<Step[0]>(WEIGHTS[step]).fill(step)),
  );
  const mostly = { withCrossShrink: true };
  const board = fc.oneof(mostly, sides(4), sides(7), sides(7), sides(30));
  const density = fc.oneof(mostly, fc.nat(15), fc.nat(30), fc.nat(99));
  const seed = fc.oneof(mostly, fc.nat(9), fc.nat(2 ** 31 - 1));
  const steps = fc.array(fc.tuple(kind, fc.nat(899)), { maxLength: 24, size: "max" });
  return fc.tuple(board, density, seed, steps).map(gameOf);
};

export default generator;
