import type { Finding } from "../../model/result.ts";
import type { Limits } from "../../model/run.ts";
import type { SourceFile } from "../../support/source-file.ts";
import type { RuntimePart } from "../native/runtime.ts";
import type { SessionPaths } from "../native/session.ts";
import type { Tool } from "../native/tools.ts";

/** One row of the language table. */
export interface Language {
  id: string;
  name: string;
  fromSpec?: true;
  /** Lower case. A file with one of these may be a program's entry. */
  extensions: string[];
  /** Files that belong to a program and are never its entry, such as headers. */
  companions: string[];
  tools: Record<string, Tool>;
  shim?: RuntimePart & { tool: Tool };
  /** CPU seconds allowed on top of the spec's limit. */
  startup: number;
  /** The files, among all of this language, where a program may start. */
  entries(files: SourceFile[]): SourceFile[];
  /** Names that tie a program's files together: imports, headers, functions, classes. */
  links(file: SourceFile): { needs: string[]; provides: string[] };
  /** Whether the source means different things on Windows and on Linux, so that both are tried. */
  isPlatformDependent?(files: SourceFile[]): boolean;
  /** Whether the source may read one line in several calls, with a prompt before each. */
  readsByWord?(files: SourceFile[]): boolean;
  /** Whether its recipes have a checked build. */
  hasSanitizers?: boolean;
  /** Ways to build it, tried in order. */
  recipes(program: Program): Recipe[];
  /** On stderr, with a failing exit code, these tell a crash from a plain `exit(1)`. */
  crash?: RegExp;
  outOfMemory?: RegExp;
  explainBuild(log: string, files: SourceFile[]): Finding | undefined;
  explainCrash?(stderr: string, files: SourceFile[]): Finding | undefined;
  /** A correct program that prints "ok", to tell a broken toolchain from a broken submission. */
  sample?: { path: string; text: string };
}

export interface Program {
  language: Language;
  entry: SourceFile;
  /** The entry and what it is seen to need. */
  files: SourceFile[];
  /** The submission's other files in this language. */
  spare: SourceFile[];
  /** Files that its source names, which each run finds in its working folder. */
  data?: SourceFile[];
  /** Read platform-dependent calls as Linux does, and not as Windows does. */
  asOnLinux?: true;
}

export interface RunSetting extends SessionPaths {
  tools: Record<string, string>;
  limits: Limits;
  /** The pinned clock's start in Unix seconds, which also seeds the random generators. */
  epoch: number;
}

export interface Recipe {
  files: SourceFile[];
  /** Runs in the program's folder. */
  build?: (place: RunSetting) => string[];
  /** The same build with sanitizers. */
  buildChecked?: (place: RunSetting) => string[];
  run(place: RunSetting): string[];
  env?(place: RunSetting): Record<string, string>;
  /** Habits of another platform that were accommodated. */
  portability?: string[];
}
