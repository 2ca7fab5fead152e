import { withStandInEnding } from "../execute/course-code/stand-ins.ts";
import { withoutScenarioFiles } from "../execute/data-files.ts";
import { fingerprintOf } from "../execute/find-programs.ts";
import type { Program } from "../execute/languages/language.ts";
import { mayBeMachinesFault, showsNoWork } from "../execute/machine-faults.ts";
import type { Build, BuildFailure, Executable, RunRequest } from "../execute/runner.ts";
import { isBuildFailure } from "../execute/runner.ts";
import { selfTest } from "../execute/self-test.ts";
import type { Run } from "../model/run.ts";
import { once } from "../support/collections.ts";
import { Fault } from "../support/fault.ts";
import { hashOf } from "../support/hash.ts";
import { required } from "../support/required.ts";
import type { BuiltProgram } from "./built-program.ts";
import type { GradingContext } from "./context.ts";
import { libraryMissingFrom, libraryMissingIn } from "./missing-library.ts";
import { executeById } from "./run-requests.ts";
import { buildWithVariants } from "./variants.ts";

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

/**
 * A result that the machine may have caused is believed only if a correct program works right now,
 * and a second attempt gives such a result again.
 */
export async function confirmed<Result>(
  { runner }: GradingContext,
  { language }: Program,
  attempt: () => Promise<Result>,
  isSuspect: (result: Result) => boolean,
): Promise<Result> {
  const first = await attempt();
  if (!isSuspect(first)) return first;
  const problem = await selfTest(runner, language);
  if (problem) throw new Fault(problem);
  return attempt();
}

/** The caller closes the program. */
export async function buildProgram(
  context: GradingContext,
  handedIn: Program,
  options: BuildOptions,
): Promise<BuiltProgram | BuildFailure> {
  const { spec } = context;
  const program = withoutScenarioFiles(handedIn, spec);
  if (program.unmade) return program.unmade;
  const build = (variant: Program) => buildVariant(context, variant, options);
  if (!spec.scenarios.some(({ harness }) => harness)) return build(program);
  const key = hashOf(await programKey(context, program), options.sanitizers);
  return buildWithVariants(spec, program, key, build);
}

/** Builds the program as it is given, whatever harnesses the scenarios have. */
export async function buildVariant(
  context: GradingContext,
  program: Program,
  { concurrency, sanitizers = false }: BuildOptions,
): Promise<BuiltProgram | BuildFailure> {
  const { runner, store, spec } = context;
  const key = hashOf(await programKey(context, program), sanitizers);
  const [buildKey, runsKey] = [hashOf("build", key), hashOf("runs", key)];
  const stored = store.get<Build | BuildFailure>(buildKey);
  const build =
    stored ??
    (await confirmed(
      context,
      program,
      () => runner.build({ program, limits: spec.buildLimits, sanitizers }),
      (built) => !sanitizers && isBuildFailure(built) && !built.finding && !built.limit,
    ));
  // A broken toolchain must never be stored, or reported, as the student's fault.
  if (!stored && isBuildFailure(build) && !sanitizers)
    await context.assertToolchainWorks(program.language);
  // A missing library may be installed before the next grading.
  const lacksLibrary = isBuildFailure(build) && libraryMissingIn(build.log, program);
  if (!stored && !lacksLibrary) store.put(buildKey, build);
  if (isBuildFailure(build)) return build;

  const knownRuns = once(() => store.get<Map<string, Run>>(runsKey) ?? new Map<string, Run>());
  const diskMegabytes = Math.max(...[spec, ...spec.scenarios].map(({ limits }) => limits.disk));
  let loaded: Executable | undefined;
  const loadOnce = () =>
    once(async () => {
      loaded = await runner.load(program, build, { concurrency, diskMegabytes });
      return loaded;
    });
  let load = loadOnce();
  const executeUncached = (requests: RunRequest[]) =>
    confirmed(
      context,
      program,
      async () =>
        (await (await load()).execute(requests)).map((run) => withStandInEnding(run, program)),
      (runs) => !sanitizers && runs.some(mayBeMachinesFault),
    );
  /** A closed program is loaded again if it has to run. */
  function close(): void {
    loaded?.close();
    loaded = undefined;
    load = loadOnce();
  }

  async function execute(requests: RunRequest[]): Promise<Run[]> {
    const runs = knownRuns();
    const hashed = requests.map((request) => [hashOf(request), request] as const);
    const missing = new Map(hashed.filter(([hash]) => !runs.has(hash)));
    if (missing.size > 0) {
      const fresh = await executeById(executeUncached, missing);
      if (!sanitizers && [...fresh.values()].every(showsNoWork))
        await context.assertToolchainWorks(program.language);
      for (const [hash, run] of fresh) runs.set(hash, run);
      if (!libraryMissingFrom(runs.values(), program))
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
