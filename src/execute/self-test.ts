import { say } from "../messages/index.ts";
import type { Limits } from "../model/run.ts";
import { wholeOutput } from "../model/run.ts";
import { messageOf } from "../support/fault.ts";
import type { Phrase } from "../support/language.ts";
import { required } from "../support/required.ts";
import type { Language } from "./languages/language.ts";
import type { Runner } from "./runner.ts";
import { isBuildFailure } from "./runner.ts";

const GENEROUS_LIMITS: Limits = {
  cpu: 30,
  wall: 30,
  memory: 2048,
  processes: 256,
  disk: 64,
  output: 1,
};

/** Builds and runs the language's sample. Returns what is wrong with its toolchain, if anything. */
export async function selfTest(
  runner: Runner,
  language: Language,
  sanitizers = false,
): Promise<Phrase | undefined> {
  try {
    // This throws if the toolchain is not installed, which matters for a language with no sample.
    await runner.fingerprint(language);
    if (!language.sample) return undefined;
    const entry = { path: language.sample.path, content: Buffer.from(language.sample.text) };
    const program = { language, entry, files: [entry], spare: [] };
    const built = await runner.build({ program, limits: GENEROUS_LIMITS, sanitizers });
    if (isBuildFailure(built))
      return () => say.machine.doesNotBuild({ name: language.name, log: built.log });
    const executable = await runner.load(program, built, {
      concurrency: 1,
      diskMegabytes: GENEROUS_LIMITS.disk,
    });
    const runs = await executable
      .execute([{ args: [], feeds: [], atEnd: "close", limits: GENEROUS_LIMITS }])
      .finally(executable.close);
    const run = required(runs[0], "the sample's run");
    if (wholeOutput(run).trim() === "ok") return undefined;
    return () => say.machine.doesNotRun({ name: language.name, log: run.stderr });
  } catch (error) {
    return () => messageOf(error);
  }
}
