import { expect, test } from "vitest";
import { c, gradeAll, java, PRINT_SUM, READ_TWO, soma } from "../../test/support.ts";
import { python } from "../execute/languages/python.ts";
import { libraryMissingIn } from "./missing-library.ts";

test("a program that was written for another environment is held, and a slip is not", async () => {
  const { submissions } = await gradeAll(await soma({ scenarios: { a: { stdin: ["2 2"] } } }), {
    "browser.js": 'console.log("Soma:", eval(prompt().replace(" ", "+")));',
    "slip.js": 'console.log("Soma:", promt());',
    "region.py": 'import locale\nlocale.setlocale(locale.LC_ALL, "pt_BR.UTF-8")',
    "microsoft.c": c(`char name[9]; strcpy_s(name, 9, "Soma"); ${READ_TWO} ${PRINT_SUM}`),
    "caught.py": "try: import absent\nexcept ImportError: print('Run: pip install absent')",
    "two.py": 'print "Soma:", sum(map(int, raw_input().split()))',
    "comma.java": java(
      "Main",
      'Locale br = new Locale("pt", "BR"); Locale.setDefault(br); new Scanner("2.5").nextDouble();',
    ),
    "own.c": c("stringify_s();"),
    "window.java": java("Main", 'javax.swing.JOptionPane.showInputDialog("?");'),
  });
  const needs = submissions.map(({ id, final, notes }) => [
    id,
    final ? "final" : notes.find(({ kind }) => kind === "missing-library").name,
  ]);
  expect(Object.fromEntries(needs)).toEqual({
    ...{ browser: "prompt", region: "pt_BR.UTF-8", microsoft: "strcpy_s", window: "JOptionPane" },
    ...{ caught: "absent", slip: "final", own: "final" },
    ...{ two: "Python 2", comma: 'Locale("pt", "BR")' },
  });
});

test.each([
  ['print(f"Soma: {d["a"] + 1}")', "Python 3.12"],
  ["print(f'{'par' if n % 2 == 0 else 'ímpar'}')", "Python 3.12"],
  [String.raw`print(f"{'\n'.join(rows)}")`, "Python 3.12"],
  ["match option:", "Python 3.10"],
  ['print(f"Soma: {total")', undefined],
  ['print(f"Soma: {total}", "fim"', undefined],
  ['print(f"{a}", "e", f"{b}"', undefined],
  ["match a b:", undefined],
  ['print "Soma"', undefined],
])("the Python that is needed where %s is refused", (line, release) => {
  const files = [{ path: "a.py", content: Buffer.from(`import os\n${line}\n`) }];
  const log = `  File "./a.py", line 2\n    ${line}\n    ^\nSyntaxError: invalid syntax\n`;
  expect(libraryMissingIn(log, { language: python, files, spare: [] })).toBe(release);
});
