import type { View } from "gabarito/kit";
import { type Reading, readTurn } from "./reading.ts";

const picking =
  (...kinds: Reading["kind"][]): View =>
  (lines) =>
    readTurn(lines).filter(({ kind }) => kinds.includes(kind));

export const jogo = picking("header", "row", "counter", "message");
export const desenho = picking("header", "row");
export const casas = picking("row", "message");
export const contadores = picking("counter");

/** Where a lost game shows its bombs, whatever it shows in the other cells. */
export const bombas: View = (lines) =>
  picking("row")(lines)
    .filter(({ meaning }) => meaning.includes("B"))
    .map((answer) => ({ ...answer, meaning: answer.meaning.replace(/(?<=\|.*)[^B]/g, ".") }));

/** Cells and messages, with the counters of an undo but not those of an opening. */
export const voltas: View = (lines) =>
  (contadores(lines).some(({ meaning }) => meaning.includes("fechadas"))
    ? picking("row", "counter", "message")
    : casas)(lines);
