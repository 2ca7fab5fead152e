// Usage: tsx scripts/seeds.ts COUNT [ASSIGNMENT...]
// Grades every fixture under many seeds. Fails if a correct one ever fails, or a bug is caught on
// fewer than 95% of them.

import { existsSync } from "node:fs";
import { join } from "node:path";
import pLimit from "p-limit";
import { openAssignment } from "../src/api/open-assignment.ts";
import { openContext } from "../src/api/open-context.ts";
import { classJobs, defaultSettings } from "../src/api/settings.ts";
import { bundledIds } from "../src/assignment/locate.ts";
import { graderFor } from "../src/grade/context.ts";
import { gradeSubmission } from "../src/grade/submission.ts";
import { fixturesOf } from "./fixtures.ts";

const LEAST_CAUGHT = 0.95;
/** Scenarios do not depend on the seed, so a bug that they catch is always caught. */
const SEEDS_IF_SCENARIO_FAILS = 5;
const [count = "", ...named] = process.argv.slice(2);
const seeds = Array.from({ length: Number(count) }, (_, index) => index + 1);
if (seeds.length === 0) throw new Error("Say how many seeds to try.");
const limit = pLimit(classJobs());
const settings = { ...defaultSettings(), warn: console.warn };

for (const id of named.length > 0
  ? named
  : bundledIds().filter((each) => existsSync(join("specs", each, "referee.ts")))) {
  using opened = await openAssignment(id, settings);
  const { assignment } = opened;
  const { spec } = assignment;
  const fixtures = await fixturesOf(spec);
  using context = await openContext(spec, settings);
  const grader = graderFor(assignment, context);
  for (const fixture of fixtures) {
    const grade = async (seed: number) => {
      const { result } = await gradeSubmission(grader, fixture, { concurrency: 1, seed });
      return { ...result, criteria: result.criteria.filter(({ kind }) => kind === "behaviour") };
    };
    // The first seed fills the cache with the build and the scenarios' runs.
    const first = await grade(1);
    const isCaughtByScenario = first.criteria.some(
      ({ verdict, evidence }) => verdict === "fail" && !evidence?.referee,
    );
    const others = seeds.slice(1, isCaughtByScenario ? SEEDS_IF_SCENARIO_FAILS : undefined);
    const results = [first, ...(await Promise.all(others.map((seed) => limit(grade, seed))))];
    const seen = (...verdicts: string[]) =>
      results.filter(({ criteria }) => criteria.some(({ verdict }) => verdicts.includes(verdict)))
        .length;
    const isSound =
      seen("error") === 0 &&
      (fixture.isCorrect
        ? seen("fail", "blocked", "review") === 0
        : seen("fail") >= LEAST_CAUGHT * results.length);
    const grades = [...new Set(results.map((result) => result.grade))].sort().join(", ");
    console.log(
      `${isSound ? "ok " : "BAD"} ${id} ${fixture.id}: failed ${seen("fail")}, review ${seen("review")} of ${results.length}; grades ${grades}`,
    );
    if (!isSound) process.exitCode = 1;
  }
}
