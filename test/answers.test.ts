import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse, stringify } from "yaml";
import {
  assignment,
  c,
  firstFailure,
  folder,
  gabarito,
  gradeAll,
  gradesOf,
  read,
  specFolder,
  typing,
  write,
} from "./support.ts";

const verdictsIn = ({ criteria }) => criteria.map(({ verdict }) => verdict).join(" ");
const SHIPPING = `km = int(input("Distance: "))
print(f"Cost: {5 + km * 0.05:.2f}")
print("Express" if km < 100 else "Ordinary" if km < 900 else "Overseas")
print("Thank you")`;
const shipping = (limit = 100) =>
  `k = int(input("km? "))\nprint("You pay", 5 + k / 20, "by", "express" if k < ${limit} else "ordinary" if k < 900 else "overseas", "mail")`;
const DISTANCES = {
  ...typing({ near: ["30"], edge: ["100"], far: ["800"] }),
  abroad: { stdin: ["950"], hidden: true },
};

describe("record", () => {
  test("shows what is required, as YAML that can be pasted into the spec", async () => {
    const root = specFolder({ view: "answers", scenarios: DISTANCES }, { "ref.py": SHIPPING });
    const { stdout } = await gabarito(["record", root]);
    expect(stdout).toMatch(
      /must give:\n {2}Cost: \{\}\n {2}Express\n.*copy:\n {2}Distance:\n {2}Thank you\n/s,
    );
    const pasted = stdout.slice(stdout.indexOf("answers:\n"));
    expect(Object.keys(parse(pasted).answers)).toEqual(["cost", "express", "ordinary", "overseas"]);
    const programs = { "right.py": shipping(), "edge.py": shipping(101) };
    expect(gradesOf(await gradeAll(root, programs))).toEqual({ right: 10, edge: 7.5 });
    write(root, {
      "spec.yaml": `${read(root, "spec.yaml").replace("view: answers\n", "")}${pasted}\n`,
    });
    expect(gradesOf(await gradeAll(root, programs))).toEqual({ right: 10, edge: 7.5 });
  });

  test.each([
    [
      'import sys\nsys.exit("cannot open the data")',
      {},
      /error status 1\.\n.*cannot open the data/,
    ],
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
  ])("refuses %j with %j", async (source, scenario, message) => {
    const { exitCode, stderr } = await gabarito([
      "record",
      specFolder({ scenarios: { a: scenario } }, { "ref.py": source }),
    ]);
    expect([exitCode, stderr]).toEqual([2, expect.stringMatching(message)]);
  });

  test("a golden whose prompts were marked otherwise is read anew, and is not stale", async () => {
    const { goldenText } = await import("../src/assignment/goldens.ts");
    const kinds = (shift) =>
      `while n := int(input()): print("Type:", ["even", "odd"][(n + ${shift}) % 2])`;
    const inputs = { a: ["1", "0"], b: ["2", "0"] };
    const root = await assignment({ scenarios: typing(inputs) }, { "ref.py": kinds(0) });
    for (const [id, stdin] of Object.entries(inputs)) {
      const output = `Type: ${id === "a" ? "odd" : "even"}\n`;
      const turns = [
        { output: "", prompts: [] },
        { input: stdin[0], output, prompts: [[0, output.length - 1]] },
        { input: "0", output: "", prompts: [] },
      ];
      const [, reference] = /reference (\w+)/.exec(read(root, `golden/${id}.txt`));
      const scenario = { args: [], stdin, mask: [], end: "auto" };
      write(root, {
        [`golden/${id}.txt`]: goldenText(
          scenario,
          { turns, ending: { kind: "exit", code: 0 } },
          reference,
        ),
      });
    }
    expect(read(root, "golden/a.txt")).toContain("? Type: odd");
    expect((await gabarito(["record", root, "--check"])).exitCode).toBe(0);
    expect(gradesOf(await gradeAll(root, { "right.py": kinds(0), "wrong.py": kinds(1) }))).toEqual({
      right: 10,
      wrong: 0,
    });
  });
});

