import { memoize } from "../../support/collections.ts";
import { looseName } from "../../support/names.ts";
import { required } from "../../support/required.ts";
import type { SourceFile } from "../../support/source-file.ts";
import { providedSources } from "../course-code/course-code.ts";
import { definedNames } from "../course-code/defined-names.ts";
import type { Language, Program } from "../languages/language.ts";
import { typescript } from "../languages/node.ts";
import type { CallBatch } from "./batch.ts";
import { cCaller } from "./c.ts";
import type { Caller } from "./caller.ts";
import { javaCaller } from "./java.ts";
import { nodeCaller } from "./node.ts";
import { pythonCaller } from "./python.ts";

const CALLERS: Record<string, Caller> = {
  ...{ c: cCaller, cpp: cCaller, java: javaCaller },
  ...{ python: pythonCaller, javascript: nodeCaller, typescript: nodeCaller },
};
const BLAME = /^call (\d+): (.*)/gm;
const BLAME_CHARACTERS = 160;

export const callerOf = ({ id, fromSpec }: Language): Caller | undefined =>
  fromSpec ? undefined : CALLERS[id];

/** The provided sources that define a name in the calls, apart from the provided main. */
function helpersOf({ course, language }: Program, names: Set<string>): SourceFile[] {
  const given = course?.files.filter(({ path }) => path !== course.main?.path) ?? [];
  return providedSources(given, language).filter((file) =>
    definedNames(file).some((name) => names.has(looseName(name))),
  );
}

/** The program as calls see it: with no main, and with the course's functions that they use. */
export function withoutMain(program: Program, names: string[]): Program {
  const { course, files } = program;
  if (!course) return program;
  const helpers = helpersOf(program, new Set(names.map(looseName)));
  const rest = course.files.filter(
    (file) => file.path !== course.main?.path && !helpers.includes(file),
  );
  return {
    ...program,
    files: [...files, ...helpers],
    course: { ...course, files: rest, main: undefined },
  };
}

/** Reduces a compiler's log to one line for each call that it blames, if it blames any. */
function blames(log: string, { callIn }: Caller): string {
  const messages = new Map<number, string>();
  let call: number | undefined;
  const lines = log.replace(/cannot find symbol\n.*\n.*\n\s*symbol:\s+/g, "cannot find ");
  for (const line of lines.split("\n")) {
    call = callIn?.(line) ?? call;
    const message =
      /error: (?!ld returned|linker command failed)(.+)|(undefined reference to .+)/.exec(line);
    if (call === undefined || !message) continue;
    if (!messages.has(call)) messages.set(call, message[1] ?? message[0]);
    call = undefined;
  }
  const blamed = Array.from(messages, ([index, text]) => `call ${index}: ${text}`);
  return blamed.map((line) => line.slice(0, BLAME_CHARACTERS)).join("\n") || log;
}

/** The compiler's message about each call that a failed build blames, by the call's index. */
export const blamedIn = (log: string): Map<number, string> =>
  new Map(Array.from(log.matchAll(BLAME), ([, index, message = ""]) => [Number(index), message]));

const callingLanguage = memoize((language: Language): Language => {
  const caller = required(callerOf(language), `a way to call ${language.name}`);
  return {
    ...language,
    tools: caller.tools ?? language.tools,
    explainBuild: caller === nodeCaller ? typescript.explainBuild : language.explainBuild,
    shortenLog: (log) => blames(language.shortenLog?.(log) ?? log, caller),
    recipes({ batch, ...program }) {
      const { calls, recipe }: CallBatch = required(batch, "a batch of calls");
      const recipes = caller.recipes({ ...program, language }, calls);
      return recipe === undefined ? recipes : recipes.slice(recipe, recipe + 1);
    },
  };
});

/** If the program has a batch of calls, switches it to the recipes that build and run them. */
export const calling = (program: Program): Program =>
  program.batch ? { ...program, language: callingLanguage(program.language) } : program;
