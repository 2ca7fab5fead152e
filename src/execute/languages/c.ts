import { posix } from "node:path";
import { baseName, stemOf } from "../../support/paths.ts";
import type { SourceFile } from "../../support/source-file.ts";
import { currentSystem } from "../../support/system.ts";
import { installAdvice } from "../native/install-advice.ts";
import type { Tool } from "../native/tools.ts";
import { extraFlags, unitArguments, withOwnMacros } from "./c-flags.ts";
import { adaptSources } from "./c-habits.ts";
import { missingNativeLibrary } from "./c-libraries.ts";
import {
  calledFunctions,
  codeOf,
  definedFunctions,
  discardsLines,
  HEADERS,
  includedNames,
  isHeader,
  sourcesAsWritten,
} from "./c-source.ts";
import { cSystem, withGnuLinkErrors } from "./c-systems.ts";
import { tellingWarnings, WARNING_FLAGS } from "./c-warnings.ts";
import type { Language, Program, Recipe, RunSetting } from "./language.ts";
import { toolPath } from "./language.ts";
import { explainNativeCrash } from "./sanitizers.ts";
import { asArgument, captures, firstCompilerError, textOf } from "./source-text.ts";

/** On macOS the flags are Clang's, and its command is there even when the compiler is not. */
const compiler = (gnu: string[], clang: string): Tool => ({
  install: () => installAdvice("compiler"),
  ...(currentSystem() === "macos"
    ? { names: [clang], unwrap: { args: ["--version"], read: (_, path) => path } }
    : { names: [...gnu, clang] }),
});

export const C_COMPILER = compiler(["gcc", "cc"], "clang");

const C_SHIM: NonNullable<Language["shim"]> = {
  folder: "c",
  tool: C_COMPILER,
  compile: (sources, output) => cSystem().compileShim(sources, output),
  keeps: (path) => path.startsWith("include/") || path.endsWith(".specs"),
};
const SANITIZERS = ["-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"];

/** GCC 14 rejects code that older compilers, which many courses use, only warn about. */
const LENIENT_C = [
  ...["-x", "c", "-fcommon", "-fgnu89-inline"],
  ...["-Wno-implicit-function-declaration", "-Wno-implicit-int", "-Wno-int-conversion"],
  ...[
    "-Wno-incompatible-pointer-types",
    "-Wno-return-mismatch",
    "-Wno-declaration-missing-parameter-type",
  ],
];
/** After any error, an older GCC names each of those flags that it does not know. */
const UNKNOWN_FLAG = /^(At top level:\n)?cc1: note: unrecognized command-line option .*\n/gm;
const LENIENT_CPP = ["-x", "c++", "-std=gnu++17", "-fpermissive"];

/** Compilers and processors disagree on these defaults. include/gabarito.h settles some more. */
const SAME_EVERYWHERE = ["-fsigned-char", "-ffp-contract=off", "-fno-stack-protector"];

const nameOf = ({ path }: SourceFile): string => posix.basename(path).toLowerCase();
const hasMain = (file: SourceFile): boolean =>
  !isHeader(file.path) && /\bmain\s*\([^;{}()]*\)(?!\s*[;,)])/.test(codeOf(file));

function links(file: SourceFile) {
  const calls = calledFunctions(file);
  const body = `body of ${stemOf(file.path).toLowerCase()}`;
  if (isHeader(file.path))
    return { needs: [...includedNames(file), body, ...calls], provides: [nameOf(file)] };
  const defined = definedFunctions(file);
  const needed = calls.filter((name) => !defined.includes(name));
  // A file with a main of its own is another program, and cannot be linked into this one.
  const shared = hasMain(file) ? [] : [body, ...defined];
  return { needs: [...includedNames(file), ...needed], provides: [nameOf(file), ...shared] };
}

const isLeniency = (flag: string): boolean => /^-(Wno-|fpermissive)/.test(flag);

function recipe(program: Program, sources: SourceFile[], shared: string[]): Recipe {
  const system = cSystem();
  const isCpp = shared.includes("c++");
  const flags = [...(isCpp ? system.cpp : system.c), ...shared];
  const { files, features, headers } = adaptSources(sources, program.asOnLinux === true);
  const readsWide = sources.some((file) => /\b(wscanf|getwchar|fgetws|wcin)\b/.test(codeOf(file)));
  const included = new Set(sources.flatMap(includedNames));
  const units = sources.filter(
    (file) => file === program.entry || !(isHeader(file.path) || included.has(nameOf(file))),
  );
  const folders = new Set(sources.map(({ path }) => asArgument(posix.dirname(path))));
  const extra = extraFlags(program);
  const isPlain = extra.compiler.length + extra.linker.length === 0;
  const named = (some: SourceFile[]) =>
    some.flatMap(({ path }) => unitArguments(path, asArgument(path), program));
  const compile = ({ tools, runtime }: RunSetting, own: string[]) => [
    toolPath(tools, "compiler"),
    ...[...flags, ...SAME_EVERYWHERE, ...own, ...extra.compiler, system.mostErrors(5), "-pipe"],
    ...[...folders, `${runtime}/c/include`].flatMap((folder) => ["-idirafter", folder]),
    ...headers.flatMap((name) => ["-include", `${runtime}/c/include/${name}`]),
    ...named(units),
  ];
  const fillUnset = ({ tools }: RunSetting) =>
    program.leavesUnset ? [] : [system.fillUnset(toolPath(tools, "compiler"))];
  const build = (setting: RunSetting) => [
    ...compile(setting, ["-O0", "-w", ...fillUnset(setting)]),
    ...["-x", "none", "-o", system.executable],
    ...system.link(`${setting.runtime}/c`, extra.linker, isCpp),
  ];
  function asWritten(asked: string[]): Pick<Recipe, "files" | "warn"> {
    // The compiler keeps quiet about a header that it finds as it finds the system's.
    const hasAngles = sources.some((one) =>
      captures(textOf(one), /#\s*include\s*<(.+)>/g).some((name) =>
        sources.some((other) => nameOf(other) === baseName(name)),
      ),
    );
    return {
      files: withOwnMacros(sourcesAsWritten(sources), program),
      warn: ({ tools, runtime }) => [
        ...[toolPath(tools, "compiler"), ...flags.filter((flag) => !isLeniency(flag))],
        ...[...SAME_EVERYWHERE, "-S", ...extra.compiler, ...asked, ...extra.warnings],
        ...[...folders].flatMap((folder) => [hasAngles ? "-idirafter" : "-iquote", folder]),
        ...["-idirafter", `${runtime}/c/include`, system.noCaret],
        ...named(units.filter((file) => file === program.entry || !file.isProvided)),
      ],
    };
  }
  return {
    files: withOwnMacros(files, program),
    asWritten,
    portability: features,
    build: (setting) => [
      ...build(setting),
      ...system.quickLinker(toolPath(setting.tools, "compiler"), `${setting.runtime}/c`, isPlain),
    ],
    buildWithSanitizers: (setting) => [...build(setting), ...SANITIZERS],
    warn: (setting) => compile(setting, WARNING_FLAGS),
    run: (setting) => [`${setting.program}/${system.executable}`],
    env: (setting) => ({
      ...system.env?.(setting),
      ASAN_OPTIONS: "detect_leaks=0:allocator_may_return_null=1:handle_abort=1",
      // The stream that emits read events cannot be read as wide characters.
      ...(readsWide && { GABARITO_READ_EVENTS: "0" }),
    }),
  };
}

