import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { type BuildOptions, build, type Metafile } from "esbuild";
import { execaNode } from "execa";
import { BUILD_HASH_FILE, hashOfTree } from "../src/support/build-hash.ts";
import { writeFaultyFixtures } from "./faulty-fixtures.ts";
import { precompile } from "./precompile.ts";
import { isUpToDate, markUpToDate } from "./up-to-date.ts";
import { BROWSERS, WEB_BUNDLES } from "./web-bundles.ts";

const common = {
  bundle: true,
  format: "esm",
  platform: "node",
  target: "node20",
  outdir: "dist",
} as const;

const REQUIRE =
  'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);';

/** The bundle copies these packages' code, so it must carry their licences. */
function licencesOf(inputs: string[]): string {
  const packages = new Set(
    inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
  );
  return [...packages]
    .sort()
    .map((folder) => {
      const { name, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
      const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
      return `# ${name}\n\n${file ? readFileSync(join(folder, file), "utf8") : license}`;
    })
    .join("\n\n");
}

/** Users would download such a package twice, and only the bundled copy would run. */
function assertNoDependencyIsBundled(inputs: string[]): void {
  const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  const both = Object.keys(dependencies).filter((name) =>
    inputs.some((path) => path.includes(`node_modules/${name}/`)),
  );
  if (both.length > 0)
    throw new Error(`Move these to devDependencies, or make them external: ${both.join(", ")}`);
}

writeFaultyFixtures("fixtures");
if (isUpToDate()) process.exit();
rmSync("dist", { recursive: true, force: true });
const types = execaNode("node_modules/typescript/bin/tsc", ["-p", "tsconfig.types.json"], {
  stdio: "inherit",
  nodeOptions: [],
  ipc: false,
});

const grader = {
  ...common,
  minifySyntax: true,
  minifyWhitespace: true,
  metafile: true,
  external: ["esbuild", "@ast-grep/*", "fast-check"],
  // Otherwise a pattern with \p{L} becomes a call that builds it again each time that it is used.
  supported: { "regexp-unicode-property-escapes": true },
} satisfies BuildOptions;

/**
 * Few commands need these large libraries. Each is a bundle of its own, so that the other commands
 * do not spend time on reading it.
 */
const SELDOM_USED = ["chokidar", "execa", "htmlparser2", "markdown-it", "xmlbuilder2"];

// The commands take a default export to be all of `module.exports`, so CommonJS builds are
// preferred.
const { resolve } = createRequire(import.meta.url);

const seldomUsed = {
  ...grader,
  entryPoints: Object.fromEntries(SELDOM_USED.map((name) => [name, resolve(name)])),
  format: "cjs",
  outExtension: { ".js": ".cjs" },
} satisfies BuildOptions;

/** The commands are one function, which src/cli/start.ts compiles and calls. */
const commands = {
  ...grader,
  entryPoints: { commands: "src/cli/main.ts" },
  format: "cjs",
  outExtension: { ".js": ".cjs" },
  supported: { ...grader.supported, "dynamic-import": false },
  define: { "import.meta.url": "bundleUrl" },
  banner: { js: '(function (require, bundleUrl, outerImport) { "use strict";' },
  footer: { js: "})" },
  plugins: [
    {
      name: "outer-import",
      setup: (own) =>
        own.onLoad({ filter: /import-url\.ts$/ }, () => ({
          contents: "export const importUrl = outerImport;",
        })),
    },
    {
      name: "seldom-used",
      setup: (own) =>
        own.onResolve({ filter: new RegExp(`^(${SELDOM_USED.join("|")})$`) }, ({ path }) => ({
          path: `./${path}.cjs`,
          external: true,
        })),
    },
  ],
} satisfies BuildOptions;

/** Node's own modules load sooner with `require`, since an import also loads their lazy parts. */
const start = {
  ...grader,
  entryPoints: { cli: "src/cli/start.ts" },
  format: "cjs",
  define: { "import.meta.url": "bundleUrl" },
  banner: { js: `${REQUIRE} const bundleUrl = import.meta.url;` },
} satisfies BuildOptions;

const inputsOf = (built: { metafile: Metafile }[]): string[] =>
  built.flatMap(({ metafile }) => Object.keys(metafile.inputs));

const webBundles = Promise.all(WEB_BUNDLES.map((options) => build(options)));
const bundles = await Promise.all([
  build(commands),
  build(seldomUsed),
  build(start),
  build({
    ...grader,
    entryPoints: { index: "src/index.ts" },
    splitting: true,
    // Bundled CommonJS packages call require for Node's own modules.
    banner: { js: REQUIRE },
  }),
  build({
    entryPoints: { page: "src/page/main.tsx" },
    bundle: true,
    minify: true,
    metafile: true,
    target: BROWSERS,
    outdir: "dist",
  }),
  build({
    ...common,
    entryPoints: {
      kit: "src/kit/index.ts",
      "referee-worker": "src/referee/worker.ts",
      "seven-zip-worker": "src/intake/seven-zip-worker.ts",
    },
    external: ["7z-wasm"],
    metafile: true,
  }),
]);
await types;
const inputs = inputsOf(bundles);
assertNoDependencyIsBundled(inputs);
writeFileSync("dist/licences.txt", licencesOf(inputs));
writeFileSync("dist/web/licences.txt", licencesOf(inputsOf(await webBundles)));
writeFileSync(join("dist", BUILD_HASH_FILE), hashOfTree("dist"));
chmodSync("dist/cli.js", 0o755);
await precompile();
markUpToDate();
