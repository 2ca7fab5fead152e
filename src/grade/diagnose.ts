import type { Program } from "../execute/languages/language.ts";
import type { RunRequest } from "../execute/runner.ts";
import { isBuildFailure } from "../execute/runner.ts";
import type { CriterionResult, Evidence } from "../model/result.ts";
import type { Run } from "../model/run.ts";
import { withBuiltProgram } from "./built-program.ts";
import type { GradingContext } from "./context.ts";
import { executeById } from "./run-requests.ts";

const MAX_SANITIZED_RUNS = 6;
/** Sanitizers make a program slower and larger, so its limits are multiplied by these. */
const SANITIZER_ROOM = { cpu: 2, memory: 4 };

const withRoom = ({ limits, ...request }: RunRequest): RunRequest => ({
  ...request,
  limits: {
    ...limits,
    cpu: limits.cpu * SANITIZER_ROOM.cpu,
    memory: limits.memory * SANITIZER_ROOM.memory,
  },
});

/** The run that some evidence comes from. It gives nothing if the run was another program's. */
type RunBehind = (evidence: Evidence) => { request?: RunRequest; run?: Run } | undefined;

/** Runs the failures again in a build with sanitizers, and returns the runs by scenario. */
async function sanitizedRuns(
  context: GradingContext,
  program: Program,
  failures: Evidence[],
  runBehind: RunBehind,
  concurrency: number,
): Promise<ReadonlyMap<string, Run>> {
  if (failures.length === 0 || !program.language.hasSanitizers) return new Map();
  // Each run that hangs costs the whole limit again, and such runs mostly share one cause.
  const firstHang = failures.find(({ ending }) => ending.kind === "timeout");
  const requests = new Map(
    failures.flatMap((evidence) => {
      const request = runBehind(evidence)?.request;
      const isWorthRunning = evidence.ending.kind !== "timeout" || evidence === firstHang;
      return request && isWorthRunning ? [[evidence.scenario, withRoom(request)] as const] : [];
    }),
  );
  const runs = await withBuiltProgram(
    context,
    program,
    { concurrency, sanitizers: true },
    (built) => executeById(built.execute, new Map([...requests].slice(0, MAX_SANITIZED_RUNS))),
  );
  return isBuildFailure(runs) ? new Map() : runs;
}

/** Adds to each failure's evidence the place in the source that caused it. No verdict changes. */
export async function diagnose<
  Result extends Pick<CriterionResult, "verdict" | "cause" | "evidence">,
>(
  context: GradingContext,
  program: Program,
  results: Result[],
  runBehind: RunBehind,
  concurrency: number,
): Promise<Result[]> {
  const failureOf = ({ verdict, cause, evidence }: Result) =>
    evidence && verdict === "fail" && cause !== "formatting" && runBehind(evidence)
      ? evidence
      : undefined;
  const failures = results.flatMap((result) => failureOf(result) ?? []);
  const sanitized = await sanitizedRuns(context, program, failures, runBehind, concurrency);
  const explain = (run?: Run) =>
    run && program.language.explainCrash?.(run.stderr, [...program.files, ...program.spare]);
  return results.map((result) => {
    const evidence = failureOf(result);
    if (!evidence) return result;
    const finding =
      explain(sanitized.get(evidence.scenario)) ??
      (evidence.ending.kind === "crash" ? explain(runBehind(evidence)?.run) : undefined);
    return finding ? { ...result, evidence: { ...evidence, finding } } : result;
  });
}
