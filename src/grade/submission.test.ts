import { expect, test } from "vitest";
import { gradeAll, read, soma, write } from "../../test/support.ts";

test("an untouched starter is skipped, and an archive that cannot be opened awaits a person", async () => {
  const starter = "print('Soma:', 4)\n";
  const root = await soma();
  write(root, {
    "inicio.py": starter,
    "spec.yaml": `${read(root, "spec.yaml")}starter: inicio.py\n`,
  });
  const { of } = await gradeAll(root, {
    "ana/main.py": starter.replace("\n", "\r\n"),
    "ana/meu.py": "print(",
    "bia.rar": "Rar!",
  });
  expect(of.ana).toMatchObject({
    program: { entry: "meu.py" },
    notes: [{ kind: "starter", skipped: ["main.py"] }, { kind: "build-failed" }],
  });
  expect(of.bia).toMatchObject({ grade: 0, pending: 10, final: false });
});
