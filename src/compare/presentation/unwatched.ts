import { groupBy } from "../../support/collections.ts";
import type { Segment } from "../segments.ts";
import type { OutputBlock } from "./blocks.ts";
import { leadingLabels, promptPattern, splitAt } from "./cuts.ts";
import { isRequest, shapeOf } from "./forms.ts";

/** Past this many characters of input, a run is not typed again piece by piece to see its reads. */
const PROBED_CHARACTERS = 1000;
const LONGEST_ANSWER = 300;

/**
 * Whether the turn took many values at once, or came after the end of input. No wait then shows
 * where its prompts are.
 */
function isBulk({ scenarioRun, turn, inputs }: OutputBlock): boolean {
  const { input = "", eof } = scenarioRun.run.turns[turn] ?? {};
  return (
    eof === true ||
    input.includes("\n") ||
    (inputs.values.length > PROBED_CHARACTERS / 2 && /\S\s+\S/.test(input))
  );
}

/** Whether all of the run's output came after its input had ended, as in an imported test. */
export const isBatchInput = ({ scenarioRun: { run }, turn }: OutputBlock): boolean =>
  turn > 1 &&
  run.turns[turn]?.eof === true &&
  run.turns.every(({ output, eof }) => eof || output.trim() === "");

/**
 * Finds the prompts in turns whose reads were not observed. A prompt is recognised by its text from
 * other turns. In a run with batch input, a question that no value follows is one too, as in `Two
 * sides: Area: 12`.
 */
export function unwatchedPrompts(
  blocks: OutputBlock[],
  watched: ReadonlySet<Segment>,
  isAnswer: (text: string) => boolean,
): Segment[] {
  const [bulk, batchInput] = [blocks.filter(isBulk), blocks.filter(isBatchInput)];
  if (bulk.length + batchInput.length === 0) return [];
  const shapes = new Set(Array.from(watched, ({ text }) => shapeOf(text)));
  const pattern = promptPattern(
    new Set([...watched].filter(({ unfinished }) => unfinished).map(({ text }) => shapeOf(text))),
  );
  const startsAnswer = ({ raw, start }: Segment, at: number) =>
    raw.length - (at - start) <= LONGEST_ANSWER && isAnswer(raw.slice(at - start).trim());

  function endOfKnown(segment: Segment): number {
    if (shapes.has(shapeOf(segment.text)) && !isAnswer(segment.text)) return segment.end;
    let at = 0;
    for (pattern.lastIndex = 0; !startsAnswer(segment, segment.start + at); at = pattern.lastIndex)
      if (!pattern.test(segment.raw)) break;
    return segment.start + at;
  }

  const runsWith = groupBy(
    batchInput.flatMap((block) =>
      block.segments.flatMap(leadingLabels).map(({ text }) => ({ block, shape: shapeOf(text) })),
    ),
    ({ shape }) => shape,
  );
  const usual = new Set(
    [...runsWith]
      .filter(([, own]) => 2 * new Set(own.map(({ block }) => block)).size > batchInput.length)
      .map(([shape]) => shape),
  );
  function endOfQuestions(segment: Segment): number {
    const labels = leadingLabels(segment);
    let at = segment.start;
    for (const [index, { end, text }] of labels.entries()) {
      const next = labels[index + 1];
      const isBare = next
        ? usual.has(shapeOf(next.text))
        : end >= segment.end && isRequest(segment);
      if (
        startsAnswer(segment, at) ||
        !usual.has(shapeOf(text)) ||
        !(isBare || startsAnswer(segment, end))
      )
        break;
      at = end;
    }
    return at;
  }

  const found: Segment[] = [];
  const cutAll = (block: OutputBlock, endOf: (segment: Segment) => number) => {
    block.segments = block.segments.flatMap((segment) => {
      const end = watched.has(segment) ? segment.start : endOf(segment);
      if (end === segment.start) return segment;
      const parts = end >= segment.end ? [segment] : splitAt(segment, end);
      found.push(...parts.slice(0, 1));
      return parts.filter(({ text }) => text !== "");
    });
  };
  for (const block of bulk) cutAll(block, endOfKnown);
  for (const block of batchInput) cutAll(block, endOfQuestions);
  return found;
}
