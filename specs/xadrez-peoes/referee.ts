import type { Match, Referee } from "gabarito/kit";
import { boardNote, ChessGame } from "./game.ts";
import { itemsIn } from "./reading.ts";
import { type Colour, legalMoves } from "./rules.ts";

const GAMES_PER_COLOUR = 2;
const MOST_MOVES = 40;
const PAUSE_MS = { least: 800, most: 1200 };

async function watchReplay({ game, frames }: ChessGame): Promise<void> {
  const reply = await game.send("s");
  const boards = itemsIn(reply.lines).filter(({ kind }) => kind === "board");
  const [wrong] = boards.flatMap(
    (board, index) => (frames[index] && boardNote(board, frames[index])) ?? [],
  );
  if (boards.length !== frames.length)
    reply.fail("replay", {
      message: {
        en: `The replay should have ${frames.length} boards, the first one and one for each move, and has ${boards.length}.`,
        "pt-BR": `O replay deveria ter ${frames.length} tabuleiros, o inicial e um por jogada, e tem ${boards.length}.`,
      },
    });
  else if (wrong) reply.fail("replay", wrong);
  else if (reply.state !== "exited")
    reply.fail("replay", {
      message: {
        en: "The program should end after the replay.",
        "pt-BR": "O programa deveria terminar depois do replay.",
      },
    });
  else reply.confirm("replay");

  // The pause before the first move is optional, so the first gap is not checked.
  for (const [index, { line }] of boards.entries()) {
    const previous = index >= 2 ? boards[index - 1] : undefined;
    if (!previous) continue;
    const slept = reply.sleeps
      .filter(({ before }) => before > previous.line && before <= line)
      .reduce((sum, { ms }) => sum + ms, 0);
    if (slept >= PAUSE_MS.least && slept <= PAUSE_MS.most) reply.confirm("pausas");
    else
      reply.fail("pausas", {
        message: {
          en: `One second should pass before this board, and ${slept / 1000} s did.`,
          "pt-BR": `Deveria passar um segundo antes deste tabuleiro, e passaram ${slept} ms.`,
        },
        line,
      });
  }
}

async function play(match: Match, id: string, moves: number, computer?: Colour): Promise<boolean> {
  const chess = new ChessGame(
    await match.start({ id, args: [String(match.random.int(100_000))] }),
    match.failed,
    computer,
  );
  await chess.begin();
  for (let count = 0; count < moves && chess.state === "playing"; count++) {
    await chess.move(match.random.pick(legalMoves(chess.position, chess.toMove)));
    // A refused move must leave no frame in the replay.
    if (!computer && count === 1) await chess.game.send("4 4 4 4");
  }
  if (chess.state === "playing") await chess.resign();
  if (chess.state === "over") await watchReplay(chess);
  return chess.frames.length > 1;
}

const referee: Referee = async (match) => {
  await play(match, "duas-pessoas", 5);
  for (const computer of ["pretas", "brancas"] as const) {
    let hasMoved = true;
    for (let count = 1; count <= GAMES_PER_COLOUR && hasMoved; count++)
      hasMoved = await play(match, `computador-de-${computer}-${count}`, MOST_MOVES, computer);
  }
};

export default referee;
