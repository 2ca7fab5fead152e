/** Finds the text in prompts that follows a fixed sequence, and so does not depend on the input. */
import { tidy } from "../../kit/text.ts";
import { groupBy } from "../../support/collections.ts";
import { listed, type Moment } from "../inputs.ts";
import type { Segment } from "../segments.ts";
import type { OutputBlock, PlacedSegment } from "./blocks.ts";
import { cutsBetweenSentences } from "./cuts.ts";
import { isCommand, isComplaint, isRuler, shapeIn, shapeOf, statesValue } from "./forms.ts";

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

/**
 * Finds the shapes of the prompts that are whole, although they have several clauses, as in
 * `Please, enter a number:`. Such a prompt comes before the same read in every run, and no other
 * line ends as it does. `lasts` are the unfinished lines before the reads.
 */
export function wholePrompts(lasts: PlacedSegment[], reads: OutputBlock[]): Set<string> {
  const runs = new Set(reads.map(({ scenarioRun }) => scenarioRun)).size;
  const byShape = groupBy(lasts, ({ block, segment }) => shapeIn(block.inputs, segment.text));
  const texts = Array.from(byShape.values(), ([{ segment }]) =>
    shapeOf(segment.text).toLowerCase(),
  );

  function isWhole(own: [PlacedSegment, ...PlacedSegment[]]): boolean {
    const [{ segment }] = own;
    const [cut] = cutsBetweenSentences(segment);
    const steady = [...groupBy(own, ({ block }) => block.readId).values()].find(
      ({ length }) => length === runs,
    );
    if (!cut || !steady || runs < 2) return false;
    const ending = shapeOf(tidy(segment.raw.slice(cut.at - segment.start))).toLowerCase();
    // Every scenario may start with the same mistake, so later text has to look like a request too.
    const isRequest =
      (isCommand(segment.text) || /\d/.test(cut.before)) && !isComplaint(cut.before);
    return (
      (steady[0].block.turn === 0 || isRequest) &&
      texts.filter((text) => text.endsWith(ending)).length === 1
    );
  }
  return new Set([...byShape].flatMap(([shape, own]) => (isWhole(own) ? shape : [])));
}

/** The line over a block's last one, and then any ruler between the two. */
function headOf({ segments }: OutputBlock): Segment[] {
  const isUnderlined = isRuler(segments.at(-2)?.text ?? "");
  return segments.slice(isUnderlined ? -3 : -2, -1);
}

/** A number before a word is an amount, as in "You have 2 items", unless it is an ordinal. */
const statesAmount = (text: string): boolean => statesValue(text) || /\d \p{L}/u.test(text);

/** Whether the heads are one text that counts from 1 in each run, as `Student 1` does. */
function countRounds(own: OutputBlock[]): boolean {
  const textOf = (read: OutputBlock) => headOf(read)[0]?.text ?? "";
  const runs = [...groupBy(own, ({ scenarioRun }) => scenarioRun).values()];
  const shape = own[0] && shapeOf(textOf(own[0]));
  const isRound = (text: string, at: number) =>
    shapeOf(text) === shape &&
    Number(text.match(/\d+/g)?.join(" ")) === at + 1 &&
    !statesAmount(text);
  return runs.length < own.length && runs.every((run) => run.map(textOf).every(isRound));
}

/**
 * Finds the lines that head each round of a loop with its number or with a series of words, as
 * `Monday` does above `Sales:`. Other numbers there may be answers, such as the attempts left.
 */
export function seriesAbovePrompts(reads: OutputBlock[]): Set<Segment> {
  const byPrompt = groupBy(reads, ({ segments }) => shapeOf(segments.at(-1)?.text ?? ""));
  return new Set(
    [...byPrompt.values()]
      .filter((own) => own.every(({ segments }) => segments.length > 1))
      .filter(
        (own) => countRounds(own) || isSeries(own, (read) => shapeOf(headOf(read)[0]?.text ?? "")),
      )
      .flatMap((own) => own.flatMap(headOf)),
  );
}
