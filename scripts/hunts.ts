// Usage: tsx scripts/hunts.ts bugs|GAMES [ASSIGNMENT...]
// With "bugs", hunts each faulty fixture after removing the scenarios that it fails, and fails if one
// is not found. With a number, plays that many games against each correct fixture, and fails if one
// is accused. SEED seeds the games, and FIXTURES is a regular expression that picks fixtures.

import { budgetOf, openHunt } from "../src/api/hunt.ts";
import { openAssignment } from "../src/api/open-assignment.ts";
import { openContext } from "../src/api/open-context.ts";
import { defaultSettings } from "../src/api/settings.ts";
import { bundledIds } from "../src/assignment/locate.ts";
import { graderFor } from "../src/grade/context.ts";
import { gradeSubmission } from "../src/grade/submission.ts";
import { search } from "../src/hunt/search.ts";
import type { Target } from "../src/hunt/target.ts";
import { withTarget } from "../src/hunt/target.ts";
import type { Assignment } from "../src/model/assignment.ts";
import { hasFailed, misspellingsOf, outcomeFinder } from "../src/model/outcome.ts";
import { fixturesOf } from "./fixtures.ts";

const [mode = "", ...named] = process.argv.slice(2);
const games = mode === "bugs" ? undefined : Number(mode);
if (games !== undefined && !(games > 0)) throw new Error('Say "bugs", or how many games to play.');
const settings = { ...defaultSettings(), warn: console.warn };
const running = { concurrency: settings.jobs, seed: Number(process.env.SEED ?? 0) };
const wanted = new RegExp(process.env.FIXTURES ?? "");

function withoutWhatCatches({ grader: { assignment }, usual }: Target): Assignment {
  const { spec } = assignment;
  const wordingChecks = spec.criteria.flatMap(({ wording, checks }) => (wording ? checks : []));
  const misspelled = outcomeFinder(usual.outcomes)(wordingChecks).flatMap(misspellingsOf);
  const catching = new Set(
    [...usual.outcomes.filter(hasFailed), ...misspelled].map(({ scenario }) => scenario),
  );
  const scenarios = spec.scenarios.filter(({ id }) => !catching.has(id));
  const criteria = spec.criteria.map((one) => ({
    ...one,
    checks: one.checks.filter(({ scenario }) => !catching.has(scenario)),
  }));
  return { ...assignment, spec: { ...spec, scenarios, criteria } };
}

for (const id of named.length > 0 ? named : bundledIds()) {
  using opened = await openAssignment(id, settings);
  const { assignment, reference } = opened;
  using context = await openContext(assignment.spec, settings);
  const grader = graderFor(assignment, context);
  for (const fixture of await fixturesOf(assignment.spec)) {
    if (fixture.isCorrect !== (games !== undefined) || !wanted.test(fixture.id)) continue;
    const { programs } = await gradeSubmission(grader, fixture, running);
    const weakened = await withTarget(grader, programs, running, async (target) =>
      withoutWhatCatches(target),
    );
    const start = performance.now();
    using hunt = await openHunt(graderFor(weakened ?? assignment, context), reference, settings);
    const result = await withTarget(hunt.grader, programs, running, (target) =>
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
}
