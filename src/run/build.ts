import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import type { Note } from "../model/result.ts";
import type { SourceFile } from "../model/submission.ts";
import type { Limits } from "../model/transcript.ts";
import { readTree } from "../support/files.ts";
import { removeFolder } from "../support/temporary.ts";
import type { Host, Workspace } from "./host.ts";
import type { Place, Program, Recipe } from "./languages/language.ts";
import { environmentAt, placeOf } from "./place.ts";
import { writeFiles } from "./runtime.ts";
import { endingOf, messagesOf } from "./transcribe.ts";

const LOG_CHARACTERS = 2000;

export type BuildFailure = Extract<Note, { kind: "build-failed" }>;

/** Plain data, so that it can be cached. */
export interface Build {
  /** Which of the language's recipes worked. */
  recipe: number;
  /** The build command, with no path of this machine in it. */
  command?: string[];
  portability: string[];
  /** The program's folder after the build. */
  files: SourceFile[];
}

export interface BuildRequest {
  program: Program;
  limits: Limits;
  /** Build with sanitizers. */
  checked?: boolean;
}

function portable(command: string[], { runtime, program }: Place): string[] {
  const [tool = "", ...args] = command;
  return [
    basename(tool),
    ...args.map((arg) => arg.replace(runtime, "<runtime>").replace(program, ".")),
  ];
}

async function attempt(host: Host, workspace: Workspace, recipe: Recipe, request: BuildRequest) {
  const { program, limits } = request;
  for (const name of readdirSync(workspace.programFolder))
    removeFolder(join(workspace.programFolder, name));
  writeFiles(workspace.programFolder, recipe.files);
  const commandAt = request.checked ? recipe.buildChecked : recipe.build;
  if (!commandAt) return {};
  const toolchain = await host.toolchain(program.language);
  const session = workspace.open({
    building: true,
    toolchain: toolchain.mounts,
    diskMegabytes: limits.disk,
  });
  try {
    const place = placeOf(session.paths, toolchain, limits);
    const argv = commandAt(place);
    const env = environmentAt(place);
    const run = await session.run({
      argv,
      env,
      directory: place.program,
      limits,
      feeds: [],
      atEnd: "close",
      eager: true,
    });
    const ending = endingOf(run, { argv, limits });
    if (ending.kind === "exit" && ending.code === 0) return { command: portable(argv, place) };
    const log = messagesOf(Buffer.concat([run.stderr, ...run.chunks]), session.paths);
    const failure: BuildFailure = {
      kind: "build-failed",
      log: log.slice(0, LOG_CHARACTERS),
      ...(ending.kind === "exit"
        ? { finding: program.language.explainBuild(log, [...program.files, ...program.spare]) }
        : { limit: ending }),
    };
    return { failure };
  } finally {
    await session.close();
  }
}

/** Leaves the built program in the workspace. Of several failures, the first is reported. */
export async function build(
  host: Host,
  workspace: Workspace,
  request: BuildRequest,
): Promise<Build | BuildFailure> {
  const { language } = request.program;
  await host.equip(language);
  let first: BuildFailure | undefined;
  for (const [index, recipe] of language.recipes(request.program).entries()) {
    const { failure, command } = await attempt(host, workspace, recipe, request);
    if (!failure)
      return {
        recipe: index,
        command,
        portability: recipe.portability ?? [],
        files: readTree(workspace.programFolder),
      };
    if (!first?.finding) first = failure;
    if (failure.limit) break;
  }
  return first ?? { kind: "build-failed", log: "" };
}

export const isFailure = (outcome: object): outcome is BuildFailure => "log" in outcome;
