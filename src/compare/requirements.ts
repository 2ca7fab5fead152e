import { distance } from "fastest-levenshtein";
import type { View } from "../kit/index.ts";
import { words } from "../kit/text.ts";
import type { Golden } from "../model/golden.ts";
import type { Spec } from "../model/spec.ts";
import { once } from "../support/collections.ts";
import { type AnswerKey, answerKeyOf } from "./answers/key/key.ts";
import { lineMatcher } from "./answers/key/patterns.ts";
import { names } from "./answers/naming.ts";
import { termsOf } from "./answers/terms.ts";
import { dataAtStart } from "./files/content.ts";
import type { RunWithArgs } from "./inputs.ts";
import { classifyReference } from "./presentation/classify-reference.ts";
import type { ReferenceText } from "./presentation/classify-submission.ts";
import { isFigureLine, isHeading, shapeOf, withNoValueAsNumber } from "./presentation/forms.ts";
import { linesOf } from "./segments.ts";
import { tokensOf } from "./tokens.ts";
import { callView } from "./views/comparators.ts";

export type Declaring = Pick<Spec, "answers" | "prompts" | "pack">;

/** A golden before its output is classified. */
export type RecordedRun = RunWithArgs["run"] & Pick<Golden, "written" | "wroteToStderr" | "call">;

const MOST_COMPARED = 100;
const COMPARED_CHARACTERS = 300;

/** Whether two lines are the same, apart from at most a fifth of their letters. */
function isNearly(answer: string, line: string): boolean {
  const [a = "", b = ""] = [answer, line].map((text) => text.slice(0, COMPARED_CHARACTERS));
  const most = a.length / 5;
  return Math.abs(a.length - b.length) <= most && distance(a, b) <= most;
}

/** Gives each part of the reference's runs a role: presentation, answer or doubtful. */
export const classifyGoldens = (
  { answers, prompts, pack }: Declaring,
  runs: RunWithArgs<RecordedRun>[],
): Golden[] =>
  classifyReference(runs, {
    prompts,
    hasAnswer: lineMatcher((answers ?? pack?.answers ?? []).map(({ line }) => line)),
  }).map((golden, index) => {
    const { written, wroteToStderr, call } = runs[index]?.run ?? {};
    const hasMore = written || call || wroteToStderr !== undefined;
    // A function that reads nothing has no prompts, and all that it prints is its work.
    const turns =
      call && golden.turns.length === 1
        ? golden.turns.map(({ fixed, doubtful, ...turn }) => ({ ...turn, prompts: [] }))
        : golden.turns;
    return hasMore ? { ...golden, turns, written, wroteToStderr, call } : golden;
  });

/** The goldens, each with its scenario's arguments. */
export const runsOf = (
  { scenarios }: Pick<Spec, "scenarios">,
  goldens: ReadonlyMap<string, Golden>,
): RunWithArgs<Golden>[] =>
  scenarios.flatMap((scenario) => {
    const run = goldens.get(scenario.id);
    return run ? { args: dataAtStart(scenario), run } : [];
  });

/** What the reference requires of every submission. It is decided once, from the goldens. */
export interface Requirements {
  text: ReferenceText;
  key(): AnswerKey;
}

export function requirementsOf(
  spec: Declaring,
  runs: RunWithArgs<Golden>[],
  views: ReadonlyMap<string, View> = new Map(),
): Requirements {
  const lines = runs.flatMap(({ run }) => linesOf(run.turns));
  const answers = new Set(lines.filter(({ role }) => role === "answer").map(({ text }) => text));
  const roles = new Map(
    lines.filter(({ text }) => !answers.has(text)).map(({ text, role }) => [text, role]),
  );
  const shape = (text: string) => shapeOf(words(text));
  const shapes = new Set([...answers].map(shape));
  const someAnswers = [...answers].slice(0, MOST_COMPARED);
  const key = once(() =>
    answerKeyOf(
      runs,
      { rules: spec.answers ?? spec.pack?.answers, wereInferred: !spec.answers },
      [...roles].filter(([, role]) => role === "prompt").map(([text]) => text),
    ),
  );
  const text: ReferenceText = {
    // A prompt such as "Total:" must not be taken for the answer "Total", so punctuation counts
    // there.
    isAnswer: (line) =>
      answers.has(line) ||
      (!/[:?]$/.test(line) && shapes.has(shape(line))) ||
      [...views].some(([id, view]) => callView(id, view, [line]).some(({ reworded }) => !reworded)),
    resemblesAnswer(line) {
      if (isHeading(line) || views.size > 0) return false;
      if (shapes.has(shape(withNoValueAsNumber(line)))) return true;
      if (someAnswers.some((answer) => isNearly(answer, line))) return true;
      const terms = termsOf(tokensOf(line));
      const content = terms.filter(({ isContent }) => isContent);
      return key().answers.some(
        (answer) =>
          answer.needsWords &&
          !answer.isDoubtful &&
          names(
            terms.map((term) => term.text),
            answer,
          ) &&
          2 * content.filter((term) => answer.terms.includes(term.text)).length >= content.length,
      );
    },
    roleOf: (line) => roles.get(line),
    drawsFigures: [...answers].some(isFigureLine),
  };
  return { text, key };
}
