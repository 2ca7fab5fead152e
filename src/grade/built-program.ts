import { fingerprintOf } from "../execute/find-programs.ts";
import type { Program } from "../execute/languages/language.ts";
import { type Build, type BuildFailure, build, isFailure } from "../execute/native/build.ts";
import { openPlayer, type Player, type Script } from "../execute/native/executable.ts";
import type { Transcript } from "../model/run.ts";
import { once } from "../support/collections.ts";
import { hashOf } from "../support/hash.ts";
import type { Workshop } from "./context.ts";

/** A built program. What the cache already knows is neither built nor run again. */
export interface Executable extends Player {
  program: Program;
  key: string;
  build: Build;
  /** Neither asks the cache nor fills it, for games that will not come again. */
  playAfresh: Player["play"];
  /** Whether the runner has been able to see it wait for input. */
  isWatchable(): boolean;
}

export interface ExecutableOptions {
  lanes: number;
  checked?: boolean;
}

/** Runs of scenarios that are gone are kept up to this many, in case an edit is undone. */
const SPARE_RUNS = 100;

export async function programKey(
  { host, spec, fingerprint }: Workshop,
  program: Program,
): Promise<string> {
  const toolchain = await host.toolchain(program.language);
  return hashOf(fingerprint, toolchain.fingerprint, spec.buildLimits, fingerprintOf(program));
}

/** The caller closes it. */
export async function openExecutable(
  workshop: Workshop,
  program: Program,
  { lanes, checked = false }: ExecutableOptions,
): Promise<Executable | BuildFailure> {
  const { host, store, spec } = workshop;
  const key = hashOf(await programKey(workshop, program), checked);
  const [buildKey, runsKey] = [hashOf("build", key), hashOf("runs", key)];
  const stored = store.get<Build | BuildFailure>(buildKey);
  const built = stored ?? (await build(host, { program, limits: spec.buildLimits, checked }));
  // A broken toolchain or a full disk must never be stored, or reported, as the student's fault.
  if (!stored && isFailure(built) && !checked) await workshop.vouchFor(program.language);
  if (!stored) store.put(buildKey, built);
  if (isFailure(built)) return built;

  const knownRuns = once(
    () => store.get<Map<string, Transcript>>(runsKey) ?? new Map<string, Transcript>(),
  );
  const diskMegabytes = Math.max(...[spec, ...spec.scenarios].map(({ limits }) => limits.disk));
  let opened: Player | undefined;
  const player = once(async () => {
    opened = await openPlayer(host, program, built, { lanes, diskMegabytes });
    return opened;
  });

  async function play(scripts: Script[]): Promise<Transcript[]> {
    const runs = knownRuns();
    const keys = scripts.map((script) => hashOf(script));
    const missing = [
      ...new Map(scripts.map((script, index) => [keys[index] ?? "", script])),
    ].filter(([id]) => !runs.has(id));
    if (missing.length > 0) {
      const fresh = await (await player()).play(missing.map(([, script]) => script));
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
    play,
    playAfresh: async (scripts) => (await player()).play(scripts),
    converse: async (script) => (await player()).converse(script),
    isWatchable: () =>
      (host.runner !== "plain" || program.language.shim !== undefined) &&
      ![...knownRuns().values()].some(({ blind }) => blind),
    close: () => opened?.close(),
  };
}

/** Builds a program, lends it to `use`, and leaves nothing behind. */
export async function withExecutable<Result>(
  workshop: Workshop,
  program: Program,
  options: ExecutableOptions,
  use: (executable: Executable) => Promise<Result>,
): Promise<Result | BuildFailure> {
  const executable = await openExecutable(workshop, program, options);
  return isFailure(executable) ? executable : use(executable).finally(executable.close);
}
