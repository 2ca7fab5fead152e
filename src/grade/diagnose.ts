import type { Program } from "../execute/languages/language.ts";
import type { RunRequest } from "../execute/native/executable.ts";
import type { CriterionResult, Evidence } from "../model/result.ts";
import type { Run } from "../model/run.ts";
import { withBuiltProgram } from "./built-program.ts";
import type { GradingContext } from "./context.ts";

const MAX_SANITIZED_RUNS = 6;
/** Sanitizers make a program slower and larger. */
const SANITIZER_ROOM = { cpu: 2, memory: 4 };

const withRoom = ({ limits, ...script }: RunRequest): RunRequest => ({
  ...script,
  limits: {
    ...limits,
    cpu: limits.cpu * SANITIZER_ROOM.cpu,
    memory: limits.memory * SANITIZER_ROOM.memory,
  },
});

/** Adds to each failure's evidence where in the source it comes from. No verdict changes here. */
export async function diagnose(
  context: GradingContext,
  program: Program,
  criteria: Pick<CriterionResult, "verdict" | "cause" | "evidence">[],
  runBehind: (evidence: Evidence) => { script?: RunRequest; run?: Run },
  concurrency: number,
): Promise<void> {
  const { language } = program;
  const sources = [...program.files, ...program.spare];
  const failures = criteria.flatMap(({ verdict, cause, evidence }) =>
    evidence && verdict === "fail" && cause !== "formatting" ? [evidence] : [],
  );
  const explain = (evidence: Evidence, stderr = "") => {
    evidence.finding = language.explainCrash?.(stderr, sources) ?? evidence.finding;
  };
  for (const evidence of failures)
    if (evidence.ending.kind === "crash") explain(evidence, runBehind(evidence).run?.stderr);
  if (failures.length === 0 || !language.hasSanitizers) return;

  // Each run that hangs costs the whole limit again, and they mostly share one cause.
  const firstHang = failures.find(({ ending }) => ending.kind === "timeout");
  const worthRerunning = failures.filter(
    (evidence) => evidence.ending.kind !== "timeout" || evidence === firstHang,
  );
  const scripts = new Map(
    worthRerunning.map((evidence) => [evidence.scenario, runBehind(evidence).script]),
  );
  const ids = [...scripts.keys()].filter((id) => scripts.get(id)).slice(0, MAX_SANITIZED_RUNS);
  await withBuiltProgram(
    context,
    program,
    { concurrency, checked: true },
    async ({ execute: play }) => {
      const runs = await play(ids.flatMap((id) => scripts.get(id) ?? []).map(withRoom));
      for (const evidence of failures)
        explain(evidence, runs[ids.indexOf(evidence.scenario)]?.stderr);
    },
  );
}
