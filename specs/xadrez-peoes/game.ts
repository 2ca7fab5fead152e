import type { Game, Match, Note, Reply, Text } from "gabarito/kit";
import { itemsIn, type OutputItem } from "./reading.ts";
import {
  after,
  type Colour,
  canMove,
  drawn,
  judgeMove,
  other,
  type Position,
  piecesOf,
  START,
} from "./rules.ts";

/** A note on where a printed board differs from a position, if it does. */
export function boardNote({ grid, line }: OutputItem, position: Position): Note | undefined {
  if (String(grid?.cells) === String(position)) return undefined;
  const expected = drawn(position);
  const row = position.findIndex((cells, index) => String(cells) !== String(grid?.cells[index]));
  const column =
    position[row]?.findIndex((glyph, index) => glyph !== grid?.cells[row]?.[index]) ?? -1;
  const start = grid?.offsets[row]?.[column];
  if (start === undefined)
    return {
      message: {
        en: "The board should have 10 rows of 8 cells.",
        "pt-BR": "O tabuleiro deveria ter 10 linhas de 8 casas.",
      },
      expected,
      line,
    };
  const message = {
    en: `Row ${row}, column ${column} should be ${position[row]?.[column]}, but is ${grid?.cells[row]?.[column]}.`,
    "pt-BR": `A linha ${row}, coluna ${column} deveria ser ${position[row]?.[column]}, mas é ${grid?.cells[row]?.[column]}.`,
  };
  return { message, expected, line: grid?.lines[row], span: [start, start + 1] };
}

const due = (english: string, portuguese: string): Text => ({
  en: `${english} should come here.`,
  "pt-BR": `${portuguese} deveria vir aqui.`,
});
const dueMessage = (text: string): Text => due(`The message "${text}"`, `A mensagem "${text}"`);

/** One game, followed item by item. The first violation abandons it. */
export class ChessGame {
  readonly frames: Position[] = [START];
  state: "playing" | "over" | "abandoned" = "playing";
  toMove: Colour = "brancas";
  readonly game: Game;
  readonly #computer: Colour | undefined;
  readonly #failed: Match["failed"];
  #reply: Reply;
  #items: OutputItem[] = [];

  constructor(game: Game, failed: Match["failed"], computer?: Colour) {
    this.game = game;
    this.#reply = game.opening;
    this.#failed = failed;
    this.#computer = computer;
  }

  get position(): Position {
    return this.frames.at(-1) ?? START;
  }

  async #send(line: string): Promise<void> {
    this.#reply = await this.game.send(line);
    this.#items = itemsIn(this.#reply.lines);
  }

  /**
   * Fails a criterion and stops the game. A broken rule that already failed in the scenarios fails
   * that same criterion, so that it does not also cost `computador`.
   */
  #abandon(rule: string, note: Note): undefined {
    const isOwnCriterion =
      rule === "computador-cor" || this.#failed.includes(rule) || !this.#computer;
    this.#reply.fail(isOwnCriterion ? rule : "computador", note);
    this.state = "abandoned";
  }

  /**
   * Takes the next item if it is the one due, or else abandons the game. A reworded line counts
   * only where it fits.
   */
  #take(rule: string, message: Text, fits: (item: OutputItem) => boolean): OutputItem | undefined {
    const proper = this.#items.findIndex(({ reworded }) => !reworded);
    const next = this.#items[proper];
    const index =
      next && fits(next)
        ? proper
        : this.#items.findIndex((item, at) => fits(item) && (proper < 0 || at < proper));
    if (index >= 0) return this.#items.splice(0, index + 1).at(-1);
    return this.#abandon(rule, { message, line: next?.line });
  }

  #takeBoard(rule: string): boolean {
    const board = this.#take(rule, due("The board", "O tabuleiro"), ({ kind }) => kind === "board");
    const note = board && boardNote(board, this.position);
    if (note) this.#abandon(rule, note);
    return this.state === "playing";
  }

  #play(move: readonly number[], rule: string): boolean {
    this.frames.push(after(this.position, this.toMove, move));
    this.toMove = other(this.toMove);
    return this.#takeBoard(rule);
  }

  #end(rule: string, meaning: string): void {
    // The handout leaves open whether the two sides pass before a draw.
    if (rule === "empate") this.#items = this.#items.filter(({ kind }) => kind !== "pass");
    if (this.#take(rule, dueMessage(meaning), (item) => item.meaning === meaning))
      this.state = "over";
  }

  #computerMove(): void {
    const isFirst = this.frames.length === 1;
    const item = this.#take(
      isFirst ? "computador-cor" : "computador",
      due("The computer's move", "A jogada do computador"),
      ({ kind }) => kind === "computer",
    );
    if (!item?.move) return;
    const { line, move, reworded } = item;
    const proper = `Computador: ${move.join(" ")}`;
    if (this.#reply.lines[line]?.replaceAll(" ", "") !== proper.replaceAll(" ", ""))
      this.#reply.fail("mensagens", {
        message: {
          en: "This is not written as in the handout.",
          "pt-BR": "Isto não está escrito como no enunciado.",
        },
        expected: [proper],
        line,
        formatting: !reworded,
      });
    if (isFirst) this.#reply.confirm("computador-cor");
    const { legal, rule } = judgeMove(this.position, this.toMove, move);
    if (!legal)
      this.#abandon(rule, {
        message: {
          en: `This move is not legal for the ${this.toMove}.`,
          "pt-BR": `Esta jogada não vale para as ${this.toMove}.`,
        },
        line,
      });
    else if (this.#play(move, rule)) this.#reply.confirm("computador");
  }

  /** Checks passes, endings and the computer's moves, until a person must move. */
  #follow(): void {
    while (this.state === "playing") {
      const { position, toMove } = this;
      if (piecesOf(position, toMove).length === 0) this.#end("vitoria", `${other(toMove)} vencem`);
      else if (!canMove(position, toMove) && !canMove(position, other(toMove)))
        this.#end("empate", "empate");
      else if (!canMove(position, toMove)) {
        this.#take(
          "passar",
          dueMessage(`${toMove} passam`),
          ({ meaning }) => meaning === `${toMove} passam`,
        );
        this.toMove = other(toMove);
      } else if (toMove === this.#computer) this.#computerMove();
      else break;
    }
    const extra =
      this.state === "playing" ? this.#items.find(({ reworded }) => !reworded) : undefined;
    if (extra)
      this.#abandon(this.frames.length === 1 ? "computador-cor" : "computador", {
        message: {
          en: `It is the turn of the person, with the ${this.toMove}.`,
          "pt-BR": `É a vez da pessoa, com as ${this.toMove}.`,
        },
        line: extra.line,
      });
  }

  async begin(): Promise<void> {
    await this.#send(this.#computer ? "2" : "1");
    if (this.#computer) await this.#send(this.#computer === "brancas" ? "p" : "b");
    if (this.#takeBoard("tabuleiro")) this.#follow();
  }

  async move(move: readonly number[]): Promise<void> {
    const { rule } = judgeMove(this.position, this.toMove, move);
    await this.#send(move.join(" "));
    if (this.#play(move, rule)) this.#follow();
  }

  /** Resigns. The scenarios, and not the referee, judge which winner is declared. */
  async resign(): Promise<void> {
    await this.#send("desistir");
    if (this.#take("desistir", due("The winner", "O vencedor"), ({ kind }) => kind === "end"))
      this.state = "over";
  }
}
