import { expect, test } from "vitest";
import { simulatedAssignment } from "../../test/simulated-runner.ts";
import { firstFailure, gradeAll, gradesOf, ROOT, read, typing } from "../../test/support.ts";

const sorting =
  (parse = Number) =>
  ({ ask, say }) => {
    const values = (ask().match(/\S+/g) ?? []).map(parse);
    say(values.sort((a, b) => (a < b ? -1 : 1)).join(" "));
  };

test("silent and echoing programs earn nothing, even where that is the right output", async () => {
  const task = await simulatedAssignment(
    { scenarios: typing({ empty: [""], sorted: ["1 2"], reversed: ["2 1"] }) },
    sorting(),
  );
  const graded = await task.gradeAll({
    silent: ({ ask }) => ask("> "),
    echo: ({ ask, say }) => say(ask()),
    fixed: ({ say }) => say("1 2"),
  });
  expect(gradesOf(graded)).toEqual({ silent: 0, echo: 0, fixed: 6.67 });
  expect(graded.of.echo.notes).toEqual([{ kind: "no-effort", how: "echo" }]);
});

test("a rubric has points, prerequisites and hints, and always printing one golden earns nothing", async () => {
  const task = await simulatedAssignment(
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
    sorting(),
  );
  const { of } = await task.gradeAll({
    "as-text": sorting(String),
    unsigned: sorting(Math.abs),
    fixed: ({ say }) => say("9 10"),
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
