import { isProse } from "../../kit/text.ts";
import { groupBy, memoize, memoizeShortTexts, spread } from "../../support/collections.ts";
import { isCounter, originOf } from "../inputs.ts";
import type { Segment } from "../segments.ts";
import { tokensOf } from "../tokens.ts";
import { constancyIn, type OutputBlock, segmentsIn } from "./blocks.ts";
import { type Cut, cutsBeforeKnown, cutsBetweenSentences, splitAt } from "./cuts.ts";
import { isBanner, isRequest, isRuler, shapeIn, shapeOf, statesValue } from "./forms.ts";
import { numberedItemsIn, offeredLinesIn, steadyItemsIn } from "./menus.ts";
import { isSeries, seriesAbovePrompts, wholePrompts } from "./routine.ts";
import { unwatchedPrompts } from "./unwatched.ts";

/**
 * What is known before the runs are looked at: from the spec and, for a submission, from the
 * goldens.
 */
export interface KnownText {
  isAnswer(text: string): boolean;
  isPrompt(text: string): boolean;
  /** Whether `isAnswer` knows every answer. If so, no other text needs to be cut off a prompt. */
  isComplete: boolean;
}

/** This many occurrences of a line are enough to tell whether it varies. */
const MOST_TRIED = 20;

const numbersIn = memoizeShortTexts((text) =>
  tokensOf(text).filter(({ kind }) => kind === "number"),
);

/**
 * Whether an unfinished line is part of a result, from a program that prints as it reads.
 */
const isResultSoFar = (segment: Segment): boolean =>
  segment.unfinished &&
  !isRequest(segment) &&
  (!isProse(segment.text) || statesValue(segment.text));

/**
 * Makes a test for the shapes of lines that hold a computed number, which is one that is not a
 * constant, a counter, an input or a series.
 */
function computedShapes(
  reads: OutputBlock[],
  menuLines: ReadonlySet<string>,
): (shape: string) => boolean {
  const byShape = groupBy(
    segmentsIn(reads, ({ text }) => /\d/.test(text) && !menuLines.has(text)),
    ({ block, segment }) => shapeIn(block.inputs, segment.text),
  );
  return memoize((shape) => {
    const same = byShape.get(shape);
    if (!same?.some(({ segment }) => segment.text !== same[0].segment.text)) return false;
    const printed = same.flatMap(({ block: { inputs, turn }, segment }) =>
      numbersIn(segment.text).map((token, index) => ({ inputs, turn, token, index })),
    );
    // In a clause of its own, as in "4 lives left. Guess:", a series or a countdown may be an
    // answer.
    const hasClauses = cutsBetweenSentences(same[0].segment).length > 0;
    return [...groupBy(printed, ({ index }) => index).values()].some(
      (own) =>
        own.length > 1 &&
        (hasClauses
          ? !originOf(own) || isCounter(own, -1)
          : !originOf(own) && !isSeries(own, ({ token }) => token.text)),
    );
  });
}

/**
 * Finds the text that leads up to a read and asks for it, in all the runs of one program. The
 * reference and the submissions go through the same rules. A segment that holds both a statement
 * and a prompt is replaced by its two parts in `blocks`.
 */
