import type { View } from "gabarito/kit";
import { allMessages } from "./reading.ts";

/** Picks out refusals and the fact that a round was played, which no random choice affects. */
export const avisos: View = (lines) =>
  allMessages(lines)
    .filter(
      ({ kind }) =>
        kind === "bad-position" || kind === "bad-shot" || kind === "you" || kind === "computer",
    )
    .map(({ line, kind, reworded }) => ({ line, meaning: kind, reworded }));
