import { createRequire } from "node:module";
import { join } from "node:path";
import { say } from "../../messages/index.ts";
import { packageRoot } from "../../support/package-root.ts";
import { stemOf } from "../../support/paths.ts";
import { required } from "../../support/required.ts";
import type { SourceFile } from "../../support/source-file.ts";
import { currentSystem } from "../../support/system.ts";
import type { Tool } from "../native/tools.ts";
import type { Language, Program, Recipe, RunSetting } from "./language.ts";
import { toolPath } from "./language.ts";
import { isOrMisspells } from "./libraries.ts";
import { asArgument, asUtf8, captures, locate, scriptEntries, textOf } from "./source-text.ts";

const NODE: Tool = {
  names: [process.execPath],
  install: say.machine.installNode,
  // Some builds of Node, such as conda's and Homebrew's, need shared libraries beside them.
  standalone: !Object.entries({ ...process.config.variables }).some(
    ([name, value]) => name.startsWith("node_shared") && String(value) === "true",
  ),
};

/** Finds esbuild's own executable, so that a submission's imports are resolved in the sandbox. */
function esbuildPaths(): string[] {
  const file = process.platform === "win32" ? "esbuild.exe" : "bin/esbuild";
  try {
    const library = createRequire(join(packageRoot, "package.json")).resolve("esbuild");
    return [createRequire(library).resolve(`@esbuild/${process.platform}-${process.arch}/${file}`)];
  } catch {
    return ["esbuild"];
  }
}

const ESBUILD: Tool = {
  get names() {
    return esbuildPaths();
  },
  install: say.machine.reinstall,
  standalone: true,
};

/** Stops Node's search for a package type, so that each file's syntax decides its module format. */
const PACKAGE: SourceFile = { path: "package.json", content: Buffer.from("{}") };
const REQUIRE_IN_MODULES =
  'import { createRequire as gabaritoRequire } from "node:module"; const require = gabaritoRequire(import.meta.url);';
const STACK_FRAME =
  /(?:^|\(|at (?:async )?)(?:file:\/\/)?(?<file>[^()\n]+?):(?<line>\d+)(?::\d+\)?)?$/gm;

/** How much of each megabyte of stack V8 may use. It must stop before the system's limit does. */
const STACK_KILOBYTES = 960;
/** Node's stack on Windows has a fixed size, in megabytes. */
const WINDOWS_STACK = 8;

const stackKilobytes = (megabytes: number): number =>
  Math.floor(
    (currentSystem() === "windows" ? Math.min(megabytes, WINDOWS_STACK) : megabytes) *
      STACK_KILOBYTES,
  );

const importsOf = (file: SourceFile): string[] =>
  captures(textOf(file), /(?:from|require\s*\(|import\s*\(?)\s*["'](\.[^"'\n]*)["']/g).map(stemOf);

export const runNode = (
  { tools, runtime, program, limits, epoch }: RunSetting,
  script: string,
  flags: string[] = [],
) => [
  ...[toolPath(tools, "node"), ...flags, "--no-warnings", `--random-seed=${epoch}`],
  // The memory reducer's timer would make a waiting program look busy.
  ...["--no-memory-reducer", `--max-old-space-size=${Math.ceil(limits.memory)}`],
  ...(limits.stack ? [`--stack-size=${stackKilobytes(limits.stack)}`] : []),
  ...["--require", `${runtime}/node/preload.cjs`, `${program}/${script}`],
];

const staged = ({ files, spare }: Program): SourceFile[] => [
  ...[...files, ...spare].map(asUtf8),
  PACKAGE,
];

function bundle(program: Program, format: "cjs" | "esm"): Recipe {
  const output = format === "cjs" ? "program.out.cjs" : "program.out.mjs";
  return {
    files: staged(program),
    build: ({ tools }) => [
      ...[
        toolPath(tools, "esbuild"),
        asArgument(program.entry.path),
        "--bundle",
        "--platform=node",
      ],
      ...[
        `--format=${format}`,
        `--outfile=${output}`,
        "--sourcemap=inline",
        "--sources-content=false",
      ],
      ...["--log-level=error", "--color=false", "--log-override:empty-import-meta=error"],
      ...(format === "esm" ? [`--banner:js=${REQUIRE_IN_MODULES}`] : []),
    ],
    run: (setting) => runNode(setting, output, ["--enable-source-maps"]),
  };
}

function explain(kind: "compiler" | "exception"): Language["explainBuild"] {
  return (stderr, files) => {
    const message = /^\w*Error\b.*/m.exec(stderr)?.[0];
    return message ? locate({ kind, message }, stderr.matchAll(STACK_FRAME), files) : undefined;
  };
}

/** A browser has these, and so do some online editors. */
const FROM_BROWSER = /^ReferenceError: (prompt|alert|confirm|document|window) is not defined/m;

function missingLibrary(log: string): string | undefined {
  const [, fromBrowser] = FROM_BROWSER.exec(log) ?? [];
  if (fromBrowser) return fromBrowser;
  const [name] = captures(
    log,
    /(?:Cannot find (?:module|package)|Could not resolve) ["']([\w@][^"':\n]*)["']/g,
  );
  return name && !isOrMisspells(name, ["readline"]) ? name : undefined;
}

const onNode = {
  companions: [],
  shim: { folder: "node", tool: NODE },
  startup: 1,
  entries: (files) =>
    scriptEntries(
      files.filter(({ path }) => !/\.(d|config)\.\w+$/.test(path)),
      importsOf,
      /require\.main\s*===?|import\.meta\.main/,
    ),
  links: (file) => ({ needs: importsOf(file), provides: [stemOf(file.path)] }),
  crash: /^Node\.js v\d+/m,
  outOfMemory: /heap out of memory|Array buffer allocation failed/,
  explainCrash: explain("exception"),
  missingLibrary,
} satisfies Partial<Language>;

export const javascript: Language = {
  ...onNode,
  id: "javascript",
  name: "JavaScript",
  extensions: [".js", ".mjs", ".cjs"],
  tools: { node: NODE },
  recipes: (program) => [
    {
      files: staged(program),
      build: ({ tools }) => [
        toolPath(tools, "node"),
        "--no-warnings",
        "--check",
        asArgument(program.entry.path),
      ],
      run: (setting) => runNode(setting, program.entry.path),
    },
  ],
  explainBuild: explain("compiler"),
  sample: { path: "sample.js", text: 'console.log("ok");\n' },
};

export const typescript: Language = {
  ...onNode,
  id: "typescript",
  name: "TypeScript",
  extensions: [".ts", ".mts", ".cts"],
  tools: { node: NODE, esbuild: ESBUILD },
  // CommonJS starts sooner, but has no top-level await.
  recipes: (program) => [bundle(program, "cjs"), bundle(program, "esm")],
  explainBuild(log, files) {
    const errors = log.matchAll(/\[ERROR\] (?<message>.+)\s+(?<file>.+?):(?<line>\d+):\d+:/g);
    for (const error of errors) {
      const message = required(error.groups?.message, "an error's message");
      if (!/"cjs" output format/.test(message))
        return locate({ kind: "compiler", message }, [error], files);
    }
    return undefined;
  },
  sample: { path: "sample.ts", text: 'const word: string = "ok";\nconsole.log(word);\n' },
};
