import type { Draw, Run } from "../model/run.ts";
import { fractionFor, randFor } from "./draw-values.ts";
import type { Program } from "./languages/language.ts";
import { textOf } from "./languages/source-text.ts";
import type { ProcessRequest } from "./native/session.ts";
import { findShimEvents } from "./shim-events.ts";

/** The shims read `pick/of/fraction/rand` for each draw, so that the arithmetic is done once. */
export const steering = (draws: Draw[]): Record<string, string> => ({
  GABARITO_DRAWS: draws
    .map((draw) => [draw.pick, draw.of, fractionFor(draw), randFor(draw)].join("/"))
    .join(","),
});

/** Words of which a program needs one to reach any source of chance. Finding one proves nothing. */
const CHANCE = /rand|secrets|shuffle|time|clock|date|crypto|uuid|pid|hash|mt19937/i;

/** A program that cannot draw at all is simply wrong where a scenario's draws matter. */
export const mayDraw = ({ files }: Program): boolean =>
  files.some((file) => CHANCE.test(textOf(file)));

export const isSteered = ({ env }: ProcessRequest): boolean => "GABARITO_DRAWS" in env;

export function countDraws(chunks: Buffer[]): NonNullable<Run["draws"]> {
  const events = chunks.flatMap(findShimEvents);
  const highest = (wanted: string) =>
    events.reduce((most, { kind, value }) => (kind === wanted ? Math.max(most, value) : most), 0);
  return { steered: highest("d"), free: highest("f") };
}
