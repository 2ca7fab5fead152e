import { renameSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, gabarito, SOMA, soma, write } from "../../test/support.ts";

test.each([
  ["a file that an editor replaces", "ep.py"],
  ["a folder", "."],
])("check --watch follows %s", async (_, path) => {
  const cwd = folder({ "ep.py": "print(1)" });
  const watching = gabarito(["check", await soma(), path, "--watch"], { cwd });
  const grades = [];
  for await (const line of watching) {
    if (!line.startsWith("Grade:")) continue;
    if (grades.push(line) === 2) watching.kill("SIGINT");
    else
      renameSync(join(write(cwd, { ".new": SOMA.files["soma.py"] }), ".new"), join(cwd, "ep.py"));
  }
  expect(grades).toEqual(["Grade: 0 / 10", "Grade: 10 / 10"]);
});
