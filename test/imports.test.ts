import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, read } from "./support.ts";

/** The rows of the table of folders in docs/architecture.md, from the top layer down. */
const LAYERS = read(ROOT, "docs/architecture.md")
  .split("\n")
  .filter((line) => line.startsWith("| `src/"))
  .map((line) => line.split("|").map((cell) => cell.match(/(?<=`(src\/)?)[\w.]+(?=`)/g) ?? []))
  .map(([, [name], , allowed]) => ({ name, allowed }));
const OPEN_TO_LAYERS_ABOVE = ["model", "messages", "support"];

const sourcesIn = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((path) => /\.tsx?$/.test(path) && !path.endsWith(".test.ts"))
    .map((path) => ({ path, text: read(ROOT, folder, path) }));

/** Each import, with the top folders of the importing file and of the imported file or package. */
const importsIn = (folder) =>
  sourcesIn(folder).flatMap(({ path, text }) =>
    Array.from(
      text.matchAll(/(?:^(?:import|export|\}).* from |import\()"([^"]+)"/gm),
      ([, name]) => {
        const isLocal = name.startsWith(".");
        const target = isLocal ? join(dirname(path), name) : name;
        const to = isLocal ? target.split("/")[0] : target;
        return { path, target, isLocal, from: path.split("/")[0], to };
      },
    ),
  );

const LOCAL = importsIn("src").filter(({ isLocal }) => isLocal);
const PACKAGES = importsIn("src").filter(({ isLocal }) => !isLocal);
const described = (imports) => imports.map(({ path, target }) => `${path} imports ${target}`);
const filesWith = (pattern) =>
  sourcesIn("src")
    .filter(({ text }) => pattern.test(text))
    .map(({ path }) => path);

test("the table names every folder of src", () => {
  expect(LAYERS.map(({ name }) => name).sort()).toEqual(
    readdirSync(join(ROOT, "src"))
      .filter((name) => !name.endsWith(".test.ts"))
      .sort(),
  );
});

test("a folder imports only what the table allows, and only from the rows below it", () => {
  const rowOf = (folder) => LAYERS.findIndex(({ name }) => name === folder);
  const isAllowed = ({ from, to }) =>
    from === to ||
    (rowOf(to) > rowOf(from) &&
      [...OPEN_TO_LAYERS_ABOVE, ...LAYERS[rowOf(from)].allowed].includes(to));
  expect(LOCAL.length).toBeGreaterThan(1000);
  expect(described(LOCAL.filter((one) => !isAllowed(one)))).toEqual([]);
});

test("no files import each other in a circle, even for types", () => {
  // Removing the imports at both ends of every chain, over and over, leaves only the circles.
  let left = LOCAL;
  for (let before = 0; left.length !== before; ) {
    before = left.length;
    const importers = new Set(left.map(({ path }) => path));
    const imported = new Set(left.map(({ target }) => target));
    left = left.filter(({ path, target }) => importers.has(target) && imported.has(path));
  }
  expect(described(left)).toEqual([]);
});

test("only the native runner starts processes, and only the API chooses it", () => {
  const starters = PACKAGES.filter(({ to }) => /execa|child_process/.test(to));
  expect(new Set(starters.map(({ path }) => dirname(path)))).toEqual(new Set(["execute/native"]));
  const users = LOCAL.filter(({ target }) => target.startsWith("execute/native/"));
  expect(new Set(users.map(({ from }) => from))).toEqual(new Set(["api", "execute"]));
});

test("only the command line prints, reads its arguments or exits", () => {
  // The console is used only in the text of the sample programs that test Node's toolchain.
  expect(filesWith(/\bconsole\.\w+\(/)).toEqual(["execute/languages/node.ts"]);
  const files = filesWith(/\bprocess\.(stdout|stderr|argv|exit)/);
  expect(new Set(files.map(dirname))).toEqual(new Set(["cli"]));
});

test("specs import only the kit, and references only Node", () => {
  const outside = (folder) =>
    importsIn(folder)
      .filter(({ from, to }) => to !== from)
      .map(({ to }) => to.replace(/^node:.*/, "node"));
  expect(new Set(outside("specs"))).toEqual(new Set(["gabarito/kit"]));
  expect(new Set(outside("reference"))).toEqual(new Set(["node"]));
});

test("src names no assignment", () => {
  const names = [
    ...readdirSync(join(ROOT, "specs")),
    "batalha",
    "xadrez",
    "minesweeper",
    "battleship",
  ];
  expect(filesWith(new RegExp(names.join("|"), "i"))).toEqual([]);
});
