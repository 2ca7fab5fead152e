import { describe, expect, test } from "vitest";
import { useRunner } from "../../../test/real-runner.ts";
import { simulated } from "../../../test/simulate.ts";
import { assignment, c, gradeByCommand, typing } from "../../../test/support.ts";
import { compareWith } from "../../compare/compare.ts";
import { runTestCases } from "../../grade/run-test-cases.ts";
import { testCasesOf } from "../../model/test-case.ts";

/** Each answers three lines and gets the second wrong, which shows whose turn its output fell in. */
const ANSWER = "n == 2 ? 0 : n";
const PY_ANSWER = "print('n', 0 if n == 2 else n)";
const JS_ANSWER = "console.log('n', n == 2 ? 0 : +n)";
const javaReading = (
  read,
) => `import java.io.*;\nclass A { public static void main(String[] a) throws Exception { var in = new BufferedReader(new InputStreamReader(System.in));
  for (int i = 0; i < 3; i++) { System.out.print("Valor: "); ${read} int n = Integer.parseInt(in.readLine()); System.out.println("n " + (${ANSWER})); } } }`;

const COMMON = {
  "never-flushes.c": c(
    `for (int i = 0, n; i < 3; i++) { printf("Valor: "); scanf("%d", &n); printf("n %d\\n", ${ANSWER}); }`,
  ),
  "streams.cpp": `#include <iostream>\nint main() { for (int i = 0, n; i < 3; i++) { std::cout << "Valor: "; std::cin >> n; std::cout << "n " << (${ANSWER}) << "\\n"; } }`,
  "input.py": `for _ in range(3):\n    n = int(input('Valor: '))\n    ${PY_ANSWER}`,
  "device.py": `source = open('/dev/stdin')\nfor _ in range(3):\n    n = int(source.readline())\n    ${PY_ANSWER}`,
  "reader.java": javaReading(""),
  "polls.java": javaReading("while (System.in.available() == 0) Thread.sleep(10);"),
  "asynchronous.js": `const rl = require('readline/promises').createInterface({ input: process.stdin, output: process.stdout });
    (async () => { for (let i = 0; i < 3; i++) { const n = await rl.question('Valor: '); await require('fs/promises').readdir('.'); await new Promise((r) => setTimeout(r, 900)); ${JS_ANSWER}; } rl.close(); })();`,
  "events.ts": `import rl from 'node:readline';\nrl.createInterface({ input: process.stdin }).on('line', (n: string) => { ${JS_ANSWER}; if (+n === 3) process.exit(); });`,
};

const SUPERVISOR_ONLY = {
  "device-c.c": c(
    `FILE *in = fopen("/dev/stdin", "r"); for (int i = 0, n; i < 3; i++) { fscanf(in, "%d", &n); printf("n %d\\n", ${ANSWER}); }`,
  ),
  "selects.py": `import select, sys\nfor _ in range(3):\n    while not select.select([0], [], [], 0.02)[0]: pass\n    n = int(input())\n    ${PY_ANSWER}`,
  "threaded.py": `import queue, sys, threading\nq = queue.Queue()\nthreading.Thread(target=lambda: [q.put(int(input())) for _ in range(3)]).start()\nfor _ in range(3):\n    n = q.get()\n    sum(range(2000000))\n    ${PY_ANSWER}`,
};

const { spec, goldens } = simulated(
  ({ ask, say }) => {
    for (let count = 0; count < 3; count++) say(`n ${ask()}`);
  },
  [[1, 2, 3]],
);
const testCases = testCasesOf(spec, goldens);
const compare = compareWith(testCases, spec, new Map());

describe.each([
  ["supervisor", { ...COMMON, ...SUPERVISOR_ONLY }],
  ["plain", COMMON],
])("the %s runner", (runner, programs) => {
  const open = useRunner(runner);

  test.each(Object.keys(programs))(
    "gives the output of %s to the line that caused it",
    async (path) => {
      const { execute } = await open(path, programs[path]);
      const { outcomes } = await runTestCases(testCases, execute, compare);
      expect(outcomes[0].failure.evidence).toMatchObject({
        turn: 2,
        lastTurn: 3,
        actual: expect.stringMatching(/^n 0(\nValor: )?$/),
        ending: { kind: "exit" },
      });
    },
  );

  test("sends all input at once if it cannot see the program wait, and still tells prompts from answers", async () => {
    const polling = (prompt) =>
      `import os, select, time\nprint(end='${prompt}')\nwhile not select.select([0], [], [], 0)[0]: time.sleep(1)\nfor n in os.read(0, 99).split(): print('n', int(n))`;
    const root = await assignment(
      { limits: { output: 0.2 }, scenarios: typing({ a: ["1", "2", "3"] }) },
      { "ref.py": "for _ in range(3): print('n', input())" },
    );
    const { of } = await gradeByCommand(
      root,
      { "bare.py": polling(""), "asks.py": polling("Valores: ") },
      ["--no-sandbox"],
      { env: { GABARITO_RUNNER: runner } },
    );
    expect([of.bare.grade, of.asks.grade]).toEqual([10, 10]);
    expect([of.bare.runner, of.asks.runner]).toEqual([runner, runner]);
  });
});
