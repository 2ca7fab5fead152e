import type { Finding } from "../model/finding.ts";
import type { Harness } from "../model/harness.ts";
import type { Protection, ResultNote, RunnerKind } from "../model/result.ts";
import type { AtEnd, Draw, Limits, Run } from "../model/run.ts";
import type { CodePage } from "../support/decode.ts";
import type { HashedFile } from "../support/hashed-file.ts";
import type { SourceFile } from "../support/source-file.ts";
import type { Language, Program } from "./languages/language.ts";

/**
 * Builds and runs programs. Grading reaches programs only through this interface, so a runner
 * that uses WebAssembly or a job queue can stand in for the one in native/.
 */
export interface Runner {
  kind: RunnerKind;
  protection: Protection;
  /** A text that changes when the language's toolchain does. It is part of every cache key. */
  fingerprint(language: Language): Promise<string>;
  /** Whether this runner can see when a program in that language waits for input. */
  canSeeWaits(language: Language): boolean;
  build(request: BuildRequest): Promise<Build | BuildFailure>;
  /** The compiler's warnings that could explain a failure, the surest first, if it finishes. */
  warnings(request: BuildRequest): Promise<Finding[] | undefined>;
  /** Makes a built program ready to run. The caller closes it. */
  load(program: Program, build: Build, options: ExecutableOptions): Promise<Executable>;
}

export interface BuildRequest {
  program: Program;
  limits: Limits;
  sanitizers?: boolean;
}

/** The product of a build, as plain data so that it can be cached. */
export interface Build {
  /** The index of the language's recipe that worked. */
  recipe: number;
  /** The build command, with no path of this machine in it. */
  command?: string[];
  /** The habits of another platform that the build had to accommodate. */
  portability: string[];
  /** The contents of the program's folder after the build. */
  files: SourceFile[];
}

export type BuildFailure = Extract<ResultNote, { kind: "build-failed" }>;

export const isBuildFailure = (built: object): built is BuildFailure => "log" in built;

export interface ExecutableOptions {
  /** How many runs may be under way at a time. */
  concurrency: number;
  diskMegabytes: number;
}

export interface Executable {
  /** Gives one run for each request, in the same order. */
  execute(requests: RunRequest[]): Promise<Run[]>;
  /** Starts a live run, ignoring the request's feeds. It must end before the next one starts. */
  start(request: RunRequest, codePage?: CodePage): Promise<LiveRun>;
  close(): void;
}

/** Everything that can change what one run does. */
export interface RunRequest {
  args: string[];
  /** The pieces of input. Each is written when the program next waits. */
  feeds: string[];
  atEnd: AtEnd;
  limits: Limits;
  /** How many characters to keep from a run that breaks a limit. It fails whatever it printed. */
  keep?: number;
  /** Uses another date, other seeds and other addresses, to expose output that depends on them. */
  unpinned?: true;
  /** Seconds added to the pinned clock, which also changes the default seeds. */
  clockShift?: number;
  /** What the first random draws give. Even an empty list makes the runner count draws. */
  draws?: Draw[];
  /** Chooses the variant of the program that runs. grade/variants.ts reads it, and runners do not. */
  harness?: Harness;
  /** Files that are put in this run's working folder, and in no other's. */
  files?: HashedFile[];
  /** Files to read back from the working folder, each within the limit on output. */
  writes?: string[];
  /** The folders in `writes` are left for the program to make. */
  makesFolders?: true;
}

/** A run whose next line is chosen after seeing the last answer. */
export interface LiveRun {
  /** The run so far. Its ending is `waiting` until it is over. */
  run: Run;
  isOver: boolean;
  send(line: string): Promise<void>;
  end(atEnd: AtEnd): Promise<void>;
}

/** Under these protections, one run of a program can read what an earlier one wrote. */
export const filesOutliveRuns = ({ protection }: Runner): boolean =>
  protection === "unprivileged" || protection === "none";
