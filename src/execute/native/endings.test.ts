import { expect, test } from "vitest";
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
} from "../../../test/support.ts";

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
});
