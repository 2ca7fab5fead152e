import { expect, test } from "vitest";
import { assignment, gradeAll, ROOT, read, typing } from "../../test/support.ts";

test("a copy of the reference or a fixture is flagged, for the instructor only", async () => {
  const fixture = read(ROOT, "fixtures/batalha-naval-simples/correto-python.py");
  const disguised = `# Meu trabalho\n${fixture.replace(/\bmain\b(?=\()/g, "principal").replace(/\btotal\b/g, "soma")}\nx = 1\n`;
  const reference = read(ROOT, "reference/batalha-naval-simples/main.ts");
  const root = await assignment(
    { scenarios: typing({ a: ["0,0", "-1,-1"] }) },
    { "main.ts": reference, "fixtures/correto-python.py": fixture },
  );
  const graded = await gradeAll(root, {
    "copia.ts": `// Meu.\n${reference.replaceAll("  ", "\t")}`,
    "disfarce.py": disguised,
    "outro.py": read(ROOT, "fixtures/campo-minado/correto-python.py"),
  });
  const copies = ({ notes }) => notes.filter(({ kind }) => kind === "copy");
  expect(graded.submissions.map(copies)).toEqual([
    [{ kind: "copy", entry: "copia.ts" }],
    [expect.objectContaining({ entry: "disfarce.py", fixture: "correto-python" })],
    [],
  ]);
  expect(read(graded.out, "feedback/copia.txt")).not.toContain("reference");
});
