import { basename } from "node:path";
import { say } from "../../messages/index.ts";
import type { Finding } from "../../model/finding.ts";
import type { Ending } from "../../model/run.ts";
import { Fault } from "../../support/fault.ts";
import type { SourceFile } from "../../support/source-file.ts";
import type { Program, Recipe, RunSetting } from "../languages/language.ts";
import { shortageIn } from "../machine-faults.ts";
import type { Build, BuildFailure, BuildRequest } from "../runner.ts";
import { isBuildFailure } from "../runner.ts";
import { splitCommand } from "./session.ts";

const LOG_CHARACTERS = 2000;

/** Runs a language's tools for one runner. */
export interface Builder {
  setting: RunSetting;
  /** Runs a command in a folder that holds only these files. */
  run(argv: string[], files: SourceFile[]): Promise<CommandResult>;
  /** Throws if the machine may be why the last command failed. */
  assertSound?(): void;
}

export interface CommandResult {
  ending: Ending;
  log: string;
  /** What the folder holds afterwards. */
  files(): SourceFile[];
}

function withoutLocalPaths(command: string[], { runtime, program }: RunSetting): string[] {
  const { file, args } = splitCommand(command);
  return [
    basename(file),
    ...args.map((arg) => arg.replace(runtime, "<runtime>").replace(program, ".")),
  ];
}

async function attempt(builder: Builder, recipe: Recipe, { program, sanitizers }: BuildRequest) {
  const { setting } = builder;
  const argv = (sanitizers ? recipe.buildWithSanitizers : recipe.build)?.(setting);
  if (!argv) return { files: recipe.files };
  const { ending, log, files } = await builder.run(argv, recipe.files);
  if (ending.kind === "exit" && ending.code === 0)
    return { command: withoutLocalPaths(argv, setting), files: files() };

  builder.assertSound?.();
  // Our limits have endings of their own, and a compiler that is killed says nothing of the source.
  const shortage =
    ending.kind === "crash" ? ending.signal : ending.kind === "exit" && shortageIn(log);
  if (shortage) throw new Fault(() => say.machine.shortage({ log: shortage }));
  const failure: BuildFailure = {
    kind: "build-failed",
    log: (program.language.shortenLog?.(log) ?? log).slice(0, LOG_CHARACTERS),
  };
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
export async function buildWith(
  builder: Builder,
  request: BuildRequest,
): Promise<Build | BuildFailure> {
  const { program } = request;
  let first: BuildFailure = { kind: "build-failed", log: "" };
  for (const [index, recipe] of program.language.recipes(program).entries()) {
    const outcome = await attempt(builder, recipe, request);
    if (!isBuildFailure(outcome))
      return { recipe: index, portability: recipe.portability ?? [], ...outcome };
    if (!first.finding) first = outcome;
    if (outcome.limit) break;
  }
  return first;
}

/**
 * Asks the compiler for its warnings, under the first recipe whose source it accepts, or else under
 * the first of all. It gives nothing if the compiler does not finish.
 */
export async function warningsWith(
  builder: Builder,
  program: Program,
): Promise<Finding[] | undefined> {
  const { language, files, spare } = program;
  let first: Finding[] | undefined;
  for (const recipe of language.recipes(program)) {
    if (!recipe.warn) continue;
    const { ending, log } = await builder.run(recipe.warn(builder.setting), recipe.files);
    if (ending.kind !== "exit") break;
    const found = language.explainWarnings?.(log, [...files, ...spare]) ?? [];
    if (ending.code === 0) return found;
    if (found.length > 0) first ??= found;
  }
  return first;
}
