import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import {
  allAt,
  assignment,
  c,
  folder,
  gradeAll,
  gradesOf,
  PRINT_SUM,
  READ_TWO,
  ROOT,
  read,
  SOMA,
  soma,
  typing,
} from "../../../test/support.ts";

const RIGHT_C = c(READ_TWO + PRINT_SUM);
const java = (name, body, top = "") =>
  `${top}\nimport java.util.*;\npublic class ${name} { public static void main(String[] args) throws Exception {\n${body}\n} }\n`;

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
    ]);
  });
});

test("lenient C builds, and the flags are recorded", async () => {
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

describe("the virtual clock", () => {
  const HOUR = 3600;
  const SLEEPERS = {
    "a.c": c(
      `time_t t = time(0); puts("antes"); sleep(${HOUR}); printf("%ld\\n", (long)(time(0) - t));`,
      "#include <time.h>\n#include <unistd.h>",
    ),
    "a.cpp": `#include <bits/stdc++.h>\nusing namespace std; using namespace chrono;\nint main() { auto t = system_clock::now(); cout << "antes\\n"; this_thread::sleep_for(hours(1)); cout << duration_cast<seconds>(system_clock::now() - t).count() << endl; }`,
    "a.py": `import time, datetime\nt = datetime.datetime.now()\nprint('antes')\ntime.sleep(${HOUR})\nprint((datetime.datetime.now() - t).seconds)`,
    "A.java": java(
      "A",
      `long t = System.currentTimeMillis(); System.out.println("antes"); Thread.sleep(${HOUR}000); System.out.println((System.currentTimeMillis() - t) / 1000);`,
    ),
    "a.js": `const t = new Date(); console.log('antes'); new Promise((done) => setTimeout(done, ${HOUR}000)).then(() => console.log(Math.floor((Date.now() - t) / 1000)));`,
  };

  test.each(Object.entries(SLEEPERS))("records and skips a sleep in %s", async (name, source) => {
    const root = await assignment({ scenarios: { a: {} } }, { [name]: source });
    expect(read(root, "golden/a.txt")).toContain(`  antes\n@ sleep ${HOUR}000\n  ${HOUR}\n`);
  });

  test("pins the date and the default seeds, and lets a busy wait end", async () => {
    const root = await soma({ scenarios: typing({ a: ["1 1"] }) });
    const students = folder({
      "c.c": c(
        'srand(time(0)); clock_t end = clock() + 30 * CLOCKS_PER_SEC; while (clock() < end); printf("%d %ld", rand(), time(0));',
        "#include <time.h>",
      ),
      "py.py":
        "import random, time\nprint(random.random(), time.ctime(), hash('a'), random.Random().random())",
      "js.js": "console.log(Math.random(), Date())",
      "J.java": java(
        "J",
        'System.out.println(Math.random() + " " + new Random().nextInt() + " " + new Date());',
      ),
    });
    const printed = async () =>
      (await gradeAll(root, students, ["--no-cache"])).submissions.map(
        ({ criteria }) => criteria[0].evidence.actual,
      );
    const first = await printed();
    expect(first).toEqual(Array(4).fill(expect.stringMatching(/\d{6}.* (2026|17724528\d\d)/)));
    expect(await printed()).toEqual(first);
  });
});

test("the rand for other platforms is glibc's", async () => {
  const root = folder({
    "a.c": c(
      'printf("%d ", rand()); for (unsigned s = 0; s < 4000000000u; s = s * 7 + 1234567) { srand(s); for (int i = 0; i < 99; i++) printf("%d ", rand()); if (s > 600000000) break; }',
    ),
  });
  const output = async (...more) => {
    await execa("gcc", [join(root, "a.c"), ...more, "-o", join(root, "a")]);
    return (await execa(join(root, "a"))).stdout;
  };
  const shim = ["rand.c", "draws.c"].map((name) => join(ROOT, "runtime/c", name));
  expect(await output("-DGABARITO_OWN_RAND", ...shim, "-ldl")).toBe(await output());
});
