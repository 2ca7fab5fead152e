import { groupBy } from "../support/collections.ts";
import { required } from "../support/required.ts";
import type { Golden } from "./golden.ts";
import type { Run } from "./run.ts";
import type { Scenario, Spec, ViewChoice } from "./spec.ts";

/** One input to run, the output to expect, and the ways to compare the two. */
export interface TestCase extends Scenario {
  golden: Golden;
  /** A test case with no views is not run. Its golden only helps to tell prompts from answers. */
  views: ViewChoice[];
}

/** Equal views have equal keys. */
export const viewKey = (view: ViewChoice): string => JSON.stringify(view);

export const distinctViews = (views: ViewChoice[]): ViewChoice[] => [
  ...new Map(views.map((view) => [viewKey(view), view])).values(),
];

/** A test case for each scenario, with the views of all the criteria that check it. */
export function testCasesOf(
  { scenarios, criteria }: Pick<Spec, "scenarios" | "criteria">,
  goldens: ReadonlyMap<string, Golden>,
): TestCase[] {
  const checks = groupBy(
    criteria.flatMap((criterion) => criterion.checks),
    ({ scenario }) => scenario,
  );
  return scenarios.map((scenario) => ({
    ...scenario,
    golden: required(goldens.get(scenario.id), `the golden of ${scenario.id}`),
    views: distinctViews(checks.get(scenario.id)?.map(({ view }) => view) ?? []),
  }));
}

/** A program that drew numbers which the scenario did not decide may rightly differ from the golden. */
export const drewFreely = (testCase: Pick<TestCase, "draws">, { draws }: Run): boolean =>
  draws !== undefined &&
  (draws.free > 0 || (draws.steered === 0 && Boolean(testCase.draws?.length)));
