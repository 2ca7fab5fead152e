import { join } from "node:path";
import { expect, test } from "vitest";
import { c, firstFailure, gradeAll, ROOT, read } from "./support.ts";

const fixture = (id, name) => read(ROOT, "fixtures", id, name);

test.each([
  ["batalha-naval-computador", "bug-frota-do-computador-sobreposta.c", "frota"],
  ["xadrez-peoes", "bug-computador-joga-ilegal.c", "computador"],
  ["campo-minado", "bug-sorteio-coluna-primeiro.c", "sorteio"],
])("%s gives the same verdicts under a few seeds", async (id, bug, lost) => {
  const students = { "correto-c.c": fixture(id, "correto-c.c"), [bug]: fixture(id, bug) };
  for (const seed of [1, 2, 3]) {
    const { of, inputIds } = await gradeAll(id, students, { seed });
    const [right, faulty] = inputIds.map((name) => of[name]);
    expect([right.grade + right.pending, firstFailure(faulty).id]).toEqual([10, lost]);
    expect(firstFailure(right)?.kind).not.toBe("behaviour");
  }
});

test.each([
  ["batalha-naval-computador", "correto-c.c"],
  ["campo-minado", "bug-sorteio-coluna-primeiro.c"],
])(
  "%s fails no rule of the game when the program seeds itself from /dev/urandom",
  async (id, name) => {
    const source = fixture(id, name).replace(
      /srand\(.*\);/,
      'unsigned dado; fread(&dado, sizeof dado, 1, fopen("/dev/urandom", "r")); srand(dado);',
    );
    expect(source).toContain("urandom");
    const { of } = await gradeAll(id, { "a.c": source });
    expect(of.a.grade).toEqual(expect.any(Number));
    expect(
      of.a.criteria.filter(
        ({ id: criterion, verdict, kind }) =>
          kind === "behaviour" && verdict === "fail" && criterion !== "sorteio",
      ),
    ).toEqual([]);
  },
);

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
