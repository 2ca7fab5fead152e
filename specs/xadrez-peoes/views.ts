import type { Answer, View } from "gabarito/kit";
import { type Event, eventsIn, messagesIn } from "./reading.ts";

/**
 * Gives one answer for each row of a board, so that a report can highlight the first wrong cell.
 * Row numbers count only for wording.
 */
function answersOf(event: Event, lines: readonly string[]): Answer[] {
  const { grid } = event;
  if (!grid) return [event];
  return grid.lines.map((line, row) => ({
    line,
    meaning: `${row}: ${grid.cells[row]?.join("")}`,
    wording: lines[line]?.endsWith(String(row)) ? "numbered" : "unnumbered",
  }));
}

const isFixed = ({ kind }: Event): boolean => kind !== "computer";

export const jogoCompleto: View = (lines) =>
  eventsIn(lines)
    .filter(isFixed)
    .flatMap((event) => answersOf(event, lines));

/** Ignores a board shown again after a refusal, so that it fails only `recusas`. */
export const jogo: View = (lines) => {
  const isRefusal = messagesIn(lines).some(({ kind, reworded }) => kind === "invalid" && !reworded);
  return isRefusal ? mensagens(lines) : jogoCompleto(lines);
};

// These views ignore boards. They are for long games, whose boards other criteria have judged.
export const mensagens: View = (lines) => messagesIn(lines).filter(isFixed);
export const desfecho: View = (lines) =>
  messagesIn(lines).filter(({ kind }) => kind === "invalid" || kind === "end");
