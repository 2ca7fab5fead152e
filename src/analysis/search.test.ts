import { expect, test } from "vitest";
import { READY_MADE_RULES, type SourceRule } from "../model/source-rule.ts";
import { PARSED_LANGUAGES } from "./languages.ts";
import { ruleProblem, searchSource } from "./search.ts";

async function search(rule: SourceRule, language: string, text: string) {
  const [matches] = await searchSource([rule], language, [{ path: "a", text }]);
  return matches;
}

test("citations are in source order, trimmed and capped", async () => {
  const text = `\uFEFF# é\r\n  \r\na = {}  # ${"x".repeat(300)}\r\n${"b = dict()\n".repeat(300)}`;
  const found = (await search("dictionary", "python", text))?.found ?? [];
  expect(found).toHaveLength(200);
  expect(found[0]?.code).toHaveLength(200);
  expect(found[1]).toEqual({ file: "a", line: 4, code: "b = dict()" });
});

test("a run of line comments is one, and comments beside code are each one", async () => {
  const text = "// um\n// dois\n\n// três\nint a; // quatro\nint b; // cinco\n";
  const matches = await search("comments", "c", text);
  expect(matches?.found.map(({ line }) => line)).toEqual([1, 4, 5, 6]);
});

test.each([
  ["c", "printf($$$)", 'void f() { printf("a"); printf("%d", 1); puts("printf()"); }', 2],
  ["c", "gets($A)", "void f() { if (gets(s)) gets(t); }", 2],
  ["c", "malloc($N)", "void f() { int *p = malloc(4); }", 1],
  ["c", "goto $L", "void f() { goto fim; }", 1],
  ["c", "while ($C) { $$$ }", "void f() { while (1) { g(); } }", 1],
  ["c", "gets($A)", "void f() {\n#if 0\ngets(s);\n#else\ngets(t);\n#endif\n}", 1],
  ["cpp", "sort($$$)", "void f() { std::sort(a, b); sort(a, b); }", 2],
  ["cpp", "std::cout << $X", "void f() { cout << 1; std::cout << 2; }", 2],
  ["cpp", "std::vector<$T>", "vector<int> a; std::vector<int> b;", 2],
  ["java", "System.out.println($$$)", "class A { void f() { System.out.println(1); } }", 1],
  ["java", "System.out", "class A { void f() { System.out.println(1); } }", 1],
  ["java", "ArrayList", "class A { ArrayList<A> v; }", 1],
  ["python", "eval($X)", "x = eval(input())", 1],
  ["python", "import $M", "import os", 1],
  ["javascript", "$V.sort($$$)", "v.sort();", 1],
  ["typescript", "Set<$T>", "let s: Set<number>;", 1],
])("in %s, %s matches as an instructor means it", async (language, pattern, text, count) => {
  const matches = await search({ [language]: { pattern } }, language, text);
  expect(matches?.found).toHaveLength(count);
  expect(matches?.doubt).toBeUndefined();
});

test("a full config has its patterns read in context too", async () => {
  const c = {
    rule: { matches: "call", inside: { kind: "for_statement", stopBy: "end" } },
    utils: { call: { pattern: "$F($A)" } },
    constraints: { F: { regex: "^gets$" } },
  };
  const matches = await search({ c }, "c", "void f() { gets(a); for (;;) { gets(b); puts(b); } }");
  expect(matches?.found).toHaveLength(1);
});

test("a match inside a macro is a lookalike", async () => {
  const matches = await search({ c: { pattern: "gets($A)" } }, "c", "#define LE(s) gets(s)\n");
  expect(matches).toMatchObject({ found: [], doubt: { kind: "lookalike", at: { line: 1 } } });
});

test.each([
  ["cpp", { c: { pattern: "f($A)" } }, undefined],
  ["typescript", { javascript: { pattern: "f($A)" } }, undefined],
  ["typescript", { javascript: { kind: "jsx_element" } }, "no-rule"],
  ["c", { cpp: { pattern: "f($A)" } }, "no-rule"],
])("%s with the rule %j has the doubt %s", async (language, rule, doubt) => {
  expect((await search(rule, language, "x = f(1);"))?.doubt?.kind).toBe(doubt);
});

test.each([
  [{ kind: "for_statement" }, undefined],
  [{ kind: "loop" }, /`loop` is invalid/],
  [{ patern: "f()" }, /^unknown field `patern`/],
  [{ pattern: "f(" }, /brackets/],
  [{ kind: "identifier", regex: "(" }, /^regex parse error.*unclosed group$/],
  [{ rule: { matches: "x" } }, /`x` is not defined/],
  [{}, /./],
])("the problem with %j is %s", async (rule, expected) => {
  expect(await ruleProblem("c", rule)).toEqual(expected && expect.stringMatching(expected));
});

const PATHOLOGICAL = {
  "a huge file": "x = 1;\n".repeat(50_000),
  "deep brackets": `x = ${"(".repeat(20_000)}1${")".repeat(20_000)};`,
  "a long sum": `x = ${"1+".repeat(30_000)}1;`,
  "a long else-if chain": `void f() { ${"if (a) b(); else ".repeat(3000)} c(); }`,
  "comments that never close": "/* ".repeat(3000),
  "lines with no code": `def f():\n  x = 1\n${"# a\n".repeat(5000)}  y = 1`,
};

test.each(PARSED_LANGUAGES.flatMap((id) => Object.keys(PATHOLOGICAL).map((name) => [id, name])))(
  "%s leaves %s unparsed",
  async (language, name) => {
    const text = PATHOLOGICAL[name as keyof typeof PATHOLOGICAL];
    expect((await search("recursion", language, text))?.doubt).toEqual({
      kind: "unparsed",
      file: "a",
    });
  },
);

test("a skipped file does not hide what the others hold", async () => {
  const perRule = await searchSource([...READY_MADE_RULES], "python", [
    { path: "big.py", text: PATHOLOGICAL["a huge file"] },
    { path: "main.py", text: "d = {}" },
  ]);
  expect(perRule[0]).toEqual({
    found: [{ file: "main.py", line: 1, code: "d = {}" }],
    doubt: { kind: "unparsed", file: "big.py" },
  });
});
