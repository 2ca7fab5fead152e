import type { Draw, Transcript } from "../model/transcript.ts";
import { findMarks } from "./marks.ts";
import { fractionFor, randFor } from "./outcomes.ts";
import type { RunRequest } from "./session.ts";

/** The shims read `pick/of/fraction/rand` for each draw, so that the arithmetic is done once. */
export const steering = (draws: Draw[]): Record<string, string> => ({
  GABARITO_DRAWS: draws
    .map((draw) => [draw.pick, draw.of, fractionFor(draw), randFor(draw)].join("/"))
    .join(","),
});

export const isSteered = ({ env }: RunRequest): boolean => "GABARITO_DRAWS" in env;

export function countDraws(chunks: Buffer[]): NonNullable<Transcript["draws"]> {
  const marks = chunks.flatMap(findMarks);
  const highest = (wanted: string) =>
    marks.reduce((most, { kind, value }) => (kind === wanted ? Math.max(most, value) : most), 0);
  return { steered: highest("d"), free: highest("f") };
}
