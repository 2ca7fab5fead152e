import { describe, expect, test } from "vitest";
import { LIMITS, useRunner } from "../../test/real-runner.ts";
import { assignment, c, gradeAll, verdictsIn } from "../../test/support.ts";
import { wholeOutput } from "../model/run.ts";
import { fractionFor, randFor } from "./draw-values.ts";

const RAND_MAX = 2 ** 31 - 1;

const picks = (of, ...list) => list.map((pick) => ({ pick, of }));
const requestWith = (draws, more = {}) => ({
  args: [],
  feeds: [],
  atEnd: "close",
  limits: LIMITS,
  draws,
  ...more,
});

test("a draw's value gives the chosen outcome, however a program scales it", () => {
  for (const of of [1, 2, 3, 6, 10, 52, 100, 101, 1000, 30_000, 1e6, 1e9])
    for (const pick of new Set([1, 2, 3, of / 3, of / 2, of - 1, of].map(Math.ceil))) {
      if (pick < 1 || pick > of) continue;
      const [r, rand] = [fractionFor({ pick, of }), randFor({ pick, of })];
      const scaled = [(rand / (RAND_MAX + 1)) * of, rand / (Math.floor(RAND_MAX / of) + 1)];
      const indices = [
        Math.floor(r * of + 1000) - 1000,
        Math.ceil(r * of) - 1,
        Math.round(r * (of - 1)),
        Number.parseInt(String(r * of), 10),
        rand % of,
        ...(of <= 30_000 ? scaled.map(Math.floor) : []),
      ];
      expect(new Set(indices), `${pick} of ${of}`).toEqual(new Set([pick - 1]));
    }
});

test("the highest outcome of rand() % n is also the highest for a nearby n", () => {
  const nearby = { 6: [2, 3, 4, 5, 7, 8, 9, 10, 12, 100], 100: [10, 99, 101], 1000: [1001] };
  for (const [of, sizes] of Object.entries(nearby))
    for (const size of sizes) expect(randFor({ pick: +of, of: +of }) % size).toBe(size - 1);
});

/** Each rolls a die in several ways, then one of seven faces, and then draws `n` more times. */
const DICE = {
  "dice.py": `import random, secrets, tempfile
from random import randint, choice
random.seed(7)
tempfile.mkdtemp()
print(randint(1, 6), random.randrange(6) + 1, random.randrange(12, 0, -2) // 2, choice([6, 5, 4, 3, 2, 1]),
  int(random.random() * 6) + 1, int(random.uniform(1, 7)), random.Random(3).randint(a=1, b=6),
  random.SystemRandom().randint(1, 6), secrets.randbelow(6) + 1, secrets.choice("615243"),
  *random.choices(range(6, 0, -1)), *random.sample(range(1, 7), 1), randint(1, 7))
for _ in range(int(input())): randint(1, 6)`,
  "dice.c": c(
    `srand(7); printf("%d ", rand() % 6 + 1); printf("%ld ", random() % 6 + 1);
    printf("%d ", (int)(rand() / (RAND_MAX + 1.0) * 6) + 1); printf("%d ", rand() / (RAND_MAX / 6 + 1) + 1);
    printf("%d ", (int)((float)rand() / RAND_MAX * 6) + 1); printf("%d\\n", rand() % 7 + 1);
    int n; scanf("%d", &n); while (n--) rand();`,
  ),
  "dice.cpp": `#include <random>\n#include <cstdio>\nusing namespace std;
    int gabarito = rand() % 6 + 1;
    int main() { mt19937 engine(random_device{}()); uniform_int_distribution<> die(1, 6); std::uniform_int_distribution seven(1, 7);
    printf("%d %d ", gabarito, die(engine)); printf("%d ", (int)uniform_real_distribution<double>(1, 7)(engine)); printf("%d\\n", seven(engine));
    int n; scanf("%d", &n); while (n--) die(engine); }`,
  "Dice.java": `import java.util.*; import java.util.concurrent.*; import java.security.SecureRandom;
    class Dice { public static void main(String[] a) { Random r = new Random(); r.setSeed(7);
    ThreadLocalRandom local = ThreadLocalRandom.current(); SecureRandom secure = new SecureRandom(); new Random(1) {};
    int[] faces = { r.nextInt(6) + 1, new Random("a".hashCode()).nextInt(6) + 1, (int) (r.nextDouble() * 6 + 1),
      (int) (Math.random() * 6) + 1, local.nextInt(1, 7), secure.nextInt(6) + 1, Math.abs(r.nextInt()) % 6 + 1,
      r.ints(1, 1, 7).sum(), r.nextInt(7) + 1 };
    for (int face : faces) System.out.print(face + " ");
    for (int n = new Scanner(System.in).nextInt(); n > 0; n--) r.nextInt(6); } }`,
  "dice.mjs": `import { randomInt } from "node:crypto"; import fs from "node:fs"; import { promisify } from "node:util";
    fs.mkdtempSync("a");
    console.log(Math.floor(Math.random() * 6 + 1), Math.ceil(Math.random() * 6), Math.round(Math.random() * 5) + 1,
      parseInt(Math.random() * 6) + 1, randomInt(1, 7), await promisify(randomInt)(6) + 1, Math.floor(Math.random() * 7) + 1);
    for (let n = Number(fs.readFileSync(0, "utf8")); n > 0; n--) Math.random();`,
};
const ROLLS = { "dice.py": 13, "dice.c": 6, "dice.cpp": 4, "Dice.java": 9, "dice.mjs": 7 };

