import type { Answer, View } from "gabarito/kit";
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

const isUndo = (counters: Answer[]): boolean =>
  counters.some(({ meaning }) => meaning.includes("fechadas")) &&
  !counters.some(({ meaning, reworded }) => !reworded && meaning.includes("abertas nesta"));

const onUndo =
  (view: View): View =>
  (lines) =>
    isUndo(contadores(lines)) ? view(lines) : picking("message")(lines);

/**
 * These views show boards only for undos, so that a mistake in opening cells is not counted twice.
 */
export const voltas = onUndo(picking("row", "counter", "message"));
export const voltasSemContadores = onUndo(casas);
