import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { languageTable } from "../execute/languages/table.ts";
import { say } from "../messages/index.ts";
import type { Spec } from "../model/spec.ts";
import { Fault } from "../support/fault.ts";
import { readTree } from "../support/files.ts";
import { language } from "../support/language.ts";
import { packageRoot } from "../support/package-root.ts";
import { shellWord } from "../support/shell.ts";
import type { SourceFile } from "../support/source-file.ts";
import { manifestIn } from "./manifest.ts";
import type { PackedFile } from "./write.ts";

/** These are needed for any language, since the supervisor that enforces limits is written in C. */
const BASE_PACKAGES = ["ca-certificates", "curl", "xz-utils", "bubblewrap", "gcc", "libc6-dev"];
/** Ubuntu 22.04's default is JDK 11, which rejects much that students write today. */
const JDK = 25;
const LANGUAGE_PACKAGES: Record<string, string> = {
  cpp: "g++",
  python: "python3",
  java: `openjdk-${JDK}-jdk-headless`,
};

const MANIFEST = join(packageRoot, "package.json");

const jsonFile = (path: string, value: unknown): SourceFile => ({
  path,
  content: Buffer.from(`${JSON.stringify(value, null, 2)}\n`),
});
const under = (folder: string, files: SourceFile[]): SourceFile[] =>
  files.map((file) => ({ ...file, path: `${folder}/${file.path}` }));

function installedVersion(name: string): string {
  const folders = createRequire(MANIFEST).resolve.paths(name) ?? [];
  const manifest = folders.map((folder) => join(folder, name, "package.json")).find(existsSync);
  if (!manifest) throw new Fault(say.ci.notInstalled({ name }));
  return manifestIn(dirname(manifest)).version;
}

/**
 * The files of the running Gabarito, so that Gradescope grades as the instructor's machine does.
 */
function gabaritoFiles(): SourceFile[] {
  const { name, version, license, type, dependencies } = manifestIn(packageRoot);
  const pinned = Object.keys(dependencies).map((one) => [one, installedVersion(one)]);
  const manifest = { name, version, license, type, dependencies: Object.fromEntries(pinned) };
  return [
    jsonFile("package.json", manifest),
    { path: "LICENSE", content: readFileSync(join(packageRoot, "LICENSE")) },
    ...["dist", "runtime"].flatMap((folder) => readTree(packageRoot, `${folder}/`)),
  ];
}

function settingsFile(spec: Spec): SourceFile {
  const specs = spec.parts?.map((part) => part.spec) ?? [spec];
  const accepted = languageTable(spec.customLanguages).filter(({ id }) =>
    specs.some(
      ({ languages, checkers }) =>
        (languages?.includes(id) ?? true) || checkers?.some((one) => one.language === id),
    ),
  );
  const packages = accepted.flatMap(({ id, fromSpec }) =>
    fromSpec ? [] : (LANGUAGE_PACKAGES[id] ?? []),
  );
  // A Makefile may call g++ even for C.
  if (specs.some(({ build }) => build === "make")) packages.push("make", "g++");
  if (spec.criteria.some(({ inspection }) => inspection === "memory")) packages.push("valgrind");
  const commands = accepted.flatMap(({ tools, fromSpec }) => (fromSpec ? Object.keys(tools) : []));
  const lines = [
    "# The language of feedback.",
    `language=${language()}`,
    "# What setup.sh installs with apt.",
    `packages=(${[...new Set([...BASE_PACKAGES, ...packages])].join(" ")})`,
    "# What the spec's own languages run. Add their packages above.",
    `commands=(${commands.map(shellWord).join(" ")})`,
  ];
  return { path: "settings.sh", content: Buffer.from(`${lines.join("\n")}\n`) };
}

/** The autograder ZIP's files, given those of the assignment with its hidden scenarios. */
export async function autograderFiles(spec: Spec, assignment: SourceFile[]): Promise<PackedFile[]> {
  const scripts = readTree(join(packageRoot, "templates", "gradescope"));
  return [
    ...scripts.map((file) => ({ ...file, executable: true })),
    settingsFile(spec),
    jsonFile("no-grade.json", { output: say.ci.notAZero(), output_format: "text", tests: [] }),
    ...under("assignment", assignment),
    ...under("gabarito", gabaritoFiles()),
  ];
}
