import { expect, test } from "vitest";
import { mutantsOf } from "./mutations.ts";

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