describe.each(["supervisor", "plain"])("the %s runner", (runner) => {
  const open = useRunner(runner);

  test.each(Object.keys(DICE))(
    "decides the first draws of %s, and counts the others",
    async (path) => {
      const executable = await open(path, DICE[path]);
      const steered = ROLLS[path];
      for (const [pick, ofSeven, extra, free] of [
        [1, 1, 0, 0],
        [4, 5, 3, 3],
        [6, 7, 300_000, 100],
      ]) {
        const draws = picks(6, ...Array(steered).fill(pick));
        const [run] = await executable.execute([requestWith(draws, { feeds: [`${extra}\n`] })]);
        expect(run).toMatchObject({ stderr: "", ending: { code: 0 }, draws: { steered, free } });
        expect(run.turns[0].output.trim()).toBe(`${`${pick} `.repeat(steered - 1)}${ofSeven}`);
      }
    },
  );

  test("decides the draws of a live run", async () => {
    const executable = await open(
      "live.py",
      "import random\nwhile input(): print(random.randint(1, 6))",
    );
    const liveRun = await executable.start(requestWith(picks(6, 2, 5)));
    for (const line of ["a", "b"]) await liveRun.send(line);
    await liveRun.end("stop");
    expect(liveRun.run.turns).toEqual([
      { output: "" },
      { input: "a", output: "2\n" },
      { input: "b", output: "5\n" },
    ]);
    expect(liveRun.run.draws).toEqual({ steered: 2, free: 0 });
  });

  test("leaves a run without draws as it was", async () => {
    const executable = await open(
      "a.c",
      c('printf("%d ", rand()); srand(1); printf("%ld", random());'),
    );
    const [run, counted] = await executable.execute([requestWith(undefined), requestWith([])]);
    expect(wholeOutput(run)).toBe("1804289383 1804289383");
    expect(run).not.toHaveProperty("draws");
    expect(counted).toEqual({ ...run, draws: { steered: 0, free: 2 } });
  });

  test.each([
    [
      "choice(['pedra', 'Tesoura', 'papel']), choice(['fogo', 'água'])",
      picks(3, 3, 1),
      "Tesoura água",
      2,
      0,
    ],
    ["choice([{2: 0}, None, 1])", picks(3, 2), "None", 1, 0],
    ["*choices('ba', [9, 1], k=2)", picks(10, 1, 2), "a b", 2, 0],
    ["*sample(range(1, 61), 3)", picks(60, 7, 7, 60, 8), "7 60 8", 4, 0],
    ["*sample('cab', 2)", [...picks(3, 1), ...picks(2, 1)], "a b", 2, 0],
    ["len(set(sample(range(5), 5)))", picks(5, 3), "5", 1, 4],
    ["shuffle([1, 2, 3]), randrange(10 ** 30) + 1 == 10 ** 30", picks(6, 6), "None True", 1, 1],
  ])("decides the outcome of Python's %s", async (values, draws, output, steered, free) => {
    const executable = await open("a.py", `from random import *\nprint(${values})`);
    const [run] = await executable.execute([requestWith(draws)]);
    expect([wholeOutput(run).trim(), run.draws]).toEqual([output, { steered, free }]);
  });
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

test("draws that a scenario cannot decide hold a file, a status and a result for review", async () => {
  const rolling = (face) => `import os, random, sys
def roll(): return ${face}
if __name__ == "__main__":
    face = roll()
    if sys.argv[1] == "status": sys.exit(face)
    open("face.txt", "w").write(str(face))
`;
  const draws = [{ pick: 6, of: 6 }];
  const root = await assignment(
    {
      scenarios: {
        file: { draws, args: "file", writes: "face.txt" },
        status: { draws, args: "status", alsoJudge: "exit" },
        result: { draws, call: "roll()" },
        checked: { draws, call: "roll()", checker: "six.py" },
      },
    },
    {
      "ref.py": rolling("random.randint(1, 6)"),
      "six.py": 'import sys\nsys.exit(42 if input() == "6" else 43)',
    },
  );
  const { of } = await gradeAll(root, {
    "unnoticed.py": rolling("1 + os.urandom(1)[0] % 5"),
    "steered.py": rolling("random.randint(0, 5)"),
  });
  expect([of.unnoticed, of.steered].map(verdictsIn)).toEqual([
    "review review review review",
    "fail fail fail fail",
  ]);
});
