import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { launchChromium } from "./browser.ts";
import {
  api,
  assignment,
  c,
  folder,
  gabarito,
  java,
  PRINT_SUM,
  READ_TWO,
  ROOT,
  SOMA,
  soma,
  zip,
} from "./support.ts";
import { openWebPack } from "./web-page.ts";

/** These pages close too soon to gain from having a whole compiler checked and optimised. */
const LAZY_WASM = "--js-flags=--wasm-lazy-validation --wasm-tiering-budget=1000000000";

let browser: Awaited<ReturnType<typeof launchChromium>>;
beforeAll(async () => {
  browser = await launchChromium([LAZY_WASM]);
});
afterAll(() => browser?.close());

async function pack(root, ...flags) {
  const out = join(folder(), "conferir.html");
  const run = await gabarito(["pack", root, "--for", "web", "--out", out, ...flags]);
  expect(run.exitCode, run.stderr).toBe(0);
  return out;
}

/** The page's embedded files by name, unpacked on request. */
const assetsIn = (path) =>
  new Map(
    Array.from(
      readFileSync(path, "latin1").matchAll(/data-asset="([^"]+)">([^<]*)/g),
      ([, name, text]) => [name, () => gunzipSync(Buffer.from(text, "base64")).toString()],
    ),
  );

const verdictsOf = ({ criteria }) =>
  Object.fromEntries(criteria.map(({ id, verdict }) => [id, verdict]));
const all = ({ verdicts }) => [...new Set(Object.values(verdicts))].join();

/** Opens one page for a group of tests, since its compilers are slow to start. */
function sharedPage(make) {
  const shared = {
    check: (name, content) =>
      shared.tab.chooseFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) }),
  };
  beforeAll(async () => {
    shared.tab = await openWebPack(browser, await make());
  });
  afterEach(() => expect(shared.tab.faults).toEqual([]));
  afterAll(() => shared.tab?.close());
  return shared;
}

