import { posix } from "node:path";
import type { Program } from "../execute/languages/language.ts";
import { lineOf } from "../execute/languages/source-text.ts";
import type { MemoryError, Place } from "../execute/memory/reports.ts";
import type { Finding } from "../model/finding.ts";
import type { Run } from "../model/run.ts";
import type { Scenario } from "../model/spec.ts";
import type { SourceFile } from "../support/source-file.ts";

/** Where leaked memory was allocated, if not on a line of a provided file. */
export const IN_PROGRAM = "program";
const IN_HARNESS = "harness";

/** One scenario as the program ordinarily ran it. */
export interface OrdinaryRun extends Pick<Scenario, "harness"> {
  run: Run;
  /** Where the memory that the reference leaks was allocated. It is absent if that is not known. */
  referenceLeaks?: string[];
}

function firstIn(places: Place[], files: SourceFile[]) {
  for (const { file, line } of places) {
    const source = files.find(({ path }) => path === file);
    if (source) return { source, line };
  }
  return undefined;
}

const ownFiles = ({ files, spare }: Program): SourceFile[] => [...files, ...spare];
const providedFiles = ({ course }: Program): SourceFile[] =>
  course ? [...course.files, ...course.replaced] : [];

/** The innermost code that is not the system's, in a form that is the same for every program. */
export function originOf({ places }: MemoryError, program: Program, { harness }: OrdinaryRun) {
  const first = firstIn(places, [...ownFiles(program), ...providedFiles(program)]);
  if (!first) return harness && IN_HARNESS;
  return first.source.isProvided
    ? `${posix.basename(first.source.path)}:${first.line}`
    : IN_PROGRAM;
}

/**
 * The course's code may allocate what the student must free, or leave unfreed what the student
 * allocated. Only the reference tells which, so a leak that it shares with such code is excused.
 */
function blameForLeak(origin: string | undefined, { harness, referenceLeaks }: OrdinaryRun) {
  if (origin === undefined) return "excused";
  if (origin === IN_PROGRAM && !harness) return "charged";
  if (referenceLeaks) return referenceLeaks.includes(origin) ? "excused" : "charged";
  if (harness && harness.kind !== "driver") return "excused";
  return origin === IN_PROGRAM ? "charged" : "doubted";
}

/** Whether an error counts against the student. */
export function blameFor(error: MemoryError, program: Program, ordinary: OrdinaryRun) {
  const origin = originOf(error, program, ordinary);
  if (error.kind === "leak") return blameForLeak(origin, ordinary);
  if (error.kind === "undefined" && origin !== undefined && origin !== IN_PROGRAM) return "excused";
  // A tool makes each call take more of the stack.
  const isToolsOwn =
    error.problem.kind === "stack-overflow" && ordinary.run.ending.kind !== "crash";
  return isToolsOwn ? "excused" : "charged";
}

/** Cites the student's own line, or else a provided one. */
export function findingOf({ places, problem: found }: MemoryError, program: Program): Finding {
  // The array that a call passes has a name of our own making.
  const isOurs = found.kind === "overrun" && found.variable?.startsWith("gabarito_");
  const problem = isOurs ? { ...found, variable: undefined } : found;
  const at = firstIn(places, ownFiles(program)) ?? firstIn(places, providedFiles(program));
  if (!at) return { problem };
  const { source, line } = at;
  return { file: source.path, line, code: lineOf(source, line).trim().slice(0, 200), problem };
}
