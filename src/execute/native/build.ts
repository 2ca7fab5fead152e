import { basename } from "node:path";
import { readTree } from "../../support/files.ts";
import { emptyFolder } from "../../support/temporary.ts";
import type { Recipe, RunSetting } from "../languages/language.ts";
import type { Build, BuildFailure, BuildRequest } from "../runner.ts";
import { isBuildFailure } from "../runner.ts";
import type { BuildSlot } from "./build-pool.ts";
import { environmentFor, settingOf } from "./environment.ts";
import type { Host } from "./host.ts";
import { endingOf, messagesOf } from "./raw-run.ts";
import { writeFiles } from "./runtime.ts";
import { splitCommand } from "./session.ts";
import type { Toolchain } from "./tools.ts";

const LOG_CHARACTERS = 2000;

function withoutLocalPaths(command: string[], { runtime, program }: RunSetting): string[] {
  const { file, args } = splitCommand(command);
  return [
    basename(file),
    ...args.map((arg) => arg.replace(runtime, "<runtime>").replace(program, ".")),
  ];
}

async function attempt(
  { folder, session }: BuildSlot,
  toolchain: Toolchain,
  recipe: Recipe,
  request: BuildRequest,
) {
  const { program, limits } = request;
  const setting = settingOf(session.paths, toolchain, limits);
  const argv = (request.sanitizers ? recipe.buildWithSanitizers : recipe.build)?.(setting);
  if (!argv) return { files: recipe.files };
  emptyFolder(folder);
  writeFiles(folder, recipe.files);
  const env = environmentFor(setting);
  const run = await session.run({
    argv,
    env,
    directory: setting.program,
    limits,
    feeds: [],
    atEnd: "close",
    batchInput: true,
  });
  const ending = endingOf(run, { argv, limits });
  if (ending.kind === "exit" && ending.code === 0)
    return { command: withoutLocalPaths(argv, setting), files: readTree(folder) };
  const log = messagesOf(Buffer.concat([run.stderr, ...run.chunks]), session.paths);
  const failure: BuildFailure = { kind: "build-failed", log: log.slice(0, LOG_CHARACTERS) };
  if (ending.kind !== "exit") return { ...failure, limit: ending };
  return {
    ...failure,
    finding: program.language.explainBuild(log, [...program.files, ...program.spare]),
  };
}

/**
 * Tries the language's recipes in order. If all fail, it reports the first failure that can be
 * explained, or else the last one.
 */
export async function build(host: Host, request: BuildRequest): Promise<Build | BuildFailure> {
  const { language } = request.program;
  const [toolchain] = await Promise.all([host.toolchain(language), host.installShim(language)]);
  return host.buildPool.use(language, toolchain, request.limits, async (slot) => {
    let first: BuildFailure = { kind: "build-failed", log: "" };
    for (const [index, recipe] of language.recipes(request.program).entries()) {
      const outcome = await attempt(slot, toolchain, recipe, request);
      if (!isBuildFailure(outcome))
        return { recipe: index, portability: recipe.portability ?? [], ...outcome };
      if (!first.finding) first = outcome;
      if (outcome.limit) break;
    }
    return first;
  });
}
