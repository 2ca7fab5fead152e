// Usage: tsx scripts/hunts.ts bugs|GAMES [ASSIGNMENT...]
// With "bugs", hunts each faulty fixture after removing the scenarios that it fails, and fails if one
// is not found. With a number, plays that many games against each correct fixture, and fails if one
// is accused. SEED seeds the games, and FIXTURES is a regular expression that picks fixtures.
import { availableParallelism } from "node:os";
import { bundledIds } from "../src/assignment/locate.ts";
import { openAssignment, withGradingContext } from "../src/cli/context.ts";
import { budgetOf, withHuntContext } from "../src/cli/hunting.ts";
import type { Program } from "../src/execute/languages/language.ts";
import { graderFor } from "../src/grade/submission.ts";
import { type HuntContext, withTarget } from "../src/hunt/context.ts";
import { search } from "../src/hunt/search.ts";
import type { Target } from "../src/hunt/target.ts";
import type { Assignment } from "../src/model/spec.ts";
import { misspelling } from "../src/score/verdicts.ts";
import { fixturesOf } from "./fixtures.ts";

const [mode = "", ...named] = process.argv.slice(2);
const games = mode === "bugs" ? undefined : Number(mode);
if (games !== undefined && !(games > 0)) throw new Error('Say "bugs", or how many games to play.');
const jobs = availableParallelism();
const running = { concurrency: jobs, seed: Number(process.env.SEED ?? 0) };
const wanted = new RegExp(process.env.FIXTURES ?? "");

function withoutWhatCatches({ assignment, usual }: Target): Assignment {
  const { spec } = assignment;
  const wordingChecks = spec.criteria.flatMap(({ wording, checks }) => (wording ? checks : []));
  const catching = new Set(
    [...usual.trial.judged.values()]
      .filter(
        (one) =>
          !one.outcome.passed || (wordingChecks.includes(one.check) && misspelling(one).length > 0),
      )
      .map(({ scenario }) => scenario.id),
  );
  const scenarios = spec.scenarios.filter(({ id }) => !catching.has(id));
  const criteria = spec.criteria.map((one) => ({
    ...one,
    checks: one.checks.filter(({ scenario }) => !catching.has(scenario)),
  }));
  return { ...assignment, spec: { ...spec, scenarios, criteria } };
}

for (const id of named.length > 0 ? named : bundledIds()) {
  const { assignment, reference } = await openAssignment(id);
  await withGradingContext(assignment.spec, { cache: true, sandbox: true }, async (context) => {
    const withOne = async <Result>(
      own: Assignment,
      programs: Program[],
      use: (hunt: HuntContext, target: Target) => Promise<Result>,
    ) =>
      withHuntContext({ assignment: own, reference }, context, { jobs }, (hunt) =>
        withTarget(hunt, programs, running, (target) => use(hunt, target)),
      );
    for (const fixture of await fixturesOf(assignment.spec)) {
      if (fixture.isCorrect !== (games !== undefined) || !wanted.test(fixture.id)) continue;
      const { programs } = await graderFor(assignment, context).grade(
        fixture.id,
        fixture.read,
        running,
      );
      const weakened = await withOne(assignment, programs, async (_, target) =>
        withoutWhatCatches(target),
      );
      const start = performance.now();
      const result = await withOne(weakened ?? assignment, programs, (hunt, target) =>
        search(hunt, target, budgetOf({ games })),
      );
      const { found } = result ?? {};
      const isRight = result !== undefined && fixture.isCorrect === !found;
      const what = found
        ? `${found.criterion} (${found.origin.kind}), ${found.stdin.length} lines: ${JSON.stringify([found.args, found.stdin.slice(-8)])}`
        : "nothing";
      console.log(
        `${isRight ? "ok " : "BAD"} ${id} ${fixture.id}: ${result?.games} games, ${((performance.now() - start) / 1000).toFixed(1)} s, ${what}`,
      );
      if (!isRight) process.exitCode = 1;
    }
  });
}
