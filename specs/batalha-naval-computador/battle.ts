import type { Game, Grid, Reply } from "gabarito/kit";
import { checkBoard, glyphAt, onSeusNavios, onSeusTiros, wrongCell } from "./boards.ts";
import { CELLS, isPossible, type Ship, type Shot, typed, typedShip } from "./fleet.ts";
import { boardsIn, type Message, messagesIn, resultText } from "./reading.ts";

export type Outcome = "playing" | "won" | "lost" | "abandoned";

/**
 * Reads a turn's messages, and notes under `mensagens` whether each is spelled as in the handout.
 */
export function readMessages(reply: Reply, ...due: Message["kind"][]): Message[] {
  const messages = messagesIn(reply.lines, due);
  for (const { line, proper, reworded } of messages) {
    if (reply.lines[line]?.replaceAll(" ", "") === proper.replaceAll(" ", ""))
      reply.confirm("mensagens");
    else
      reply.fail("mensagens", {
        message: {
          en: "This is not written as in the handout.",
          "pt-BR": "Isto não está escrito como no enunciado.",
        },
        expected: [proper],
        line,
        formatting: !reworded,
      });
  }
  return messages;
}

/** One game, with every rule checked on every turn. */
export class Battle {
  readonly shots: (Shot & { reply: Reply; line: number; board?: Grid })[] = [];
  /** The computer's shots, in order. */
  readonly incoming = new Set<number>();
  last: Reply;
  readonly game: Game;
  readonly #fleet: Ship[];
  /**
   * Set after an illegal shot by the computer or a wrong first board. From then on, mistakes about
   * the person's ships are not counted, since they may only follow from that one.
   */
  #hasDiverged = false;

  constructor(game: Game, fleet: Ship[]) {
    this.game = game;
    this.last = game.opening;
    this.#fleet = fleet;
  }

  async send(line: string): Promise<Reply> {
    this.last = await this.game.send(line);
    return this.last;
  }

  /** Places the fleet, calling `before` ahead of each ship. Returns whether play can begin. */
  async deploy(
    before?: (index: number) => Promise<boolean>,
    boardCriterion = "posicionamento",
  ): Promise<boolean> {
    for (const [index, ship] of this.#fleet.entries()) {
      if (before && !(await before(index))) return false;
      const reply = await this.send(typedShip(ship));
      const refusal = readMessages(reply).find(({ kind }) => kind === "bad-position");
      if (!refusal && reply.state === "waiting") continue;
      const message = refusal
        ? {
            en: "This position is legal: ships may touch each other and the edges.",
            "pt-BR": "Esta posição é válida: os navios podem encostar uns nos outros e nas bordas.",
          }
        : {
            en: "The game should go on after a ship is placed.",
            "pt-BR": "O jogo deveria continuar depois de posicionar um navio.",
          };
      reply.fail(boardCriterion, { message, line: refusal?.line });
      return false;
    }
    const { shots, ships } = boardsIn(this.last.lines);
    checkBoard(this.last, "seus-tiros", "Seus tiros", shots, onSeusTiros([]));
    const isDrawn = checkBoard(
      this.last,
      ships ? boardCriterion : "seus-navios",
      "Seus navios",
      ships,
      onSeusNavios(this.#fleet, this.incoming),
    );
    if (isDrawn) this.last.confirm(boardCriterion);
    this.#hasDiverged = ships !== undefined && !isDrawn;
    return true;
  }

  async fire(cell: number): Promise<Outcome> {
    const reply = await this.send(typed(cell));
    const sunkBefore = this.shots.filter(({ result }) => result === "afundou").length;
    const isLastShip =
      sunkBefore === 3 &&
      messagesIn(reply.lines, ["you"]).some(
        ({ kind, result }) => kind === "you" && result === "afundou",
      );
    const messages = readMessages(
      reply,
      "you",
      isLastShip ? "you-won" : "computer",
      ...(reply.state === "exited" && !isLastShip ? (["computer-won"] as const) : []),
    );
    const of = (kind: Message["kind"]) => messages.filter((message) => message.kind === kind);
    const [answer] = of("you");
    if (!answer?.result) return this.#unanswered(reply, of("bad-shot")[0]);
    this.shots.push({ cell, result: answer.result, size: answer.size, reply, line: answer.line });

    const [shot] = of("computer");
    if (isLastShip && shot)
      reply.fail("vitoria", {
        message: {
          en: "The person has just won, so the computer does not fire.",
          "pt-BR": "A pessoa acabou de vencer, então o computador não atira.",
        },
        line: shot.line,
      });
    if (shot) this.#takeShot(reply, shot);
    const isOneRound =
      of("you").length === 1 && of("computer").length === 1 && shot && shot.line > answer.line;
    if (isOneRound) reply.confirm("rodada");
    else if (!isLastShip && of("you-won").length === 0)
      reply.fail("rodada", {
        message: {
          en: 'A round is one "Você:" line, and then one "Computador:" line.',
          "pt-BR": 'Uma rodada é uma linha "Você:" seguida de uma linha "Computador:".',
        },
      });
    this.#checkBoards(reply);
    return this.#outcome(reply, isLastShip, of("you-won")[0], of("computer-won")[0]);
  }

  #unanswered(reply: Reply, refusal: Message | undefined): Outcome {
    const note = {
      message: {
        en: 'A legal shot is answered with "Você:" and its result.',
        "pt-BR": 'Um tiro válido é respondido com "Você:" e o resultado.',
      },
      line: refusal?.line,
    };
    if (refusal) reply.fail("tiro-invalido", note);
    else if (reply.state === "waiting" && reply.lines.length > 20) reply.unsure("rodada", note);
    else reply.fail("rodada", note);
    return "abandoned";
  }

