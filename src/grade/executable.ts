import type { Transcript } from "../model/transcript.ts";
import { type Build, type BuildFailure, build, isFailure } from "../run/build.ts";
import type { Program } from "../run/languages/language.ts";
import { openPlayer, type Player, type Script } from "../run/player.ts";
import { fingerprintOf } from "../run/programs.ts";
import { once } from "../support/collections.ts";
import { hashOf } from "../support/hash.ts";
import type { Workshop } from "./workshop.ts";

/** A built program. What the cache already knows is neither built nor run again. */
export interface Executable {
  build: Build;
  play(scripts: Script[]): Promise<Transcript[]>;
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

/** Builds a program, lends it to `use`, and leaves nothing behind. */
export async function withExecutable<Result>(
  workshop: Workshop,
  program: Program,
  { lanes, checked = false }: ExecutableOptions,
  use: (executable: Executable) => Promise<Result>,
): Promise<Result | BuildFailure> {
  const { host, store, spec } = workshop;
  const key = await programKey(workshop, program);
  const buildKey = hashOf("build", key, checked);
  const runsKey = hashOf("runs", key, checked);
  let player: Player | undefined;
  try {
    let built = store.get<Build | BuildFailure>(buildKey);
    if (!built) {
      built = await build(host, { program, limits: spec.buildLimits, checked });
      // A broken toolchain or a full disk must never be stored, or reported, as the student's fault.
      if (isFailure(built) && !checked) await workshop.vouchFor(program.language);
      store.put(buildKey, built);
    }
    if (isFailure(built)) return built;
    const ready = built;
    const knownRuns = once(
      () => store.get<Map<string, Transcript>>(runsKey) ?? new Map<string, Transcript>(),
    );
    const diskMegabytes = Math.max(...spec.scenarios.map(({ limits }) => limits.disk));

    async function play(scripts: Script[]): Promise<Transcript[]> {
      const runs = knownRuns();
      const keys = scripts.map((script) => hashOf(script));
      const missing = [
        ...new Map(scripts.map((script, index) => [keys[index] ?? "", script])),
      ].filter(([id]) => !runs.has(id));
      if (missing.length > 0) {
        player ??= await openPlayer(host, program, ready, { lanes, diskMegabytes });
        const fresh = await player.play(missing.map(([, script]) => script));
        for (const [index, transcript] of fresh.entries())
          runs.set(missing[index]?.[0] ?? "", transcript);
        store.put(runsKey, new Map([...runs].slice(-(3 * spec.scenarios.length + SPARE_RUNS))));
      }
      return keys.flatMap((id) => runs.get(id) ?? []);
    }
    return await use({ build: built, play });
  } finally {
    player?.close();
  }
}