describe("a page for every language", () => {
  const spec = {
    ...{ view: "answers", limits: { cpu: 1, memory: 64 }, handout: "enunciado.md" },
    scenarios: { ...SOMA.spec.scenarios, grandes: { stdin: ["40 2"], feedback: "own-output" } },
  };
  const handout = "# Somar\n\n<img src=x onerror=alert(1)> ![](http://127.0.0.1:9/a.png)";
  const shared = sharedPage(async () =>
    pack(await assignment(spec, { ...SOMA.files, "enunciado.md": handout })),
  );
  const { check } = shared;
  const PYTHON = "a, b = map(int, input().split())\n";
  const NODE = 'const [a, b] = require("fs").readFileSync(0, "utf8").split(" ").map(Number);\n';

  test("shows the handout, whose text stays text", async () => {
    const { page } = shared.tab;
    expect(await page.locator("#handout").textContent()).toContain("<img src=x onerror=alert(1)>");
    expect(await page.locator("#handout h1").textContent()).toBe("Somar");
  });

  test.each([
    [
      "windows.c",
      c(
        `system("cls"); Sleep(9000); ${READ_TWO} fflush(stdin); ${PRINT_SUM} getch();`,
        "#include <conio.h>\n#include <windows.h>",
      ),
    ],
    ["long.c", c(`${READ_TWO} long big = 1L << 40; printf("Soma: %ld\\n", (a + b) * big / big);`)],
    ["vetor.c", c(`${READ_TWO} ${PRINT_SUM} v[0] = a;`, "int v[10000000];")],
    ["pausa.py", `import time\ntime.sleep(9)\n${PYTHON}print("Deu", a + b)`],
    [
      "linha.ts",
      `import { createInterface } from "node:readline/promises";
      const lines = createInterface({ input: process.stdin, output: process.stdout });
      const [a, b]: number[] = (await lines.question("? ")).split(" ").map(Number);
      console.log("Soma:", a + b);
      lines.close();`,
    ],
  ])("passes %s", async (name, source) => {
    expect((await check(name, source)).grade).toBe("Grade: 10 / 10");
  });

  test.each([
    ["errado.py", `${PYTHON}print("Soma:", a * b)`, "Your program said -4; the soma is -3."],
    ["nulo.c", c(`int *p = NULL;\n*p = 1;`), "nulo.c:6 uses a pointer that is NULL"],
    ["longe.c", c("int v[1], *p = v;\np[200000000] = 1;"), "longe.c:6 uses a pointer that leads"],
    [
      "fora.cpp",
      c("std::vector<int> v(1);\nv.at(3);", "#include <vector>"),
      "fora.cpp:6: out_of_range",
    ],
    ["ponto.c", c("int a\nreturn a;"), "ponto.c:5: expected ';'"],
    ["zero.py", `${PYTHON}print(a // 0)`, "zero.py:2: ZeroDivisionError"],
    ["nada.js", `${NODE}console.log(a.x.y);`, "nada.js:2: TypeError"],
    [
      "laco.c",
      c(`${READ_TWO} for (volatile long long i = 0; i < (a < 0 ? 2e10 : 0); i++); ${PRINT_SUM}`),
      "ran out of time on turn 1",
    ],
    ["muito.py", "for i in range(10**4): print('a' * 999)", "printed more than 1 MB"],
    ["cheio.py", "v = [bytearray(2**20) for i in range(300)]", "used more than 64 MB"],
    [
      "cheio.js",
      "const v = [];\nwhile (v.length < 60) v.push(new Array(2 ** 20).fill(0.5));",
      "used more than 64 MB",
    ],
  ])("says what is wrong with %s", async (name, source, sentence) => {
    const { text, verdicts } = await check(name, source);
    expect([verdicts.negativos, text]).toEqual(["fail", expect.stringContaining(sentence)]);
  });

  test.each([
    ["Soma.java", java("Soma", ""), "you need the gabarito command"],
    [
      "sorte.c",
      c(`${READ_TWO} printf("%d", mais(a, b));`, "int mais(int a, int b) { if (a) a += b; }"),
      'uses the value of "mais"',
    ],
    ["conta.py", "import numpy", "Your program uses numpy"],
    [
      "pega.cpp",
      c(`${READ_TWO} try { throw a; } catch (int) { ${PRINT_SUM} }`),
      "C++ exceptions cannot be caught",
    ],
  ])("does not fail %s for what a browser lacks", async (name, source, sentence) => {
    const shown = await check(name, source);
    expect([all(shown), shown.text]).toEqual(["withheld", expect.stringContaining(sentence)]);
  });

  test("shows no expected output where the spec limits feedback", async () => {
    const { text } = await check("a.py", `${PYTHON}print("Soma:", a + b - (a > 9))`);
    expect(text).toContain("Soma: 41");
    expect(text).not.toMatch(/Expected|Soma: 42/);
  });

  test("finds a program of several files in a folder and in a ZIP", async () => {
    const files = {
      "src/main.c": c(`${READ_TWO} printf("Soma: %d\\n", soma(a, b));`, '#include "../inc/s.h"'),
      "inc/s.h": "static int soma(int a, int b) { return a + b; }",
    };
    expect(all(await shared.tab.chooseFolder(folder(files)))).toBe("pass");
    expect(all(await check("entrega.zip", await zip(files)))).toBe("pass");
  });

  test("checks again, and speaks Portuguese, by keyboard", async () => {
    const { page, resultOf } = shared.tab;
    await check("a.py", SOMA.files["soma.py"]);
    await page.getByRole("button", { name: "Português" }).press("Enter");
    const again = page.getByRole("button", { name: "Conferir de novo" });
    expect((await resultOf(() => again.press("Enter"))).grade).toBe("Nota: 10 / 10");
  });
});

describe("a page with a referee and the reference", () => {
  const shared = sharedPage(() => pack("campo-minado", "--with-reference"));

  const fixtures = ["bug-sorteio-do-python.py", "bug-sorteio-e-diagonais.c", "correto-js.js"];
  test.each(fixtures)("gives %s the verdicts of check", async (name) => {
    const path = join(ROOT, "fixtures/campo-minado", name);
    const result = await api.check("campo-minado", path);
    const rules = { recursao: "withheld", struct: "withheld", "lista-ligada": "withheld" };
    expect(await shared.tab.chooseFiles(path)).toMatchObject({
      verdicts: { ...verdictsOf(result), ...rules },
      grade: `Grade: ${result.grade} / 10`,
    });
  });

  test("lets the student play", async () => {
    const play = shared.tab.page.locator("#play");
    await play.getByRole("button", { name: "Start" }).click();
    for (const line of ["a 0 0", "f"]) {
      await play.getByPlaceholder("Type a line").fill(line);
      await play.getByPlaceholder("Type a line").press("Enter");
    }
    await play.getByText("fim do jogo.").waitFor();
    expect(await play.textContent()).toContain("total de posicoes abertas: 11");
  });
});

