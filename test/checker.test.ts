import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { inProcess } from "./in-process.ts";
import { assignment, folder, ROOT, read, specFolder, write } from "./support.ts";

const [, DOCUMENTED] = /```python\n(.*?)```/s.exec(read(ROOT, "docs/checkers.md"));
const CHECKER = DOCUMENTED.replace(
  "    sys.exit(43)",
  '    open(sys.argv[3] + "judgemessage.txt", "w").write(f"jury saw {values}")\n    sys.exit(43)',
);
const SCENARIOS = {
  two: { stdin: ["5 10", "1 9 4 6 5"] },
  equal: { stdin: ["4 8", "4 3 5 4"] },
  none: { stdin: ["3 8", "4 1 2"] },
  secret: { stdin: ["4 0", "-7351 3 7351 -3"], hidden: true },
};
const solver = ({ asks = ["", ""], test = "i > j", value = "", after = "" } = {}) => `\
n, k = map(int, input("${asks[0]}").split())
v = [${value}(int(x)) for x in input("${asks[1]}").split()]
pairs = [(i, j) for i in range(n) for j in range(n) if ${test} and v[i] + v[j] == k]
print(*(pairs or [[-1]])[${test === "i > j" ? 0 : -1}])
${after}`;
const FILES = { "ref.py": solver(), "check.py": CHECKER };
const SPEC = { checker: "check.py", scenarios: SCENARIOS };
const OTHER = solver({ test: "i < j" });

const verdictsOf = ({ criteria }) => criteria.map(({ verdict }) => verdict).join(" ");
const checked = async (root, program, flags) => {
  const run = await inProcess.check(root, folder({ "a.py": program }), {
    format: "json",
    ...flags,
  });
  return { ...run, result: JSON.parse(run.stdout) };
};

describe("the documented checker", async () => {
  const root = await assignment(SPEC, FILES);

  test("grades a class, and tells each message to its own audience", async () => {
    const { of, out } = await inProcess.grade(root, {
      "other.py": OTHER,
      "prompts.py": solver({ test: "i < j", asks: ["N and K: ", "Values\\n> "] }),
      "heading.py": solver({ test: "i < j", asks: ["", "List 1\\nValues: "] }),
      "pauses.py": solver({ after: 'input("Press Enter to exit")' }),
      "farewell.py": solver({ after: 'print("Thank you and goodbye")' }),
      "twice.py": solver({ asks: ["N and K: ", "Values: "], after: "print(0, 1)" }),
      "same.py": solver({ test: "i == j" }),
      "abs.py": solver({ value: "abs" }),
      "crash.py": solver({ after: "1 / 0" }),
    });
    expect(
      Object.fromEntries(Object.entries(of).map(([id, one]) => [id, verdictsOf(one)])),
    ).toEqual({
      other: "pass pass pass pass",
      prompts: "pass pass pass pass",
      heading: "pass pass pass pass",
      pauses: "pass pass pass pass",
      farewell: "review review review review",
      twice: "fail fail fail fail",
      same: "fail fail fail fail",
      abs: "pass pass pass fail",
      crash: "fail fail fail fail",
    });
    expect(of.crash.criteria[0].cause).toBe("crash");
    expect(of.abs.criteria[3].evidence.checker.judgeMessage).toContain("7351");
    expect(read(out, "feedback/same.txt")).toContain("Print two different positions.");
    for (const id of ["same", "abs"])
      expect(read(out, `feedback/${id}.txt`)).not.toMatch(/jury|7351/);
    expect(read(out, "feedback/abs.txt")).not.toContain("Print two");
  });

  test("judges a hunt's games", async () => {
    const hunt = (program) => inProcess.hunt(root, folder({ "a.py": program }), { games: 8 });
    expect((await hunt(OTHER)).exitCode).toBe(0);
    expect((await hunt(solver({ test: "i == j" }))).stdout).toContain("The checker says");
  });

  test("goes into a pack with a warning, unless it is left out", async () => {
    const [whole, bare] = [folder(), folder()];
    expect((await inProcess.pack(root, { out: whole })).stderr).toContain("--no-checker");
    expect(verdictsOf((await checked(whole, OTHER)).result)).toBe("pass pass pass withheld");
    await inProcess.pack(root, { out: bare, checker: false });
    expect(existsSync(join(bare, "check.py"))).toBe(false);
    expect(verdictsOf((await checked(bare, OTHER)).result)).not.toMatch(/pass|fail/);
  });
});