/** Flags that are tried only after the usual ones, and only if the source has a word that may need them. */
interface Fallback {
  words: RegExp;
  flags: string[];
}

function recipesFor(usual: string[], fallbacks: Fallback[]): Language["recipes"] {
  return (program) => {
    const { spare, data = [] } = program;
    // A file such as `list.tpp` was taken for data, because the source names it.
    const included = new Set(data.length > 0 ? program.files.flatMap(includedNames) : []);
    const files = [...program.files, ...data.filter((file) => included.has(nameOf(file)))];
    const rest = spare.filter((file) => !hasMain(file));
    const { setsStandard } = extraFlags(program);
    const helpful = fallbacks
      .filter(({ flags }) => !(setsStandard && flags[0]?.startsWith("-std=")))
      .filter(({ words }) => files.some((file) => words.test(codeOf(file))));
    const triesNoCommons = cSystem().losesCommons && usual.includes("-fcommon");
    return [
      ...(triesNoCommons ? [recipe(program, files, [...usual, "-fno-common"])] : []),
      recipe(program, files, usual),
      ...(rest.length > 0 ? [recipe(program, [...files, ...rest], usual)] : []),
      ...(helpful.length > 0
        ? [recipe(program, files, [...usual, ...helpful.flatMap(({ flags }) => flags)])]
        : []),
    ];
  };
}

const native = {
  companions: HEADERS,
  shim: C_SHIM,
  startup: 0,
  entries: (files) => files.filter(hasMain),
  links,
  isPlatformDependent: (files) => files.some(discardsLines),
  readsByWord: (files) => files.some((file) => /\bscanf(_s)?\s*\(|\bcin\s*>>/.test(codeOf(file))),
  hasSanitizers: true,
  fillsUnset: true,
  outOfMemory: /std::bad_alloc/,
  shortenLog: (log) => withGnuLinkErrors(log).replace(UNKNOWN_FLAG, ""),
  explainBuild: (log, files) => firstCompilerError(withGnuLinkErrors(log), files),
  explainCrash: explainNativeCrash,
  explainWarnings: tellingWarnings,
  missingLibrary: missingNativeLibrary,
} satisfies Partial<Language>;

export const c: Language = {
  ...native,
  id: "c",
  name: "C",
  extensions: [".c"],
  tools: { compiler: C_COMPILER },
  recipes: recipesFor(LENIENT_C, [
    { words: /\b(bool|true|nullptr)\b/, flags: ["-std=gnu2x", "-include", "stdbool.h"] },
  ]),
  sample: {
    path: "sample.c",
    text: '#include <stdio.h>\nint main(void) { puts("ok"); return 0; }\n',
  },
};

export const cpp: Language = {
  ...native,
  id: "cpp",
  name: "C++",
  extensions: [".cpp", ".cc", ".cxx"],
  tools: { compiler: compiler(["g++", "c++"], "clang++") },
  recipes: recipesFor(LENIENT_CPP, [
    {
      words: /\b(contains|ranges|starts_with|ends_with|concept|span|erase_if|format|numbers)\b|<=>/,
      flags: ["-std=gnu++2a"],
    },
    // Which headers come along with others differs between compilers.
    ...Object.entries({
      algorithm: /\b(sort|find|reverse|count|remove|transform|m(?:in|ax)_element)(?:_if)?\s*\(/,
      cstdint: /\bu?int\d+_t\b/,
      climits: /\bU?(?:INT|L?LONG)_M(?:IN|AX)\b/,
      limits: /\bnumeric_limits\b/,
      cmath: /\b(pow|sqrt|round|floor|ceil|fabs)\s*\(/,
      cstring: /\b(str(?:len|n?cmp|n?cpy|n?cat|chr|str|tok)|mem(?:set|cpy))\s*\(/,
    }).map(([header, words]) => ({ words, flags: ["-include", header] })),
  ]),
  sample: { path: "sample.cpp", text: '#include <iostream>\nint main() { std::cout << "ok"; }\n' },
};
