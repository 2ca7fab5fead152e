/** Builds C and C++ with the commands of another system, and a compiler that runs here. */

import { cpSync, mkdtempSync, readdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execaSync } from "execa";
import { findPrograms } from "../src/execute/find-programs.ts";
import { c, cpp } from "../src/execute/languages/c.ts";
import { writeFiles } from "../src/execute/native/write-files.ts";
import { packageRoot } from "../src/support/package-root.ts";

/** Calls a function that must not wait, while this process seems to be on another system. */
export function asIfOn(platform: string, call) {
  const real = Object.getOwnPropertyDescriptor(process, "platform");
  Object.defineProperty(process, "platform", { value: platform });
  try {
    return call();
  } finally {
    Object.defineProperty(process, "platform", real);
  }
}

const newFolder = () => mkdtempSync(join(process.env.GABARITO_TEST_ROOT ?? tmpdir(), "cross-"));

/** Compiles the shim, and gives a function that builds the program among some files. */
export function crossBuilder(platform: string, compilers: { c: string; cpp?: string }) {
  const runtime = newFolder();
  const shim = join(runtime, "c");
  cpSync(join(packageRoot, "runtime/c"), shim, { recursive: true });
  const args = asIfOn(platform, () => c.shim.compile(readdirSync(shim), shim));
  execaSync(compilers.c, args, { cwd: shim });

  return (files) => {
    const [found] = findPrograms(files, [c, cpp], 1);
    const tools = { compiler: compilers[found.language.id] };
    const logs = [];
    for (const recipe of asIfOn(platform, () => found.language.recipes(found))) {
      const setting = { tools, runtime, program: newFolder() };
      writeFiles(setting.program, recipe.files);
      const [compiler, ...words] = recipe.build(setting);
      const { failed, stderr } = execaSync(compiler, words, {
        cwd: setting.program,
        reject: false,
      });
      if (!failed) return { shim, executable: recipe.run(setting)[0] };
      logs.push(stderr);
    }
    return { log: logs[0], finding: found.language.explainBuild(logs[0], files) };
  };
}