test("a checker that gives no verdict gives no grade, until it is mended", async () => {
  const root = await assignment(SPEC, FILES);
  write(root, {
    "check.py": `import sys\nassert "7351" not in open(sys.argv[1]).read(), 7351\n${CHECKER}`,
  });
  const { result, exitCode, stdout, stderr } = await checked(root, OTHER);
  expect([exitCode, result.grade]).toEqual([2, null]);
  expect(stderr).toContain('gave no verdict in the scenario "secret"');
  expect(stdout + stderr).not.toContain("7351");
  write(root, { "check.py": "pass" });
  expect((await checked(root, OTHER)).result.error).toContain("exited with status 0");
  // A refusal of the prompts must not hide a breakdown on the answer itself.
  write(root, { "check.py": 'import sys\nexit(43 if ":" in sys.stdin.read() else 1)' });
  const prompting = solver({ asks: ["N and K: ", "Values: "] });
  expect((await checked(root, prompting)).result.grade).toBe(null);
  write(root, { "check.py": CHECKER });
  expect((await checked(root, OTHER)).result.grade).toBe(10);
});

test("record and verify expose a checker that refuses the reference or accepts anything", async () => {
  const root = specFolder(SPEC, { ...FILES, "check.py": "exit(43)" });
  await expect(inProcess.record(root)).rejects.toThrow(
    'refuses the expected output of the scenario "two"',
  );
  expect(existsSync(join(root, "golden"))).toBe(false);
  write(root, { "check.py": "exit(42)" });
  expect((await inProcess.record(root)).stderr).toContain("accepted an empty output and nonsense");
  expect((await inProcess.verify(root)).exitCode).toBe(1);
  write(root, { "check.py": "a, *b = input().split()\nexit(42 if len(b) < 2 else 43)" });
  expect((await inProcess.verify(root)).stdout).toContain("gives no verdict on an empty output");
});

test("a reference may choose its answer by chance, and the checker sees files and arguments", async () => {
  const root = specFolder(
    {
      checker: { program: "check.py", args: ["out.txt"] },
      scenarios: {
        a: { args: ["1000000"], files: { "least.txt": "five.txt" }, writes: ["out.txt"] },
      },
    },
    {
      "ref.py": `import os, sys
n = 5 + int.from_bytes(os.urandom(2), "big")
print(n)
open("out.txt", "w").write(str(n))`,
      "five.txt": "5",
      "check.py": `import os, sys
most = int(open(os.path.dirname(sys.argv[1]) + "/arguments").read())
said = sys.stdin.read().strip()
fits = said.isdigit() and int(open("least.txt").read()) <= int(said) <= most
exit(42 if fits and os.path.exists(sys.argv[4]) and open(sys.argv[4]).read() == said else 43)`,
    },
  );
  await inProcess.record(root);
  const golden = read(root, "golden/a.txt");
  expect((await inProcess.record(root, { check: true })).exitCode).toBe(0);
  await inProcess.record(root);
  expect(read(root, "golden/a.txt")).toBe(golden);
  const gradeOf = async (printed, saved) =>
    (await checked(root, `print(${printed})\nopen("out.txt", "w").write("${saved}")`)).result.grade;
  expect([await gradeOf(999999, 999999), await gradeOf(4, 4), await gradeOf(7, 8)]).toEqual([
    10, 0, 0,
  ]);
});

