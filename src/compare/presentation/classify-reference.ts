import { isProse, words } from "../../kit/text.ts";
import type { Golden, Role } from "../../model/golden.ts";
import { groupBy, memoize } from "../../support/collections.ts";
import { escapeRegExp } from "../../support/regexp.ts";
import type { RunWithArgs } from "../inputs.ts";
import type { Segment } from "../segments.ts";
import { blocksOf, type OutputBlock } from "./blocks.ts";
import { constantRoles } from "./constant-text.ts";
import { leadingLabels, splitAt } from "./cuts.ts";
import { isCommand, isComplaint, shapeIn, shapeOf } from "./forms.ts";
import { findPrompts } from "./prompts.ts";
import { withRoles } from "./roles.ts";
import { isSeries } from "./routine.ts";
import { isBatchInput } from "./unwatched.ts";

/** What the spec says of the reference's lines. */
export interface Declarations {
  prompts: string[];
  /** Whether a text has a declared answer in it or, with `whole`, is nothing else. */
  hasAnswer(text: string, whole: boolean): boolean;
}

/**
 * Matches a line that the spec lists under `prompts`, where `{}` and any number stand for any
 * value.
 */
function declaredPrompts(prompts: string[]): (text: string) => boolean {
  const literal = (text: string) => escapeRegExp(shapeOf(words(text)));
  const patterns = prompts.map(
    (prompt) => new RegExp(`^${prompt.split("{}").map(literal).join(".+")}$`, "u"),
  );
  return memoize((text) => patterns.some((pattern) => pattern.test(shapeOf(words(text)))));
}

/** Whether prompts are the steps of one record, so that they always come together and in order. */
function areSteps(printed: (OutputBlock & { shape: string })[], count: number): boolean {
  const runs = Array.from(groupBy(printed, ({ scenarioRun }) => scenarioRun).values(), (own) =>
    own.sort((a, b) => a.turn - b.turn),
  );
  const isInPlace = ({ shape }: { shape: string }, at: number) =>
    shape === runs[0]?.[at % count]?.shape;
  return runs.every((own) => own.length % count === 0 && own.every(isInPlace));
}

/**
 * Finds the prompts that may also be answers, because they differ in one word, as `Try higher:` and
 * `Try lower:` do. `First number:`, `Second number:` and so on are only a series.
 */
function alternatingPrompts(blocks: OutputBlock[], prompts: ReadonlySet<Segment>): Set<string> {
  const runs = new Set(blocks.map(({ scenarioRun }) => scenarioRun)).size;
  const asked = blocks.flatMap((block) =>
    block.segments
      .slice(-1)
      .filter((last) => prompts.has(last))
      .map(({ text }) => ({ block, text, shape: shapeIn(block.inputs, text) })),
  );
  const gaps = [...groupBy(asked, ({ shape }) => shape)].flatMap(([shape, own]) => {
    const typed = own.map(({ block: { scenarioRun, turn } }) => scenarioRun.run.turns[turn]?.input);
    const isOccasional =
      new Set(own.map(({ block }) => block.scenarioRun)).size < runs && new Set(typed).size > 1;
    const parts = shape.split(" ");
    return parts.map((_, at) => ({ shape, own, isOccasional, rest: parts.with(at, "").join(" ") }));
  });
  return new Set(
    [...groupBy(gaps, ({ rest }) => rest)].flatMap(([rest, family]) => {
      const occasional = family.filter(({ isOccasional }) => isOccasional);
      if (occasional.length < 2 || !isProse(rest)) return [];
      const printed = family.flatMap(({ own }) =>
        own.map(({ block, text, shape }) => ({ ...block, text, shape })),
      );
      const isRoutine = isSeries(printed, ({ text }) => text) || areSteps(printed, family.length);
      return isRoutine ? [] : occasional.map(({ shape }) => shape);
    }),
  );
}

/**
 * Splits a line such as `Enter n: 120` in output that shows no reads. Its first words may be a
 * prompt or the value's label.
 */
function cutOffCommands(blocks: OutputBlock[], prompts: ReadonlySet<Segment>): Set<Segment> {
  const commands = new Set<Segment>();
  for (const block of blocks.filter(isBatchInput))
    block.segments = block.segments.flatMap((segment) => {
      const [label] = leadingLabels(segment);
      const isAsking = label?.text.includes(" ") && isCommand(label.text);
      if (!label || !isAsking || prompts.has(segment) || label.end >= segment.end) return segment;
      const parts = splitAt(segment, label.end);
      commands.add(parts[0]);
      return parts;
    });
  return commands;
}

/**
 * Decides what the reference requires. Its prompts and rulers are presentation, and what depends on
 * the input is an answer. Other text that is the same in every run is doubtful.
 */
export function classifyReference(runs: RunWithArgs[], declared: Declarations): Golden[] {
  const blocks = runs.flatMap(blocksOf);
  const isDeclared = declaredPrompts(declared.prompts);
  const prompts = findPrompts(blocks, {
    isAnswer: (text) => !isDeclared(text) && declared.hasAnswer(text, true),
    isPrompt: isDeclared,
    isComplete: false,
  });
  const alternating = alternatingPrompts(blocks, prompts);
  const commands = cutOffCommands(blocks, prompts);
  const asked = new Set(Array.from(prompts, ({ text }) => text));
  const hasPrompts = prompts.size > 0;
  const hasAnswer = memoize((text: string) => declared.hasAnswer(text, false));

  const constantRoleOf = constantRoles(runs, blocks, prompts);

  function roleOf(segment: Segment, block: OutputBlock): Role {
    const { text } = segment;
    if (isDeclared(text)) return prompts.has(segment) ? "prompt" : "fixed";
    if (prompts.has(segment) && !alternating.has(shapeIn(block.inputs, text))) return "prompt";
    if (hasAnswer(text)) return "answer";
    if (prompts.has(segment)) return "doubtful";
    if (asked.has(text) && !segment.unfinished) return "fixed";
    if (commands.has(segment)) return "doubtful";
    const constantRole = constantRoleOf(text, block);
    if (constantRole) return constantRole;
    const mayAsk = hasPrompts && block.asks && segment === block.segments.at(-1);
    return mayAsk && isCommand(text) && !isComplaint(text) && !text.includes(":")
      ? "doubtful"
      : "answer";
  }
  return withRoles(runs, blocks, roleOf);
}
