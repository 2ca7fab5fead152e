import type { View } from "gabarito/kit";
import { allMessages } from "./reading.ts";

/** Refusals, and that a round was played: all that does not depend on the program's own choices. */
export const avisos: View = (lines) =>
  allMessages(lines)
    .filter(
      ({ kind }) =>
        kind === "bad-position" || kind === "bad-shot" || kind === "you" || kind === "computer",
    )
    .map(({ line, kind, reworded }) => ({ line, meaning: kind, reworded }));
