import type { Program } from "../execute/languages/language.ts";
import { type WorkingTool, workingTools } from "../execute/memory/probe.ts";
import type { MemoryError } from "../execute/memory/reports.ts";
import { isBuildFailure, type RunRequest } from "../execute/runner.ts";
import { rankOf } from "../model/feedback.ts";
import { type Inspection, MEMORY_KINDS } from "../model/inspection.ts";
import { isAbnormal, type Run, sawEof } from "../model/run.ts";
import type { Scenario } from "../model/spec.ts";
import { groupBy } from "../support/collections.ts";
import { required } from "../support/required.ts";
import { buildProgram } from "./build.ts";
import type { BuiltProgram } from "./built-program.ts";
import type { GradingContext } from "./context.ts";
import { blameFor, findingOf, type OrdinaryRun } from "./memory-errors.ts";

const MOST_SHOWN = 3;
/** A fault that makes a program hang comes early, so such a run is repeated for only this long. */
export const HANG_SECONDS = 0.25;

export interface MemoryCase extends OrdinaryRun, Pick<Scenario, "id" | "hidden" | "feedback"> {
  request: RunRequest;
}

/** What one tool saw in one scenario. */
export interface CheckedRun {
  ordinary: MemoryCase;
  errors: MemoryError[];
  /** `failed` means that the tool could not build or run the program at all. */
  state: "finished" | "unfinished" | "failed";
}

/** Closes the input only if the ordinary run ended once its input did. Any other is stopped. */
function requestUnder({ tool }: WorkingTool, { request, run }: MemoryCase): RunRequest {
  const { limits } = request;
  const hasHung = run.ending.kind === "timeout";
  return {
    ...request,
    atEnd: sawEof(run) && run.ending.kind !== "waiting" ? "close" : "stop",
    limits: tool.room(hasHung ? { ...limits, cpu: HANG_SECONDS, wall: HANG_SECONDS } : limits),
  };
}

function stateOf({ ending, stderr }: Run, { run }: MemoryCase): CheckedRun["state"] {
  if (ending.kind === "unbuilt" || /^valgrind: /im.test(stderr)) return "failed";
  const wasCutShort = isAbnormal(ending) || stderr.includes("AddressSanitizer: stack-overflow");
  return wasCutShort && !isAbnormal(run.ending) ? "unfinished" : "finished";
}

async function checkedRuns(working: WorkingTool, built: BuiltProgram, cases: MemoryCase[]) {
  const errorsIn = ({ stderr }: Run) => working.tool.errorsIn(stderr, built.program.files);
  const isUnset = ({ kind }: MemoryError) => kind === "unset";
  const runs = await built.execute(cases.map((ordinary) => requestUnder(working, ordinary)));
  const checked: CheckedRun[] = [];
  for (const [index, ordinary] of cases.entries()) {
    const run = required(runs[index], "a checked run");
    let errors = errorsIn(run);
    // Where the scenario does not ask for an end of input, a read that fails there is our doing.
    if (ordinary.request.atEnd === "close-briefly" && sawEof(run) && errors.some(isUnset)) {
      const stopped = await built.execute([{ ...requestUnder(working, ordinary), atEnd: "stop" }]);
      errors = [...stopped.flatMap(errorsIn), ...errors.filter((error) => !isUnset(error))];
    }
    checked.push({ ordinary, errors, state: stateOf(run, ordinary) });
  }
  return checked;
}

/**
 * Runs the scenarios under each tool, a few more at a time, since a caller may stop at the first
 * error. Those that students may see the most of come first.
 */
export async function* runsUnderTools(
  context: GradingContext,
  program: Program,
  cases: MemoryCase[],
  concurrency: number,
): AsyncGenerator<CheckedRun> {
  const secrecyOf = ({ hidden, feedback }: MemoryCase) => (hidden ? 3 : rankOf(feedback));
  // Runs that hang mostly share one cause, and each would use up a tool's whole limit.
  const laterHangs = cases.filter(({ run }) => run.ending.kind === "timeout").slice(1);
  const ran = cases.filter((one) => one.run.ending.kind !== "unbuilt" && !laterHangs.includes(one));
  const tools = await workingTools(context);
  for (const [, group] of [...groupBy(ran, secrecyOf)].sort(([a], [b]) => a - b))
    for (const working of tools) {
      const options = { concurrency, sanitizers: true };
      const built = await buildProgram(context, working.tool.checked(program), options);
      if (isBuildFailure(built)) {
        yield { ordinary: group[0], errors: [], state: "failed" };
        continue;
      }
      try {
        for (let from = 0, size = concurrency; from < group.length; from += size, size *= 2)
          yield* await checkedRuns(working, built, group.slice(from, from + size));
      } finally {
        built.close();
      }
    }
}

/** Decides `memory: clean` from the runs under the tools. It stops at the first error. */
export async function inspectMemory(
  context: GradingContext,
  program: Program,
  runs: AsyncIterable<CheckedRun> | CheckedRun[],
): Promise<Inspection> {
  const none: Inspection = { kind: "memory", found: [], count: 0 };
  if (!program.language.hasSanitizers) return { ...none, exempt: program.language.name };
  const working = (await workingTools(context)).flatMap(({ kinds }) => kinds);
  const checked = MEMORY_KINDS.filter((kind) => working.includes(kind));
  const unchecked = MEMORY_KINDS.filter((kind) => !working.includes(kind));
  const clean: Inspection = { ...none, checked, ...(unchecked.length > 0 && { unchecked }) };
  const unfinished = new Set<string>();
  const endings = new Set<string>();
  let doubted: Inspection | undefined;

  for await (const { ordinary, errors, state } of runs) {
    endings.add(ordinary.run.ending.kind);
    const blamed = groupBy(errors, (error) => blameFor(error, program, ordinary));
    function citing(some: MemoryError[]): Inspection {
      const findings = some.map((error) => findingOf(error, program));
      // One mistake often gives several reports on one line.
      const lines = [...groupBy(findings, ({ file, line }) => `${file}:${line}`).values()];
      const found = lines.slice(0, MOST_SHOWN).map(([first]) => first);
      return { ...clean, found, count: lines.length, scenario: ordinary.id };
    }
    const [charged, doubts] = [blamed.get("charged"), blamed.get("doubted")];
    if (charged) return citing(charged);
    if (doubts) doubted ??= { ...citing(doubts), doubt: "whose-leak" };
    if (state === "failed") doubted ??= { ...clean, doubt: "tool-failed" };
    if (state === "unfinished") unfinished.add(ordinary.id);
  }
  const neverEnded = endings.size > 0 && !endings.has("exit");
  return (
    doubted ?? {
      ...clean,
      ...(neverEnded && { neverEnded, checked: checked.filter((kind) => kind !== "leak") }),
      ...(unfinished.size > 0 && { unfinished: unfinished.size }),
    }
  );
}
