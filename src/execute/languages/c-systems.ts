/** What differs by system in building C and C++. */
import { existsSync, realpathSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { memoize } from "../../support/collections.ts";
import { currentSystem, type System } from "../../support/system.ts";
import { compileTogether, type RuntimePart } from "../native/runtime.ts";
import { quickLinker } from "./c-linker.ts";
import { type RunSetting, toolPath } from "./language.ts";

interface CSystem {
  executable: string;
  compileShim: NonNullable<RuntimePart["compile"]>;
  /** The flags for each language that only this system's compiler needs, or accepts. */
  c: string[];
  cpp: string[];
  fillUnset(compiler: string): string;
  noCaret: string;
  mostErrors(count: number): string;
  /** Links the shim in the folder `shim`, and the libraries that the spec or the Makefile names. */
  link(shim: string, libraries: string[], isCpp: boolean): string[];
  quickLinker: typeof quickLinker;
  /** The ways to leave out the functions that nothing calls, with their undefined references. */
  onlyUsed: string[][];
  /** Set if a global with no value would give way to a function of the shim with the same name. */
  losesCommons?: true;
  env?(setting: RunSetting): Record<string, string>;
}

/** Starts the program through runtime/c/stack.c. */
export const WRAPPED_MAIN = process.platform === "linux" ? ["-Wl,--wrap=main"] : [];

const FILL_UNSET = "-ftrivial-auto-var-init=pattern";

/**
 * The flag came with GCC 12. For a compiler of unknown age, gabarito.h has a pragma that does the
 * same, but adds a tenth to the build of a small program.
 */
const fillUnset = memoize((compiler: string): string => {
  const version = existsSync(compiler) && /g(?:cc|\+\+)-(\d+)$/.exec(realpathSync(compiler))?.[1];
  return Number(version) >= 12 ? FILL_UNSET : "-DGABARITO_FILL_UNSET";
});

const linux: CSystem = {
  executable: "program.out",
  compileShim: compileTogether(["-c", "-fPIC"], "shim.o"),
  c: ["-std=gnu17", "-static-libgcc"],
  cpp: [],
  fillUnset,
  noCaret: "-fno-diagnostics-show-caret",
  mostErrors: (count) => `-fmax-errors=${count}`,
  link: (shim, libraries) => [
    ...[`${shim}/shim.o`, "-fno-use-linker-plugin", ...libraries],
    ...["-lm", "-ldl", ...WRAPPED_MAIN],
  ],
  quickLinker,
  onlyUsed: [["-ffunction-sections", "-Wl,--gc-sections"]],
};

/** Apple's compiler is Clang, which by default rejects some code that GCC lets by. */
const macos: CSystem = {
  ...linux,
  c: ["-std=gnu17", "-Wno-return-type", "-Wno-incompatible-function-pointer-types"],
  cpp: ["-Wno-return-type", "-Wno-c++11-narrowing", "-Wno-register", "-fno-strict-return"],
  fillUnset: () => FILL_UNSET,
  noCaret: "-fno-caret-diagnostics",
  mostErrors: (count) => `-ferror-limit=${count}`,
  link: (shim, libraries) => [`${shim}/shim.o`, ...libraries],
  quickLinker: () => [],
  onlyUsed: [["-Wl,-dead_strip"]],
  losesCommons: true,
};

/** Microsoft's printf and scanf lack some conversions, and round in their own way. */
const STANDARD_STDIO = "-D__USE_MINGW_ANSI_STDIO=1";
/** Windows fixes the size of the stack when it links, and commits only the part that is used. */
const DEEP_STACK = `-Wl,--stack,${256 << 20}`;

const windows: CSystem = {
  ...linux,
  executable: "program.exe",
  compileShim: (sources, output) =>
    compileTogether(
      [
        ...["-shared", "-static", STANDARD_STDIO, "-Wl,--export-all-symbols"],
        ...["-Xlinker", `--out-implib=${join(output, "shim.a")}`],
      ],
      "gabarito-shim.dll",
    )(sources, output),
  // C17 only corrects C11, and the compilers that come with older editors do not know its name.
  c: ["-std=gnu11", STANDARD_STDIO],
  cpp: [STANDARD_STDIO],
  // The C++ library is copied in, and comes first, so that it too finds its clock in the shim.
  link: (shim, libraries, isCpp) => [
    ...["-static", "-fno-use-linker-plugin", DEEP_STACK, ...libraries],
    ...[...(isCpp ? ["-lstdc++"] : []), `${shim}/shim.a`],
  ],
  quickLinker: () => [],
  // This linker rejects even an unused reference. The compiler can drop one, within a single file.
  onlyUsed: [["-ffunction-sections"], ["-ffunction-sections", "-Og", "-fwhole-program"]],
  env: ({ tools, runtime }) => ({
    PATH: [join(runtime, "c"), dirname(toolPath(tools, "compiler"))].join(delimiter),
  }),
};

const SYSTEMS: Record<System, CSystem> = { linux, macos, windows };

export const cSystem = (): CSystem => SYSTEMS[currentSystem()];

/** Puts the errors of Apple's linker in the words of GNU's, which are the ones that we look for. */
export const withGnuLinkErrors = (log: string): string =>
  log
    .replace(/^ {2}"?_?(.+?)"?, referenced from:\n((?: {6}.*\n)*)/gm, (_, name, users: string) =>
      users.replace(/^ +_?(.+) in .*/gm, `in function \`$1':\nundefined reference to \`${name}'`),
    )
    .replace(/^duplicate symbol '_?(.+)' in:$/gm, "multiple definition of `$1'");
