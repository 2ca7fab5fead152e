import type { Language, Program } from "../languages/language.ts";
import { executableOf, type Installation, installedFiles } from "../process/executable.ts";
import type { Build, Executable, ExecutableOptions } from "../runner.ts";
import { assertRoomIn } from "./disk.ts";
import type { Host } from "./host.ts";
import { writeFiles } from "./write-files.ts";

/** The plain runner sees a program wait only through its language's shim. */
export const canSeeWaits = (host: Host, language: Language): boolean =>
  host.runner !== "plain" || language.shim !== undefined;

/** Prepares a built program to run, in a folder and sandboxes that no other program shares. */
export async function openExecutable(
  host: Host,
  program: Program,
  build: Build,
  options: ExecutableOptions,
): Promise<Executable> {
  const { language } = program;
  const [toolchain] = await Promise.all([host.toolchain(language), host.installShim(language)]);
  const workspace = host.workspace();
  writeFiles(workspace.programFolder, installedFiles(program, build));
  const installation: Installation = {
    runner: host.runner,
    tools: toolchain.tools,
    canSeeWaits: canSeeWaits(host, language),
    openSession: (diskMegabytes) =>
      workspace.open({ building: false, toolchain: toolchain.mounts, diskMegabytes }),
    assertSound() {
      // Only a sandbox has a scratch folder that does not depend on the disk.
      if (host.protection !== "bubblewrap") assertRoomIn(workspace.programFolder);
    },
    remove: () => workspace.remove(),
  };
  return executableOf(installation, program, build, options);
}
