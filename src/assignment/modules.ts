import { existsSync } from "node:fs";
import { join } from "node:path";
import type { BuildOptions } from "esbuild";
import type { GameGenerator, View } from "../kit/index.ts";
import { say } from "../messages/index.ts";
import { Fault, messageOf } from "../support/fault.ts";
import { importUrl } from "../support/import-url.ts";
import { codeRoot } from "../support/package-root.ts";
import { displayPath } from "../support/paths.ts";
import { required } from "../support/required.ts";
import { type Bundle, bundleOf } from "./bundle.ts";

const KIT = "gabarito/kit";

const ownModule = (built: string, source: string): string =>
  required([join(codeRoot, built), join(codeRoot, source)].find(existsSync), `the module ${built}`);

/** Bundles the instructor's TypeScript with our own kit, so its folder needs no node_modules. */
async function bundled<Loaded>(
  folder: string,
  name: string,
  options: BuildOptions,
  load: (bundle: Bundle) => Loaded | Promise<Loaded>,
): Promise<Loaded | undefined> {
  const file = join(folder, name);
  if (!existsSync(file)) return undefined;
  try {
    const alias = { [KIT]: ownModule("kit.js", "kit/index.ts") };
    return await load(await bundleOf(folder, { alias, ...options }));
  } catch (error) {
    throw new Fault(say.spec.unloadable({ file: displayPath(file), reason: messageOf(error) }));
  }
}

export const SPEC_MODULES = ["views.ts", "referee.ts"] as const;

/**
 * Bundles one of a spec's modules for a pack, leaving the kit as an import. It also returns the
 * files that the bundle was made from.
 */
export const bundleForPack = (folder: string, name: (typeof SPEC_MODULES)[number]) =>
  bundled(
    folder,
    name,
    {
      entryPoints: [`./${name}`],
      format: "esm",
      alias: {},
      external: [KIT],
      banner: { js: `// Bundled for ${KIT}.` },
      charset: "utf8",
    },
    (bundle) => bundle,
  );

const imported = (code: string) =>
  importUrl(`data:text/javascript;base64,${Buffer.from(code).toString("base64")}`);

const VIEWS: BuildOptions = { entryPoints: ["./views.ts"], format: "esm" };

export const bundleViews = (folder: string) =>
  bundled(folder, "views.ts", VIEWS, ({ code }) => code);

export const loadViews = (folder: string) =>
  bundled(folder, "views.ts", VIEWS, async ({ code }) => {
    const views = Object.entries(await imported(code)).filter(
      (entry): entry is [string, View] => typeof entry[1] === "function",
    );
    return { code, views: new Map(views) };
  });

const GENERATOR_FILE = "generator.ts";

export const loadGenerator = (folder: string) =>
  bundled(
    folder,
    GENERATOR_FILE,
    { entryPoints: [`./${GENERATOR_FILE}`], format: "esm" },
    async ({ code }) => {
      const { default: generator } = await imported(code);
      if (typeof generator === "function") return generator as GameGenerator;
      throw new Fault(say.hunting.noDefaultExport());
    },
  );

/** A script that runs the referee in a worker thread. */
export function bundleReferee(folder: string): Promise<string | undefined> {
  const server = JSON.stringify(ownModule("referee-worker.js", "referee/worker.ts"));
  const contents = `import { serve } from ${server}; import referee from "./referee.ts"; serve(referee);`;
  return bundled(
    folder,
    "referee.ts",
    { stdin: { contents, resolveDir: folder }, format: "cjs" },
    ({ code }) => code,
  );
}
