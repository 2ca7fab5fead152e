import type { Program } from "../execute/languages/language.ts";
import type { CriterionResult, Evidence } from "../model/result.ts";
import { type Run, rawOutput } from "../model/run.ts";
import { score } from "../score/score.ts";
import { type Behaviour, gradeBehaviour, runFinder } from "./behaviour.ts";
import { type BuiltPrograms, buildAll } from "./build.ts";
import { compilerWarnings } from "./compiler-warnings.ts";
import type { Grader, GradingOptions } from "./context.ts";
import { failureOf, requestsToRepeat } from "./failed-runs.ts";
import { executeById } from "./run-requests.ts";

const shapeOf = (run?: Run): string =>
  JSON.stringify([run?.ending.kind, run?.turns.map(rawOutput), run?.call]);

/** Whether any of a few failed runs goes differently in the other build. */
async function anyFailureChanges(
  grader: Grader,
  others: BuiltPrograms,
  behaviour: Behaviour,
  seed: number,
): Promise<boolean> {
  const failures = behaviour.criteria.flatMap((criterion) => failureOf(criterion) ?? []);
  for (const { program, execute } of others) {
    const runBehind = runFinder(grader, others, behaviour, seed)(program.entry.path);
    const runs = await executeById(execute, requestsToRepeat(failures, runBehind));
    const hasChanged = (evidence: Evidence) =>
      runs.has(evidence.scenario) &&
      shapeOf(runs.get(evidence.scenario)) !== shapeOf(runBehind(evidence)?.run);
    if (failures.some(hasChanged)) return true;
  }
  return false;
}

async function withUnsetNamed(grader: Grader, program: Program, criteria: CriterionResult[]) {
  const finding = (await compilerWarnings(grader, program))?.find(
    ({ problem }) => "message" in problem && /uninitiali[sz]ed/.test(problem.message),
  );
  return criteria.map((criterion) =>
    criterion.evidence?.question?.kind === "unset-variable"
      ? { ...criterion, evidence: { ...criterion.evidence, finding } }
      : criterion,
  );
}

/**
 * A variable that was never set is filled with a fixed, odd value, so that luck decides no grade.
 * The program may still have worked for its author. So a failure goes to review if the program
 * passes when its variables are left as they happen to be.
 */
export async function withUnsetDoubts(
  grader: Grader,
  built: BuiltPrograms,
  behaviour: Behaviour,
  options: GradingOptions,
): Promise<Behaviour> {
  const programs = built.map(({ program }) => program);
  if (!programs.some(({ language }) => language.fillsUnset) || !behaviour.criteria.some(failureOf))
    return behaviour;
  const unfilled = programs.map((program): Program => ({ ...program, leavesUnset: true }));
  using builds = await buildAll(grader, unfilled, options);
  if (!builds.built || !(await anyFailureChanges(grader, builds.built, behaviour, options.seed)))
    return behaviour;

  const lucky = await gradeBehaviour(grader, builds.built, options);
  const passesByLuck = lucky.criteria
    .filter((criterion) => criterion.verdict !== "blocked" && !failureOf(criterion))
    .map(({ id }) => id);
  const scored = score(grader.spec, behaviour.outcomes, {
    referee: behaviour.match?.report,
    passesByLuck,
    luckyOutcomes: lucky.outcomes,
  });
  const criteria = await withUnsetNamed(grader, built[0].program, scored.criteria);
  return { ...behaviour, criteria };
}
