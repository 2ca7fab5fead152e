import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { folder, ROOT, write } from "../../test/support.ts";
import { bundleOf } from "./bundle.ts";

test("an instructor's import is resolved anew each time", async () => {
  const root = folder({
    "views.ts": 'export { word } from "./word";',
    "word.js": 'export const word = "first";',
  });
  const codeNow = async () =>
    (await bundleOf(root, { entryPoints: ["./views.ts"], format: "esm" })).code;
  expect(await codeNow()).toContain('"first"');
  write(root, { "word.ts": 'export const word = "later";' });
  expect(await codeNow()).toContain('"later"');
});

test("the package's assignments import only files that the cache's key covers", async () => {
  const specs = join(ROOT, "specs");
  for (const id of readdirSync(specs)) {
    const own = join(specs, id);
    const names = readdirSync(own).filter((name) => /^(views|referee|generator)\.ts$/.test(name));
    const { inputs } = await bundleOf(own, {
      stdin: { contents: names.map((name) => `import "./${name}";`).join(""), resolveDir: own },
      external: ["gabarito/kit"],
    });
    const files = inputs.filter((path) => !path.endsWith("<stdin>"));
    expect(files.length).toBeGreaterThanOrEqual(Math.max(names.length, 1));
    expect(files.filter((path) => dirname(path) !== own || !path.endsWith(".ts"))).toEqual([]);
  }
});
