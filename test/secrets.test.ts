import { join } from "node:path";
import { expect, test } from "vitest";
import { CI_FORMATS, CLASS_CI_FORMATS } from "../src/model/formats.ts";
import { readTree } from "../src/support/files.ts";
import { LANGUAGES } from "../src/support/language.ts";
import { assignment, folder, gabarito, read, unzip } from "./support.ts";

const MARKER = /jabuticaba/i;
const root = await assignment(
  {
    scenarios: {
      publico: { stdin: ["caju"] },
      errado: { stdin: ["jabuticaba"], args: ["jabuticaba"], hidden: true },
      quebra: { stdin: ["jabuticaba!"], hidden: true },
    },
  },
  { "gritar.py": "print(input().upper())" },
);
const PROGRAM = `import sys
line = input()
if line == "caju": print("CAJU")
else:
    print("li", line, sys.argv[1:])
    print(line, file=sys.stderr)
    if "!" in line: raise ValueError(line)
`;
const submission = folder({ "a.py": PROGRAM });
const textIn = (path) =>
  readTree(path)
    .map((file) => `${file.path}\n${file.content}`)
    .join("\n");

/** All that the command gives a student. */
async function check(...args) {
  const files = folder();
  const env = { GITHUB_STEP_SUMMARY: join(files, "summary"), GITHUB_OUTPUT: join(files, "output") };
  const { all, exitCode } = await gabarito(["check", root, submission, ...args], {
    env,
    all: true,
  });
  return { exitCode, text: `${all}\n${textIn(files)}` };
}

test("the marker is there to be leaked", async () => {
  const { text } = await check("--show-hidden", "--format", "github");
  expect(text).toContain("li jabuticaba ['jabuticaba']");
  expect(text).toContain("ValueError: jabuticaba!");
});

test.each(["text", "json", ...CI_FORMATS])("check --format %s keeps it", async (format) => {
  const runs = await Promise.all(
    LANGUAGES.map((lang) => check("--format", format, "--lang", lang)),
  );
  for (const { exitCode, text } of runs) {
    expect([exitCode, text]).toEqual([1, expect.stringContaining("quebra")]);
    expect(text).not.toMatch(MARKER);
  }
});

test("--scenario keeps it", async () => {
  const runs = await Promise.all([
    check("--scenario", "errado", "--lang", "pt-BR"),
    check("--scenario", "quebra", "--format", "json"),
    check("--scenario", "publico"),
  ]);
  expect(runs.map(({ exitCode }) => exitCode)).toEqual([2, 2, 0]);
  for (const { text } of runs) expect(text).not.toMatch(MARKER);
});

test.each(CLASS_CI_FORMATS.map((format, index) => [format, LANGUAGES[index]]))(
  "grade keeps it out of %s and of feedback in %s",
  async (format, lang) => {
    const out = folder();
    const moodle = folder({ "Ana_101_assignsubmission_file/a.py": PROGRAM });
    const args = ["--out", out, "--format", format, "--lang", lang];
    const { stdout } = await gabarito(["grade", root, moodle, ...args]);
    const upload = readTree(out).find(({ path }) => path.endsWith(".zip"));
    const zipped = Object.values(await unzip(join(out, upload.path))).join();
    expect(read(out, "results.json")).toMatch(MARKER);
    for (const text of [stdout, textIn(join(out, "feedback")), zipped]) {
      expect(text).toContain("quebra");
      expect(text).not.toMatch(MARKER);
    }
  },
);

test("a students' pack does not hold it, as a folder or as a ZIP", async () => {
  const [pack, archive] = [folder(), join(folder(), "pack.zip")];
  await Promise.all([pack, archive].map((out) => gabarito(["pack", root, "--out", out])));
  for (const text of [textIn(pack), JSON.stringify(await unzip(archive))]) {
    expect(text).toContain("CAJU");
    expect(text).not.toMatch(MARKER);
  }
});

test("a view that chokes on a hidden scenario's output keeps it", async () => {
  const choking = await assignment(
    {
      view: "json",
      scenarios: { a: { stdin: ["1"] }, b: { stdin: ["jabuticaba"], hidden: true } },
    },
    {
      "ref.py": "print(len(input()))",
      "views.ts":
        "export const json = (lines) => lines.map((text, line) => ({ line, meaning: String(JSON.parse(text)) }));",
    },
  );
  const checking = (...flags) =>
    gabarito(
      ["check", choking, folder({ "a.py": "print(input())" }), "--format", "json", ...flags],
      { all: true },
    );
  expect((await checking("--show-hidden")).all).toMatch(MARKER);
  expect(await checking()).toMatchObject({ exitCode: 2, all: expect.not.stringMatching(MARKER) });
});

test("a program that can keep files has nothing hidden to show in a public scenario", async () => {
  const hiddenFirst = await assignment(
    { scenarios: { a: { stdin: ["jabuticaba"], hidden: true }, b: { stdin: ["caju"] } } },
    { "gritar.py": "print(input().upper())" },
  );
  const hoarder =
    "import os\nf = open(os.path.dirname(__file__) + '/kept', 'a+')\nf.write(input())\nf.seek(0)\nprint(f.read())";
  const { stdout } = await gabarito(
    ["check", hiddenFirst, folder({ "a.py": hoarder }), "--jobs", "1"],
    { env: { GABARITO_RUNNER: "plain" } },
  );
  expect(stdout).toMatch(/CAJU +│ caju/);
  expect(stdout).not.toMatch(MARKER);
});
