import { describe, expect, test } from "vitest";
import {
  allAt,
  assignment,
  c,
  firstFailure,
  gradeAll,
  gradesOf,
  PRINT_SUM,
  READ_TWO,
  soma,
  typing,
} from "../../test/support.ts";

describe("presentation", () => {
  const printing = (bytes) => `import sys\nn = int(input())\nsys.stdout.buffer.write(${bytes} % n)`;
  const REFERENCE = String.raw`b"X . O\n. X .\nVoc\xc3\xaa venceu %d!\n"`;
  const game = (spec) =>
    assignment(
      { scenarios: typing({ a: ["1"], b: ["2"] }), ...spec },
      { "ref.py": printing(REFERENCE) },
    );

  test("is forgiven, and a moved cell is not", async () => {
    const graded = await gradeAll(await game(), {
      "spaces.py": printing(String.raw`b"  X  .  O  \n\n. X .\t\nVoc\xc3\xaa venceu %d! \n\n"`),
      "crlf.py": printing(String.raw`b"X . O\r\n. X .\r\nVoc\xc3\xaa venceu %d!"`),
      "latin1.py": printing(String.raw`b"X . O\n. X .\nVoc\xea venceu %d!\n"`),
      "nfd.py": printing(String.raw`b"X . O\n. X .\nVoce\xcc\x82 venceu %d!\n"`),
      "moved.py": printing(String.raw`b"X . O\n. . X\nVoc\xc3\xaa venceu %d!\n"`),
    });
    expect(gradesOf(graded)).toEqual({ spaces: 10, crlf: 10, latin1: 10, nfd: 10, moved: 0 });
    expect(firstFailure(graded.of.moved).evidence.cell).toEqual({
      row: 1,
      column: 1,
      expected: "X",
      actual: ".",
    });
  });

  test("of words is formatting only, at the spec's share", async () => {
    const { of } = await gradeAll(await game({ formattingCredit: 0.8 }), {
      "slip.py": printing(String.raw`b"X . O\n. X .\nVoce venceu %d\n"`),
      "glyph.py": printing(String.raw`b"x . o\n. x .\nVoce venceu %d\n"`),
    });
    expect([of.slip.grade, firstFailure(of.slip).cause]).toEqual([8, "formatting"]);
    expect([of.glyph.grade, firstFailure(of.glyph).cause]).toEqual([0, "wrong-output"]);
  });
});

describe("the end of input", () => {
  const LOOPING = c(
    'int n = 0; for (long i = 0; i < 3000000000; i++) { scanf("%d", &n); if (n > 0) printf("Dobro: %d\\n", 2 * n); }',
  );
  const doubling = (end) =>
    assignment(
      { end, scenarios: typing({ open: ["1", "2"], closed: ["3", "4", "0"] }) },
      { "ref.py": "while n := int(input()): print('Dobro:', 2 * n)" },
    );
  const UNTIL_EOF =
    "import sys\nfor line in sys.stdin:\n    if int(line): print('Dobro:', 2 * int(line))";

  test("a program that asks for more fails only where it should have ended", async () => {
    const { of } = await gradeAll(await doubling("auto"), {
      "looping.c": LOOPING,
      "until-eof.py": UNTIL_EOF,
    });
    expect(of.looping.criteria.map(({ verdict }) => verdict)).toEqual(["pass", "fail"]);
    expect(firstFailure(of.looping)).toMatchObject({ cause: "waiting", evidence: { turn: 3 } });
    expect(of["until-eof"].grade).toBe(10);
    expect(gradesOf(await gradeAll(await doubling("any"), { "looping.c": LOOPING }))).toEqual({
      looping: 10,
    });
  });

  test("`end: exit` demands that it end by itself", async () => {
    const root = await soma({ end: "exit" });
    const graded = await gradeAll(root, {
      "lingers.c": c(`${READ_TWO} ${PRINT_SUM} while (getchar() != EOF);`),
      "reads-all.py": "import sys\nprint('Soma:', sum(map(int, sys.stdin.read().split())))",
      "leaves-loop.mjs":
        "import rl from 'node:readline';\nfor await (const line of rl.createInterface({ input: process.stdin })) { const [a, b] = line.split(' '); console.log('Soma:', +a + +b); break; }",
    });
    expect(gradesOf(graded)).toEqual({ lingers: 0, "reads-all": 10, "leaves-loop": 10 });
  });

  test("a program that reads ahead is judged on its whole output", async () => {
    const graded = await gradeAll(await doubling("auto"), {
      "whole.js":
        "for (const n of require('fs').readFileSync('/dev/stdin', 'utf8').trim().split('\\n')) if (+n) console.log('Dobro: ' + 2 * n);",
      "one-behind.c": c(
        'int n; while (scanf("%d\\n", &n) == 1 && n) printf("Dobro: %d\\n", 2 * n);',
      ),
      "wrong.py":
        "import sys\nfor n in map(int, sys.stdin.read().split()):\n    if n: print('Dobro:', n + min(n, 1))",
    });
    expect(gradesOf(graded)).toEqual({ whole: 10, "one-behind": 10, wrong: 0 });
    expect(firstFailure(graded.of.wrong).evidence).toMatchObject({ turn: 2, expected: "Dobro: 4" });
  });

  test("what is printed at the end of input is no answer to a line that was ignored", async () => {
    const game = (onQuit) =>
      `import sys\nfor line in sys.stdin:\n    if line[0] == 'f': ${onQuit}\n    else: print('ok', line)\nprint('fim')`;
    const root = await assignment(
      {
        scenarios: {
          plays: { stdin: ["a"], end: "any" },
          quits: { stdin: ["a", "f"], end: "exit" },
        },
      },
      { "ref.py": game("break") },
    );
    expect(gradesOf(await gradeAll(root, { "ignores.py": game("pass") }))).toEqual({ ignores: 5 });
  });

  test("a last pause counts as the end", async () => {
    const graded = await gradeAll(await soma({ end: "exit" }), {
      "announced.py":
        "print('Soma:', sum(map(int, input().split())))\ninput('Pressione ENTER para sair')",
      "bare.c": c(`${READ_TWO} ${PRINT_SUM} getchar(); getchar();`),
    });
    expect(gradesOf(graded)).toEqual(allAt(10, graded));
  });

  test("answering the last line twice is wrong", async () => {
    const root = await assignment(
      { scenarios: typing({ a: ["1", "2"] }) },
      { "ref.py": UNTIL_EOF },
    );
    const doubles = (loop) => c(`int n; ${loop} printf("Dobro: %d\\n", 2 * n); }`);
    const graded = await gradeAll(root, {
      "right.c": doubles('while (scanf("%d", &n) == 1) {'),
      "feof.c": doubles('while (!feof(stdin)) { scanf("%d", &n);'),
    });
    expect(gradesOf(graded)).toEqual({ right: 10, feof: 0 });
  });

  test("a reference may need it", async () => {
    const root = await assignment(
      { scenarios: typing({ a: ["1", "2"], b: ["5"] }) },
      { "ref.py": "import sys\nprint(sum(map(int, sys.stdin)))" },
    );
    const graded = await gradeAll(root, {
      "right.c": c(
        'int n, t = 0; while (printf("n: "), scanf("%d", &n) == 1) t += n; printf("%d", t);',
      ),
      "last-twice.c": c(
        'int n, t = 0; while (!feof(stdin)) { scanf("%d", &n); t += n; } printf("%d", t);',
      ),
    });
    expect(gradesOf(graded)).toEqual({ right: 10, "last-twice": 0 });
  });
});

