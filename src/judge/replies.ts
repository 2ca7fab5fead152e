import type { ReplyData } from "../kit/serve.ts";
import { withoutTerminalCodes } from "../kit/text.ts";
import type { Transcript, Turn } from "../model/transcript.ts";
import { readable } from "../support/encoding.ts";
import { type Piece, piecesOf } from "./pieces.ts";
import { gluedPrompts, isLastPause, shapeOf } from "./prompt-looks.ts";

/** A turn's lines as a referee sees them: cut at each read, and before a prompt glued to an answer. */
export function replyPieces({ turns }: Transcript, turn: number): Piece[] {
  const { output = "", asks = [] } = turns[turn] ?? {};
  const pieces = piecesOf(output, asks);
  const last = pieces.at(-1);
  if (!last?.unfinished) return pieces;
  if (turns[turn - 1]?.output.endsWith(`\n${last.raw}`)) return pieces;
  const tailOf = (earlier: Turn) =>
    piecesOf(earlier.output.slice(earlier.output.lastIndexOf("\n") + 1)).map(({ text }) =>
      shapeOf(text),
    );
  const recent = turns.slice(Math.max(turn - 3, 0), turn);
  const [glued] = [...gluedPrompts(last, new Set(recent.flatMap(tailOf)))].filter(
    ({ midWord }) => !midWord,
  );
  return glued
    ? piecesOf(
        output,
        [...asks, glued.at].sort((a, b) => a - b),
      )
    : pieces;
}

export function replyOf(run: Transcript, turn: number, isOver: boolean): ReplyData {
  const { output = "", sleeps = [] } = run.turns[turn] ?? {};
  const pieces = replyPieces(run, turn);
  const ended = run.ending.kind === "exit" ? "exited" : "broken";
  return {
    turn,
    output: withoutTerminalCodes(readable(output)),
    lines: pieces.map(({ text }) => text),
    sleeps: sleeps.map(({ at, ms }) => ({
      ms,
      before: pieces.filter(({ start }) => start < at).length,
    })),
    state: isOver ? ended : isLastPause(pieces.at(-1)?.text ?? "") ? "exited" : "waiting",
  };
}
