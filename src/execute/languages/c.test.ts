import { expect, test } from "vitest";
import { LIMITS, useRunner } from "../../../test/real-runner.ts";
import { c, gradeAll, gradesOf, READ_TWO, soma } from "../../../test/support.ts";
import { programAt } from "../find-programs.ts";
import { c as language } from "./c.ts";

const load = useRunner();

test("a program that reads around its array prints the same in every run", async () => {
  const executable = await load(
    "a.c",
    c(`volatile long v[2], n; unsigned long hash = 0; scanf("%ld", &n); printf("%ld ", n);
      for (int i = -1000; i < 300; i++) hash = 31 * hash + v[i];
      printf("%lx", hash);`),
  );
  const request = { args: [], feeds: ["1\n"], atEnd: "close", limits: LIMITS };
  const [first, ...others] = await executable.execute(Array(4).fill(request));
  expect(first.turns[1].output).toMatch(/^1 \w+$/);
  expect(others).toEqual([first, first, first]);
});

test("a file is not linked for a function that the main file defines itself", () => {
  const [main, ...others] = Object.entries({
    "main.c": "int ask(void) { return 1; } int main(void) { return ask() + show(); }",
    "ask.c": "int ask(void) { return 2; }",
    "show.c": "int show(void) { return 0; }",
  }).map(([path, text]) => ({ path, content: Buffer.from(text) }));
  const { files } = programAt(main, language, others);
  expect(files.map(({ path }) => path)).toEqual(["main.c", "show.c"]);
});

test("the nearest file is linked, though an older one elsewhere has a header", () => {
  const [main, ...others] = Object.entries({
    "main.c": "int main(void) { return area(); }",
    "funcs.c": "int area(void) { return 1; }",
    "old/shapes.c": "int area(void) { return 2; }",
    "old/shapes.h": "int area(void);",
  }).map(([path, text]) => ({ path, content: Buffer.from(text) }));
  const { files } = programAt(main, language, others);
  expect(files.map(({ path }) => path)).toEqual(["main.c", "funcs.c"]);
});

test.each(["", "-flto"])(
  "a program links with the maths library under the flags %j",
  async (flags) => {
    const source = c(
      `${READ_TWO} printf("Soma: %.0f\\n", a + b * pow(a, b - b));`,
      "#include <math.h>",
    );
    const root = await soma(flags ? { flags: { c: flags } } : {});
    expect(gradesOf(await gradeAll(root, { "a.c": source }))).toEqual({ a: 10 });
  },
);