test("a pack judges as the spec does, and holds no answer that only a hidden scenario gives", async () => {
  const root = await assignment({ view: "answers", scenarios: DISTANCES }, { "ref.py": SHIPPING });
  const pack = join(folder(), "pack");
  await gabarito(["pack", root, "--out", pack]);
  expect(read(pack, "spec.yaml")).toContain("Ordinary");
  expect(read(pack, "spec.yaml")).not.toMatch(/overseas/i);
  const { of } = await gradeAll(pack, { "right.py": shipping(), "edge.py": shipping(101) });
  expect([verdictsIn(of.right), verdictsIn(of.edge)]).toEqual([
    "pass pass pass withheld",
    "pass fail pass withheld",
  ]);
});

test("inputs that are read in another order are a doubt, unless the prompts show the same order", async () => {
  const speed = (first, second, formula) =>
    `a = int(input("${first}: "))\nb = int(input("${second}: "))\nprint("Speed:", ${formula})`;
  const root = await assignment(
    { view: "answers", scenarios: typing({ a: ["100", "4"], b: ["90", "3"], c: ["60", "5"] }) },
    { "ref.py": speed("Distance", "Time", "a // b") },
  );
  const { of } = await gradeAll(root, {
    "reordered.py": speed("Time", "Distance", "b // a"),
    "inverted.py": speed("Distance", "Time", "b // a"),
    "wrong.py": speed("Time", "Distance", "a + b"),
  });
  expect([of.reordered, of.inverted, of.wrong].map(verdictsIn)).toEqual([
    "review review review",
    "fail fail fail",
    "fail fail fail",
  ]);
  expect(firstFailure(of.reordered).evidence.question.kind).toBe("input-order");
});

test("draws let a guessing game be graded with no referee", async () => {
  const game = (face, step = 1) =>
    `${face}\ntries = 1\nwhile int(input("Face: ")) != face:\n    print("No")\n    tries += ${step}\nprint("Tries:", tries)`;
  const drawn = (call) => `import random\nface = random.${call}`;
  const scenario = (pick, ...stdin) => ({ draws: [{ pick, of: 6 }], stdin });
  const root = await assignment(
    {
      scenarios: {
        low: scenario(1, "5", "3", "1"),
        middle: scenario(4, "4"),
        high: scenario(6, "1", "2", "6"),
      },
    },
    { "ref.py": game(drawn("randint(1, 6)")) },
  );
  const { of } = await gradeAll(root, {
    "rand.c": c(
      'int face = rand() % 6 + 1, tries = 1, n; while (scanf("%d", &n) == 1 && n != face) { puts("No"); tries++; } printf("Tries: %d\\n", tries);',
    ),
    "count.py": game(drawn("choice([6, 5, 4, 3, 2, 1])"), 2),
    "range.py": game(drawn("randint(1, 7)")),
    "fixed.py": game("face = 4"),
    "clock.py": game("import time\nface = 7 + int(time.time()) % 6"),
  });
  expect(
    Object.fromEntries(Object.entries(of).map(([id, result]) => [id, verdictsIn(result)])),
  ).toEqual({
    rand: "pass pass pass",
    count: "fail pass fail",
    range: expect.stringMatching(/^pass \w+ fail$/),
    fixed: "fail pass fail",
    clock: "review review review",
  });
});

describe("imported tests", () => {
  async function imported(files) {
    const out = join(folder(), "imported");
    expect((await gabarito(["import", folder(files), "--out", out])).exitCode).toBe(0);
    return out;
  }

  test("an input with no final line break is sent with none", async () => {
    const root = await imported({
      "1.in": "abc",
      "1.out": "3\n",
      "2.in": "hello\n",
      "2.out": "6\n",
    });
    const counting = (start) =>
      c(`int n = ${start}; while (getchar() != EOF) n++; printf("%d\\n", n);`);
    expect(
      gradesOf(await gradeAll(root, { "right.c": counting(0), "short.c": counting(-1) })),
    ).toEqual({ right: 10, short: 0 });
  });

  test("a prompt inside an expected output is still a prompt", async () => {
    const root = await imported({
      "1.in": "3 4\n",
      "1.out": "Two sides: Area: 12\n",
      "2.in": "5 6\n",
      "2.out": "Two sides: Area: 30\n",
    });
    const area = (prompt, sign) =>
      `a, b = map(int, input("${prompt}").split())\nprint("Area:", a ${sign} b)`;
    const graded = await gradeAll(root, {
      "typo.py": area("Two sdies:\\n", "*"),
      "none.py": area("", "*"),
      "wrong.py": area("Two sides: ", "+"),
    });
    expect(gradesOf(graded)).toEqual({ typo: 10, none: 10, wrong: 0 });
  });
});

