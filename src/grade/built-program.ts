import { fingerprintOf } from "../execute/find-programs.ts";
import type { Program } from "../execute/languages/language.ts";
import type { Build, BuildFailure, Executable, RunRequest } from "../execute/runner.ts";
import { isBuildFailure } from "../execute/runner.ts";
import type { Run } from "../model/run.ts";
import { once } from "../support/collections.ts";
import { hashOf } from "../support/hash.ts";
import { required } from "../support/required.ts";
import type { GradingContext } from "./context.ts";
import { executeById } from "./run-requests.ts";

/** An executable that remembers: what the cache already knows is neither built nor run again. */
export interface BuiltProgram extends Executable, Disposable {
  program: Program;
  /** Identifies the program, its toolchain and its build in the cache. */
  key: string;
  build: Build;
  /** Neither reads nor fills the cache. It is for input that will not come again. */
  executeUncached: Executable["execute"];
  /** Whether the runner has been able to see this program wait for input. */
  canSeeWaits(): boolean;
}

/** The programs of one submission that built. The scenarios run against the first. */
export type BuiltPrograms = [BuiltProgram, ...BuiltProgram[]];

export interface BuildOptions {
  concurrency: number;
  sanitizers?: boolean;
}

/** This many runs of removed scenarios stay in the cache, in case an edit is undone. */
const SPARE_RUNS = 100;

export async function programKey(
  { runner, spec, fingerprint }: GradingContext,
  program: Program,
): Promise<string> {
  const toolchain = await runner.fingerprint(program.language);
  return hashOf(fingerprint, toolchain, spec.buildLimits, fingerprintOf(program));
}

/** The caller closes the program. */
export async function buildProgram(
  context: GradingContext,
  program: Program,
  { concurrency, sanitizers = false }: BuildOptions,
): Promise<BuiltProgram | BuildFailure> {
  const { runner, store, spec } = context;
  const key = hashOf(await programKey(context, program), sanitizers);
  const [buildKey, runsKey] = [hashOf("build", key), hashOf("runs", key)];
  const stored = store.get<Build | BuildFailure>(buildKey);
  const build = stored ?? (await runner.build({ program, limits: spec.buildLimits, sanitizers }));
  // A broken toolchain or a full disk must never be stored, or reported, as the student's fault.
  if (!stored && isBuildFailure(build) && !sanitizers)
    await context.assertToolchainWorks(program.language);
  if (!stored) store.put(buildKey, build);
  if (isBuildFailure(build)) return build;

  const knownRuns = once(() => store.get<Map<string, Run>>(runsKey) ?? new Map<string, Run>());
  const diskMegabytes = Math.max(...[spec, ...spec.scenarios].map(({ limits }) => limits.disk));
  let loaded: Executable | undefined;
  const load = once(async () => {
    loaded = await runner.load(program, build, { concurrency, diskMegabytes });
    return loaded;
  });
  const executeUncached = async (requests: RunRequest[]) => (await load()).execute(requests);
  const close = () => loaded?.close();

  async function execute(requests: RunRequest[]): Promise<Run[]> {
    const runs = knownRuns();
    const hashed = requests.map((request) => [hashOf(request), request] as const);
    const missing = new Map(hashed.filter(([hash]) => !runs.has(hash)));
    if (missing.size > 0) {
      for (const [hash, run] of await executeById(executeUncached, missing)) runs.set(hash, run);
      store.put(runsKey, new Map([...runs].slice(-(3 * spec.scenarios.length + SPARE_RUNS))));
    }
    return hashed.map(([hash]) => required(runs.get(hash), "a cached run"));
  }

  return {
    program,
    key,
    build,
    execute,
    executeUncached,
    start: async (request, codePage) => (await load()).start(request, codePage),
    canSeeWaits: () =>
      runner.canSeeWaits(program.language) &&
      ![...knownRuns().values()].some(({ batchInput }) => batchInput),
    close,
    [Symbol.dispose]: close,
  };
}

/** Builds a program, lends it to `use` and closes it. */
export async function withBuiltProgram<Result>(
  context: GradingContext,
  program: Program,
  options: BuildOptions,
  use: (built: BuiltProgram) => Promise<Result>,
): Promise<Result | BuildFailure> {
  const built = await buildProgram(context, program, options);
  return isBuildFailure(built) ? built : use(built).finally(built.close);
}

export interface BuildResults extends Disposable {
  /** Absent if none of the programs builds. */
  built?: BuiltPrograms;
  failures: { program: Program; failure: BuildFailure }[];
}

/** Builds each of a submission's programs. Disposing of the results closes them all. */
export async function buildAll(
  context: GradingContext,
  programs: Program[],
  options: BuildOptions,
): Promise<BuildResults> {
  const built: BuiltProgram[] = [];
  const failures: BuildResults["failures"] = [];
  // A program holds nothing until it first runs, so none needs closing if a later build throws.
  for (const program of programs) {
    const result = await buildProgram(context, program, options);
    if (isBuildFailure(result)) failures.push({ program, failure: result });
    else built.push(result);
  }
  const [first, ...others] = built;
  return {
    built: first && [first, ...others],
    failures,
    [Symbol.dispose]() {
      for (const one of built) one.close();
    },
  };
}
