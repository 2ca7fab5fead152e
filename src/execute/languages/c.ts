import { existsSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { say } from "../../messages/index.ts";
import { memoize } from "../../support/collections.ts";
import type { SourceFile } from "../../support/source-file.ts";
import { compileTogether } from "../native/runtime.ts";
import type { Tool } from "../native/tools.ts";
import {
  adaptSources,
  codeOf,
  definedFunctions,
  discardsLines,
  includedNames,
} from "./c-source.ts";
import type { Language, Program, Recipe, RunSetting } from "./language.ts";
import { toolPath } from "./language.ts";
import { explainNativeCrash } from "./sanitizers.ts";
import { asArgument, captures, extensionOf, firstCompilerError, stemOf } from "./source-text.ts";

export const C_COMPILER: Tool = {
  names: ["gcc", "cc", "clang"],
  install: () => say.machine.apt({ name: "build-essential" }),
};

const SHIM = { folder: "c", tool: C_COMPILER, compile: compileTogether(["-c", "-fPIC"], "shim.o") };
const HEADERS = [".h", ".hpp", ".hh"];
const EXECUTABLE = process.platform === "win32" ? "program.exe" : "program.out";
const SANITIZERS = ["-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"];

/** GCC 14 rejects code that older compilers, which many courses use, only warn about. */
const LENIENT_C = [
  ...["-x", "c", "-std=gnu17", "-fcommon", "-fgnu89-inline"],
  ...["-Wno-implicit-function-declaration", "-Wno-implicit-int", "-Wno-int-conversion"],
  ...[
    "-Wno-incompatible-pointer-types",
    "-Wno-return-mismatch",
    "-Wno-declaration-missing-parameter-type",
  ],
];
const LENIENT_CPP = ["-x", "c++", "-std=gnu++17", "-fpermissive"];

/** Linking is most of the build of a small program, and gold does it in two thirds of the time. */
const quickLinker = memoize((compiler: string): string[] =>
  existsSync(join(dirname(compiler), "ld.gold")) ? ["-fuse-ld=gold"] : [],
);

const isHeader = ({ path }: SourceFile): boolean => HEADERS.includes(extensionOf(path));
const nameOf = ({ path }: SourceFile): string => posix.basename(path).toLowerCase();
const hasMain = (file: SourceFile): boolean =>
  !isHeader(file) && /\bmain\s*\([^;{}()]*\)(?!\s*[;,)])/.test(codeOf(file));

function links(file: SourceFile) {
  const calls = captures(codeOf(file), /\b([A-Za-z_]\w*)\s*\(/g);
  const body = `body of ${stemOf(file.path).toLowerCase()}`;
  if (isHeader(file))
    return { needs: [...includedNames(file), body, ...calls], provides: [nameOf(file)] };
  const shared = hasMain(file) ? [] : [body];
  return {
    needs: [...includedNames(file), ...calls],
    provides: [nameOf(file), ...shared, ...definedFunctions(file)],
  };
}

function recipe(program: Program, sources: SourceFile[], flags: string[]): Recipe {
  const { files, features, headers } = adaptSources(sources, program.asOnLinux === true);
  const readsWide = sources.some((file) => /\b(wscanf|getwchar|fgetws|wcin)\b/.test(codeOf(file)));
  const included = new Set(sources.flatMap(includedNames));
  const units = sources.filter(
    (file) => file === program.entry || !(isHeader(file) || included.has(nameOf(file))),
  );
  const folders = new Set(sources.map(({ path }) => asArgument(posix.dirname(path))));
  const build = ({ tools, runtime }: RunSetting) => [
    toolPath(tools, "compiler"),
    ...[...flags, "-O0", "-w", "-fmax-errors=5", "-fno-use-linker-plugin"],
    ...[...folders, `${runtime}/c/include`].flatMap((folder) => ["-idirafter", folder]),
    ...headers.flatMap((name) => ["-include", `${runtime}/c/include/${name}`]),
    ...units.map(({ path }) => asArgument(path)),
    ...["-x", "none", `${runtime}/c/shim.o`, "-o", EXECUTABLE, "-lm", "-ldl"],
  ];
  return {
    files,
    portability: features,
    build: (setting) => [...build(setting), ...quickLinker(toolPath(setting.tools, "compiler"))],
    buildWithSanitizers: (setting) => [...build(setting), ...SANITIZERS],
    run: (setting) => [`${setting.program}/${EXECUTABLE}`],
    env: () => ({
      ASAN_OPTIONS: "detect_leaks=0:allocator_may_return_null=1:handle_abort=1",
      // The stream that emits read events cannot be read as wide characters.
      ...(readsWide && { GABARITO_READ_EVENTS: "0" }),
    }),
  };
}

/** The `newer` flags are tried last, and only if the source has a word that may need them. */
function recipesFor(usual: string[], newer: string[], newerWords: RegExp): Language["recipes"] {
  return (program) => {
    const { files, spare } = program;
    const rest = spare.filter((file) => !hasMain(file));
    const mayBeNewer = files.some((file) => newerWords.test(codeOf(file)));
    return [
      recipe(program, files, usual),
      ...(rest.length > 0 ? [recipe(program, [...files, ...rest], usual)] : []),
      ...(mayBeNewer ? [recipe(program, files, [...usual, ...newer])] : []),
    ];
  };
}

const native = {
  companions: HEADERS,
  shim: SHIM,
  startup: 0,
  entries: (files) => files.filter(hasMain),
  links,
  isPlatformDependent: (files) => files.some(discardsLines),
  readsByWord: (files) => files.some((file) => /\bscanf(_s)?\s*\(|\bcin\s*>>/.test(codeOf(file))),
  hasSanitizers: true,
  outOfMemory: /std::bad_alloc/,
  explainBuild: firstCompilerError,
  explainCrash: explainNativeCrash,
} satisfies Partial<Language>;

export const c: Language = {
  ...native,
  id: "c",
  name: "C",
  extensions: [".c"],
  tools: { compiler: C_COMPILER },
  recipes: recipesFor(
    LENIENT_C,
    ["-std=gnu2x", "-include", "stdbool.h"],
    /\b(bool|true|nullptr)\b/,
  ),
  sample: { path: "sample.c", text: '#include <stdio.h>\nint main(void) { puts("ok"); }\n' },
};

export const cpp: Language = {
  ...native,
  id: "cpp",
  name: "C++",
  extensions: [".cpp", ".cc", ".cxx"],
  tools: { compiler: { ...C_COMPILER, names: ["g++", "c++", "clang++"] } },
  recipes: recipesFor(
    LENIENT_CPP,
    ["-std=gnu++2a"],
    /\b(contains|ranges|starts_with|ends_with|concept|span|erase_if|format|numbers)\b|<=>/,
  ),
  sample: { path: "sample.cpp", text: '#include <iostream>\nint main() { std::cout << "ok"; }\n' },
};
