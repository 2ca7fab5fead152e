import { cutsBeforeKnown } from "../compare/presentation/cuts.ts";
import { isLastPause, shapeOf } from "../compare/presentation/forms.ts";
import { type Segment, segmentsOf } from "../compare/segments.ts";
import { withoutTerminalCodes } from "../kit/text.ts";
import type { Run, Turn } from "../model/run.ts";
import type { ReplyData } from "./worker.ts";

/**
 * Splits a turn into the lines that a referee sees. It cuts at each read, and before a prompt that
 * is glued to an answer.
 */
export function replySegments({ turns }: Run, turn: number): Segment[] {
  const { output = "", asks = [] } = turns[turn] ?? {};
  const segments = segmentsOf(output, asks);
  const last = segments.at(-1);
  if (!last?.unfinished) return segments;
  if (turns[turn - 1]?.output.endsWith(`\n${last.raw}`)) return segments;
  const tailOf = (earlier: Turn) =>
    segmentsOf(earlier.output.slice(earlier.output.lastIndexOf("\n") + 1)).map(({ text }) =>
      shapeOf(text),
    );
  const recent = turns.slice(Math.max(turn - 3, 0), turn);
  const glued = [...cutsBeforeKnown(last, new Set(recent.flatMap(tailOf)))].find(
    ({ at }) => !/^\p{L}\p{Ll}$/u.test(output.slice(at - 1, at + 1)),
  );
  return glued
    ? segmentsOf(
        output,
        [...asks, glued.at].sort((a, b) => a - b),
      )
    : segments;
}

export function replyOf(run: Run, turn: number, isOver: boolean): ReplyData {
  const { output = "", sleeps = [] } = run.turns[turn] ?? {};
  const segments = replySegments(run, turn);
  const ended = run.ending.kind === "exit" ? "exited" : "broken";
  return {
    turn,
    output: withoutTerminalCodes(output),
    lines: segments.map(({ text }) => text),
    sleeps: sleeps.map(({ at, ms }) => ({
      ms,
      before: segments.filter(({ start }) => start < at).length,
    })),
    state: isOver ? ended : isLastPause(segments.at(-1)?.text ?? "") ? "exited" : "waiting",
  };
}
