import { groupBy, memoize } from "../../support/collections.ts";
import { inputsOf, type Moment, type RunWithArgs } from "../inputs.ts";
import { type Segment, segmentsOf } from "../segments.ts";
import { shapeIn } from "./forms.ts";

/** What a program printed between one read and the next, or before it ended. */
export interface OutputBlock extends Moment {
  scenarioRun: RunWithArgs;
  /** Identifies the read across runs, by its turn and its position among that turn's reads. */
  readId: string;
  segments: Segment[];
  /** The program reads after this block. */
  asks: boolean;
  /** That read only takes more of a line that is already typed. */
  isMidLine?: boolean;
}

export function blocksOf(scenarioRun: RunWithArgs): OutputBlock[] {
  const inputs = inputsOf(scenarioRun);
  const { turns, ending } = scenarioRun.run;
  return turns.flatMap(({ output, asks = [], eof }, turn) => {
    const readsAtEnd = turn < turns.length - 1 || (ending.kind === "waiting" && !eof);
    // Most turns have only one read, and this runs for every turn of every submission.
    if (asks.length === 0) {
      const segments = segmentsOf(output);
      return { scenarioRun, inputs, turn, readId: `${turn}`, segments, asks: readsAtEnd };
    }
    const bounds = [...new Set([...asks, output.length])];
    let current = 0;
    const byBound = groupBy(segmentsOf(output, bounds), ({ end }) => {
      while ((bounds[current] ?? end) < end) current++;
      return current;
    });
    return bounds.map((bound, index) => {
      const isLast = index === bounds.length - 1;
      return {
        scenarioRun,
        inputs,
        turn,
        readId: isLast ? `${turn}` : `${turn}.${index}`,
        segments: byBound.get(index) ?? [],
        asks: !isLast || readsAtEnd || asks.at(-1) === bound,
        isMidLine: !isLast,
      };
    });
  });
}

/** A segment, with the block that it is in. */
export interface PlacedSegment {
  block: OutputBlock;
  segment: Segment;
}

/** This runs for every line of every submission, and `flatMap` would take several times as long. */
export function segmentsIn(
  blocks: OutputBlock[],
  isWanted: (segment: Segment) => boolean = () => true,
): PlacedSegment[] {
  const placed: PlacedSegment[] = [];
  for (const block of blocks)
    for (const segment of block.segments) if (isWanted(segment)) placed.push({ block, segment });
  return placed;
}

/** The first turn before which two runs were given something different. */
function firstDifferentTurn(a: RunWithArgs, b: RunWithArgs): number {
  if (a.args.join("\0") !== b.args.join("\0")) return 0;
  const turn = a.run.turns.findIndex(({ input }, index) => input !== b.run.turns[index]?.input);
  return turn < 0 ? Number.POSITIVE_INFINITY : turn;
}

/**
 * Makes a test for whether a text comes before the same read in every run, although the runs'
 * inputs differed.
 */
export function constancyIn(reads: OutputBlock[]): (read: OutputBlock, text: string) => boolean {
  const byRead = groupBy(reads, ({ readId }) => readId);
  const divergence = memoize((a: RunWithArgs) =>
    memoize((b: RunWithArgs) => firstDifferentTurn(a, b)),
  );
  const shapesIn = ({ inputs, segments }: OutputBlock) =>
    new Set(segments.map(({ text }) => shapeIn(inputs, text)));
  const constants = memoize((readId: string): Set<string> => {
    const [first, ...others] = byRead.get(readId) ?? [];
    if (!first) return new Set();
    const wasVaried = others.some(
      ({ scenarioRun }) => divergence(first.scenarioRun)(scenarioRun) <= first.turn,
    );
    if (!wasVaried && first.turn > 0) return new Set();
    const seen = others.map(shapesIn);
    return new Set([...shapesIn(first)].filter((shape) => seen.every((own) => own.has(shape))));
  });
  return ({ readId, inputs }, text) => constants(readId).has(shapeIn(inputs, text));
}
