import { delimiter } from "node:path";
import { say } from "../../messages/index.ts";
import { required } from "../../support/required.ts";
import type { SourceFile } from "../../support/source-file.ts";
import type { Tool } from "../native/tools.ts";
import type { Language, Recipe } from "./language.ts";
import { toolPath } from "./language.ts";
import {
  asArgument,
  captures,
  codeOnly,
  firstCompilerError,
  locate,
  rewriteCode,
  stemOf,
  textOf,
} from "./source-text.ts";

const jdkTool = (name: string, flagPrefix: string): Tool => ({
  names: [name],
  install: () => say.machine.apt({ name: "default-jdk-headless" }),
  unwrap: {
    args: [`${flagPrefix}-XshowSettings:properties`, "-version"],
    read: (output) => /java\.home = (.+)/.exec(output)?.[1]?.concat(`/bin/${name}`),
  },
});

const JAVAC = jdkTool("javac", "-J");
/** The JVM starts threads for one processor, so the process limit means the same on any machine. */
const LEAN_JVM = [
  "-XX:+UseSerialGC",
  "-XX:-UsePerfData",
  "-XX:ActiveProcessorCount=1",
  "-Xshare:auto",
];
const UTF8 = ["file", "stdin", "stdout", "stderr"].map((stream) => `-D${stream}.encoding=UTF-8`);
const QUICK_JAVAC = [...LEAN_JVM, "-XX:TieredStopAtLevel=1", "-Xmx768m"].map((flag) => `-J${flag}`);
/** The share of the memory limit that is left for the heap once the JVM has taken its own. */
const HEAP_SHARE = 0.8;

const TYPE = String.raw`\b(?:class|interface|enum|record)\s+([\p{L}_$][\p{L}\w$]*)`;
const MAIN = String.raw`\bvoid\s+main\s*\(\s*(?:\)|(?:final\s+)?String\b)`;
const PINNED = "gabaritoruntime.Pinned";
const DRAWS = "gabaritoruntime.Draws";
const LOCAL_RANDOM = "gabaritoruntime.ThreadLocalRandom";
/** The rest of a constructor's arguments, unless the body of an anonymous class follows them. */
const ARGUMENTS_END = String.raw`(?:[^()]|\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))*\)(?!\s*\{)`;

