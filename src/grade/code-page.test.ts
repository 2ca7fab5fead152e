import { expect, test } from "vitest";
import { api, folder } from "../../test/support.ts";

const { check, record } = api;

const printing = (encoding, first = "Média", second = "área") => `import sys
n = int(input())
word = "${second}" if n > 5 else "água"
sys.stdout.buffer.write(f"${first}: {n * 2} {word}\\n".encode("${encoding}"))
`;

async function gradesUnder(view, programs) {
  const root = folder({
    "spec.yaml": `title: T\nreference: r.py\nview: ${view}\nformattingCredit: 0\nscenarios: { a: { stdin: 1 }, b: { stdin: 9 } }`,
    "r.py": printing("utf-8"),
  });
  await record(root);
  const grades = [];
  for (const program of programs)
    grades.push((await check(root, folder({ "a.py": program }))).grade);
  return grades;
}

test("accented letters are right in either code page of Windows, whatever the word", async () => {
  const programs = [printing("cp850"), printing("cp1252"), printing("cp850", "Média", "êrea")];
  expect(await gradesUnder("text", programs)).toEqual([10, 10, 5]);
});

test("the exact view compares the bytes", async () => {
  const programs = [printing("utf-8"), printing("cp850"), printing("cp1252")];
  expect(await gradesUnder("exact", programs)).toEqual([10, 0, 0]);
});