  #takeShot(reply: Reply, { position = [], result, size, line }: Message): void {
    const [row = 0, column = 0] = position;
    const cell = 10 * row + column;
    const isOnBoard = position.every((value) => value >= 0 && value < 10);
    if (!isOnBoard || this.incoming.has(cell)) {
      reply.fail("tiros-do-computador", {
        message: isOnBoard
          ? {
              en: "The computer has already fired at this cell.",
              "pt-BR": "O computador já atirou nesta casa.",
            }
          : { en: "This shot is off the board.", "pt-BR": "Este tiro cai fora do tabuleiro." },
        line,
      });
      this.#hasDiverged = true;
      return;
    }
    reply.confirm("tiros-do-computador");
    this.incoming.add(cell);
    const ship = this.#fleet.find((cells) => cells.includes(cell));
    const due = !ship
      ? "água"
      : ship.every((part) => this.incoming.has(part))
        ? "afundou"
        : "acertou";
    const note = {
      message: {
        en: `This shot's result should be "${resultText(due, ship?.length)}".`,
        "pt-BR": `O resultado deste tiro deveria ser "${resultText(due, ship?.length)}".`,
      },
      line,
    };
    if (result !== due && !this.#hasDiverged) reply.fail("resultados", note);
    if (result === due && ship) reply.confirm("resultados");
    if (result === "afundou" && due === "afundou" && !this.#hasDiverged)
      reply[size === ship?.length ? "confirm" : "fail"]("nomes", note);
  }

  #checkBoards(reply: Reply): void {
    const { shots, ships, isHeaded } = boardsIn(reply.lines);
    if (!isHeaded)
      reply.fail("mensagens", {
        message: {
          en: 'The boards go under the lines "Seus tiros" and "Seus navios".',
          "pt-BR": 'Os tabuleiros ficam sob as linhas "Seus tiros" e "Seus navios".',
        },
      });
    const current = this.shots.at(-1);
    const board = checkBoard(reply, "seus-tiros", "Seus tiros", shots, onSeusTiros(this.shots));
    if (board) reply.confirm("seus-tiros");
    if (current) current.board = board;
    const allowed = onSeusNavios(this.#fleet, this.incoming);
    const own = this.#hasDiverged
      ? undefined
      : checkBoard(reply, "seus-navios", "Seus navios", ships, allowed);
    if (!own) return;
    reply.confirm("seus-navios");
    const wrong = CELLS.find((cell) => glyphAt(own, cell) !== allowed(cell)[0]);
    if (wrong !== undefined)
      reply.fail("afundados", wrongCell(own, wrong, "Seus navios", allowed(wrong).charAt(0)));
    else if (own.cells.flat().includes("O")) reply.confirm("afundados");
  }

  #outcome(
    reply: Reply,
    hasWon: boolean,
    win: Message | undefined,
    loss: Message | undefined,
  ): Outcome {
    const hasLost = !hasWon && this.#fleet.flat().every((cell) => this.incoming.has(cell));
    const [criterion, announced, words] = hasWon
      ? ["vitoria", win, "Você venceu"]
      : ["derrota", loss, "O computador venceu"];
    if (hasWon || hasLost) {
      const isAfterBoards =
        announced && announced.line > (boardsIn(reply.lines).ships?.lines[0] ?? -1);
      if (isAfterBoards && reply.state === "exited" && !(win && loss)) reply.confirm(criterion);
      else if (hasWon || !this.#hasDiverged)
        reply.fail(criterion, {
          message: {
            en: `After the boards, the program should print "${words}" and exit.`,
            "pt-BR": `Depois dos tabuleiros, o programa deveria escrever "${words}" e terminar.`,
          },
        });
      return hasWon ? "won" : "lost";
    }
    if (!win && !loss && reply.state === "waiting") return "playing";
    // An early win for the person may come from an illegal fleet, which `auditFleet` reports.
    if (win && isPossible(this.shots, { named: false }))
      reply.fail("vitoria", {
        message: {
          en: "The computer still has a ship afloat.",
          "pt-BR": "O computador ainda tem um navio.",
        },
        line: win.line,
      });
    if (loss && !this.#hasDiverged)
      reply.fail("derrota", {
        message: {
          en: "The person still has a ship afloat.",
          "pt-BR": "A pessoa ainda tem um navio.",
        },
        line: loss.line,
      });
    if (!win && !loss)
      reply.fail("rodada", {
        message: {
          en: "The game is not over, and should go on.",
          "pt-BR": "O jogo não acabou, e deveria continuar.",
        },
      });
    return "abandoned";
  }
}
