import type { RunRequest } from "../execute/runner.ts";
import type { CriterionResult, Evidence } from "../model/result.ts";
import type { Run } from "../model/run.ts";
import { HANG_SECONDS } from "./memory-check.ts";

/** The run that some evidence comes from. It gives nothing if the run was another program's. */
export type RunBehind = (evidence: Evidence) => { request?: RunRequest; run?: Run } | undefined;

const MOST_REPEATED = 6;

/** The evidence of a failure in the program's logic. */
export const failureOf = ({
  verdict,
  cause,
  evidence,
}: Pick<CriterionResult, "verdict" | "cause" | "evidence">): Evidence | undefined =>
  verdict === "fail" && cause !== "formatting" ? evidence : undefined;

/** A few of the failed runs, by scenario, to repeat in another build of the program. */
export function requestsToRepeat(
  failures: Evidence[],
  runBehind: RunBehind,
): Map<string, RunRequest> {
  // Runs that hang mostly share one cause.
  const firstHang = failures.find(({ ending }) => ending.kind === "timeout");
  const requests = failures.flatMap((evidence): [string, RunRequest][] => {
    const request = runBehind(evidence)?.request;
    if (!request || evidence.ending.kind === "unbuilt") return [];
    if (evidence.ending.kind !== "timeout") return [[evidence.scenario, request]];
    const limits = { ...request.limits, cpu: HANG_SECONDS, wall: HANG_SECONDS };
    return evidence === firstHang ? [[evidence.scenario, { ...request, limits }]] : [];
  });
  return new Map([...new Map(requests)].slice(0, MOST_REPEATED));
}
