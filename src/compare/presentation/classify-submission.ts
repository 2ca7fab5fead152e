import { isProse, words } from "../../kit/text.ts";
import type { ClassifiedRun, Golden, Role } from "../../model/golden.ts";
import { groupBy, memoize, once } from "../../support/collections.ts";
import { isChosenByInput, type RunWithArgs } from "../inputs.ts";
import { linesOf, type Segment } from "../segments.ts";
import { blocksOf, type OutputBlock } from "./blocks.ts";
import { isComplaint, isGarbage, isMenuItem, shapeIn, shapeOf, statesValue } from "./forms.ts";
import { findPrompts } from "./prompts.ts";
import { withRoles } from "./roles.ts";

/** What the goldens say about a text, for classifying a submission's lines. */
export interface ReferenceText {
  /** Whether a text is one of the goldens' answers, in any scenario and with any numbers. */
  isAnswer(text: string): boolean;
  /** Whether a text is nearly one of the answers, or has the words by which one is known. */
  resemblesAnswer(text: string): boolean;
  /** The role of a text that the reference also prints, but not as an answer. */
  roleOf(text: string): Role | undefined;
  /** Some answer is made of signs, so a row of them may be one. */
  drawsFigures: boolean;
}

export interface PairedRun extends RunWithArgs {
  golden: Golden;
}

/** The kinds of answer that a golden gives in each turn. Leaving files at the end is one kind. */
function repliesOf({ turns, written }: ClassifiedRun): Map<number, string> {
  const answers = linesOf(turns).filter(({ role }) => role === "answer");
  const saved = written ? [{ turn: turns.length - 1, text: "files" }] : [];
  return new Map(
    Array.from(
      groupBy([...answers, ...saved], ({ turn }) => turn),
      ([turn, lines]) => [turn, [...new Set(lines.map(({ text }) => shapeOf(text)))].join("\n")],
    ),
  );
}

/**
 * Makes a test for the extra lines that depend only on the reference's kind of reply or on a menu
 * option, and not on the data.
 */
function steadyTexts(runs: PairedRun[], blocks: OutputBlock[]): (shape: string) => boolean {
  const replies = new Map<RunWithArgs, Map<number, string>>(
    runs.map((one) => [one, repliesOf(one.golden)]),
  );
  const turns = [...groupBy(blocks, ({ scenarioRun }) => scenarioRun).values()].flatMap((ofRun) =>
    Array.from(groupBy(ofRun, ({ turn }) => turn).values(), (own) => {
      const { scenarioRun, inputs, turn } = own[0];
      const shapes = new Set(
        own.flatMap(({ segments }) => segments.map(({ text }) => shapeIn(inputs, text))),
      );
      return { scenarioRun, inputs, turn, shapes, reply: replies.get(scenarioRun)?.get(turn) };
    }),
  );
  const byReply = groupBy(turns, ({ reply }) => reply);
  const turnsWith = groupBy(
    turns.flatMap((turn) => Array.from(turn.shapes, (shape) => ({ turn, shape }))),
    ({ shape }) => shape,
  );
  return memoize((shape) => {
    const own = turnsWith.get(shape)?.map(({ turn }) => turn) ?? [];
    if (new Set(own.map(({ scenarioRun }) => scenarioRun)).size === runs.length) return true;
    // Before a read at which the reference says nothing, any text is part of the prompt.
    const isAsking = ({ reply, turn, scenarioRun }: (typeof own)[number]) =>
      !reply && turn < scenarioRun.run.turns.length - 1;
    return [
      ...groupBy(
        own.filter((turn) => !isAsking(turn)),
        ({ reply }) => reply,
      ),
    ].every(([reply, some]) => {
      const all = byReply.get(reply) ?? [];
      return some.length === all.length || isChosenByInput(all, ({ shapes }) => shapes.has(shape));
    });
  });
}

/** A program with more kinds of extra line than this is printing data. */
const MOST_FIXED_TEXTS = 200;

/** Finds a submission's prompts, and the fixed text that it adds, across all of its runs. */
export function classifySubmission(runs: PairedRun[], reference: ReferenceText): ClassifiedRun[] {
  const blocks = runs.flatMap(blocksOf);
  const isAnswer = memoize(reference.isAnswer);
  const prompts = findPrompts(blocks, {
    isAnswer,
    isPrompt: (text) => reference.roleOf(text) === "prompt" && !isAnswer(text),
    isComplete: true,
  });
  const asked = new Set(Array.from(prompts, ({ text }) => text));
  const steady = once(() => steadyTexts(runs, blocks));
  const openings = blocks.filter(({ turn, asks }) => turn === 0 && asks);
  const opensWithAnswer = runs.some(({ golden }) =>
    linesOf(golden.turns.slice(0, 1)).some(({ role }) => role === "answer"),
  );
  const openingTexts = new Set(
    openings.flatMap(({ segments }) => segments.map(({ text }) => text)),
  );
  const extras = new Set<string>();

  function isFixed({ text }: Segment, { inputs }: OutputBlock): boolean {
    if (isAnswer(text) || isGarbage(text)) return false;
    if (reference.roleOf(text) || asked.has(text)) return true;
    if (openingTexts.has(text)) return !opensWithAnswer || (isProse(text) && !statesValue(text));
    const isWordless = !isProse(text);
    if (isWordless && (reference.drawsFigures || /[\p{L}\d]/u.test(text))) return false;
    if (/\d/.test(text) && !isMenuItem(text)) return false;
    if (isComplaint(text) || reference.resemblesAnswer(text)) return false;
    const shape = shapeIn(inputs, text);
    // A typed word with hardly any text around it is a value.
    if (shape !== shapeOf(text) && !isProse(words(shape))) return false;
    return isWordless || (extras.add(shape).size <= MOST_FIXED_TEXTS && steady()(shape));
  }
  return withRoles(runs, blocks, (segment, block) =>
    prompts.has(segment) ? "prompt" : isFixed(segment, block) ? "fixed" : "answer",
  );
}
