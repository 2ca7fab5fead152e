import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { say } from "../../messages/index.ts";
import type { WebToolchain } from "../../model/web-pack.ts";
import { Fault } from "../../support/fault.ts";
import { readTree } from "../../support/files.ts";
import { packageRoot } from "../../support/package-root.ts";
import { isWithin } from "../../support/paths.ts";
import type { SourceFile } from "../../support/source-file.ts";
import { textFile } from "../../support/source-file.ts";
import { manifestIn } from "../manifest.ts";
import { functionBody } from "./scripts.ts";

interface Contents {
  name: string;
  /** The source of a module that exports what the toolchain's worker uses. */
  script(folder: string): string;
  /** The package's files that the script fetches. */
  files: string[];
  workers: string[];
  /** The folders of runtime/ that its programs need. */
  runtime: string[];
}

const CONTENTS: Record<WebToolchain, Contents> = {
  clang: {
    name: "@yowasp/clang",
    script: (folder) =>
      `${readFileSync(join(folder, "gen/bundle.js"), "utf8")}\nexport { WriteStream };`,
    files: ["gen/llvm-resources.tar", ...["", 2, 3, 4].map((part) => `gen/llvm.core${part}.wasm`)],
    workers: ["clang", "wasi"],
    runtime: ["c", "web/c"],
  },
  python: {
    name: "pyodide",
    script: () => `export { loadPyodide } from "./pyodide.mjs";
      export { default as createModule } from "./pyodide.asm.mjs";`,
    files: ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"],
    workers: ["python"],
    runtime: ["python", "web/python"],
  },
  node: {
    name: "esbuild-wasm",
    script: () => 'export * from "./esm/browser.js";',
    files: ["esbuild.wasm"],
    workers: ["esbuild", "node"],
    runtime: ["node"],
  },
};

/** The workers rely on a toolchain's insides, so only the version that we name will do. */
const wanted = ({ name }: Contents): string =>
  `${name}@${manifestIn(packageRoot).peerDependencies[name]}`;

function folderOf(contents: Contents): string | undefined {
  const { name } = contents;
  return [packageRoot, process.cwd()]
    .flatMap((start) => createRequire(join(start, "package.json")).resolve.paths(name) ?? [])
    .map((modules) => join(modules, name))
    .find(
      (folder) =>
        existsSync(join(folder, "package.json")) &&
        `${name}@${manifestIn(folder).version}` === wanted(contents),
    );
}

/** Throws, with the command that installs them, if any of the toolchains is missing. */
export function requireInstalled(toolchains: WebToolchain[]): void {
  const missing = toolchains.map((one) => CONTENTS[one]).filter((one) => !folderOf(one));
  if (missing.length === 0) return;
  const scope = isWithin(packageRoot, process.cwd()) ? [] : ["--global"];
  const command = ["npm", "install", ...scope, ...missing.map(wanted)].join(" ");
  throw new Fault(say.web.pack.notInstalled({ names: missing.map(({ name }) => name), command }));
}

export const workerScript = (name: string): SourceFile => ({
  path: `${name}-worker.js`,
  content: readFileSync(join(packageRoot, "dist", "web", `${name}-worker.js`)),
});

/** The files that a page needs for one toolchain, under the names by which its workers ask for them. */
export async function toolchainFiles(toolchain: WebToolchain): Promise<SourceFile[]> {
  const contents = CONTENTS[toolchain];
  const folder = folderOf(contents) ?? "";
  const runtime = contents.runtime
    .flatMap((part) => readTree(join(packageRoot, "runtime"), `${part}/`))
    .filter(({ path }) => !path.includes("__pycache__"))
    .map(({ path, content }) => [path, content.toString()]);
  return [
    textFile(`${toolchain}.js`, await functionBody(contents.script(folder), folder)),
    textFile(`${toolchain}-runtime.json`, JSON.stringify(Object.fromEntries(runtime))),
    ...contents.workers.map(workerScript),
    ...contents.files.map((path) => ({
      path: path.replace(/.*\//, ""),
      content: readFileSync(join(folder, path)),
    })),
  ];
}

/** The package and version of each toolchain, which a page that copies them must credit. */
export const creditsOf = (toolchains: WebToolchain[]): string[] =>
  toolchains.map((one) => wanted(CONTENTS[one]));