describe("endings", () => {
  test("a wrong turn is named before a later crash, and unflushed output is kept", async () => {
    const root = await assignment(
      { scenarios: typing({ five: ["1", "2", "3", "4", "5"] }) },
      { "ref.py": "for _ in range(5): print('n =', input())" },
    );
    const echoing = (value) =>
      c(`int n; for (;;) { scanf("%d", &n); printf("n = %d\\n", ${value}); if (n == 5) abort(); }`);
    const { of } = await gradeAll(root, {
      "wrong.c": echoing("n == 2 ? 7 : n"),
      "right.c": echoing("n"),
    });
    expect(firstFailure(of.wrong)).toMatchObject({
      cause: "wrong-output",
      evidence: {
        turn: 2,
        input: ["1", "2"],
        actual: "n = 7",
        lastTurn: 5,
        ending: { kind: "crash" },
      },
    });
    expect(firstFailure(of.right)).toMatchObject({
      cause: "crash",
      earned: 0,
      evidence: { turn: 5, actual: "n = 5" },
    });
  });

  test("exit codes and stderr are not graded", async () => {
    const graded = await gradeAll(await soma(), {
      "code.c": c(`${READ_TWO} ${PRINT_SUM} exit(3);`),
      "noisy.py":
        "import sys\nprint('x' * 2000000, file=sys.stderr)\nprint('Soma:', sum(map(int, input().split())))\nsys.exit(1)",
    });
    expect(gradesOf(graded)).toEqual(allAt(10, graded));
  });

  test("a large input may go unread, and may be read with prompts", async () => {
    const lines = Array.from({ length: 30_000 }, (_, index) => String(index * 1000));
    const summing = (prompt) =>
      c(
        `long n, t = 0; for (int i = 0; i < 30000; i++) { ${prompt} scanf("%ld", &n); t += n; } printf("%ld\\n", t);`,
      );
    const root = await assignment(
      { scenarios: typing({ large: lines }) },
      { "ref.c": summing('printf("n: ");') },
    );
    const graded = await gradeAll(root, {
      "never-reads.c": c('puts("0");'),
      "closes.c": c('for (int i = 0; i < 9000; i++) scanf("%*d"); fclose(stdin); puts("0");'),
      "bare.c": summing(""),
      "asks.c": summing('printf("Valor? ");'),
    });
    expect(gradesOf(graded)).toEqual({ "never-reads": 0, closes: 0, bare: 10, asks: 10 });
    expect(graded.exitCode).toBe(0);
  });
});