test("a list in Python has calls, files, draws and a checker, and holds nothing hidden", async () => {
  const part = (spec) => JSON.stringify({ title: "Parte", languages: ["python"], ...spec });
  const right = {
    "dobro.py": "def dobro(n):\n    return 2 * n\n",
    "copia.py": "open('b.txt', 'w').write(open('a.txt').read().upper())\n",
    "dado.py": "import random\nprint('Saiu', random.randint(1, 6) * 10)\n",
    "divisor.py": "n = int(input())\nprint(next(d for d in range(2, n) if n % d == 0))\n",
  };
  const ids = ["dobro", "copia", "dado", "divisor"];
  const parts = Object.fromEntries(ids.map((id) => [id, { spec: id, points: 2 }]));
  const root = folder({
    "spec.yaml": JSON.stringify({ title: "Lista", parts }),
    ...Object.fromEntries(
      Object.entries(right).map(([name, text]) => [`${name.slice(0, -3)}/${name}`, text]),
    ),
    "dobro/spec.yaml": part({
      reference: "dobro.py",
      scenarios: { a: { call: "dobro(4)" }, b: { call: "dobro('jabuticaba')", hidden: true } },
    }),
    "copia/spec.yaml": part({
      reference: "copia.py",
      scenarios: {
        a: { files: { "a.txt": "caju.txt" }, writes: ["b.txt"] },
        b: { files: { "a.txt": "fruta.txt" }, writes: ["b.txt"], hidden: true },
      },
    }),
    "copia/caju.txt": "caju\n",
    "copia/fruta.txt": "jabuticaba\n",
    "dado/spec.yaml": part({
      reference: "dado.py",
      scenarios: { a: { draws: [{ pick: 2, of: 6 }] }, b: { draws: [{ pick: 5, of: 6 }] } },
    }),
    "divisor/spec.yaml": part({
      reference: "divisor.py",
      checker: "confere.py",
      scenarios: { a: { stdin: ["12"] } },
    }),
    "divisor/confere.py": `import sys
n, d = int(open(sys.argv[1]).read()), int(input())
sys.exit(42 if 1 < d < n and n % d == 0 else 43)
`,
  });
  await api.record(root);
  const [page, plain] = [await pack(root), join(folder(), "pack")];
  await gabarito(["pack", root, "--out", plain]);

  const assets = assetsIn(page);
  expect([...assets.keys()].filter((name) => name.endsWith(".wasm"))).toEqual(["pyodide.asm.wasm"]);
  const readable = assets.get("assignment")() + readFileSync(page, "utf8");
  const holds = (text) => readable.includes(text) || readable.includes(btoa(`${text}\n`));
  expect(["CAJU", "caju", "JABUTICABA", "jabuticaba"].map(holds)).toEqual([
    true,
    true,
    false,
    false,
  ]);

  const tab = await openWebPack(browser, page);
  const others = { ...right, "divisor.py": "input()\nprint(6)\n" };
  const wrong = {
    "dobro.py": "def dobro(n):\n    return n\n",
    "copia.py": "open('b.txt', 'w').write(open('a.txt').read() * 2)\n",
    "dado.py": "import random\nprint('Saiu', random.randint(1, 6))\n",
    "divisor.py": "input()\nprint(5)\n",
  };
  for (const [files, expected] of [
    [others, "pass,withheld"],
    [wrong, "fail,withheld"],
  ]) {
    const shown = await tab.chooseFolder(folder(files));
    expect(shown.verdicts).toEqual(verdictsOf(await api.check(plain, folder(files))));
    expect(all(shown)).toBe(expected);
  }
  expect(tab.faults).toEqual([]);
  await tab.close();
});

test("pack never replaces a page that it did not write", async () => {
  const out = join(folder(), "index.html");
  writeFileSync(out, "<h1>Curso</h1>");
  const run = await gabarito(["pack", await soma(), "--for", "web", "--out", out]);
  expect([run.exitCode, readFileSync(out, "utf8")]).toEqual([2, "<h1>Curso</h1>"]);
  expect(run.stderr).toContain("is not a web pack");
});
