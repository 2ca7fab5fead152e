import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import {
  api,
  assignment,
  c,
  gradeAll,
  gradesOf,
  specFolder,
  typing,
  verdictsIn,
} from "../../test/support.ts";

test.each(["random.random()", "time.time()"])(
  "a reference that prints %s is refused, unless that is masked",
  async (varying) => {
    const files = {
      "ref.py": `import random, time\nprint('Oi', input())\nprint('Chave:', ${varying})`,
    };
    const scenarios = typing({ a: ["Ana"], b: ["Bia"] });
    const root = specFolder({ scenarios }, files);
    await expect(api.record(root)).rejects.toThrow(
      /"a", two runs of the reference differ on turn 1:\n +first: +Chave: \d.*\n +second: Chave: \d/,
    );
    expect(existsSync(join(root, "golden"))).toBe(false);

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
  const root = specFolder({ scenarios: typing({ a: ["0"] }) }, { "ref.py": source });
  await expect(api.record(root)).rejects.toThrow(message);
});

test.each([
  ['import sys\nsys.exit("cannot open the data")', {}, /error status 1\.\n.*cannot open the data/],
  ["import random\nprint(random.random())", {}, /"draws"/],
  [
    "import random\nprint(random.randint(1, 6), random.randint(1, 6))",
    { draws: [{ pick: 1, of: 6 }] },
    /draws more random numbers/,
  ],
  ["print(1)", { end: "waiting" }, /the reference ended/],
  [
    "print(1)",
    { draws: [{ pick: 7, of: 6 }] },
    /spec\.yaml:\d+: a draw cannot pick outcome 7 of only 6/,
  ],
])("the reference %j is refused for the scenario %j", async (source, scenario, message) => {
  const root = specFolder({ scenarios: { a: scenario } }, { "ref.py": source });
  await expect(api.record(root)).rejects.toThrow(message);
});

test("a line that is converted as it is read is one answer, and a legend with numbers is none", async () => {
  const converting = (before) =>
    c(`int ch; printf("Code: "); ${before}
      while ((ch = getchar()) != '\\n') putchar(ch >= 'A' ? '2' + (ch - 'A') / 3 : ch);
      puts("");`);
  const scenarios = typing({ letters: ["CAFE"], mixed: ["1-800-BED"], digits: ["555-0134"] });
  const reference = c(`int ch = getchar(); printf("Digits: ");
    for (; ch != '\\n'; ch = getchar()) putchar(ch >= 'A' ? '2' + (ch - 'A') / 3 : ch);
    puts(""); puts("Keys 2 to 9 have three letters each");`);
  const root = await assignment({ view: "answers", scenarios }, { "ref.c": reference });
  const graded = await gradeAll(root, {
    "right.c": converting(""),
    "skips-first.c": converting("getchar();"),
  });
  expect(verdictsIn(graded.of.right)).toBe("pass pass pass");
  expect(verdictsIn(graded.of["skips-first"])).not.toContain("pass");
});
