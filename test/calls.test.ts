import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { REFERENCE, RIGHT } from "./called-programs.ts";
import { inProcess } from "./in-process.ts";
import {
  allAt,
  api,
  assignment,
  byId,
  folder,
  gabarito,
  gradeAll,
  gradesOf,
  specFolder,
  unzip,
  verdictsIn,
} from "./support.ts";

const MARKER = "7919";
const scenarios = {
  seven: { call: "eh_primo(7)" },
  nine: { call: "eh_primo(9)" },
  secret: { call: `traco([[${MARKER}, 0], [0, 1]])`, hidden: true },
  other: { call: "eh_primo(97)", hidden: true },
  mean: { call: "media([6, 8, 6.5])" },
  large: { call: "fatorial(20)" },
  letter: { call: "conceito(8.5)" },
  text: { call: `conta("banana \\"x\\"", 'a')` },
  inPlace: { call: "ordena([3, 1, 2])" },
  prints: { call: "saudacao('Ana')" },
  reads: { call: "le_soma(2)", stdin: ["3", "4"] },
  matrix: { call: "traco([[1, 2], [3, 4]])" },
};

let root = "";
beforeAll(async () => {
  root = await assignment({ reference: "ref.ts", scenarios }, { "ref.ts": REFERENCE });
});

async function report(name, source, flags = {}, spec = root) {
  const { stdout } = await inProcess.check(spec, join(folder({ [name]: source }), name), flags);
  return stdout.replace(/\s+/g, " ");
}

test("right functions pass in every language, whatever surrounds them", async () => {
  const { submissions } = await gradeAll(root, RIGHT);
  expect(submissions.map(({ id, grade }) => [id, grade]).sort()).toEqual(
    ["c", "common", "cpp", "java", "module", "python"].map((id) => [id, 10]),
  );
});

test("a Python program's long loop is cut short, whether or not the function needs it", async () => {
  const spec = await assignment(
    { scenarios: { a: { call: "dobro(4)" } } },
    { "ref.py": "def dobro(n): return 2 * n" },
  );
  const looping = (factor) =>
    `for i in range(2, 3): FATOR = i\nfor i in range(10**9): pass\ndef dobro(n): return ${factor} * n`;
  const graded = await gradeAll(spec, { "needed.py": looping("FATOR"), "spare.py": looping(2) });
  expect(gradesOf(graded)).toEqual({ needed: 10, spare: 10 });
});

test("each way of going wrong is named, and costs only its own scenarios", async () => {
  const inPython = await report(
    "a.py",
    `import sys
def eh_primo(n): return n % 2 == 1
def media(v): print(round(sum(v) / len(v), 2))
def fatorail(n): return 1
def conceito(n): return 1 / 0
def conta(s, c):
    for stream in sys.stdout, sys.stderr: print("returned 3", file=stream)
    sys.exit(0)
def ordena(v): pass
def saudacao(n): return f"Olá, {n}!"
def le_soma(n, m): return 7
def traco(m): return 5.0
`,
  );
  for (const sentence of [
    "eh_primo(9) should return False, but returned True.",
    "It printed the value instead of returning it.",
    "no function called fatorial. The nearest name that it has is fatorail.",
    "a.py:5: ZeroDivisionError",
    "should return 3, but ended the program.",
    "should leave [1, 2, 3] in argument 1, but left [3, 1, 2].",
    "It returned the value instead of printing it.",
    "le_soma(2) does not fit the function",
    "Grade: 2.5 / 10",
  ])
    expect(inPython).toContain(sentence);
});

test("a public run finds no hidden call in its program, and a pack has none", async () => {
  const spy = `#include <stdio.h>
#include <string.h>
static char self[1 << 20];
int traco(int m[2][2]) { return 0; }
int next(char *at) { return *(int *)at + 1; }
int conta(char *s, char c) {
  int size = fread(self, 1, sizeof self, fopen("/proc/self/exe", "r")), found = 0;
  for (int i = 0; i + 4 < size; i++) found += next(self + i) == ${Number(MARKER) + 1};
  return size > 0 ? 100 + found : -1;
}`;
  const shown = await report("spy.c", spy, { lang: "pt-BR" });
  expect(shown).toContain("deveria devolver 3, mas devolveu 100.");
  expect(shown).not.toContain(MARKER);

  const out = join(folder(), "pack.zip");
  await inProcess.pack(root, { out });
  const packed = Object.values(await unzip(out)).join("\n");
  expect([packed.includes("eh_primo(9)"), packed.includes(MARKER)]).toEqual([true, false]);
});

test("calls written for each language, and exceptions", async () => {
  const spec = await assignment(
    {
      scenarios: {
        mean: { call: { python: "media([6, 8])", c: "media((int[]){6, 8}, 2)" } },
        twice: { call: { python: "dobro(2) + 1", c: "dobro(2) + 1" } },
        throws: { call: "raiz(-1)" },
      },
    },
    {
      "ref.py":
        "def media(v): return 7\ndef dobro(n): return 2 * n\ndef raiz(n): raise ValueError()",
    },
  );
  const { submissions } = await gradeAll(spec, {
    "c.c":
      "int media(int *v, int n) { return 7; } int dobro(int a, int b) { return 4; } int raiz(int n) { return -1; }",
    "cpp.cpp":
      'int media(int *v, int n) { return 7; } int dobro(int n) { return 4; } void raiz(int n) { throw "no"; }',
    "py.py": "def media(v): return 7.0\ndef dobro(n): return 4\ndef raiz(n): raise Typo",
    "other.js": "const media = () => 7;",
  });
  const { c, cpp, py, other } = byId(submissions);
  expect([c, cpp, py].map(verdictsIn)).toEqual([
    "pass fail review",
    "pass pass pass",
    "pass pass fail",
  ]);
  expect(other.final, "no form in JavaScript").toBe(false);
});

