import type { Writable } from "node:stream";
import { execa } from "execa";
import type { Limits } from "../../model/run.ts";
import type { Program } from "../languages/language.ts";
import type { Build } from "../runner.ts";
import { findShimEvents } from "../shim-events.ts";
import { environmentAt, settingOf } from "./environment.ts";
import type { Host } from "./host.ts";
import { writeFiles } from "./runtime.ts";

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

export interface KeyboardGame {
  program: Program;
  build: Build;
  args: string[];
  limits: Limits;
}

/** Runs a trusted program on the caller's stdin, with no sandbox. Returns whether it succeeded. */
export async function runAtKeyboard(
  host: Host,
  game: KeyboardGame,
  screen: Writable,
): Promise<boolean> {
  const { program, build, args, limits } = game;
  await host.equip(program.language);
  const workspace = host.workspace();
  writeFiles(workspace.programFolder, build.files);
  const recipe = program.language.recipes(program)[build.recipe];
  const paths = {
    program: workspace.programFolder,
    runtime: host.runtimeFolder,
    scratch: workspace.programFolder,
  };
  const place = settingOf(
    paths,
    await host.toolchain(program.language),
    limits,
    Math.floor(Date.now() / 1000),
  );
  const [file = "", ...ownArgs] = recipe?.run(place) ?? [];
  const child = execa(file, [...ownArgs, ...args], {
    cwd: paths.scratch,
    env: { ...environmentAt(place), ...recipe?.env?.(place) },
    extendEnv: false,
    stdio: ["inherit", "pipe", "inherit"],
    buffer: false,
    reject: false,
  });
  const [result] = await Promise.all([child, relay(child.stdout, screen)]);
  return !result.failed;
}
