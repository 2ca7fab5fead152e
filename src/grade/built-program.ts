import { fingerprintOf } from "../execute/find-programs.ts";
import type { Program } from "../execute/languages/language.ts";
import { type Build, type BuildFailure, build, isBuildFailure } from "../execute/native/build.ts";
import { type Executable, openExecutable, type RunRequest } from "../execute/native/executable.ts";
import type { Run } from "../model/run.ts";
import { once } from "../support/collections.ts";
import { hashOf } from "../support/hash.ts";
import type { GradingContext } from "./context.ts";

/** A built program. What the cache already knows is neither built nor run again. */
export interface BuiltProgram extends Executable {
  program: Program;
  key: string;
  build: Build;
  /** Neither asks the cache nor fills it, for games that will not come again. */
  executeUncached: Executable["execute"];
  /** Whether the runner has been able to see it wait for input. */
  canSeeWaits(): boolean;
}

export interface BuildOptions {
  concurrency: number;
  checked?: boolean;
}

/** Runs of scenarios that are gone are kept up to this many, in case an edit is undone. */
const SPARE_RUNS = 100;

export async function programKey(
  { host, spec, fingerprint }: GradingContext,
  program: Program,
): Promise<string> {
  const toolchain = await host.toolchain(program.language);
  return hashOf(fingerprint, toolchain.fingerprint, spec.buildLimits, fingerprintOf(program));
}

/** The caller closes it. */
export async function buildProgram(
  context: GradingContext,
  program: Program,
  { concurrency, checked = false }: BuildOptions,
): Promise<BuiltProgram | BuildFailure> {
  const { host, store, spec } = context;
  const key = hashOf(await programKey(context, program), checked);
  const [buildKey, runsKey] = [hashOf("build", key), hashOf("runs", key)];
  const stored = store.get<Build | BuildFailure>(buildKey);
  const built = stored ?? (await build(host, { program, limits: spec.buildLimits, checked }));
  // A broken toolchain or a full disk must never be stored, or reported, as the student's fault.
  if (!stored && isBuildFailure(built) && !checked)
    await context.assertToolchainWorks(program.language);
  if (!stored) store.put(buildKey, built);
  if (isBuildFailure(built)) return built;

  const knownRuns = once(() => store.get<Map<string, Run>>(runsKey) ?? new Map<string, Run>());
  const diskMegabytes = Math.max(...[spec, ...spec.scenarios].map(({ limits }) => limits.disk));
  let opened: Executable | undefined;
  const player = once(async () => {
    opened = await openExecutable(host, program, built, { concurrency, diskMegabytes });
    return opened;
  });

  async function play(scripts: RunRequest[]): Promise<Run[]> {
    const runs = knownRuns();
    const keys = scripts.map((script) => hashOf(script));
    const missing = [
      ...new Map(scripts.map((script, index) => [keys[index] ?? "", script])),
    ].filter(([id]) => !runs.has(id));
    if (missing.length > 0) {
      const fresh = await (await player()).execute(missing.map(([, script]) => script));
      for (const [index, transcript] of fresh.entries())
        runs.set(missing[index]?.[0] ?? "", transcript);
      store.put(runsKey, new Map([...runs].slice(-(3 * spec.scenarios.length + SPARE_RUNS))));
    }
    return keys.flatMap((id) => runs.get(id) ?? []);
  }

  return {
    program,
    key,
    build: built,
    execute: play,
    executeUncached: async (scripts) => (await player()).execute(scripts),
    start: async (script) => (await player()).start(script),
    canSeeWaits: () =>
      (host.runner !== "plain" || program.language.shim !== undefined) &&
      ![...knownRuns().values()].some(({ batchInput }) => batchInput),
    close: () => opened?.close(),
  };
}

/** Builds a program, lends it to `use`, and leaves nothing behind. */
export async function withBuiltProgram<Result>(
  context: GradingContext,
  program: Program,
  options: BuildOptions,
  use: (executable: BuiltProgram) => Promise<Result>,
): Promise<Result | BuildFailure> {
  const executable = await buildProgram(context, program, options);
  return isBuildFailure(executable) ? executable : use(executable).finally(executable.close);
}
