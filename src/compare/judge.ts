import { words } from "../kit/text.ts";
import type { Assignment, Check, Golden, Scenario } from "../model/spec.ts";
import { type Transcript, wholeOutput } from "../model/transcript.ts";
import { memoize, once } from "../support/collections.ts";
import { compare, type Failure, type GoldenReader, type Outcome } from "./compare.ts";
import { masked } from "./mask.ts";
import { shapeOf } from "./prompt-looks.ts";
import { linesOf } from "./segments.ts";
import { type AnswerKey, markStudentPrompts } from "./student-prompts.ts";
import { callView, type Lens, lensFor } from "./views.ts";

/** One check of one submission. */
export interface Judged {
  scenario: Scenario;
  golden: Golden;
  /** The submission's run, with its prompts marked. */
  run: Golden;
  blind: boolean;
  check: Check;
  lens: Lens;
  outcome: Outcome;
}

export type Failed = Judged & { outcome: Failure };

export const hasFailed = (judged: Judged): judged is Failed => !judged.outcome.passed;

export type Judge = (transcripts: ReadonlyMap<string, Transcript>) => Map<Check, Judged>;

function answerKeyOf({ goldens, views }: Assignment): AnswerKey {
  const lines = [...goldens.values()].flatMap(({ turns }) => linesOf(turns));
  const shape = (text: string) => shapeOf(words(text));
  const answers = new Set(lines.filter(({ prompt }) => !prompt).map(({ text }) => text));
  const shapes = new Set([...answers].map(shape));
  // A prompt such as "Total:" must not be taken for the answer "Total", so punctuation counts there.
  const isAnswer = (text: string) =>
    answers.has(text) ||
    (!/[:?]$/.test(text) && shapes.has(shape(text))) ||
    [...views].some(([id, view]) => callView(id, view, [text]).some(({ reworded }) => !reworded));
  const prompts = new Map(lines.filter(({ prompt }) => prompt).map((line) => [line.text, line]));
  return { isAnswer, prompts: [...prompts.values()] };
}

const isIdentical = (run: Transcript, golden: Golden): boolean =>
  run.turns.length === golden.turns.length &&
  wholeOutput(run) === wholeOutput(golden) &&
  run.turns.every(({ output }, turn) => output.length === golden.turns[turn]?.output.length);

/** Prepares, once for a whole class, a function that runs every check on a submission's transcripts. */
export function judgeFor(assignment: Assignment): Judge {
  const { spec, goldens, views } = assignment;
  const answerKey = once(() => answerKeyOf(assignment));
  const lensOf = memoize((choice: string) => lensFor(JSON.parse(choice), views));
  const readerOf = memoize((golden: Golden): GoldenReader => memoize((read) => read(golden.turns)));
  const checks = spec.criteria.flatMap((criterion) => criterion.checks);

  return (transcripts) => {
    const played = spec.scenarios.flatMap((scenario) => {
      const [transcript, golden] = [transcripts.get(scenario.id), goldens.get(scenario.id)];
      return transcript && golden
        ? [{ scenario, golden, args: scenario.args, transcript: masked(transcript, scenario.mask) }]
        : [];
    });
    const learnt = once(() => markStudentPrompts(played, answerKey()));
    const judged = new Map(
      played.map(({ scenario, golden, transcript }, index) => {
        // The reference's very output has the reference's prompts, and needs no learning.
        const run = isIdentical(transcript, golden)
          ? { ...golden, ending: transcript.ending }
          : (learnt()[index] ?? golden);
        const under = memoize((lens: Lens) =>
          compare({ golden, expectedBy: readerOf(golden), run, lens, end: scenario.end }),
        );
        return [scenario.id, { scenario, golden, run, blind: transcript.blind === true, under }];
      }),
    );
    return new Map(
      checks.flatMap((check) => {
        const found = judged.get(check.scenario);
        if (!found) return [];
        const { under, ...facts } = found;
        const lens = lensOf(JSON.stringify(check.view));
        return [[check, { ...facts, check, lens, outcome: under(lens) }]];
      }),
    );
  };
}