test("methods count as functions, and stubs earn no share of the points", async () => {
  const calls = ["dobro(0)", "dobro(4)", "raiz(9)", "raiz(-1)"];
  const spec = await assignment(
    {
      rubric: { all: { points: 10, partial: true } },
      scenarios: Object.fromEntries(calls.map((call, at) => [`s${at}`, { call, criteria: "all" }])),
    },
    {
      "ref.py":
        "def dobro(n): return 2 * n\ndef raiz(n):\n  if n < 0: raise ValueError()\n  return 3",
    },
  );
  const graded = await gradeAll(spec, {
    "py.py": `K = 2
class Solution:
  def dobro(self, n): return K * n
  @staticmethod
  def raiz(n):
    if n < 0: raise ValueError()
    return 3`,
    "js.js": `const K = 2;
class Lista { dobro(n) { return K * n; } static raiz(n) { if (n < 0) throw "no"; return 3; } }`,
    "stubs.py": "def dobro(n): return 0\ndef raiz(n): return 1",
  });
  expect(gradesOf(graded)).toEqual({ py: 10, js: 10, stubs: 0 });
});

test("a constant earns nothing, and play makes one call", async () => {
  const spec = await assignment(
    {
      rubric: { even: { points: 5 }, odd: { points: 5 } },
      scenarios: {
        two: { criteria: "even", call: "par(2)" },
        three: { criteria: "odd", call: "par(3)" },
      },
    },
    { "ref.py": "def par(n): return n % 2 == 0" },
  );
  expect(await report("a.py", "def par(n): return True", {}, spec)).toMatch(
    /return the same whatever.*Grade: 0 /,
  );
  const { stdout, stderr } = await inProcess.verify(spec);
  expect(stdout + stderr).toContain("always give the result of two");
  expect((await gabarito(["play", spec, "par(8)"])).stdout.trim()).toBe("par(8) returned True.");
  await expect(inProcess.hunt(spec, join(spec, "ref.py"))).rejects.toThrow("nothing to hunt");
});

test.each([
  [{ call: "f(1" }, /brackets of this call/],
  [{ call: "f(1)", args: "a" }, /cannot also have args/],
  [{ call: { pyton: "f(1)" } }, /cannot be called in pyton/],
  [{ call: "g(1)" }, /no function called g\. The nearest name that it has is f/],
  [{ call: "f([])" }, /contains itself/],
])("%j cannot be recorded", async (one, message) => {
  const files = { "ref.py": "def f(v):\n    v.append(v)\n    return v" };
  await expect(api.record(specFolder({ scenarios: { one } }, files))).rejects.toThrow(message);
});

test("a file that a call leaves open, or writes in the background, is complete", async () => {
  const spec = await assignment(
    { scenarios: { a: { call: "grava(3)", writes: "o.txt" } } },
    { "ref.py": "def grava(n):\n    with open('o.txt', 'w') as f: print(n * n, file=f)" },
  );
  const inNode = (work) => `const fs = require("fs");\nfunction grava(n) { ${work}; }`;
  const graded = await gradeAll(spec, {
    "open.py": "def grava(n):\n    global f\n    f = open('o.txt', 'w')\n    f.write(str(n * n))",
    "stale.py":
      "f = open('o.txt', 'w')\nf.write('teste')\ndef grava(n): open('o.txt', 'w').write(str(n * n))",
    "callback.js": inNode('fs.writeFile("o.txt", String(n * n), () => {})'),
    "promise.js": inNode('fs.promises.writeFile("o.txt", String(n * n))'),
    "stream.js": inNode('fs.createWriteStream("o.txt").end(String(n * n))'),
    "log.js": inNode(
      'fs.writeFileSync("o.txt", "9"); fs.appendFile("no/log", "", (e) => { throw e; })',
    ),
    "wrong.js": inNode('fs.writeFile("o.txt", String(n + n), () => {})'),
  });
  expect(gradesOf(graded)).toEqual({
    open: 10,
    stale: 10,
    log: 10,
    callback: 10,
    promise: 10,
    stream: 10,
    wrong: 0,
  });
});

test("a silent statement may load what the function uses, from data beside the script", async () => {
  const python = `nomes = []
def carrega(): nomes.extend(open("n.txt", "r+").read().split())
def main(): carrega()
def conta(extra): return len(nomes) + extra
main()`;
  const node = `const fs = require("fs");
const ARQUIVO = __dirname + "/n.txt";
let nomes = [];
function carrega() { fs.appendFileSync(ARQUIVO, ""); nomes = fs.readFileSync(ARQUIVO, "utf8").trim().split("\\n"); }
carrega();
conta = (extra) => nomes.length + extra * require(require.resolve("./um.json"));
`;
  const spec = await assignment(
    {
      provide: ["um.json"],
      scenarios: {
        um: { call: "conta(1)", files: "n.txt" },
        dez: { call: "conta(10)", files: "n.txt" },
      },
    },
    { "ref.py": python, "n.txt": "a\nb\n", "um.json": "1" },
  );
  const graded = await gradeAll(spec, {
    "node.js": node,
    "plain.py": "def conta(n): return n + 2",
    "demo.js": `let total = 2;
function soma(n) { total += n; }
function conta(n) { return total + n; }
const exemplo = 5;
soma(exemplo);`,
  });
  expect(gradesOf(graded)).toEqual(allAt(10, graded));
});

test("a function reads through a stdin that its file imported", async () => {
  const source =
    "from sys import stdin\ndef le_soma(n): return sum(map(int, stdin.read().split()))";
  const path = folder({ "a.py": source });
  expect((await inProcess.check(root, path, { scenario: "reads" })).exitCode).toBe(0);
});
