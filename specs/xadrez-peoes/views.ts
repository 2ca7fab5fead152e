import type { Answer, View } from "gabarito/kit";
import { itemsIn, messagesIn, type OutputItem } from "./reading.ts";

/**
 * Gives one answer for each row of a board, so that a report can highlight the first wrong cell.
 * Row numbers count only for wording.
 */
function answersOf(item: OutputItem, lines: readonly string[]): Answer[] {
  const { grid } = item;
  if (!grid) return [item];
  return grid.lines.map((line, row) => ({
    line,
    meaning: `${row}: ${grid.cells[row]?.join("")}`,
    wording: lines[line]?.endsWith(String(row)) ? "numbered" : "unnumbered",
  }));
}

const isFixed = ({ kind }: OutputItem): boolean => kind !== "computer";

export const jogoCompleto: View = (lines) =>
  itemsIn(lines)
    .filter(isFixed)
    .flatMap((item) => answersOf(item, lines));

/** Ignores a board shown again after a refusal, so that it fails only `recusas`. */
export const jogo: View = (lines) => {
  const isRefusal = messagesIn(lines).some(({ kind, reworded }) => kind === "invalid" && !reworded);
  return isRefusal ? mensagens(lines) : jogoCompleto(lines);
};

// These views ignore boards. They are for long games, whose boards other criteria have judged.
export const mensagens: View = (lines) => messagesIn(lines).filter(isFixed);
export const desfecho: View = (lines) =>
  messagesIn(lines).filter(({ kind }) => kind === "invalid" || kind === "end");
