import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { csvIn, folder, gabarito, ROOT, read, write } from "./support.ts";

// Release 0.1.0 wrote or accepted everything in this folder, and users hold files like these.
// Never record or grade it again to make a test pass.
const RELEASED = join(ROOT, "test/released");

/** A copy of the stored files, and a way to run commands in it. */
function copy() {
  const cwd = folder();
  cpSync(RELEASED, cwd, { recursive: true });
  return { cwd, run: (command) => gabarito(command.split(" "), { cwd }) };
}

/** Stored JSON, in which only the fields that describe the machine may have another value. */
const stored = (path) =>
  JSON.parse(read(RELEASED, path), (key, value) =>
    ["protection", "runner"].includes(key) ? expect.any(String) : value,
  );

test("released goldens are current", async () => {
  const { exitCode, stdout, stderr } = await copy().run("record caixa --check --format json");
  expect(exitCode, stdout + stderr).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ new: [], changed: [], restamped: [], removed: [] });
});

test.each([
  ["right", 0],
  ["wrong", 1],
])("a released pack checks the %s program as it did", async (name, status) => {
  const { exitCode, stdout, stderr } = await copy().run(
    `check pack.zip class/submissions/${name}.py --format json`,
  );
  expect(exitCode, stdout + stderr).toBe(status);
  expect(JSON.parse(stdout)).toMatchObject(stored(`checks/${name}.json`));
});

test("a regrade into released results keeps every field, mark and grade", async () => {
  const { cwd, run } = copy();
  const { exitCode, stdout, stderr } = await run("grade caixa class/class.yaml");
  expect(exitCode, stderr).toBe(0);
  expect(stdout).toContain("results.json");
  const results = JSON.parse(read(cwd, "class/results/results.json"));
  expect(results).toMatchObject(stored("class/results/results.json"));
  expect(results.changes ?? []).toEqual([]);
  expect(csvIn(cwd, "class/results/grades.csv")).toMatchObject(
    csvIn(RELEASED, "class/results/grades.csv"),
  );
  expect(read(cwd, "class/results/marks.yaml")).toBe(read(RELEASED, "class/results/marks.yaml"));
});

// Results that were ignored would also report no change, so this shows that they are read.
test("new work is compared with released results, and its old mark is held", async () => {
  const { cwd, run } = copy();
  write(cwd, { "class/submissions/wrong.py": read(cwd, "class/submissions/right.py") });
  const { exitCode, stderr } = await run("grade caixa class/class.yaml");
  expect(exitCode, stderr).toBe(0);
  const { changes, submissions } = JSON.parse(read(cwd, "class/results/results.json"));
  expect(changes).toMatchObject([{ id: "wrong", before: 5, after: 9 }]);
  expect(submissions.find(({ id }) => id === "wrong").final).toBe(false);
});
