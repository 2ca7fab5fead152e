/** Tells the parts of a prompt that come by routine from those that reply to what was typed. */
import { words } from "../../kit/text.ts";
import { groupBy } from "../../support/collections.ts";
import { isComparative } from "../answers/opposites.ts";
import { stemOf } from "../answers/terms.ts";
import { listed, type Moment } from "../inputs.ts";
import type { Segment } from "../segments.ts";
import type { OutputBlock, PlacedSegment } from "./blocks.ts";
import { cutsBetweenSentences } from "./cuts.ts";
import { isComplaint, shapeIn, shapeOf } from "./forms.ts";

/** A series has at least this many members. Two may be a pair of hints that came in one order. */
const SHORTEST_SERIES = 3;

const typedBefore = ({ inputs, turn }: Moment): string =>
  listed([...inputs.sourcesAt(turn).values()]);

/**
 * Whether the turn alone decides a text, whatever was typed before it, as with the days of the week
 * or the hours of a day.
 */
export function isSeries<One extends Moment>(
  printed: One[],
  textOf: (one: One) => string,
): boolean {
  const byTurn = [...groupBy(printed, ({ turn }) => turn).values()];
  return (
    byTurn.length >= SHORTEST_SERIES &&
    byTurn.every((own) => own.every((one) => textOf(one) === textOf(own[0]))) &&
    new Set(byTurn.map(([first]) => textOf(first))).size === byTurn.length &&
    byTurn.some((own) => new Set(own.map(typedBefore)).size > 1)
  );
}

/** If every scenario starts with the same mistake, only its words show that a text replies to it. */
const mayReply = (text: string): boolean =>
  isComplaint(text) || words(text).split(" ").map(stemOf).some(isComparative);

/**
 * Finds the shapes of the prompts that are whole, although they have several clauses, as in `Please,
 * enter a number:`. Such a prompt comes before the same read in every run, and no other line ends as
 * it does. `lasts` are the unfinished lines before the reads.
 */
export function wholePrompts(lasts: PlacedSegment[], reads: OutputBlock[]): Set<string> {
  const runs = new Set(reads.map(({ scenarioRun }) => scenarioRun)).size;
  const byShape = groupBy(lasts, ({ block, segment }) => shapeIn(block.inputs, segment.text));
  const endings = Array.from(byShape, ([shape, [{ segment }]]) => ({
    shape,
    own: [segment.start, ...cutsBetweenSentences(segment).map(({ at }) => at)].map((at) =>
      shapeOf(segment.raw.slice(at - segment.start).trim()).toLowerCase(),
    ),
  }));
  const linesEndingIn = groupBy(
    endings.flatMap(({ own }) => own),
    (ending) => ending,
  );
  const isInEveryRun = (shape: string) =>
    [...groupBy(byShape.get(shape) ?? [], ({ block }) => block.readId).values()].some(
      (own) => own.length === runs && (own[0].block.turn === 0 || !mayReply(shape)),
    );
  return new Set(
    endings
      .filter(
        ({ own }) => own.length > 1 && own.every((one) => linesEndingIn.get(one)?.length === 1),
      )
      .map(({ shape }) => shape)
      .filter((shape) => runs > 1 && isInEveryRun(shape)),
  );
}

/** Finds the lines that head each round of a loop with a series, as `Monday` does above `Sales:`. */
export function seriesAbovePrompts(reads: OutputBlock[]): Set<Segment | undefined> {
  const above = ({ segments }: OutputBlock) => segments.at(-2);
  const byPrompt = groupBy(reads, ({ segments }) => shapeOf(segments.at(-1)?.text ?? ""));
  return new Set(
    [...byPrompt.values()]
      .filter((own) => own.every(above) && isSeries(own, (read) => above(read)?.text ?? ""))
      .flatMap((own) => own.map(above)),
  );
}
