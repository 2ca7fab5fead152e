import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, read } from "./support.ts";

const SHARED = ["model", "messages", "support"];
const MAY_IMPORT = Object.fromEntries(
  read(ROOT, "docs/architecture.md")
    .split("\n")
    .filter((line) => line.startsWith("| `src/"))
    .map((line) => line.split("|").map((cell) => cell.match(/(?<=`(src\/)?)[\w.]+(?=`)/g) ?? []))
    .flatMap(([, folders, , allowed]) => folders.map((name) => [name, allowed])),
);

const sourcesIn = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((path) => /\.tsx?$/.test(path) && !path.endsWith(".test.ts"))
    .map((path) => ({ path, text: read(ROOT, folder, path) }));

/** Each import as the importer's top folder, and the imported top folder or package. */
const importsIn = (folder) =>
  sourcesIn(folder).flatMap(({ path, text }) =>
    Array.from(
      text.matchAll(/(?:^(?:import|export|\}).* from |import\()"([^"]+)"/gm),
      ([, target]) => ({
        path,
        from: path.split("/")[0],
        isLocal: target.startsWith("."),
        to: target.startsWith(".") ? join(dirname(path), target).split("/")[0] : target,
      }),
    ),
  );

test("imports in src run one way", () => {
  const local = importsIn("src").filter(({ isLocal }) => isLocal);
  expect(local.length).toBeGreaterThan(100);
  expect(
    local.filter(({ from, to }) => ![from, ...SHARED, ...MAY_IMPORT[from]].includes(to)),
  ).toEqual([]);
});

test("only run/ starts processes, and judge/ and report/ do no I/O", () => {
  const packages = importsIn("src").filter(({ isLocal }) => !isLocal);
  expect(
    new Set(packages.filter(({ to }) => /execa|child_process/.test(to)).map(({ from }) => from)),
  ).toEqual(new Set(["run"]));
  expect(
    packages.filter(({ from, to }) => ["judge", "report"].includes(from) && to.startsWith("node:")),
  ).toEqual([]);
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
  const names = new RegExp(
    [...readdirSync(join(ROOT, "specs")), "batalha", "xadrez", "minesweeper", "battleship"].join(
      "|",
    ),
    "i",
  );
  expect(
    sourcesIn("src")
      .filter(({ text }) => names.test(text))
      .map(({ path }) => path),
  ).toEqual([]);
});
