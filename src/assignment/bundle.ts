import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import type { BuildOptions } from "esbuild";
import { buildHash } from "../support/build-hash.ts";
import { openCache } from "../support/cache.ts";
import { hashOf } from "../support/hash.ts";
import { packageRoot } from "../support/package-root.ts";
import { required } from "../support/required.ts";

export interface Bundle {
  code: string;
  /** The files that the code was made from. */
  inputs: string[];
}

async function build(folder: string, options: BuildOptions): Promise<Bundle> {
  // An import would first scan the whole library for its exports.
  const esbuild: typeof import("esbuild") = createRequire(import.meta.url)("esbuild");
  const { outputFiles, metafile } = await esbuild.build({
    ...options,
    absWorkingDir: folder,
    bundle: true,
    platform: "node",
    // This drops esbuild's path comments, which would tie cache keys to the package's location.
    minifyWhitespace: true,
    logLevel: "silent",
    metafile: true,
    write: false,
  });
  const inputs = Object.keys(metafile.inputs).map((path) => resolve(folder, path));
  return { code: required(outputFiles[0], "a bundle").text, inputs };
}

/**
 * Starting esbuild takes a tenth of a `check`, so the bundles of the package's own assignments are
 * cached. Those import only the kit and their own folder. Anyone else's may depend on links and on
 * settings in other folders, which no key could cover.
 */
export async function bundleOf(folder: string, options: BuildOptions): Promise<Bundle> {
  if (dirname(folder) !== join(packageRoot, "specs")) return build(folder, options);
  const sources = readdirSync(folder)
    .filter((name) => name.endsWith(".ts"))
    .flatMap((name) => [name, readFileSync(join(folder, name))]);
  const key = hashOf("bundle", buildHash(), folder, options, ...sources);
  const cache = openCache();
  const stored = cache.get<Bundle>(key);
  if (stored) return stored;
  const bundle = await build(folder, options);
  cache.put(key, bundle);
  cache.close();
  return bundle;
}
