import { existsSync, renameSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, gabarito, read, SOMA, soma, write } from "../../test/support.ts";

test.each(["c", "typescript"])("init writes a sound assignment in %s", async (reference) => {
  const cwd = folder();
  await gabarito(["init", "novo", "--reference", reference, "--lang", "pt-BR"], { cwd });
  expect((await gabarito(["verify", "novo"], { cwd })).exitCode).toBe(0);
  expect(await gabarito(["init", "novo"], { cwd })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("not empty"),
  });
});

test("record shows how a golden changed, and --check writes nothing", async () => {
  const root = await soma();
  const golden = read(root, "golden/negativos.txt");
  expect((await gabarito(["record", root, "--check"])).exitCode).toBe(0);
  write(root, { "soma.py": SOMA.files["soma.py"].replace("a + b", "abs(a + b)") });
  const { exitCode, stdout } = await gabarito(["record", root, "--check"]);
  expect([exitCode, read(root, "golden/negativos.txt")]).toEqual([1, golden]);
  expect(stdout).toMatch(/changed: negativos\n.*> -4 1\n +- +Soma: -3\n +\+ +Soma: 3/s);
});

test("play --save keeps the lines that were read, and puts the spec back if they cannot be recorded", async () => {
  const root = await soma();
  const spec = `# Nota.\r\n${read(root, "spec.yaml").replaceAll("\n", "\r\n")}`;
  write(root, { "spec.yaml": spec });
  const crashed = await gabarito(["play", root, "--save", "ruim"], { input: "x y\n" });
  expect([crashed.exitCode, read(root, "spec.yaml")]).toEqual([2, spec]);
  expect(crashed.stderr).toContain('stdin: ["x y"]');

  const played = await gabarito(["play", root, "--save", "novo", "--hidden", "-1"], {
    input: "007 1\nsobra\n",
  });
  expect(played.stdout).toBe("Soma: 8");
  expect(read(root, "spec.yaml")).toBe(
    `${spec}  novo:\r\n    args: ["-1"]\r\n    stdin: ["007 1"]\r\n    hidden: true\r\n`,
  );
  expect(existsSync(join(root, "golden/novo.txt"))).toBe(true);
  expect((await gabarito(["play", root, "--save", "Novo"])).stderr).toContain("already has");
  write(root, { "soma.py": "print(0)" });
  expect((await gabarito(["play", root, "--save", "outro"])).stderr).toContain(
    "older than the reference",
  );
});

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

test("--min-grade sets the passing mark", async () => {
  const [root, work] = [
    await soma(),
    folder({ "a.py": SOMA.files["soma.py"].replace("a + b", "abs(a + b)") }),
  ];
  const statusAt = async (mark) =>
    (await gabarito(["check", root, work, "--min-grade", mark])).exitCode;
  expect(await Promise.all(["6,67", "6.68", "sete"].map(statusAt))).toEqual([0, 1, 2]);
});
