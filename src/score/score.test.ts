import { expect, test } from "vitest";
import {
  assignment,
  firstFailure,
  gabarito,
  gradeAll,
  gradesOf,
  ROOT,
  read,
  typing,
} from "../../test/support.ts";

const SORT = "print(*sorted(map(int, input().split())))";

test("silent and echoing programs earn nothing, even where that is the right output", async () => {
  const root = await assignment(
    { scenarios: typing({ empty: [""], sorted: ["1 2"], reversed: ["2 1"] }) },
    { "ref.py": SORT },
  );
  const graded = await gradeAll(root, {
    "silent.py": "input('> ')",
    "echo.py": "print(input())",
    "fixed.py": "print('1 2')",
  });
  expect(gradesOf(graded)).toEqual({ silent: 0, echo: 0, fixed: 6.67 });
  expect(graded.of.echo.notes).toEqual([{ kind: "no-effort", how: "echo" }]);
});

test("a rubric has points, prerequisites and hints, and gives a fixed golden nothing", async () => {
  const root = await assignment(
    {
      rubric: {
        basico: { points: 3, hint: "Ordene." },
        negativos: { points: 2, requires: "basico" },
      },
      scenarios: {
        a: { stdin: ["10 9"], criteria: "basico" },
        b: { stdin: ["3 -1"], criteria: "negativos" },
      },
    },
    { "ref.py": SORT },
  );
  const { of } = await gradeAll(root, {
    "as-text.py": "print(*sorted(input().split()))",
    "unsigned.py": "print(*sorted(abs(int(n)) for n in input().split()))",
    "fixed.py": "print('9 10')",
  });
  expect(of["as-text"].criteria).toMatchObject([
    { verdict: "fail", earned: 0, hint: "Ordene." },
    { verdict: "blocked", earned: 0, blockedBy: ["basico"] },
  ]);
  expect([of.unsigned.grade, of.unsigned.maxGrade, of.fixed.grade]).toEqual([3, 5, 0]);
});

test("a bundled assignment charges rewording once, and says when it cannot read the output", async () => {
  const correct = read(ROOT, "fixtures/batalha-naval-simples/correto-python.py");
  const { of } = await gradeAll("batalha-naval-simples", {
    "reworded.py": correct.replaceAll("Água", "Errou, deu na água"),
    "foreign.py":
      "import sys\nfor line in sys.stdin: print('boom' if line[0] == '0' else 'splash')",
  });
  expect([of.reworded.grade, firstFailure(of.reworded).id]).toEqual([9.5, "mensagens"]);
  expect(of.foreign.grade).toBe(0);
  expect(firstFailure(of.foreign)).toMatchObject({
    verdict: "review",
    cause: "unreadable",
    evidence: { actual: "boom" },
  });
});

test("a view that throws gives an error, and neither a pass nor a zero", async () => {
  const root = await assignment(
    { view: "fragile", scenarios: typing({ a: ["2 1"] }) },
    {
      "ref.py": SORT,
      "views.ts":
        "export const fragile = (lines: string[]) => { throw new Error('no ' + lines.length); };",
    },
  );
  const { exitCode, stdout, stderr } = await gabarito([
    "check",
    root,
    `${root}/ref.py`,
    "--format",
    "json",
  ]);
  expect(exitCode).toBe(2);
  expect(JSON.parse(stdout)).toMatchObject({ grade: null, criteria: [{ verdict: "error" }] });
  expect(stderr).toContain('the view "fragile" failed');
});
