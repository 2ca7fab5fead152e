import { explainCrash } from "../execute/course-code/explain.ts";
import type { Program } from "../execute/languages/language.ts";
import type { RunRequest } from "../execute/runner.ts";
import { isBuildFailure } from "../execute/runner.ts";
import { isRefused } from "../model/call.ts";
import type { Finding } from "../model/finding.ts";
import type { CriterionResult, Evidence } from "../model/result.ts";
import type { Run } from "../model/run.ts";
import { withBuiltProgram } from "./build.ts";
import { compilerWarnings } from "./compiler-warnings.ts";
import type { GradingContext } from "./context.ts";
import { failureOf, type RunBehind, requestsToRepeat } from "./failed-runs.ts";
import { driverFor, withDriverOf } from "./harnesses.ts";
import { executeById } from "./run-requests.ts";
import { sourcesOf } from "./source-rules.ts";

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

/** Runs the failures again in a build with sanitizers, and returns the runs by scenario. */
async function sanitizedRuns(
  context: GradingContext,
  program: Program,
  requests: Map<string, RunRequest>,
  concurrency: number,
): Promise<ReadonlyMap<string, Run>> {
  if (requests.size === 0 || !program.language.hasSanitizers) return new Map();
  const roomy = new Map([...requests].map(([id, request]) => [id, withRoom(request)]));
  const runs = await withBuiltProgram(
    context,
    program,
    { concurrency, sanitizers: true },
    (built) => executeById(built.execute, roomy),
  );
  return isBuildFailure(runs) ? new Map() : runs;
}

/** What was seen to go wrong comes before a warning, unless the warning explains that same line. */
function likeliest(seen: Finding | undefined, warnings: Finding[]): Finding | undefined {
  if (seen?.problem.kind === "missing-function") return seen;
  if (!seen?.file) return warnings[0] ?? seen;
  return warnings.find(({ file, line }) => file === seen.file && line === seen.line) ?? seen;
}

/** Adds to each failure's evidence the place in the source that caused it. No verdict changes. */
export async function diagnose<
  Result extends Pick<CriterionResult, "verdict" | "cause" | "evidence">,
>(
  context: GradingContext,
  program: Program,
  undiagnosed: Result[],
  runBehind: RunBehind,
  concurrency: number,
): Promise<Result[]> {
  const results = undiagnosed.map((result) => {
    const { evidence } = result;
    const driver = evidence && driverFor(program, runBehind(evidence)?.request?.harness);
    return driver ? { ...result, evidence: { ...evidence, driver: driver.path } } : result;
  });
  const isOwn = (evidence?: Evidence): evidence is Evidence =>
    evidence !== undefined &&
    evidence.ending.kind !== "unbuilt" &&
    !(evidence.call?.actual && isRefused(evidence.call.actual)) &&
    runBehind(evidence) !== undefined;
  const failures = results.map(failureOf).filter(isOwn);
  if (failures.length === 0) return results;
  const requests = requestsToRepeat(failures, runBehind);
  const sanitized = await sanitizedRuns(context, program, requests, concurrency);
  const warnings = (await compilerWarnings(context, program)) ?? [];
  // A warning about one function says nothing of a call to another.
  const reachOf =
    warnings.length > 0 && failures.some(({ call }) => call)
      ? await (await import("../analysis/reach.ts")).reachIn(
          program.language.id,
          sourcesOf(program),
        )
      : undefined;
  return results.map((result) => {
    const evidence = failureOf(result);
    if (!isOwn(evidence)) return result;
    const started = withDriverOf(program, runBehind(evidence)?.request?.harness);
    const explain = (run?: Run) => run && explainCrash(started, run.stderr);
    const seen =
      explain(sanitized.get(evidence.scenario)) ??
      (evidence.ending.kind === "crash" ? explain(runBehind(evidence)?.run) : undefined);
    const called = runBehind(evidence)?.run?.call?.functions ?? [];
    const finding = likeliest(
      seen,
      warnings.filter((warning) => called.length === 0 || reachOf?.(called, warning) !== "no"),
    );
    return finding ? { ...result, evidence: { ...evidence, finding } } : result;
  });
}