test("a checker judges the value that a call returns", async () => {
  const root = await assignment(
    { checker: "check.py", scenarios: { a: { call: "factors(12)" } } },
    {
      "ref.py": "def factors(n): return [2, n // 2]",
      "check.py": `import json, math, sys
if math.prod(json.load(sys.stdin)) == math.prod(json.load(open(sys.argv[2]))): exit(42)
open(sys.argv[3] + "teammessage.txt", "w").write("Wrong product.")
exit(43)`,
    },
  );
  const { of, out } = await inProcess.grade(root, {
    "other.py": "def factors(n): return (3, n // 3)",
    "wrong.py": "def factors(n): return [5, n // 5]",
    "prints.py": "def factors(n): print([2, 6])",
    "breaks.py": "def factors(n): return 12",
  });
  expect([of.other, of.wrong, of.prints, of.breaks].map(verdictsOf)).toEqual([
    "pass",
    "fail",
    "fail",
    "error",
  ]);
  expect(read(out, "feedback/wrong.txt")).toContain(
    'returned [5, 2]. The checker says: "Wrong product."',
  );
});

test("import keeps a Kattis validator of several files, with its flags", async () => {
  const out = join(folder(), "out");
  const problem = folder({
    "problem.yaml": "validation: custom\nvalidator_flags: slack 1",
    "data/sample/1.in": "5\n",
    "data/sample/1.ans": "10\n",
    "data/secret/testdata.yaml": "output_validator_flags: slack 2",
    "data/secret/1.in": "10\n",
    "data/secret/1.ans": "20\n",
    "output_validators/near/codes.h": "enum { RIGHT = 42, WRONG };",
    "output_validators/near/near.cc": `#include <cstdio>
#include <cstdlib>
#include "codes.h"
int main(int argc, char **argv) {
  int want, got;
  if (fscanf(fopen(argv[2], "r"), "%d", &want) != 1) return 1;
  return scanf("%d", &got) == 1 && abs(got - want) <= atoi(argv[argc - 1]) ? RIGHT : WRONG;
}`,
  });
  expect((await inProcess.import(problem, { out })).stdout).not.toContain("is not run");
  const { of } = await inProcess.grade(out, {
    "one.py": "print(2 * int(input()) + 1)",
    "two.py": "print(2 * int(input()) + 2)",
    "asks.py": "print(2 * int(input('Number: ')))",
  });
  expect([of.one, of.two, of.asks].map(verdictsOf)).toEqual([
    "pass pass",
    "fail pass",
    "fail fail",
  ]);
  expect((await inProcess.verify(out)).exitCode).toBe(0);
});

test.each([
  [{ checker: "absent.py" }, /spec\.yaml:\d+.*absent\.py/],
  [{ checker: "../check.py" }, /spec\.yaml:\d+.*\.\.\/check\.py/],
  [{ checker: "notes.txt" }, "not a program in a known language"],
  [{ checker: "two" }, "more than one program"],
  [{ checker: "check.py", scenarios: { a: { view: "words" } } }, "judges nothing"],
  [{ scenarios: { a: { checker: "check.py", view: "words" } } }, "not both"],
])("the spec %j is refused", async (spec, message) => {
  const files = { ...FILES, "notes.txt": "", "two/a.py": "print(1)", "two/b.py": "print(2)" };
  await expect(inProcess.record(specFolder({ ...SPEC, ...spec }, files))).rejects.toThrow(message);
});

test("pack names the modules that a checker takes with it", async () => {
  const root = await assignment(
    { reference: "sol/main.py", checker: "sol/confere.py", scenarios: { a: { stdin: ["2"] } } },
    {
      "sol/main.py": "from conta import dobro\nprint(dobro(int(input())))",
      "sol/conta.py": "def dobro(n): return 2 * n",
      "sol/confere.py": "import conta, sys\nsys.exit(42 if input() == str(conta.dobro(2)) else 43)",
    },
  );
  const { stderr } = await inProcess.pack(root, { out: join(folder(), "pack") });
  expect(stderr).toContain("sol/confere.py and sol/conta.py");
});