const CONSOLE_COMMAND =
  /(?<=(?:ProcessBuilder|\.exec)\s*\(\s*)(?:"cmd(?:\.exe)?", ?"\/c", ?)?"(?:cmd \/c )?(?:cls|clear|pause)"/gi;

/** Rewrites that redirect sleeps, clock readings and random draws to the shim in runtime/java. */
const SHIM_REWRITES: [pattern: RegExp, replacement: string, unlessDeclared?: string][] = [
  [
    /(?:\bjava\.lang\.|(?<![\w.]))Thread\s*\.(?:currentThread\(\)\s*\.)?sleep\s*\(/g,
    `${PINNED}.sleep(`,
  ],
  [/((?:\bjava\.util\.concurrent\.)?\bTimeUnit\.[A-Z]+)\.sleep\s*\(/g, `${PINNED}.sleep($1, `],
  [/(?:\bjava\.lang\.|(?<![\w.]))System\.(currentTimeMillis|nanoTime)\s*\(/g, `${PINNED}.$1(`],
  [/(?:\bjava\.lang\.|(?<![\w.]))Math\.random\s*\(/g, `${PINNED}.random(`, "Math"],
  [/(?:\bjava\.util\.|(?<![\w.]))Collections\.shuffle\s*\(/g, `${PINNED}.shuffle(`, "Collections"],
  [/\bnew\s+((?:java\.util\.)?Random)\s*\(\s*\)/g, `new $1(${PINNED}.seed())`, "Random"],
  [
    new RegExp(String.raw`\bnew\s+((?:java\.util\.)?Random)\s*\((?=${ARGUMENTS_END})`, "g"),
    `${DRAWS}.random($1.class, `,
    "Random",
  ],
  [
    /\bnew\s+((?:java\.security\.)?SecureRandom)\s*\(\s*\)(?!\s*\{)/g,
    `${DRAWS}.secureRandom($1.class)`,
    "SecureRandom",
  ],
  [/\bjava\.util\.concurrent\.ThreadLocalRandom\b/g, LOCAL_RANDOM],
  [
    /\bimport\s+java\.util\.concurrent\.\*\s*;/g,
    `import java.util.concurrent.*; import ${LOCAL_RANDOM};`,
    "ThreadLocalRandom",
  ],
  [/\bnew\s+((?:java\.util\.)?Date)\s*\(\s*\)/g, `new $1(${PINNED}.currentTimeMillis())`, "Date"],
  [/\b(Local(?:Date|Time|DateTime)|Instant|Year)\.now\s*\(\s*\)/g, `$1.now(${PINNED}.clock())`],
];

const codeOf = (file: SourceFile): string => codeOnly(textOf(file));
const typesIn = (file: SourceFile): string[] => captures(codeOf(file), new RegExp(TYPE, "gu"));

/** Finds the name that javac requires the file to have, and the class that holds `main`. */
function outline(file: SourceFile) {
  const code = codeOf(file);
  const enclosing: (string | undefined)[] = [];
  let declared: string | undefined;
  let publicType: string | undefined;
  let mainClass: string | undefined;
  const parts = new RegExp(
    String.raw`(public\s+(?:(?:final|abstract|sealed)\s+)*)?(?<!\.)${TYPE}|${MAIN}|[{}]`,
    "gu",
  );
  for (const [token, isPublic, type] of code.matchAll(parts)) {
    if (token === "{") enclosing.push(declared);
    else if (token === "}") enclosing.pop();
    else if (!type) mainClass ??= enclosing.filter(Boolean).join("$");
    else if (isPublic && enclosing.length === 0) publicType ??= type;
    declared = type;
  }
  const name = publicType ?? stemOf(file.path);
  const prefix = /^\s*package\s+([^\s;]+)/m.exec(code)?.[1]?.concat(".") ?? "";
  return { name, mainClass: prefix + (mainClass || name) };
}

/** Each file gets a folder of its own, so that renaming it cannot collide with another. */
function stage(file: SourceFile, index: number, declared: string[]): SourceFile {
  const text = SHIM_REWRITES.filter(([, , unless]) => !unless || !declared.includes(unless)).reduce(
    (source, [pattern, replacement]) => rewriteCode(source, pattern, replacement),
    textOf(file).replace(CONSOLE_COMMAND, process.platform === "win32" ? "$&" : '"true"'),
  );
  return { path: `${index}/${outline(file).name}.java`, content: Buffer.from(text) };
}

function recipe(entry: SourceFile, sources: SourceFile[]): Recipe {
  const declared = sources.flatMap(typesIn);
  const files = sources.map((file, index) => stage(file, index, declared));
  return {
    files,
    build: ({ tools, runtime }) => [
      ...[toolPath(tools, "javac"), ...QUICK_JAVAC, "-J-Duser.language=en", "-encoding", "UTF-8"],
      ...["-proc:none", "-nowarn", "-Xmaxerrs", "5", "-cp", `${runtime}/java`, "-d", "."],
      ...files.map(({ path }) => asArgument(path)),
    ],
    run: ({ tools, runtime, program, scratch, limits }) => [
      ...[toolPath(tools, "java"), ...LEAN_JVM, ...UTF8, "-Duser.language=en", "-Duser.country=US"],
      ...[`-Xmx${Math.max(Math.floor(limits.memory * HEAP_SHARE), 16)}m`, "-Xms16m", "-Xss8m"],
      ...[`-Djava.io.tmpdir=${scratch}`, "-cp", `${runtime}/java${delimiter}${program}`],
      ...["gabaritoruntime.Launcher", outline(entry).mainClass],
    ],
  };
}

/** Restores the student's file names in a log, since a file may have been renamed for javac. */
function asSubmitted(log: string, files: SourceFile[]): string {
  const byStagedName = new Map(files.map((file) => [`${outline(file).name}.java`, file.path]));
  return log.replace(
    /(?:^\.\/\d+\/|(?<=\())([^:()\n]+\.java)(?=:\d)/gm,
    (staged, name: string) => byStagedName.get(name) ?? staged,
  );
}

export const java: Language = {
  id: "java",
  name: "Java",
  extensions: [".java"],
  companions: [],
  tools: { javac: JAVAC, java: jdkTool("java", "") },
  shim: {
    folder: "java",
    tool: JAVAC,
    compile: (sources, output) => ({
      args: [...QUICK_JAVAC, "-proc:none", "-d", output, ...sources],
    }),
  },
  startup: 2,
  entries: (files) => files.filter((file) => new RegExp(MAIN).test(codeOf(file))),
  links: (file) => ({
    needs: captures(codeOf(file), /[\p{L}_$][\p{L}\w$]*/gu),
    provides: typesIn(file),
  }),
  recipes: ({ entry, files, spare }) => [
    recipe(entry, files),
    ...(spare.length > 0 ? [recipe(entry, [...files, ...spare])] : []),
  ],
  readsByWord: (files) =>
    files.some((file) => /\.next(Int|Long|Double)?\s*\(\s*\)/.test(codeOf(file))),
  crash: /Exception in thread "main"/,
  outOfMemory: /java\.lang\.OutOfMemoryError/,
  explainBuild(log, files) {
    const named = log.replace(
      /cannot find symbol(\n.*\n.*\n\s*symbol:\s+(.+))/,
      "cannot find $2$1",
    );
    return firstCompilerError(asSubmitted(named, files), files);
  },
  explainCrash(stderr, files) {
    const thrown = /Exception in thread "main" (?:[a-z]\w*\.)*(.+)([\s\S]*)/.exec(stderr);
    if (!thrown) return undefined;
    const message = required(thrown[1], "an exception's message");
    const frames = asSubmitted(required(thrown[2], "a stack trace"), files).matchAll(
      /^\s+at (?!java\.|jdk\.|gabaritoruntime\.)[^(]*\((?<file>.+):(?<line>\d+)\)/gm,
    );
    return locate({ kind: "exception", message }, frames, files);
  },
  sample: {
    path: "Sample.java",
    text: 'class Sample { public static void main(String[] a) { System.out.println("ok"); } }\n',
  },
};
