import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import {
  assignment,
  folder,
  gabarito,
  gradeAll,
  gradesOf,
  read,
  SOMA,
  soma,
  specFolder,
  typing,
  write,
} from "../../test/support.ts";

const student = () => folder(SOMA.files);
const edit = (root, file, change) => write(root, { [file]: change(read(root, file)) });

test.each([
  ["missing", (root) => rmSync(join(root, "golden/grandes.txt"))],
  [
    "older than its scenario",
    (root) => edit(root, "spec.yaml", (text) => text.replace("40 2", "41 2")),
  ],
  ["older than the reference", (root) => edit(root, "soma.py", (text) => `${text}# nova\n`)],
  [
    "damaged",
    (root) => edit(root, "golden/grandes.txt", (text) => text.replace("Soma: 42", "Soma: 43")),
  ],
])("a golden that is %s is refused with the command that mends it", async (flaw, spoil) => {
  const root = await soma();
  spoil(root);
  const refused = await gabarito(["check", root, student()]);
  expect([refused.exitCode, refused.stdout]).toEqual([2, ""]);
  expect(refused.stderr).toContain(flaw);
  await gabarito(/run: gabarito (.*)/.exec(refused.stderr)[1].split(" "));
  expect((await gabarito(["check", root, student()])).exitCode).toBe(0);
});

test("goldens survive CRLF, an unrelated file beside the reference, and the reference's removal", async () => {
  const root = await soma();
  for (const file of ["soma.py", "golden/grandes.txt"])
    edit(root, file, (text) => text.replaceAll("\n", "\r\n"));
  write(root, { "rascunho.py": "print(1)" });
  expect((await gabarito(["check", root, student()])).exitCode).toBe(0);
  edit(root, "spec.yaml", (text) => text.replace(/^reference.*\n/m, ""));
  rmSync(join(root, "soma.py"));
  expect((await gabarito(["check", root, student()])).exitCode).toBe(0);
});

test("record removes the golden of a deleted scenario, and nobody else's file", async () => {
  const root = write(await soma(), { "golden/notas.txt": "minhas" });
  edit(root, "spec.yaml", (text) => text.replace("grandes", "enormes"));
  expect((await gabarito(["record", root])).stdout).toMatch(/new: enormes\n.*removed: grandes/);
  expect(["grandes", "notas"].map((name) => existsSync(join(root, `golden/${name}.txt`)))).toEqual([
    false,
    true,
  ]);
});

test.each(["random.random()", "time.time()"])(
  "a reference that prints %s is refused, unless that is masked",
  async (varying) => {
    const files = {
      "ref.py": `import random, time\nprint('Oi', input())\nprint('Chave:', ${varying})`,
    };
    const scenarios = typing({ a: ["Ana"], b: ["Bia"] });
    const root = specFolder({ scenarios }, files);
    const { exitCode, stderr } = await gabarito(["record", root]);
    expect([exitCode, existsSync(join(root, "golden"))]).toEqual([2, false]);
    expect(stderr).toMatch(
      /"a", two runs of the reference differ on turn 1:\n +first: +Chave: \d.*\n +second: Chave: \d/,
    );

    const masked = await assignment({ scenarios, mask: "(?<=Chave: )[\\d.]+" }, files);
    const graded = await gradeAll(masked, {
      "own-key.py": "print('Oi', input())\nprint('Chave: 7')",
      "no-key.py": "print('Oi', input())",
    });
    expect(gradesOf(graded)).toEqual({ "own-key": 10, "no-key": 0 });
  },
);

test.each([
  ["print(1 / int(input()))", /the reference crashed on turn 1.*\n.*ref\.py:1: ZeroDivisionError/],
  ["import sys\nprint(1 / int(sys.stdin.read()))", /the reference crashed/],
  ["print(", /The reference does not build.*\n.*ref\.py:1: SyntaxError/],
])("a broken reference is refused: %j", async (source, message) => {
  const { exitCode, stderr } = await gabarito([
    "record",
    specFolder({ scenarios: typing({ a: ["0"] }) }, { "ref.py": source }),
  ]);
  expect(exitCode).toBe(2);
  expect(stderr).toMatch(message);
});
