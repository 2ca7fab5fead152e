import type { Golden, Span } from "../model/spec.ts";
import type { Transcript } from "../model/transcript.ts";
import { groupBy, memoize } from "../support/collections.ts";
import { type Segment, segmentsOf } from "./segments.ts";

export interface PlayedRun {
  args: string[];
  transcript: Pick<Transcript, "turns" | "ending">;
}

/** What a program printed between one read and the next, or before it ended. */
export interface Site {
  run: PlayedRun;
  turn: number;
  /** The same in every run for the same read: the turn, and which of its reads. */
  place: string;
  pieces: Segment[];
  /** A read follows. */
  asks: boolean;
  /** Nothing has been read yet. */
  opening: boolean;
}

export function sitesOf(run: PlayedRun): Site[] {
  const { turns, ending } = run.transcript;
  return turns.flatMap(({ output, asks = [] }, turn) => {
    const readsAtEnd = turn < turns.length - 1 || (ending.kind === "waiting" && !turns[turn]?.eof);
    const bounds = [...new Set([...asks, output.length])];
    const pieces = segmentsOf(output, bounds);
    const byBound = groupBy(pieces, ({ end }) => bounds.findIndex((bound) => bound >= end));
    return bounds.map((bound, index) => ({
      run,
      turn,
      place: index === bounds.length - 1 ? `${turn}` : `${turn}.${index}`,
      pieces: byBound.get(index) ?? [],
      asks: asks.includes(bound) || readsAtEnd,
      opening: turn === 0,
    }));
  });
}

function firstDifferentTurn(a: PlayedRun, b: PlayedRun): number {
  if (a.args.join("\0") !== b.args.join("\0")) return 0;
  const turn = a.transcript.turns.findIndex(
    ({ input }, index) => input !== b.transcript.turns[index]?.input,
  );
  return turn < 0 ? Number.POSITIVE_INFINITY : turn;
}

/** Tells whether a text stands before the same read in every run, whatever was typed until then. */
export function constancyIn(sites: Site[]): (site: Site, text: string) => boolean {
  const byPlace = groupBy(
    sites.filter(({ asks }) => asks),
    ({ place }) => place,
  );
  const divergence = memoize((a: PlayedRun) => memoize((b: PlayedRun) => firstDifferentTurn(a, b)));
  const constants = memoize((place: string): Set<string> => {
    const [first, ...others] = byPlace.get(place) ?? [];
    if (!first) return new Set();
    const wasVaried = others.some(({ run }) => divergence(first.run)(run) <= first.turn);
    if (!wasVaried && !first.opening) return new Set();
    const seen = others.map(({ pieces }) => new Set(pieces.map(({ text }) => text)));
    return new Set(
      first.pieces.map(({ text }) => text).filter((text) => seen.every((texts) => texts.has(text))),
    );
  });
  return (site, text) => constants(site.place).has(text);
}

/** The runs with their prompts marked, given the prompts within each piece of their sites. */
export function withPrompts(
  runs: PlayedRun[],
  sites: Site[],
  promptsIn: (piece: Segment, site: Site) => Span[],
): Golden[] {
  const marked = new Map(
    runs.map((run) => [
      run,
      run.transcript.turns.map((turn) => ({ ...turn, prompts: [] as Span[] })),
    ]),
  );
  for (const site of sites) {
    const turn = marked.get(site.run)?.[site.turn];
    for (const piece of site.pieces) turn?.prompts.push(...promptsIn(piece, site));
  }
  return runs.map((run) => ({ turns: marked.get(run) ?? [], ending: run.transcript.ending }));
}
