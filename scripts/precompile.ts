import { chmodSync, copyFileSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { execaNode } from "execa";
import { PRECOMPILED_FOLDER } from "../src/support/cache.ts";
import { temporaryFolder } from "../src/support/temporary.ts";

const ASSIGNMENT = "batalha-naval-simples";

/** A machine may lack a compiler. That is no failure of the build, and `doctor` reports it. */
const run = (...args: string[]) =>
  execaNode("dist/cli.js", [...args, "--no-cache"], {
    env: { GABARITO_CACHE_DIR: PRECOMPILED_FOLDER },
    ...{ nodeOptions: [], ipc: false, reject: false },
  });

/**
 * Runs `check` and `grade` once, and keeps what they compile of Gabarito's own code. A job in CI
 * always starts with an empty cache, and would otherwise compile that each time.
 */
export async function precompile(): Promise<void> {
  rmSync(PRECOMPILED_FOLDER, { recursive: true, force: true });
  const students = temporaryFolder();
  for (const name of ["correto-c.c", "correto-python.py"])
    copyFileSync(join("fixtures", ASSIGNMENT, name), join(students, name));
  await Promise.all([
    run("check", "campo-minado", "fixtures/campo-minado/correto-c.c"),
    run("grade", ASSIGNMENT, students, "--out", temporaryFolder()),
  ]);
  // A cache is private, but this one is for every user of the installation.
  for (const name of ["", ...readdirSync(PRECOMPILED_FOLDER)])
    chmodSync(join(PRECOMPILED_FOLDER, name), 0o755);
}
