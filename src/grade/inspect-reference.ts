import type { Program } from "../execute/languages/language.ts";
import { isBuildFailure } from "../execute/runner.ts";
import type { Golden } from "../model/golden.ts";
import type { Inspection } from "../model/inspection.ts";
import { testCasesOf } from "../model/test-case.ts";
import { groupBy } from "../support/collections.ts";
import { withBuiltProgram } from "./build.ts";
import { inspectWarnings } from "./compiler-warnings.ts";
import type { GradingContext } from "./context.ts";
import { inspects, memoryCasesOf } from "./inspections.ts";
import { type CheckedRun, inspectMemory, runsUnderTools } from "./memory-check.ts";
import { IN_PROGRAM, originOf } from "./memory-errors.ts";
import { executeById, requestAgainst } from "./run-requests.ts";

export interface ReferenceInspection {
  inspections: Inspection[];
  /** By scenario, the leaks that the course's code has a part in. They go into the goldens. */
  leaks: Map<string, string[]>;
}

async function allCheckedRuns(
  context: GradingContext,
  program: Program,
  goldens: ReadonlyMap<string, Golden>,
  concurrency: number,
): Promise<CheckedRun[]> {
  const testCases = testCasesOf(context.spec, goldens).filter(({ views }) => views.length > 0);
  const requests = new Map(testCases.map((testCase) => [testCase.id, requestAgainst(testCase)]));
  const runs = await withBuiltProgram(context, program, { concurrency }, ({ execute }) =>
    executeById(execute, requests),
  );
  const cases = isBuildFailure(runs) ? [] : memoryCasesOf(testCases, { requests, runs });
  const checked: CheckedRun[] = [];
  for await (const run of runsUnderTools(context, program, cases, concurrency)) checked.push(run);
  return checked;
}

function sharedLeaks(checked: CheckedRun[], program: Program): Map<string, string[]> {
  const originsIn = ({ errors, ordinary }: CheckedRun) =>
    errors
      .flatMap((error) => (error.kind === "leak" && originOf(error, program, ordinary)) || [])
      .filter((origin) => origin !== IN_PROGRAM || ordinary.harness);
  const byScenario = [...groupBy(checked, ({ ordinary }) => ordinary.id)];
  return new Map(
    byScenario
      .filter(([, runs]) => runs.some(({ state }) => state === "finished"))
      .map(([id, runs]) => [id, [...new Set(runs.flatMap(originsIn))].sort()]),
  );
}

/** Checks the reference as the rubric will check the students. */
export async function inspectReference(
  context: GradingContext,
  program: Program,
  goldens: ReadonlyMap<string, Golden>,
  concurrency: number,
): Promise<ReferenceInspection> {
  const { spec } = context;
  const inspections = inspects(spec, "warnings") ? [await inspectWarnings(context, program)] : [];
  if (!inspects(spec, "memory") || !program.language.hasSanitizers)
    return { inspections, leaks: new Map() };
  const checked = await allCheckedRuns(context, program, goldens, concurrency);
  const leaks = sharedLeaks(program.course ? checked : [], program);
  const memory = await inspectMemory(
    context,
    program,
    checked.map((run) => ({
      ...run,
      ordinary: { ...run.ordinary, referenceLeaks: leaks.get(run.ordinary.id) },
    })),
  );
  // Where no leak could have been seen, the goldens must not say that there is none.
  const sawLeaks = memory.checked?.includes("leak");
  return { inspections: [...inspections, memory], leaks: sawLeaks ? leaks : new Map() };
}
