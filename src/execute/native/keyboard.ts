import type { Writable } from "node:stream";
import { execa } from "execa";
import type { PresentFile } from "../../model/files.ts";
import type { Limits } from "../../model/run.ts";
import { contentOf, rawText } from "../../support/decode.ts";
import { foldersOf } from "../../support/paths.ts";
import { required } from "../../support/required.ts";
import type { Program } from "../languages/language.ts";
import { environmentFor, settingOf } from "../process/environment.ts";
import { bytesIn, splitCommand } from "../process/session.ts";
import type { Build, RunRequest } from "../runner.ts";
import { findShimEvents } from "../shim-events.ts";
import type { Host } from "./host.ts";
import { placeFiles, readBack } from "./plain-files.ts";
import { writeFiles } from "./write-files.ts";

/** Copies output to the screen. The shim skips every sleep, so the sleeps are performed here. */
async function relay(output: AsyncIterable<Buffer>, screen: Writable): Promise<void> {
  for await (const chunk of output) {
    let from = 0;
    for (const { kind, value, start, end } of findShimEvents(chunk)) {
      screen.write(chunk.subarray(from, start));
      from = end;
      if (kind === "s") await new Promise((done) => setTimeout(done, value));
    }
    screen.write(chunk.subarray(from));
  }
}

export interface KeyboardRun extends Pick<RunRequest, "files" | "writes"> {
  program: Program;
  build: Build;
  args: string[];
  limits: Limits;
}

/** Runs a trusted program on the caller's stdin, with no sandbox. */
export async function runAtKeyboard(
  host: Host,
  request: KeyboardRun,
  screen: Writable,
): Promise<{ succeeded: boolean; written: PresentFile[] }> {
  const { program, build, args, limits, files, writes = [] } = request;
  await host.installShim(program.language);
  const workspace = host.workspace();
  writeFiles(workspace.programFolder, [...(program.data ?? []), ...build.files]);
  placeFiles(workspace.programFolder, { files, folders: writes.flatMap(foldersOf) });
  const recipe = required(program.language.recipes(program)[build.recipe], "the build's recipe");
  const paths = {
    program: workspace.programFolder,
    runtime: host.runtimeFolder,
    scratch: workspace.programFolder,
  };
  const setting = settingOf(
    paths,
    await host.toolchain(program.language),
    limits,
    Math.floor(Date.now() / 1000),
  );
  const { file, args: ownArgs } = splitCommand(recipe.run(setting));
  const child = execa(file, [...ownArgs, ...args], {
    cwd: paths.scratch,
    env: { ...environmentFor(setting), ...recipe.env?.(setting) },
    extendEnv: false,
    stdio: ["inherit", "pipe", "inherit"],
    buffer: false,
    reject: false,
  });
  const [result] = await Promise.all([child, relay(child.stdout, screen)]);
  const written = writes.flatMap((name) => {
    const { kind, pieces } = readBack(paths.scratch, name, bytesIn(limits.output));
    return kind === "file" ? { name, kind, ...contentOf(rawText(Buffer.concat(pieces))) } : [];
  });
  return { succeeded: !result.failed, written };
}
