import { join } from "node:path";
import { describe, expect, test } from "vitest";
import {
  c,
  firstFailure,
  folder,
  gabarito,
  gradeAll,
  gradesOf,
  ROOT,
  read,
} from "../../test/support.ts";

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
  const { exitCode, submissions } = await gradeAll(root, { "a.py": SUM_PY });
  expect(exitCode).toBe(2);
  expect(submissions).toMatchObject([
    { grade: null, error: expect.stringContaining(message), criteria: [{ verdict: "error" }] },
  ]);
});

test("a criterion needs positive evidence", async () => {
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
    const graded = await gradeAll(refereed(SUMS), files, ["--no-sandbox"], {
      env: { GABARITO_RUNNER: runner },
    });
    expect(gradesOf(graded)).toEqual({ "two-reads": 10, "reads-ahead": 0, wrong: 0 });
    expect([graded.of["reads-ahead"].pending, graded.of.wrong.pending]).toEqual([10, 0]);
  },
);

test("a failed game is kept, and replays as it was even if the program does not repeat itself", async () => {
  const args = [
    "check",
    refereed(SUMS),
    folder({ "a.py": "import os\ninput()\nprint(os.urandom(8).hex())" }),
  ];
  const { evidence } = firstFailure(
    JSON.parse((await gabarito([...args, "--format", "json"])).stdout),
  );
  const replay = await gabarito([...args, "--scenario", evidence.scenario]);
  expect([replay.exitCode, evidence.referee.input]).toEqual([1, ["2 3"]]);
  expect(replay.stdout).toContain(evidence.actual);
});

describe("the bundled referees", () => {
  const fixture = (id, name) => read(ROOT, "fixtures", id, name);

  test.each([
    ["batalha-naval-computador", "bug-frota-do-computador-sobreposta.c", "frota"],
    ["xadrez-peoes", "bug-computador-joga-ilegal.c", "computador"],
    ["campo-minado", "bug-sorteio-coluna-primeiro.c", "sorteio"],
  ])("%s gives the same verdicts under a few seeds", async (id, bug, lost) => {
    const students = folder({ "right.c": fixture(id, "correto-c.c"), "bug.c": fixture(id, bug) });
    for (const seed of ["1", "2", "3"]) {
      const { of } = await gradeAll(id, students, ["--seed", seed]);
      expect([of.right.grade + of.right.pending, firstFailure(of.bug).id]).toEqual([10, lost]);
      expect(firstFailure(of.right)?.kind).not.toBe("behaviour");
    }
  });

  test.each([
    ["batalha-naval-computador", "correto-c.c"],
    ["campo-minado", "bug-sorteio-coluna-primeiro.c"],
  ])("%s never fails a rule for randomness that cannot be pinned", async (id, name) => {
    const source = fixture(id, name).replace(
      /srand\(.*\);/,
      'unsigned dado; fread(&dado, sizeof dado, 1, fopen("/dev/urandom", "r")); srand(dado);',
    );
    expect(source).toContain("urandom");
    const { of } = await gradeAll(id, { "a.c": source });
    expect(
      of.a.criteria.filter(
        ({ id: criterion, verdict, kind }) =>
          kind === "behaviour" && verdict === "fail" && criterion !== "sorteio",
      ),
    ).toEqual([]);
  });

  test("a sibling program that does not build or never ends costs nothing", async () => {
    const id = "batalha-naval-niveis";
    const files = {
      "a/tudo.c": fixture(id, "correto-c.c"),
      "a/rascunho.c": "int main() { falta }",
      "a/sem-fim.c": c('for (int i = 0; i < 900000; i++) puts("Digite algo");'),
    };
    const { of, out } = await gradeAll(id, files);
    expect(of.a).toMatchObject({ grade: 9, pending: 1 });
    expect(read(join(out, "feedback/a.txt"))).toContain("rascunho.c");
  });
});