export function findPrompts(blocks: OutputBlock[], known: KnownText): Set<Segment> {
  const reads = blocks.filter(({ asks }) => asks);
  const isConstant = constancyIn(reads);
  const steadyItems = steadyItemsIn(reads);
  const offered = offeredLinesIn(reads);
  const isComputed = computedShapes(reads, new Set([...steadyItems, ...offered]));
  const isAnswer = memoize(known.isAnswer);
  const isPrompt = memoize(known.isPrompt);
  const shapeAt = (read: OutputBlock, { text }: Segment) => shapeIn(read.inputs, text);
  const mayAsk = (read: OutputBlock, segment: Segment) =>
    !isAnswer(segment.text) &&
    !isComputed(shapeAt(read, segment)) &&
    !(read.isMidLine && isResultSoFar(segment));

  const isOpenPrompt = (read: OutputBlock, segment: Segment) =>
    segment.unfinished &&
    mayAsk(read, segment) &&
    (isRequest(segment) ||
      (known.isComplete && isProse(shapeAt(read, segment))) ||
      (isConstant(read, segment.text) &&
        (isProse(shapeAt(read, segment)) || !shapeAt(read, segment).includes("#"))));
  const unfinished = segmentsIn(reads, (segment) => segment.unfinished).filter(
    ({ block, segment }) => segment === block.segments.at(-1),
  );
  const openShapes = new Set(
    unfinished
      .filter(({ block, segment }) => isOpenPrompt(block, segment))
      .map(({ segment }) => shapeOf(segment.text)),
  );

  const whole = wholePrompts(known.isComplete ? [] : unfinished, reads);

  function statementEnd(read: OutputBlock, last: Segment): number | undefined {
    const shape = shapeAt(read, last);
    const varies = isComputed(shape) || !(isConstant(read, last.text) || whole.has(shape));
    const isStatement = ({ before, joint }: Cut) => {
      if (isAnswer(before) || known.isComplete) return isAnswer(before);
      if (joint === "sentence") return varies && isProse(shapeIn(read.inputs, before));
      return joint === "glued" || (joint === "space" && (varies || /[.!]$/.test(before)));
    };
    const cut =
      [...cutsBeforeKnown(last, openShapes)].find(isStatement) ??
      (isRequest(last) ? cutsBetweenSentences(last) : []).find(isStatement);
    return cut && cut.at - last.start;
  }

  // A line that holds a statement before one read holds it before every read.
  const openLines = unfinished.filter(({ segment }) => !isPrompt(segment.text));
  const statements = new Set<Segment>();
  const cutShapes = new Set<string>();
  const lines = [...groupBy(openLines, ({ segment }) => segment.raw).values()];
  function cutOffStatement(same: (typeof lines)[number]): void {
    const [first] = same;
    if (first.segment !== first.block.segments.at(-1)) return;
    // Nothing has been typed before the first read, so only its later forms can show a statement.
    const shape = shapeOf(first.segment.text);
    const telling = cutShapes.has(shape) ? same : same.filter(({ block }) => block.turn > 0);
    const end = spread(telling, MOST_TRIED)
      .map(({ block, segment }) => statementEnd(block, segment))
      .find(Boolean);
    if (!end) return;
    cutShapes.add(shape);
    for (const { block, segment } of same) {
      const parts = splitAt(segment, segment.start + end);
      block.segments.splice(-1, 1, ...parts);
      statements.add(parts[0]);
      openShapes.add(shapeOf(parts[1].text));
    }
  }
  lines.forEach(cutOffStatement);
  // A cut in one line may show where an earlier line's prompt starts, so the lines are tried again.
  if (cutShapes.size > 0) lines.forEach(cutOffStatement);

  const opening = new Set(
    reads
      .filter(({ turn }) => turn === 0)
      .flatMap((read) =>
        read.segments
          .filter((one) => isBanner(one.text) && isConstant(read, one.text) && mayAsk(read, one))
          .map((one) => shapeAt(read, one)),
      ),
  );
  const menuLines = new Set([...numberedItemsIn(reads, steadyItems), ...offered]);
  const series = seriesAbovePrompts(reads);
  const asksOnOwnLine = reads.some((read) => {
    const last = read.segments.at(-1);
    return read.turn === 0 && last && !last.unfinished && opening.has(shapeAt(read, last));
  });
  const placesOf = groupBy(segmentsIn(blocks), ({ block, segment }) => shapeAt(block, segment));
  /** Whether a line comes before the same reads in every run, and nowhere else. */
  const isRegular = memoize((shape: string) =>
    (placesOf.get(shape) ?? []).every(
      ({ block, segment }) => block.asks && isConstant(block, segment.text),
    ),
  );

  function leadsToRead(read: OutputBlock, segment: Segment, next: Segment | undefined): boolean {
    const { text } = segment;
    if (isPrompt(text)) return true;
    if (statements.has(segment) || !mayAsk(read, segment)) return false;
    if (segment.unfinished) return openShapes.has(shapeOf(text)) || isOpenPrompt(read, segment);
    const shape = shapeAt(read, segment);
    if (opening.has(shape) || menuLines.has(text) || series.has(segment)) return true;
    // The line above a bare ">" is the real question, and the line above a menu may be its title.
    const mayAskHere = next ? !isProse(next.text) || menuLines.has(next.text) : asksOnOwnLine;
    if (isRuler(text)) {
      const above = read.segments[read.segments.lastIndexOf(segment) - 1];
      return [above, next].some((one) => one && menuLines.has(one.text));
    }
    return (
      isProse(text) && (isRequest(segment) || (mayAskHere && isRegular(shape) && isBanner(text)))
    );
  }

  const prompts = new Set<Segment>();
  for (const read of reads) {
    let isLeading = true;
    let next: Segment | undefined;
    for (const segment of read.segments.toReversed()) {
      isLeading &&= leadsToRead(read, segment, next);
      const isFromOpening = read.turn === 0 || menuLines.has(segment.text);
      if (isLeading || (isFromOpening && opening.has(shapeAt(read, segment)))) prompts.add(segment);
      next = segment;
    }
  }

  // A program that prompts before most of its reads does so in its rarer branches too.
  const lasts = reads
    .filter(({ turn }) => turn > 0)
    .map((read) => ({ read, last: read.segments.at(-1) }));
  const prompted = lasts.filter(({ last }) => last && prompts.has(last));
  if (prompted.length > 0 && 3 * prompted.length >= lasts.length)
    for (const { read, last } of lasts)
      if (
        last &&
        !prompts.has(last) &&
        isProse(last.text) &&
        mayAsk(read, last) &&
        (last.unfinished || asksOnOwnLine)
      )
        prompts.add(last);

  for (const segment of unwatchedPrompts(blocks, prompts, isAnswer)) prompts.add(segment);

  // A whole line that is an answer somewhere, if only with other numbers, is an answer everywhere.
  for (const [shape, own] of placesOf) {
    const isOnlyRepeated =
      opening.has(shape) && own.every(({ segment }) => segment.text === own[0].segment.text);
    if (isOnlyRepeated || own.every(({ segment }) => prompts.has(segment))) continue;
    for (const { segment } of own)
      if (!segment.unfinished && !isPrompt(segment.text)) prompts.delete(segment);
  }
  return prompts;
}
