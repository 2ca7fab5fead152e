import { isProse } from "../../kit/text.ts";
import type { Role } from "../../model/golden.ts";
import { groupBy } from "../../support/collections.ts";
import type { RunWithArgs } from "../inputs.ts";
import type { Segment } from "../segments.ts";
import type { OutputBlock } from "./blocks.ts";
import {
  isCommand,
  isFigureLine,
  isFramedTitle,
  isHeading,
  isRuler,
  shapeIn,
  shapeOf,
  statesValue,
} from "./forms.ts";

interface Printed {
  block: OutputBlock;
  text: string;
  raw: string;
  /** The line's index in its block. */
  at: number;
}

/**
 * Whether a text is in every run, in a way that no input changes. Text whose turn depends on the
 * input is a reply to that input.
 */
function isConstant(own: [Printed, ...Printed[]], runs: number, replies: number): boolean {
  const [{ text, raw, block: first }] = own;
  const blocks = own.map(({ block }) => block);
  const counts = Array.from(
    groupBy(blocks, ({ scenarioRun }) => scenarioRun).values(),
    ({ length }) => length,
  );
  if (counts.length < runs) return false;
  const isTitle =
    own.length === runs && own.every(({ block, at }) => isFramedTitle(block.segments, at));
  if (isRuler(text) || isHeading(text) || isTitle) return true;
  const keepsItsTurn =
    blocks.every(({ turn }) => turn === first.turn) ||
    blocks.every(({ scenarioRun, turn }) => turn === scenarioRun.run.turns.length - 1);
  const isWithEveryReply = own.length === replies && new Set(blocks).size === replies;
  return (
    own.every((one) => one.raw === raw) &&
    (isWithEveryReply || (keepsItsTurn && new Set(counts).size === 1))
  );
}

/**
 * Makes a function that gives the role of a text which the reference prints in every run. It gives
 * nothing for any other text, or if the text must be taken for a result.
 */
export function constantRoles(
  runs: RunWithArgs[],
  blocks: OutputBlock[],
  prompts: ReadonlySet<Segment>,
): (text: string, block: OutputBlock) => Role | undefined {
  const printed = blocks.flatMap((block) =>
    block.segments.flatMap((segment, at) =>
      prompts.has(segment) ? [] : { block, text: segment.text, raw: segment.raw, at },
    ),
  );
  const inputsVary =
    new Set(runs.map(({ args, run }) => `${args} ${run.turns.map(({ input }) => input)}`)).size > 1;
  const replies = new Set(printed.map(({ block }) => block)).size;
  const constants = new Set(
    [...groupBy(printed, ({ text }) => text)]
      .filter(([, own]) => inputsVary && isConstant(own, runs.length, replies))
      .map(([text]) => text),
  );
  const varying = printed.filter(({ text }) => !constants.has(text));
  const varyingShapes = new Set(varying.map(({ text }) => shapeOf(text)));
  const drawsFigures = varying.some(({ text }) => isFigureLine(text));
  const drawsBoards =
    drawsFigures || varying.some(({ text }) => !isProse(text) && /[^-\d\s.,%$]/.test(text));
  const blocksWithResult = new Set(varying.map(({ block }) => block));
  const besideResults = new Set(
    printed.flatMap(({ block, text }) => (!block.asks || blocksWithResult.has(block) ? text : [])),
  );

  /** Whether words can hold no result. A number may be one that the scenarios never vary. */
  function isRemark(text: string, { inputs, scenarioRun }: OutputBlock): boolean {
    if (shapeIn(inputs, text) !== shapeOf(text)) return false;
    const leadsToQuestion = !besideResults.has(text) && !statesValue(text);
    const isLiteral = scenarioRun.run.unconditional?.includes(text) === true;
    return !/\d/.test(text) || isHeading(text) || isCommand(text) || leadsToQuestion || isLiteral;
  }

  const lastResults = new Map(varying.map(({ block, at }) => [block, at]));
  const opens = ({ block }: Printed) => block.turn === 0 && block.asks;
  const closes = ({ block, at, text }: Printed) =>
    !block.asks && at > (lastResults.get(block) ?? -1) && !/\d/.test(text);
  const inner = new Set(printed.flatMap((one) => (opens(one) || closes(one) ? [] : one.text)));
  /** Signs that only open or close each run may be a logo, unless a board changes in between. */
  const mayDecorate = (text: string) => !inner.has(text) && !drawsBoards;

  return (text, block) => {
    // With nothing else to judge, as when every scenario has the same result, constant text is the
    // answer.
    if (!constants.has(text) || varying.length === 0 || varyingShapes.has(shapeOf(text)))
      return undefined;
    if (isRuler(text)) return drawsFigures ? "answer" : "fixed";
    return (isProse(text) ? isRemark : mayDecorate)(text, block) ? "doubtful" : undefined;
  };
}
