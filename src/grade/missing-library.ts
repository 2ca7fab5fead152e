import type { Program } from "../execute/languages/language.ts";
import { textOf } from "../execute/languages/source-text.ts";
import type { Run } from "../model/run.ts";

/**
 * The library that a log says is missing. It must be named in the source, or a program could pass
 * a hidden input off as a library's name. Failing that, it is another toolchain that is needed.
 */
export function libraryMissingIn(
  log: string,
  { language, files, spare }: Program,
): string | undefined {
  const sources = [...files, ...spare];
  const name = language.missingLibrary?.(log, sources);
  const isNamed = (one: string) =>
    sources.some((file) => textOf(file).toLowerCase().includes(one.toLowerCase()));
  return name !== undefined && isNamed(name) ? name : language.otherToolchain?.(log, sources);
}

const LONGEST_NOTICE = 500;

/** A program may catch the error, say what to install, and end before it reads anything. */
function complaintOf({ ending, stderr, turns: [first, second] }: Run): string | undefined {
  if (ending.kind === "crash" || ending.kind === "unbuilt") return stderr;
  return ending.kind === "exit" && !second
    ? stderr + first?.output.slice(-LONGEST_NOTICE)
    : undefined;
}

/** The library that the first run to lack one needed. */
export const libraryMissingFrom = (runs: Iterable<Run>, program: Program): string | undefined =>
  [...runs]
    .flatMap((run) => complaintOf(run) || [])
    .map((log) => libraryMissingIn(log, program))
    .find((name) => name !== undefined);
