import { say } from "../../messages/index.ts";
import { type Limits, wholeOutput } from "../../model/run.ts";
import { messageOf } from "../../support/fault.ts";
import type { Phrase } from "../../support/language.ts";
import type { Language } from "../languages/language.ts";
import { build, isBuildFailure } from "./build.ts";
import { openExecutable } from "./executable.ts";
import type { Host } from "./host.ts";

const ROOMY: Limits = { cpu: 30, wall: 30, memory: 2048, processes: 256, disk: 64, output: 1 };

/** Builds and runs the language's sample. Returns what is wrong with its toolchain, if anything. */
export async function selfTest(
  host: Host,
  language: Language,
  checked = false,
): Promise<Phrase | undefined> {
  try {
    await host.toolchain(language);
    if (!language.sample) return undefined;
    const entry = { path: language.sample.path, content: Buffer.from(language.sample.text) };
    const program = { language, entry, files: [entry], spare: [] };
    const built = await build(host, { program, limits: ROOMY, checked });
    if (isBuildFailure(built))
      return () => say.machine.doesNotBuild({ name: language.name, log: built.log });
    const player = await openExecutable(host, program, built, {
      concurrency: 1,
      diskMegabytes: ROOMY.disk,
    });
    const [run] = await player
      .execute([{ args: [], feeds: [], atEnd: "close", limits: ROOMY }])
      .finally(player.close);
    if (run && wholeOutput(run).trim() === "ok") return undefined;
    return () => say.machine.doesNotRun({ name: language.name, log: run?.stderr ?? "" });
  } catch (error) {
    return () => messageOf(error);
  }
}
