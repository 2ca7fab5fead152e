import { hasFailed, type Judge, type Judged } from "../compare/compare.ts";
import { hasRightAnswers } from "../compare/output-match.ts";
import { linesOf } from "../compare/segments.ts";
import { words } from "../kit/text.ts";
import type { Run } from "../model/run.ts";
import type { Check, Golden } from "../model/spec.ts";
import type { BuiltProgram } from "./built-program.ts";
import { requestAgainst } from "./run-requests.ts";

/** Each other order costs a run, and four inputs already have 23. */
const MOST_REORDERED = 4;

function ordersOf(places: number[]): number[][] {
  if (places.length < 2) return [places];
  return places.flatMap((first) =>
    ordersOf(places.filter((one) => one !== first)).map((rest) => [first, ...rest]),
  );
}

/** The input with its first lines, or else the values of its first line, in another order. */
function reordered(stdin: string[], order: number[], isOneLine: boolean): string[] {
  const items = isOneLine ? (stdin[0] ?? "").trim().split(/\s+/) : stdin;
  const moved = items.map((item, index) => items[order[index] ?? index] ?? item);
  return isOneLine ? [moved.join(" "), ...stdin.slice(1)] : moved;
}

/** The words of each of the first prompts that no other of them has. */
function topicsOf({ turns }: Golden, count: number): string[][] {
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

/** Its own prompts ask for the inputs in the reference's order. */
function asksInOrder({ golden, run }: Judged, count: number): boolean {
  const [expected, actual] = [topicsOf(golden, count), topicsOf(run, count)];
  return (
    expected.filter((own, turn) => own.some((word) => actual[turn]?.includes(word))).length >=
    count - 1
  );
}

/** Under `view: answers`, turns failures into doubts if the program is right with its first inputs in another order. */
export async function withInputOrderDoubts(
  judged: Map<Check, Judged>,
  judge: Judge,
  play: BuiltProgram["execute"],
): Promise<Map<Check, Judged>> {
  const all = [...judged.values()].filter(({ check }) => check.view.name === "answers");
  const wrong = all.filter(hasFailed).filter(({ outcome }) => !hasRightAnswers(outcome));
  const scenarios = [...new Map(all.map((one) => [one.scenario.id, one])).values()];
  const [first] = wrong;
  const wrongIds = new Set(wrong.map(({ scenario }) => scenario.id));
  // Another order spoils most scenarios. A program that hangs would cost its time limit in each try.
  if (
    !first ||
    2 * wrongIds.size < scenarios.length ||
    wrong.some(({ outcome }) => outcome.cause === "timeout")
  )
    return judged;

  const fewest = (countOf: (stdin: string[]) => number) =>
    Math.min(MOST_REORDERED, ...wrong.map(({ scenario }) => countOf(scenario.stdin)));
  const values = fewest(([line = ""]) => line.trim().split(/\s+/).length);
  const isOneLine = values > 1;
  const count = isOneLine ? values : fewest(({ length }) => length);
  if (!isOneLine && asksInOrder(first, count)) return judged;

  async function passes(some: Judged[], order: number[]): Promise<boolean> {
    const runs = await play(
      some.map(({ scenario, golden }) =>
        requestAgainst({ ...scenario, stdin: reordered(scenario.stdin, order, isOneLine) }, golden),
      ),
    );
    const again = judge(
      new Map(some.map(({ scenario }, index) => [scenario.id, runs[index] as Run])),
    );
    return [...again.values()].every(
      ({ check, outcome }) =>
        check.view.name !== "answers" || outcome.passed || outcome.doubt === "meaning",
    );
  }
  for (const order of ordersOf(Array.from({ length: count }, (_, place) => place)).slice(1)) {
    if (!(await passes([first], order)) || !(await passes(scenarios, order))) continue;
    const doubted = wrong.map((one): [Check, Judged] => [
      one.check,
      { ...one, outcome: { ...one.outcome, doubt: "input-order" } },
    ]);
    return new Map([...judged, ...doubted]);
  }
  return judged;
}
