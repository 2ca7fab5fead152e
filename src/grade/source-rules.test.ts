import { expect, test } from "vitest";
import {
  api,
  c,
  folder,
  gradeAll,
  PRINT_SUM,
  READ_TWO,
  read,
  SOMA,
  soma,
  specFolder,
} from "../../test/support.ts";

const RIGHT = SOMA.files["soma.py"];
const withRules = (rules) => ({
  rubric: { soma: { points: 6 }, ...rules },
  scenarios: Object.fromEntries(
    Object.entries(SOMA.spec.scenarios).map(([id, one]) => [id, { ...one, criteria: "soma" }]),
  ),
});

test("source criteria cite lines, are for review in a language with no rule, and are blocked if nothing works", async () => {
  const root = await soma(
    withRules({
      tabela: { points: 2, source: "dictionary", hint: "Use um dict." },
      "sem-sum": { points: 2, forbid: true, source: { python: { pattern: "sum($$$)" } } },
    }),
  );
  const table = "nomes = {'s': 'Soma:'}\n";
  const { of, out } = await gradeAll(root, {
    "com.py": `\n${table}${RIGHT.replace("'Soma:'", "nomes['s']")}`,
    "sem.py": `# {1: 2}\n${RIGHT.replace("a + b", "sum([a, b])")}`,
    "mudo.py": table,
    "emc.c": c(READ_TWO + PRINT_SUM),
  });
  const verdicts = ({ grade, criteria }) => [
    grade,
    ...criteria.slice(1).map(({ verdict }) => verdict),
  ];
  expect(["com", "sem", "mudo", "emc"].map((id) => verdicts(of[id]))).toEqual([
    [10, "pass", "pass"],
    [6, "fail", "fail"],
    [0, "blocked", "blocked"],
    [6, "review", "review"],
  ]);
  expect(read(out, "feedback/com.txt")).toContain("com.py:2");
  expect(read(out, "feedback/sem.txt")).toMatch(/found at sem\.py:3.*Use um dict/s);
});

test("of several programs, the rules read only those in which the referee confirmed something", async () => {
  const picture = c('puts("0 3 3 3 0\\n0 0 0 0 0\\n3 0 0 0 0\\n3 0 0 0 0\\n3 0 0 0 0");');
  const idle = c(
    "/* Nada. */ int m[2][2]; for (int i = 0; i < 2; i++) for (int j = 0; j < 2; j++) m[i][j] = 0;",
  );
  const work = folder({ "a.c": picture, "b.c": idle });
  const { criteria } = await api.check("batalha-naval-niveis", work);
  const verdicts = Object.fromEntries(criteria.map(({ id, verdict }) => [id, verdict]));
  expect(verdicts).toMatchObject({
    "dois-navios": "pass",
    "lacos-aninhados": "fail",
    comentarios: "fail",
    manutenibilidade: "review",
  });
});

test.each([
  [{ source: "recursao" }, /spec.yaml:\d+: .*expected one of dictionary/],
  [{ source: { python: { kind: "no_such_kind" } } }, /spec.yaml:\d+: .*kind/i],
  [{ source: { pyton: { pattern: "x" } } }, /Did you mean "python"/],
  [{ manual: true, referee: true }, /a manual criterion cannot have "referee"/],
])("the criterion %j is refused", async (criterion, message) => {
  const root = specFolder(withRules({ regra: { points: 1, ...criterion } }), SOMA.files);
  await expect(api.record(root)).rejects.toThrow(message);
});
