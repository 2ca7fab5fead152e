import { linesOf } from "../compare/segments.ts";
import type { Executable } from "../execute/runner.ts";
import { words } from "../kit/text.ts";
import type { ClassifiedRun, Golden } from "../model/golden.ts";
import type { FailedOutcome, Outcome } from "../model/outcome.ts";
import { hasFailed } from "../model/outcome.ts";
import { sawEof } from "../model/run.ts";
import type { TestCase } from "../model/test-case.ts";
import type { Judge } from "./checker/judge.ts";
import { otherLayoutsOf } from "./input-layouts.ts";
import { executeById, requestAgainst } from "./run-requests.ts";

/** Each order that is tried costs a run, and four inputs already have 23 other orders. */
const MOST_REORDERED = 4;

function ordersOf(places: number[]): number[][] {
  if (places.length < 2) return [places];
  return places.flatMap((first) =>
    ordersOf(places.filter((one) => one !== first)).map((rest) => [first, ...rest]),
  );
}

const valuesOfFirstLine = (stdin: string[]): string[] => stdin[0]?.match(/\S+/g) ?? [];

/** Reorders the first lines of the input or, if `isOneLine`, the values of its first line. */
function reordered(stdin: string[], order: number[], isOneLine: boolean): string[] {
  const items = isOneLine ? valuesOfFirstLine(stdin) : stdin;
  const moved = items.map((item, index) => items[order[index] ?? index] ?? item);
  return isOneLine ? [moved.join(" "), ...stdin.slice(1)] : moved;
}

/** For each of the first prompts, returns the words that none of the other prompts has. */
function topicsOf({ turns }: ClassifiedRun, count: number): string[][] {
  const prompts = linesOf(turns.slice(0, count)).filter(({ role }) => role === "prompt");
  const asked = turns
    .slice(0, count)
    .map((_, turn) => words(prompts.findLast((line) => line.turn === turn)?.text ?? "").split(" "));
  return asked.map((own) =>
    own.filter(
      (word) =>
        /^[\p{L}\d]/u.test(word) && asked.every((other) => other === own || !other.includes(word)),
    ),
  );
}

/** Whether the program's prompts ask for the inputs in the same order as the reference's. */
function asksInOrder(golden: Golden, run: ClassifiedRun, count: number): boolean {
  const [expected, actual] = [topicsOf(golden, count), topicsOf(run, count)];
  return (
    expected.filter((own, turn) => own.some((word) => actual[turn]?.includes(word))).length >=
    count - 1
  );
}

const isWrongAnswer = (outcome: Outcome): outcome is FailedOutcome =>
  outcome.view.name === "answers" &&
  hasFailed(outcome) &&
  outcome.failure.cause !== "formatting" &&
  outcome.failure.doubt === undefined;

/** Another way to type a scenario's input, and the question to ask if a program needs it. */
interface Retyping {
  kind: "input-order" | "input-layout";
  retype(stdin: string[]): string[];
}

/** The other orders of the first inputs, unless the program's prompts show the reference's order. */
function otherOrders(wrongCases: TestCase[], golden: Golden, run: ClassifiedRun): Retyping[] {
  const fewest = (countOf: (stdin: string[]) => number) =>
    Math.min(MOST_REORDERED, ...wrongCases.map(({ stdin }) => countOf(stdin)));
  const values = fewest((stdin) => valuesOfFirstLine(stdin).length);
  const isOneLine = values > 1;
  const count = isOneLine ? values : fewest(({ length }) => length);
  if (!isOneLine && asksInOrder(golden, run, count)) return [];
  return ordersOf(Array.from({ length: count }, (_, place) => place))
    .slice(1)
    .map((order) => ({
      kind: "input-order",
      retype: (stdin) => reordered(stdin, order, isOneLine),
    }));
}

function asDoubt(outcome: FailedOutcome, kind: Retyping["kind"]): Outcome {
  const { failure } = outcome;
  const question = { kind, key: kind };
  const evidence = { ...failure.evidence, wrongAnswer: undefined, question };
  return { ...outcome, failure: { ...failure, doubt: question.kind, evidence } };
}

/**
 * Under `view: answers`, turns failures into doubts if the program is right with its first inputs
 * in another order, or with its input on other lines.
 */
export async function withRetypedInputDoubts(
  testCases: TestCase[],
  outcomes: Outcome[],
  execute: Executable["execute"],
  compare: Judge,
): Promise<Outcome[]> {
  const byAnswers = testCases.filter(({ views }) => views.some(({ name }) => name === "answers"));
  const wrong = outcomes.filter(isWrongAnswer);
  const wrongCases = byAnswers.filter(({ id }) => wrong.some(({ scenario }) => scenario === id));
  const [[first], [firstCase]] = [wrong, wrongCases];
  // Another way to read spoils most scenarios, so a few failures must have some other cause.
  if (!first || !firstCase || 2 * wrongCases.length < byAnswers.length) return outcomes;
  // A program that hangs would cost its time limit in each try.
  if (wrong.some(({ failure }) => failure.cause === "timeout")) return outcomes;

  async function passes(some: TestCase[], { retype }: Retyping): Promise<boolean> {
    const requests = some.map(
      (testCase) =>
        [testCase.id, requestAgainst({ ...testCase, stdin: retype(testCase.stdin) })] as const,
    );
    const tried = await compare(await executeById(execute, new Map(requests)));
    return tried.every(
      ({ view, failure }) => view.name !== "answers" || !failure || failure.doubt === "meaning",
    );
  }
  // Where the task is to read until the input ends, a program that reads one line is wrong.
  const layouts = sawEof(firstCase.golden) ? [] : otherLayoutsOf(firstCase.stdin);
  const retypings = [
    ...otherOrders(wrongCases, firstCase.golden, first.run),
    ...layouts.map((retype) => ({ kind: "input-layout" as const, retype })),
  ];
  for (const retyping of retypings)
    if ((await passes([firstCase], retyping)) && (await passes(byAnswers, retyping)))
      return outcomes.map((one) => (isWrongAnswer(one) ? asDoubt(one, retyping.kind) : one));
  return outcomes;
}
