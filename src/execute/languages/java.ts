import { delimiter } from "node:path";
import { required } from "../../support/required.ts";
import type { SourceFile } from "../../support/source-file.ts";
import { currentSystem } from "../../support/system.ts";
import { installAdvice } from "../native/install-advice.ts";
import type { Tool } from "../native/tools.ts";
import { USUAL_STACK } from "../process/deep-stack.ts";
import { collectorFor, JAVA_STARTUP, releaseOf } from "./java-collector.ts";
import { commaLocaleIn, missingPackages, newerJdkNeeded, windowClassIn } from "./java-needs.ts";
import { shimRewriter } from "./java-rewrites.ts";
import { codeOf, hasMain, outline, typesIn } from "./java-source.ts";
import type { Language, Recipe } from "./language.ts";
import { toolPath } from "./language.ts";
import { asArgument, captures, firstCompilerError, locate } from "./source-text.ts";

const jdkTool = (name: string, flagPrefix: string): Tool => ({
  names: [name],
  install: () => installAdvice("java"),
  unwrap: {
    args: [`${flagPrefix}-XshowSettings:properties`, "-version"],
    read: (output) => /java\.home = (.+)/.exec(output)?.[1]?.concat(`/bin/${name}`),
  },
});

const JAVAC = jdkTool("javac", "-J");
/** The JVM starts threads for one processor, so the process limit means the same on any machine. */
const LEAN_JVM = ["-XX:-UsePerfData", "-XX:ActiveProcessorCount=1", "-Xshare:auto"];
/** A short run ends before compiling the JDK's start-up code can pay off. */
const LATE_JIT = "-XX:CompileThresholdScaling=10";
const UTF8 = ["file", "stdin", "stdout", "stderr"].map((stream) => `-D${stream}.encoding=UTF-8`);
const QUICK_JAVAC = [...LEAN_JVM, "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-Xmx768m"].map(
  (flag) => `-J${flag}`,
);
const isForJvm = (arg: string): boolean => arg.startsWith("-J");
/**
 * Compiles `+` on strings to a StringBuilder, so that no run spends time generating code for it.
 * Each operand then becomes text before the next is evaluated, which JDK 9 to 18 otherwise get wrong.
 */
const PLAIN_CONCATENATION = "-XDstringConcat=inline";
/** The share of the memory limit that is left for the heap once the JVM has taken its own. */
const HEAP_SHARE = 0.8;

function recipe(entry: SourceFile, sources: SourceFile[], flags: string[] = []): Recipe {
  const rewrite = shimRewriter(sources);
  // Each file gets a folder of its own, so that renaming it cannot collide with another.
  const files = sources.map((file, index) => ({
    path: `${index}/${outline(file).name}.java`,
    content: Buffer.from(rewrite(file)),
  }));
  const code = files.map(codeOf).join("\n");
  return {
    files,
    build: ({ tools, runtime }) => [
      ...[toolPath(tools, "javac"), ...QUICK_JAVAC, "-J-Duser.language=en", "-encoding", "UTF-8"],
      ...["-proc:none", "-Xmaxerrs", "5", PLAIN_CONCATENATION],
      ...(flags.includes("-Werror") ? flags : ["-nowarn", ...flags]),
      ...["-cp", `${runtime}/java`, "-d", "."],
      ...files.map(({ path }) => asArgument(path)),
    ],
    run: ({ tools, runtime, program, scratch, limits }) => [
      ...[toolPath(tools, "java"), ...LEAN_JVM, LATE_JIT],
      collectorFor(releaseOf(toolPath(tools, "java")), limits, code),
      ...[...UTF8, "-Duser.language=en", "-Duser.country=US"],
      ...(currentSystem() === "windows" ? ["-Dline.separator=\n", "-Duser.timezone=UTC"] : []),
      ...[`-Xmx${Math.max(Math.floor(limits.memory * HEAP_SHARE), 16)}m`, "-Xms16m"],
      `-Xss${Math.ceil(limits.stack ?? USUAL_STACK)}m`,
      ...[`-Djava.io.tmpdir=${scratch}`, "-cp", `${runtime}/java${delimiter}${program}`],
      ...["gabaritoruntime.Launcher", outline(entry).mainClass],
    ],
  };
}

/** Restores the student's file names in a log, since a file may have been renamed for javac. */
function asSubmitted(log: string, files: SourceFile[]): string {
  const byStagedName = new Map(files.map((file) => [`${outline(file).name}.java`, file.path]));
  return log.replace(
    /(?:^\.[/\\]\d+[/\\]|(?<=\())([^:()\n]+\.java)(?=:\d)/gm,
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
    compile: (sources, output) => [
      ...QUICK_JAVAC,
      PLAIN_CONCATENATION,
      "-proc:none",
      "-d",
      output,
      ...sources,
    ],
  },
  compilerServer: ([javac = "", ...args], { runtime }) => ({
    argv: [
      javac.replace(/c$/, ""),
      ...args.filter(isForJvm).map((flag) => flag.slice(2)),
      ...["-cp", `${runtime}/java`, "gabaritoruntime.CompilerServer"],
    ],
    args: args.filter((arg) => !isForJvm(arg)),
  }),
  startup: JAVA_STARTUP,
  entries: (files) => files.filter(hasMain),
  links: (file) => ({
    needs: captures(codeOf(file), /[\p{L}_$][\p{L}\w$]*/gu),
    provides: typesIn(file),
  }),
  recipes: ({ language: { flags }, entry, files, spare }) => [
    recipe(entry, files, flags),
    ...(spare.length > 0 ? [recipe(entry, [...files, ...spare], flags)] : []),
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
  missingLibrary: (log, files) =>
    missingPackages(log, files)[0] ?? windowClassIn(log, files) ?? commaLocaleIn(log, files),
  otherToolchain: newerJdkNeeded,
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
