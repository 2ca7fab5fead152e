import type { Answer, View } from "gabarito/kit";
import { type Event, eventsIn } from "./reading.ts";

/** A board row by row, so that a report can mark its first wrong cell. Its frame is only wording. */
function answersOf(event: Event, lines: readonly string[]): Answer[] {
  const { grid } = event;
  if (!grid) return [event];
  return grid.lines.map((line, row) => ({
    line,
    meaning: `${row}: ${grid.cells[row]?.join("")}`,
    wording: lines[line]?.endsWith(String(row)) ? "numbered" : "unnumbered",
  }));
}

const picking =
  (...kinds: Event["kind"][]): View =>
  (lines) =>
    eventsIn(lines)
      .filter(({ kind }) => kinds.includes(kind))
      .flatMap((event) => answersOf(event, lines));

export const jogo = picking("board", "invalid", "pass", "end");
/** For the end of a long game, whose boards other criteria have judged. */
export const desfecho = picking("invalid", "end");
export const mensagens = picking("invalid", "pass", "end");
