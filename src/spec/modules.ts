import { existsSync } from "node:fs";
import { join } from "node:path";
import type { BuildOptions } from "esbuild";
import type { View } from "../kit/index.ts";
import { Fault, messageOf } from "../support/fault.ts";
import { codeRoot, displayPath } from "../support/paths.ts";

const ownModule = (built: string, source: string): string =>
  [join(codeRoot, built), join(codeRoot, source)].find(existsSync) ?? "";

/** The instructor's TypeScript is bundled with this very kit, so its folder needs no node_modules. */
async function bundled<Loaded>(
  folder: string,
  name: string,
  options: BuildOptions,
  load: (code: string) => Loaded | Promise<Loaded>,
): Promise<Loaded | undefined> {
  const file = join(folder, name);
  if (!existsSync(file)) return undefined;
  const { build } = await import("esbuild");
  try {
    const { outputFiles } = await build({
      ...options,
      absWorkingDir: folder,
      alias: { "gabarito/kit": ownModule("kit.js", "kit/index.ts") },
      bundle: true,
      platform: "node",
      // The comments that name each source would tie cache keys to where the package lies.
      minifyWhitespace: true,
      logLevel: "silent",
      write: false,
    });
    return await load(outputFiles[0]?.text ?? "");
  } catch (error) {
    throw new Fault(`${displayPath(file)} cannot be loaded: ${messageOf(error)}`);
  }
}

export const loadViews = (folder: string) =>
  bundled(folder, "views.ts", { entryPoints: ["./views.ts"], format: "esm" }, async (code) => {
    const exports = await import(
      /* @vite-ignore */ `data:text/javascript;base64,${Buffer.from(code).toString("base64")}`
    );
    const views = Object.entries(exports).filter(
      (entry): entry is [string, View] => typeof entry[1] === "function",
    );
    return { code, views: new Map(views) };
  });

/** A script that runs the referee in a worker thread. */
export function bundleReferee(folder: string): Promise<string | undefined> {
  const server = JSON.stringify(ownModule("serve.js", "kit/serve.ts"));
  const contents = `import { serve } from ${server}; import referee from "./referee.ts"; serve(referee);`;
  return bundled(
    folder,
    "referee.ts",
    { stdin: { contents, resolveDir: folder }, format: "cjs" },
    String,
  );
}
