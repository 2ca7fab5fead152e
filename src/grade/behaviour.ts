import { filesOutliveRuns } from "../execute/runner.ts";
import type { PlayedMatch } from "../model/referee.ts";
import type { Score } from "../score/score.ts";
import { failedIds, score } from "../score/score.ts";
import type { BuiltPrograms } from "./build.ts";
import type { Grader, GradingOptions } from "./context.ts";
import type { RunBehind } from "./failed-runs.ts";
import { cachedMatch, gameRequest } from "./referee-match.ts";
import type { TestResults } from "./run-test-cases.ts";
import { runTestCases } from "./run-test-cases.ts";

/** The score of the behaviour criteria, with the runs and games that led to it. */
export interface Behaviour extends Score, TestResults {
  /** The ids of the criteria that the scenarios failed, before the referee played. */
  failedByScenarios: string[];
  match?: PlayedMatch;
}

/**
 * Executes the test cases, compares the runs with the goldens, lets the referee play, and scores.
 */
export async function gradeBehaviour(
  grader: Grader,
  built: BuiltPrograms,
  { seed, replay, verdictsOnly }: Omit<GradingOptions, "concurrency">,
): Promise<Behaviour> {
  const { spec, runner, testCases, compare } = grader;
  const [{ execute }] = built;
  // Where files outlive a run, a program could store a hidden input and print it in a public
  // scenario. So the public ones run first, and the built program remembers their runs.
  const publicCases = testCases.filter(({ hidden }) => !hidden);
  if (filesOutliveRuns(runner) && publicCases.length < testCases.length)
    await runTestCases(publicCases, execute, compare);

  const results = await runTestCases(testCases, execute, compare, { retypesInput: !verdictsOnly });
  const byScenarios = score(spec, results.outcomes);
  const failedByScenarios = failedIds(byScenarios);
  const match = byScenarios.noEffort
    ? undefined
    : await cachedMatch(
        grader,
        built,
        { seed, failed: failedByScenarios, codePage: results.codePage },
        replay,
      );
  const scored = match ? score(spec, results.outcomes, { referee: match.report }) : byScenarios;
  return { ...scored, ...results, failedByScenarios, match };
}

/** Finds the runs of one of the programs. Scenarios are the first program's. */
export const runFinder =
  (
    { spec }: Grader,
    built: BuiltPrograms,
    { requests, runs, match }: Behaviour,
    seed: number,
  ): ((entry: string) => RunBehind) =>
  (entry) =>
  ({ scenario, referee }) => {
    if ((referee?.program ?? built[0].program.entry.path) !== entry) return undefined;
    const game = referee && match?.games.get(scenario);
    return game
      ? { request: gameRequest(spec, seed, game), run: game.run }
      : { request: requests.get(scenario), run: runs.get(scenario) };
  };
