import { chmodSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import {
  allAt,
  assignment,
  c,
  folder,
  gradeAll,
  gradeByCommand,
  gradesOf,
  java,
  PRINT_SUM,
  READ_TWO,
  read,
  SOMA,
  soma,
  typing,
} from "../../../test/support.ts";

const RIGHT_C = c(READ_TWO + PRINT_SUM);

async function expectFullMarks(root, files) {
  const graded = await gradeAll(root, files);
  expect(gradesOf(graded)).toEqual(allAt(10, graded));
  return graded.of;
}

describe("finding the program", () => {
  test("among drafts, starter files and several sources, without running a Makefile", async () => {
    const of = await expectFullMarks(await soma(), {
      "starter/main.c": c(`// Escreva seu código aqui\n${"// ...\n".repeat(99)}`),
      "starter/entrega/-meu ep (1) ação.c": RIGHT_C,
      "split/src/main.c": c(
        `${READ_TWO} printf("Soma: %d\\n", soma(a, b) + extra);`,
        '#include "..\\Inc\\Soma.H"\nextern int extra;',
      ),
      "split/inc/soma.h": "int soma(int, int);",
      "split/src/conta.c": "int soma(int a, int b) { return a + b; }",
      "split/src/globais.c": "int extra = 0;",
      "split/Makefile": "all:\n\tfalse",
      "leftover/main.c": c(`${READ_TWO} printf("Soma: %d\\n", soma(a, b));`, '#include "soma.h"'),
      "leftover/soma.h": "int soma(int, int);",
      "leftover/soma - Copia.c": "int soma(int a, int b) { return 0; }",
      "leftover/soma.c": "int soma(int a, int b) { return a + b; }",
      "unrelated/ep.c": RIGHT_C,
      "unrelated/notas.c": "isto nem compila",
      "included/ep.c": c(`${READ_TWO} mostra(a, b);`, '#include "mostra.c"'),
      "included/mostra.c": `void mostra(int a, int b) { ${PRINT_SUM} }`,
      "modules/jogo.py": "from util.conta import soma\nprint('Soma:', soma(input()))",
      "modules/util/conta.py": "def soma(linha): return sum(map(int, linha.split()))",
      "package/app/__main__.py":
        "from .conta import soma\nfrom app import conta\nprint('Soma:', soma(input()))",
      "package/app/conta.py": "def soma(linha): return sum(map(int, linha.split()))",
      "data/ep.py":
        "rotulo = open('rotulo.txt').read()\nopen('rotulo.txt', 'w').write('x')\nprint(rotulo, sum(map(int, input().split())))",
      "data/rotulo.txt": "Soma:",
      "typed/main.ts":
        "import { soma } from './soma.ts';\nimport fs from 'node:fs';\nconsole.log('Soma: ' + await soma(fs.readFileSync(0, 'utf8')));",
      "typed/soma.ts":
        "export const soma = async (s: string): Promise<number> => s.split(' ').reduce((t, n) => t + +n, 0);",
    });
    expect(of.starter.notes).toMatchObject([
      { kind: "chosen", entry: "entrega/-meu ep (1) ação.c", reason: "best-grade" },
    ]);
  });

  test("a spec can narrow the languages and add one", async () => {
    const root = await soma({
      languages: ["c", "sh"],
      customLanguages: { sh: { extensions: ".sh", run: ["sh", "{main}"] } },
    });
    const graded = await gradeAll(root, {
      ...SOMA.files,
      "shell.sh": 'printf "Números: "; read a b; echo "Soma: $((a + b))"',
    });
    expect(gradesOf(graded)).toEqual({ soma: 0, shell: 10 });
    expect(graded.of.soma.notes).toEqual([
      { kind: "no-program", found: ["soma.py"], expected: [".sh", ".c"] },
      { kind: "untried", files: [{ path: "soma.py", why: "language" }], count: 1 },
    ]);
  });
});

test("a version manager's wrapper script is asked for the real Python", async () => {
  // The sandbox does not show this folder, so the wrapper itself could not run a program there.
  const bin = folder({
    python3: '#!/bin/sh\necho >>"$0.calls"\nexec "$(dirname "$0")/real" "$@"\n',
  });
  chmodSync(join(bin, "python3"), 0o755);
  symlinkSync("/usr/bin/python3", join(bin, "real"));
  const env = { PATH: `${bin}:${process.env.PATH}` };
  expect(gradesOf(await gradeByCommand(await soma(), SOMA.files, [], { env }))).toEqual({
    soma: 10,
  });
  expect(read(bin, "python3.calls")).toBe("\n");
});

test("outdated or careless C still builds, and the result has the flags", async () => {
  const of = await expectFullMarks(await soma(), {
    "old.c":
      'void main() { char l[80]; int a, b; gets(l); sscanf(l, "%d %d", &a, &b); printf("Soma: %d\\n", a + (int)sqrt(abs(b) * b * 1.0)); }',
    "old-cpp.cpp": `#include <cstdio>\nvoid main() { char l[80]; int a, b; gets(l); sscanf(l, "%d %d", &a, &b); ${PRINT_SUM} }`,
    "c23.c": c(`bool ok = true; ${READ_TWO} if (ok) ${PRINT_SUM}`),
    "own-names.c": `#include <stdio.h>\nint time, clock; void write(int a, int b) { ${PRINT_SUM} } int sleep(int x) { return x; }\nint main() { ${READ_TWO} write(sleep(a), b); }`,
  });
  expect(of.old.program.build).toEqual(
    expect.arrayContaining(["-Wno-implicit-function-declaration", "-lm"]),
  );
});

describe("Windows habits and encodings", () => {
  const greeting = () =>
    assignment(
      { scenarios: typing({ a: ["7", "Zé Um", "s"], b: ["2", "Ana", "n"] }) },
      {
        "ref.py":
          "n, nome, op = input(), input(), input()\nprint(f'Olá {nome}: {int(n) / 2:.1f} {op}')",
      },
    );
  const WINDOWS = `#include <Stdio.h>\r\n#include <conio.h>\r\n#include <Windows.h>\r\n#include <locale.h>\r\nint main() {
    int n; char nome[40], op; setlocale(LC_ALL, "Portuguese"); SetConsoleOutputCP(CP_UTF8); system("cls"); system("color 0A");
    printf("Aperte uma tecla"); getch(); printf("\\nNúmero: "); scanf("%d", &n); fflush(stdin); printf("Nome: "); gets(nome);
    Sleep(9000); op = getch(); printf("Olá %s: %.1f %c\\n", nome, n / 2.0, op); printf("Pressione algo para sair"); system("pause"); }`;
  const JAVA = `int n = new Scanner(System.in).nextInt(); String nome = new Scanner(System.in).nextLine();
    System.out.printf("Olá %s: %.1f %s%n", nome, n / 2.0, new Scanner(System.in).next());`;
  const PYTHON =
    "import os\r\nos.system('cls')\r\nn, nome, op = input(), input(), input()\r\nprint(f'Olá {nome}: {int(n) / 2} {op}')\r\nos.system('pause')";

  test("cost nothing, and earn a note", async () => {
    const of = await expectFullMarks(await greeting(), {
      "latin1.c": Buffer.from(WINDOWS, "latin1"),
      "bom.cpp": `\ufeff${WINDOWS}`,
      "utf16.c": Buffer.from(`\ufeff${WINDOWS}`, "utf16le"),
      "latin1-py.py": Buffer.from(PYTHON, "latin1"),
      "keys.py":
        "import msvcrt\nmsvcrt.getch()\nn, nome = input(), input()\nop = msvcrt.getwch()\nprint(f'Olá {nome}: {int(n) / 2} {op}')",
      "Clears.java": java(
        "Clears",
        `new ProcessBuilder("cmd", "/c", "cls").inheritIO().start().waitFor(); ${JAVA}`,
      ),
      "bom-py.py": `\ufeff${PYTHON}`,
      "Misnamed (1).java": Buffer.from(java("Saudação", JAVA, "package br.edu.curso;"), "latin1"),
    });
    expect(of.latin1.notes[0].features).toEqual(
      expect.arrayContaining(["conio.h", "windows.h", "getch", "system", "fflush(stdin)"]),
    );
  });

  test("a getchar that ends some other function is no pause", async () => {
    const reading = 'int ler(void) { int n; scanf("%d", &n); getchar(); return n; }';
    const main = c(
      'char nome[40]; int n = ler(); gets(nome); printf("Olá %s: %.1f %c\\n", nome, n / 2.0, getchar());',
    );
    await expectFullMarks(await greeting(), { "a.c": main + reading });
  });

  test("fflush(stdin) may also mean what it does on Linux", async () => {
    await expectFullMarks(await soma(), {
      "linux.c": c(`int a, b; scanf("%d", &a); fflush(stdin); scanf("%d", &b); ${PRINT_SUM}`),
    });
  });
});

test("Visual Studio's gets_s and its accented names in Windows-1252 are accepted", async () => {
  const body =
    'char linha[80]; int a, número; gets_s(linha, 80); sscanf(linha, "%d %d", &a, &número);';
  const source = c(`${body} printf("Soma: %d\\n", a + número);`);
  await expectFullMarks(await soma(), { "a.c": Buffer.from(source, "latin1") });
});

test("wide and ordinary output may be mixed, as on Windows", async () => {
  const root = await assignment(
    { view: "exact", scenarios: typing({ a: ["2 2"] }) },
    { "ref.py": "input()\nprint('Adição → 4')" },
  );
  await expectFullMarks(root, {
    "a.c": c(`${READ_TWO} printf("A"); wprintf(L"dição %lc ", L'→'); printf("%d\\n", a + b);`),
    "b.cpp": c(
      `${READ_TWO} std::wcout << L"Adição → "; std::cout << a + b << std::endl;`,
      "#include <iostream>",
    ),
  });
});

test("a program finds the files that were handed in with it, of whatever kind", async () => {
  const opening = (name) => `open(${name}).close()\n${SOMA.files["soma.py"]}`;
  await expectFullMarks(await soma({ scenarios: typing({ a: ["2 2"] }) }), {
    "built/main.py": opening("'fases/f%d.in' % 1"),
    "built/fases/f1.in": "1",
    "empty/main.py": opening("'rank.bin'"),
    "empty/rank.bin": "",
    "picture/main.py": opening("'logo.bmp'"),
    "picture/logo.bmp": "BM",
    "case/main.py": opening("'Config.ini'"),
    "case/config.ini": "a=1",
    "included/main.c": c(`${READ_TWO} printf("Soma: %d\\n", soma(a, b));`, '#include "soma.inc"'),
    "included/soma.inc": "static int soma(int a, int b) { return a + b; }",
  });
});

test("C++ in a .c file builds, and so does a function called random", async () => {
  await expectFullMarks(await soma({ scenarios: typing({ a: ["2 2"] }) }), {
    "plus.c": c(`${READ_TWO} std::cout << "Soma: " << a + b;`, "#include <iostream>"),
    "comment.c": c(
      `${READ_TWO} int new = a + b; printf("Soma: %d", new);`,
      "/*\n#include <iostream>\n*/",
    ),
    "overload.cpp": c(
      `${READ_TWO} a += random(1); ${PRINT_SUM}`,
      "int random(int n) { return random() % n; }",
    ),
    "own.c": c(`${READ_TWO} a += random(); ${PRINT_SUM}`, "int random(void) { return 0; }"),
  });
});
