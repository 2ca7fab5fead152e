import type { Finding } from "../../model/finding.ts";
import type { ResultNote } from "../../model/result.ts";
import type { Limits } from "../../model/run.ts";
import { required } from "../../support/required.ts";
import type { SourceFile } from "../../support/source-file.ts";
import type { CallBatch } from "../calls/batch.ts";
import type { CompilerServer } from "../native/compiler-server.ts";
import type { RuntimePart } from "../native/runtime.ts";
import type { Tool } from "../native/tools.ts";
import type { SessionPaths } from "../process/session.ts";

/** How to find, build and run programs in one programming language. */
export interface Language {
  id: string;
  name: string;
  /** Set for a language that a spec defines under `customLanguages`. */
  fromSpec?: true;
  /** The compiler flags that the spec adds. */
  flags?: string[];
  /** Names this copy of a language, if it has recipes of its own. */
  variant?: string;
  /** Lower-case extensions. A file with one of them may be a program's entry. */
  extensions: string[];
  /** The extensions of files that belong to a program but are never its entry, such as headers. */
  companions: string[];
  tools: Record<string, Tool>;
  shim?: RuntimePart & { tool: Tool };
  /** For a compiler that is slow to start, and that never runs any of the code that it builds. */
  compilerServer?: CompilerServer;
  /** CPU seconds allowed on top of the spec's limit. */
  startup: number;
  /** Whether its programs print CRLF for a newline on Windows. The other shims prevent that. */
  followsSystemLineEnds?: true;
  /** Picks the files where a program may start, given all the files in this language. */
  entries(files: SourceFile[]): SourceFile[];
  /** Names that tie a program's files together: imports, headers, functions, classes. */
  links(file: SourceFile): { needs: string[]; provides: string[] };
  /** Whether the source means different things on Windows and on Linux, so that both are tried. */
  isPlatformDependent?(files: SourceFile[]): boolean;
  /** Whether the source may read one line in several calls, with a prompt before each. */
  readsByWord?(files: SourceFile[]): boolean;
  /** Whether its recipes have `buildWithSanitizers`. */
  hasSanitizers?: boolean;
  /** Whether its builds fill unset variables with a fixed value, unless the program `leavesUnset`. */
  fillsUnset?: boolean;
  /** The ways to build the program, which are tried in order. */
  recipes(program: Program): Recipe[];
  /** If the exit code is not 0, these patterns on stderr tell a crash from a plain `exit(1)`. */
  crash?: RegExp;
  outOfMemory?: RegExp;
  /** Keeps what matters of a failed build's log, before it is cut to its limit. */
  shortenLog?(log: string): string;
  explainBuild(log: string, files: SourceFile[]): Finding | undefined;
  explainCrash?(stderr: string, files: SourceFile[]): Finding | undefined;
  /** Reads the output of a recipe's `warn` command. */
  explainWarnings?(log: string, files: SourceFile[]): Finding[];
  /** The library, function or setting for want of which a build or a run failed, given its log. */
  missingLibrary?(log: string, files: SourceFile[]): string | undefined;
  /** The other release that the source needs, such as "JDK 25", given a failure's log. */
  otherToolchain?(log: string, files: SourceFile[]): string | undefined;
  /** A correct program that prints "ok", to tell a broken toolchain from a broken submission. */
  sample?: { path: string; text: string };
}

export interface Program {
  language: Language;
  entry: SourceFile;
  /** The entry and the files that it depends on, as far as `links` can tell. */
  files: SourceFile[];
  /** The submission's other files in this language. */
  spare: SourceFile[];
  /** The data files that it may open. Each run gets a copy of them. */
  data?: SourceFile[];
  /** Makes platform-dependent calls behave as on Linux. By default they behave as on Windows. */
  asOnLinux?: true;
  /** Leaves in each unset variable whatever happened to be in memory, as an ordinary build does. */
  leavesUnset?: true;
  /** Present if a Makefile decided what is built. */
  made?: Made;
  /** Present if the Makefile did not make it, and so it must not be built. */
  unmade?: Extract<ResultNote, { kind: "build-failed" }>;
  /** What the course adds. `assembled` joins it with the files above before a recipe sees them. */
  course?: CourseSources;
  /** Present if the program is built to make one of these calls, and not to run its own main. */
  batch?: CallBatch;
  /** In an assembled program, the paths of the student's files by the names that import them. */
  modules?: Record<string, string>;
}

/** How a Makefile built a program. */
export interface Made {
  flags: string[];
  /** The files that it compiled. `macros` are the -D and -U flags that not all of them got. */
  units: { path: string; isC: boolean; macros: string[] }[];
}

export interface CourseSources {
  /** The provided files, at their paths from the folder of the student's entry. */
  files: SourceFile[];
  /** The provided files again, wherever else the student had copies of them. */
  replaced: SourceFile[];
  /** The file at which the program starts, in place of the student's entry. */
  main?: SourceFile;
  /** The names by which the course's code imports the student's. */
  names: string[];
  /** The functions and classes that the course's code uses, as `looseName` gives them. */
  wanted: string[];
}

/** The paths, tools and limits that a recipe needs to write its commands. */
export interface RunSetting extends SessionPaths {
  tools: Record<string, string>;
  limits: Limits;
  /** The pinned clock's start in Unix seconds, which also seeds the random generators. */
  epoch: number;
}

/** The path of one of the tools that the language declares. */
export const toolPath = (tools: RunSetting["tools"], name: string): string =>
  required(tools[name], `the path of the tool ${name}`);

/** One way to build and run a program. */
export interface Recipe {
  files: SourceFile[];
  /** The build command, which runs in the program's folder. */
  build?: (setting: RunSetting) => string[];
  /** The same build with sanitizers. */
  buildWithSanitizers?: (setting: RunSetting) => string[];
  /** A command that prints the compiler's warnings. */
  warn?: (setting: RunSetting) => string[];
  /** The same for the source as it was written, with no leniency and with these flags. */
  asWritten?(flags: string[]): Pick<Recipe, "files" | "warn">;
  run(setting: RunSetting): string[];
  env?(setting: RunSetting): Record<string, string>;
  /** The habits of another platform that this recipe accommodates. */
  portability?: string[];
}
