import type { Game, Note, Reply } from "gabarito/kit";
import type { Field } from "./field.ts";
import { type Reading, readTurn } from "./reading.ts";

/** A turn's board as one glyph for each cell, with its counters and messages. */
export function readReply({ lines }: Reply) {
  const all = readTurn(lines);
  const rowLike = all.filter(({ kind }) => kind === "row");
  const rows = rowLike.filter(({ reworded }) => !reworded || rowLike.every((row) => row.reworded));
  const proper = (kind: Reading["kind"]) =>
    all
      .filter((reading) => reading.kind === kind && !reading.reworded)
      .map(({ meaning }) => meaning);
  /** Whether these are exactly the turn's lines of that kind, in any wording. */
  const says = (kind: Reading["kind"], ...due: string[]) =>
    proper(kind).every((meaning) => due.includes(meaning)) &&
    proper(kind).length <= due.length &&
    due.every((meaning) => all.some((reading) => reading.meaning === meaning));
  return { rows, glyphs: rows.flatMap(({ meaning }) => [...meaning.replace(/^\d+\|/, "")]), says };
}

/**
 * Plays and checks one game on a known layout. After a wrong board, it continues from the board
 * that the program showed.
 */
export class MinesweeperGame {
  open = new Set<number>();
  isOver = false;
  readonly #game: Game;
  readonly #field: Field;
  readonly #moves: { cell: number; before: Set<number> }[] = [];
  readonly #judged: readonly string[];

  /** Only the `judged` criteria get notes. */
  constructor(game: Game, field: Field, judged: readonly string[]) {
    this.#game = game;
    this.#field = field;
    this.#judged = judged;
  }

  #note(reply: Reply, criterion: string, problem: Note | undefined | false): void {
    if (!this.#judged.includes(criterion)) return;
    if (problem) reply.fail(criterion, problem);
    else reply.confirm(criterion);
  }

  async #send(line: string) {
    const reply = await this.#game.send(line);
    const turn = readReply(reply);
    const hasBoard = turn.glyphs.length === this.#field.cells.length;
    const shown = new Set(
      hasBoard ? this.#field.cells.filter((cell) => turn.glyphs[cell] !== "*") : this.open,
    );
    this.isOver = reply.state !== "waiting";
    /** A note on the first of `cells` that differs from the board with the `open` cells open. */
    const wrongAmong = (cells: number[], open: ReadonlySet<number>): Note | undefined => {
      const expected = this.#field.draw(open);
      if (!hasBoard)
        return {
          message: {
            en: "The whole board should be shown here.",
            "pt-BR": "O tabuleiro inteiro deveria aparecer aqui.",
          },
          expected,
        };
      const due = (cell: number) => (open.has(cell) ? this.#field.face(cell) : "*");
      const cell = cells.find((one) => turn.glyphs[one] !== due(one));
      if (cell === undefined) return undefined;
      const [row, column] = this.#field.place(cell);
      return {
        message: {
          en: `With your bombs, row ${row}, column ${column} should be ${due(cell)}, but is ${turn.glyphs[cell]}.`,
          "pt-BR": `Com as suas bombas, a linha ${row}, coluna ${column} deveria ser ${due(cell)}, mas é ${turn.glyphs[cell]}.`,
        },
        expected,
        line: turn.rows[row]?.line,
      };
    };
    const wrongCounters = (verb: string): Note | false => {
      const expected = [
        `posicoes ${verb} nesta jogada: ${Math.abs(shown.size - this.open.size)}`,
        `total de posicoes abertas: ${shown.size}`,
      ];
      return (
        !turn.says("counter", ...expected.map((text) => text.replace(":", ""))) && {
          message: {
            en: "The counters do not match the boards shown.",
            "pt-BR": "Os contadores não batem com os tabuleiros mostrados.",
          },
          expected,
        }
      );
    };
    const wrongMessages = (...expected: string[]): Note | false =>
      !turn.says("message", ...expected) && {
        message:
          expected.length > 0
            ? {
                en: "These messages should come here.",
                "pt-BR": "Estas mensagens deveriam vir aqui.",
              }
            : { en: "No message is due here.", "pt-BR": "Aqui não cabe nenhuma mensagem." },
        expected: expected.map((text) => `${text}.`),
      };
    const notEnded = reply.state !== "exited" && {
      message: { en: "The program should end here.", "pt-BR": "O programa deveria terminar aqui." },
    };
    return { reply, shown, hasBoard, wrongAmong, wrongCounters, wrongMessages, notEnded };
  }

  async openCell(cell: number): Promise<void> {
    const field = this.#field;
    const { reply, shown, wrongAmong, wrongCounters, wrongMessages, notEnded } = await this.#send(
      `a ${field.place(cell).join(" ")}`,
    );
    if (field.bombs.has(cell)) {
      this.isOver = true;
      return this.#note(
        reply,
        "derrota",
        wrongAmong(field.cells, new Set(field.cells)) ||
          wrongMessages("voce perdeu", "fim do jogo") ||
          notEnded,
      );
    }
    const due = new Set([...this.open, ...field.reach(cell, (other) => !this.open.has(other))]);
    const misjudged = field.cells.filter((other) => shown.has(other) !== due.has(other));
    this.#note(
      reply,
      "abrir",
      wrongAmong(
        [...shown].filter((other) => due.has(other)),
        due,
      ),
    );
    this.#note(reply, field.face(cell) === "0" ? "expansao" : "abrir", wrongAmong(misjudged, due));
    this.#note(reply, "contadores", wrongCounters("abertas"));
    this.#moves.push({ cell, before: this.open });
    this.open = shown;
    const isWon = field.cells.every((other) => shown.has(other) || field.bombs.has(other));
    const problem = isWon
      ? wrongMessages("voce ganhou", "fim do jogo") || notEnded
      : wrongMessages();
    if (isWon || problem) this.#note(reply, "vitoria", problem);
    this.isOver ||= isWon;
  }

  /** Undoes a move. The handout allows two kinds of undo, and either is accepted. */
  async undo(): Promise<void> {
    const move = this.#moves.pop();
    if (!move) return this.expectOnly("v", "voltar-sem-jogadas", "nao ha mais jogadas para voltar");
    const { reply, shown, wrongAmong, wrongCounters } = await this.#send("v");
    const closed = this.#field.reach(move.cell, (cell) => this.open.has(cell));
    const byNeighbourhood = new Set([...this.open].filter((cell) => !closed.has(cell)));
    const exact = new Set([...this.open].filter((cell) => move.before.has(cell)));
    const wrongAs = (due: Set<number>) =>
      wrongAmong(
        this.#field.cells.filter((cell) => shown.has(cell) !== due.has(cell)),
        due,
      );
    this.#note(
      reply,
      "voltar",
      (wrongAs(exact) && wrongAs(byNeighbourhood)) || wrongCounters("fechadas"),
    );
    this.open = shown;
  }

  async expectOnly(line: string, criterion: string, message: string): Promise<void> {
    const { reply, hasBoard, wrongMessages, notEnded } = await this.#send(line);
    const wrongEnd =
      line === "f"
        ? notEnded
        : this.isOver && {
            message: { en: "The game should go on.", "pt-BR": "O jogo deveria continuar." },
          };
    this.#note(
      reply,
      criterion,
      wrongMessages(message) ||
        (hasBoard && {
          message: {
            en: "The message comes alone, without the board.",
            "pt-BR": "A mensagem vem sozinha, sem o tabuleiro.",
          },
        }) ||
        wrongEnd,
    );
  }
}