test("numbered prompts are prompts past the 2,000 lines that are typed one by one", async () => {
  const summing = (prompt) =>
    c(
      `int n, x; long t = 0; scanf("%d", &n); for (int i = 0; i < n; i++) { ${prompt} scanf("%d", &x); t += x; } printf("Total: %ld\\n", t);`,
    );
  const long = Array.from({ length: 2101 }, (_, index) => String(index || 2100));
  const root = await assignment(
    { scenarios: typing({ short: ["2", "4", "5"], long }) },
    { "ref.c": summing("") },
  );
  const graded = await gradeAll(root, {
    "open.c": summing('printf("Value %d: ", i + 1);'),
    "lines.c": summing('printf("Value %d:\\n", i + 1);'),
  });
  expect(gradesOf(graded)).toEqual({ open: 10, lines: 10 });
});

test("grade doubts the spec before the class, and names a line that then settles it", async () => {
  const doubling = (text, after = "") => `n = int(input())\nprint(${text})\n${after}`;
  const root = await assignment(
    { scenarios: typing({ a: ["4"], b: ["21"] }) },
    { "ref.py": doubling('"Double:", 2 * n') },
  );
  const flat = ({ stdout }) => stdout.replace(/\s+/g, " ");
  const reworded = {
    "a.py": doubling('"Twice is", 2 * n'),
    "b.py": doubling("2 * n"),
    "c.py": doubling('"Double:", 2 * n'),
  };
  expect(flat(await gradeAll(root, reworded))).toMatch(
    /2 of 3 submissions have right answers in other words.*spec\.yaml:\d+\) accepts it: view: answers/,
  );
  const looping = doubling('"Double:", 2 * n', 'input("Again? ")');
  expect(flat(await gradeAll(root, { "a.py": looping, "b.py": `${looping} ` }))).toMatch(
    /2 of 2 submissions fail a and b in the same way.*accepts it: end: any/,
  );
  write(root, { "spec.yaml": stringify({ ...parse(read(root, "spec.yaml")), view: "answers" }) });
  const settled = await gradeAll(root, reworded);
  expect([gradesOf(settled), flat(settled).includes("accepts it")]).toEqual([
    { a: 10, b: 10, c: 10 },
    false,
  ]);
});

test("hunt and mutation judge by the answers, and count no mutant of the presentation", async () => {
  const adding = (step, closing) =>
    `total = 0\nwhile n := int(input("Value: ")):\n    total += ${step}\n${closing}`;
  const root = await assignment(
    {
      view: "answers",
      scenarios: typing({ a: ["3", "9", "0"], b: ["4", "0"], c: ["2", "7", "5", "0"] }),
    },
    { "ref.py": `print("=" * 20)\n${adding("n", 'print("Total:", total)')}` },
  );
  const hunt = (source) => gabarito(["hunt", root, folder({ "main.py": source }), "--games", "40"]);
  expect((await hunt(adding("n", 'print("That makes", total)'))).exitCode).toBe(0);
  const found = await hunt(adding("n", 'print("That makes", min(total, 14))'));
  expect([found.exitCode, found.stdout]).toEqual([
    1,
    expect.stringMatching(/Your program said 14; the total is \d+\./),
  ]);
  const { stdout } = await gabarito([
    "verify",
    root,
    "--mutate",
    "--games",
    "8",
    "--format",
    "json",
  ]);
  const mutants = JSON.parse(stdout).assignments[0].checks.find(({ check }) => check === "mutants");
  expect([mutants.percent, mutants.harmless, mutants.survivors.map(({ line }) => line)]).toEqual([
    100,
    2,
    [1, 1],
  ]);
});
