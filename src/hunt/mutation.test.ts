import { expect, test } from "vitest";
import { assignment, gabarito, typing, write } from "../../test/support.ts";
import { mutantsOf } from "../analysis/mutations.ts";
import { readHarmlessEntries } from "../assignment/harmless-mutants.ts";
import { loadSpec } from "../assignment/load.ts";
import { bundledIds, locateAssignment } from "../assignment/locate.ts";
import { loadReference } from "../assignment/reference.ts";

test.each([
  [
    "typescript",
    'const ação: 1 = f("é😀");\nif (a < 2) g();',
    [
      "if (true) g();",
      "if (false) g();",
      "if (a <= 2) g();",
      "if (a >= 2) g();",
      "if (a < 3) g();",
      "if (a < 2) ;",
    ],
  ],
  [
    "python",
    '"""Olá."""\nx = a if b and c else 0.5',
    [
      "pass",
      "x = a if True else 0.5",
      "x = a if False else 0.5",
      "x = a if b or c else 0.5",
      "x = a if b and c else 1.5",
    ],
  ],
  [
    "c",
    "void f() {\nwhile (a != b) break; }",
    ["while (0) break; }", "while (a == b) break; }", "while (a != b) ; }"],
  ],
])("the mutants of some %s", async (language, source, lines) => {
  const mutants = await mutantsOf(language, "a", source);
  expect(mutants.map(({ text }) => text.split("\n")[1])).toEqual(lines);
  expect(new Set(mutants.map(({ line }) => line))).toEqual(new Set([2]));
});

async function mutate(root, ...flags) {
  const { stdout, exitCode } = await gabarito([
    "verify",
    root,
    "--mutate",
    "--games",
    "16",
    "--format",
    "json",
    ...flags,
  ]);
  return { exitCode, ...JSON.parse(stdout).assignments[0].checks.at(-1) };
}

test.each([
  [
    "a.py",
    "import sys\nn = 0\nfor line in sys.stdin:\n    n += int(line)\n    print('cheio' if n >= 3 else 'cabe')",
    5,
  ],
  [
    "a.c",
    `#include <stdio.h>\nint main(void) { int n = 0, x;\nfor (; ~scanf("%d", &x);) { n += x;\nputs(n >= 3 ? "cheio" : "cabe"); } }`,
    4,
  ],
])(
  "a boundary that no scenario of %s meets is found, and the scenario offered catches it",
  async (name, source, line) => {
    const root = await assignment(
      { scenarios: typing({ pouco: ["1", "1"], muito: ["2", "2"] }) },
      { [name]: source },
    );
    const weak = await mutate(root, "--save", "limite");
    expect(weak).toMatchObject({
      exitCode: 1,
      survivors: expect.arrayContaining([
        expect.objectContaining({ file: name, line, after: "n > 3", game: expect.anything() }),
      ]),
    });
    expect(await mutate(root)).toMatchObject({ exitCode: 0, percent: 100, survivors: [] });
  },
);

test("an excuse takes a survivor out of the count, unless it is for another version", async () => {
  const root = await assignment(
    { scenarios: typing({ a: ["1"], b: ["2"] }) },
    { "a.py": "unused = True\nprint(int(input()) * 3)" },
  );
  expect(await mutate(root)).toMatchObject({ exitCode: 1, survivors: [{ line: 1 }, { line: 1 }] });
  const excuses = "harmless: [{ reason: Nothing reads it., at: a.py:1 }]";
  expect(await mutate(write(root, { "mutants.yaml": excuses }))).toMatchObject({
    exitCode: 0,
    harmless: 2,
  });
  write(root, { "mutants.yaml": `reference: 0\n${excuses}` });
  expect((await gabarito(["verify", root, "--mutate"])).stderr).toContain(
    "the reference has changed",
  );
});

test.each(bundledIds())("the excuses of %s are for today's reference", async (id) => {
  const { spec } = await loadSpec(await locateAssignment(id));
  expect(readHarmlessEntries(spec, (await loadReference(spec)).hash).length).toBeGreaterThan(0);
});
