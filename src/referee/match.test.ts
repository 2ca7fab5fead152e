import { expect, test } from "vitest";
import { inProcess } from "../../test/in-process.ts";
import { c, firstFailure, folder, gradeAll, gradeByCommand, gradesOf } from "../../test/support.ts";

const refereed = (body, extra = "") =>
  folder({
    "spec.yaml": `title: T\n${extra}\nrubric:\n  x: { points: 10, referee: true }\n`,
    "referee.ts": `export default async (match) => { const game = await match.start({ id: "g" }); ${body} };`,
  });
const SUMS =
  'const r = await game.send("2 3"); if (r.lines.includes("5")) r.confirm("x"); else r.fail("x", { message: "No 5." });';
const SUM_PY = "print(sum(map(int, input().split())))";

test.each([
  ["throws", 'game.opening.confirm("x"); throw new Error("oops");', "the referee failed: oops"],
  ["spins", "for (const end = Date.now() + 60000; Date.now() < end; );", "hung"],
  ["never finishes", "await new Promise(() => {});", "hung"],
  ["names an unknown criterion", 'game.opening.confirm("y");', 'unknown criterion "y"'],
])("a referee that %s gives an error, and neither a pass nor a zero", async (_, body, message) => {
  const root = refereed(body, message === "hung" ? "limits: { wall: 0.25 }" : "");
  const { exitCode, submissions } = await inProcess.grade(root, { "a.py": SUM_PY });
  expect(exitCode).toBe(2);
  expect(submissions).toMatchObject([
    { grade: null, error: expect.stringContaining(message), criteria: [{ verdict: "error" }] },
  ]);
});

test("a criterion that the referee never confirms fails", async () => {
  const { of } = await gradeAll(refereed('await game.send("1");'), {
    "quiet.py": "input()",
    "crashes.py": "input()\n1 / 0",
  });
  expect(firstFailure(of.quiet)).toMatchObject({ verdict: "fail", earned: 0 });
  expect(firstFailure(of.crashes)).toMatchObject({
    cause: "crash",
    evidence: { finding: { line: 2 } },
  });
});

test.each(["supervisor", "plain"])(
  "with the %s runner, prompts are kept apart and a program that reads ahead is reviewed",
  async (runner) => {
    const files = {
      "two-reads.c": c(
        'int a, b; printf("a: "); scanf("%d", &a); printf("b: "); scanf("%d", &b); printf("%d", a + b);',
      ),
      "reads-ahead.py": "import sys\nprint(sum(map(int, sys.stdin.read().split())))",
      "wrong.py": "input()\nprint(15)",
    };
    const graded = await gradeByCommand(refereed(SUMS), files, ["--no-sandbox"], {
      env: { GABARITO_RUNNER: runner },
    });
    expect(gradesOf(graded)).toEqual({ "two-reads": 10, "reads-ahead": 0, wrong: 0 });
    expect([graded.of["reads-ahead"].pending, graded.of.wrong.pending]).toEqual([10, 0]);
  },
);

test("a failed game is kept, and replays as it was even if the program does not repeat itself", async () => {
  const root = refereed(SUMS);
  const work = folder({ "a.py": "import os\ninput()\nprint(os.urandom(8).hex())" });
  const { evidence } = firstFailure(
    JSON.parse((await inProcess.check(root, work, { format: "json" })).stdout),
  );
  const replay = await inProcess.check(root, work, { scenario: evidence.scenario });
  expect([replay.exitCode, evidence.referee.input]).toEqual([1, ["2 3"]]);
  expect(replay.stdout).toContain(evidence.actual);
});
