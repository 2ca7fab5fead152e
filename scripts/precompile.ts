import { chmodSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { execaNode } from "execa";
import { PRECOMPILED_FOLDER } from "../src/support/cache.ts";
import { writeTree } from "../src/support/files.ts";
import { temporaryFolder } from "../src/support/temporary.ts";

const EXAMPLE = {
  "double/spec.yaml": `title: Double
reference: double.c
scenarios: { one: { stdin: ["1"] }, two: { stdin: ["2"] } }`,
  "double/double.c": `#include <stdio.h>
int main(void) { int n; printf("Number: "); scanf("%d", &n); printf("Double: %d\\n", 2 * n); }`,
  "class/one.c": `#include <stdio.h>
int main(void) { int n; printf("n? "); scanf("%d", &n); printf("Double: %d\\n", n + n); }`,
  "class/two.py": "print('Double:', int(input('n? ')) ** 2)",
};

/**
 * Runs the usual commands once, and keeps what they compile of Gabarito's own code. Otherwise every
 * command that starts with an empty cache would have to compile it.
 */
export async function precompile(): Promise<void> {
  rmSync(PRECOMPILED_FOLDER, { recursive: true, force: true });
  const cwd = temporaryFolder();
  const files = Object.entries(EXAMPLE);
  writeTree(
    cwd,
    files.map(([path, text]) => ({ path, content: Buffer.from(text) })),
  );
  // A machine may lack a compiler. That is no failure of the build, and `doctor` reports it.
  const run = (...args: string[]) =>
    execaNode(join(process.cwd(), "dist/cli.js"), [...args, "--no-cache"], {
      env: { GABARITO_CACHE_DIR: PRECOMPILED_FOLDER },
      ...{ cwd, nodeOptions: [], ipc: false, reject: false },
    });
  await run("record", "double");
  await Promise.all([run("check", "double", "class/two.py"), run("grade", "double", "class")]);
  // A cache is private, but this one is for every user of the installation.
  for (const name of ["", ...readdirSync(PRECOMPILED_FOLDER)])
    chmodSync(join(PRECOMPILED_FOLDER, name), 0o755);
}
