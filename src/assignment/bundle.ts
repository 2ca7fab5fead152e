import { statSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import type { BuildOptions } from "esbuild";
import { buildHash } from "../support/build-hash.ts";
import { openCache } from "../support/cache.ts";
import { isPresent, readIfFile } from "../support/files.ts";
import { hashOf } from "../support/hash.ts";
import { required } from "../support/required.ts";

export interface Bundle {
  code: string;
  /** The files that the code was made from. */
  inputs: string[];
}

/** A file that was saved this recently may have changed while esbuild read it. */
const SETTLING_MS = 3000;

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
  return { code: required(outputFiles[0], "a bundle").text, inputs: inputs.filter(isPresent) };
}

const hashOfInputs = ({ inputs }: Bundle): string => hashOf(...inputs.map(readIfFile));

/** Starting esbuild takes a tenth of a `check`, so a bundle is kept until one of its files changes. */
export async function bundleOf(folder: string, options: BuildOptions): Promise<Bundle> {
  const cache = openCache();
  const settings = ["tsconfig.json", "package.json"].map((name) => readIfFile(join(folder, name)));
  const key = hashOf("bundle", buildHash(), folder, options, ...settings);
  const stored = cache.get<{ bundle: Bundle; hash: string }>(key);
  if (stored && stored.hash === hashOfInputs(stored.bundle)) return stored.bundle;

  const settled = Date.now() - SETTLING_MS;
  const bundle = await build(folder, options);
  const hash = hashOfInputs(bundle);
  if (bundle.inputs.every((path) => statSync(path).ctimeMs < settled)) {
    cache.put(key, { bundle, hash });
    cache.close();
  }
  return bundle;
}
