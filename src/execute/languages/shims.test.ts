import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { LIMITS, useRunner } from "../../../test/real-runner.ts";
import { assignment, c, folder, java, ROOT, read } from "../../../test/support.ts";

describe("the virtual clock", () => {
  const open = useRunner();
  const REQUEST = { args: [], feeds: [], atEnd: "close", limits: LIMITS };
  const HOUR = 3600;
  const SLEEPERS = {
    "a.c": c(
      `time_t t = time(0); puts("antes"); sleep(${HOUR}); printf("%ld\\n", (long)(time(0) - t));`,
      "#include <time.h>\n#include <unistd.h>",
    ),
    "a.cpp": `#include <bits/stdc++.h>\nusing namespace std; using namespace chrono;\nint main() { auto t = system_clock::now(); cout << "antes\\n"; this_thread::sleep_for(hours(1)); cout << duration_cast<seconds>(system_clock::now() - t).count() << endl; }`,
    "a.py": `import time, datetime\nt = datetime.datetime.now()\nprint('antes')\ntime.sleep(${HOUR})\nprint((datetime.datetime.now() - t).seconds)`,
    "A.java": java(
      "A",
      `long t = System.currentTimeMillis(); System.out.println("antes"); Thread.sleep(${HOUR}000); System.out.println((System.currentTimeMillis() - t) / 1000);`,
    ),
    "a.js": `const t = new Date(); console.log('antes'); new Promise((done) => setTimeout(done, ${HOUR}000)).then(() => console.log(Math.floor((Date.now() - t) / 1000)));`,
  };

  test.each(Object.keys(SLEEPERS))("records and skips a sleep in %s, on any date", async (path) => {
    const { execute } = await open(path, SLEEPERS[path]);
    const turn = {
      output: `antes\n${HOUR}\n`,
      sleeps: [{ at: "antes\n".length, ms: HOUR * 1000 }],
    };
    const run = { turns: [turn], ending: { kind: "exit", code: 0 } };
    expect(await execute([REQUEST, { ...REQUEST, unpinned: true }])).toMatchObject([run, run]);
  });

  test("puts a sleep in the golden", async () => {
    const root = await assignment({ scenarios: { a: {} } }, { "a.py": SLEEPERS["a.py"] });
    expect(read(root, "golden/a.txt")).toContain(`  antes\n@ sleep ${HOUR}000\n  ${HOUR}\n`);
  });

  /** Each prints a random number and the date. The one in C first waits in a busy loop. */
  const DATED = {
    "c.c": c(
      'srand(time(0)); clock_t end = clock() + 30 * CLOCKS_PER_SEC; while (clock() < end); printf("%d %ld", rand(), time(0));',
      "#include <time.h>",
    ),
    "py.py":
      "import random, time\nprint(random.random(), time.ctime(), hash('a'), random.Random().random())",
    "js.js": "console.log(Math.random(), Date())",
    "J.java": java(
      "J",
      'System.out.println(Math.random() + " " + new Random().nextInt() + " " + new Date());',
    ),
  };

  test.each(Object.keys(DATED))("pins the date and the default seeds in %s", async (path) => {
    const printed = async () => {
      const [run] = await (await open(path, DATED[path])).execute([REQUEST]);
      expect(run.ending).toEqual({ kind: "exit", code: 0 });
      return run.turns[0].output;
    };
    const first = await printed();
    expect(first).toMatch(/\d{6}.* (2026|17724528\d\d)/);
    expect(await printed()).toBe(first);
  });
});

test("the shim's own rand, for platforms without glibc, gives glibc's numbers", async () => {
  const root = folder({
    "a.c": c(
      'printf("%d ", rand()); for (unsigned s = 0; s < 4000000000u; s = s * 7 + 1234567) { srand(s); for (int i = 0; i < 99; i++) printf("%d ", rand()); if (s > 600000000) break; }',
    ),
  });
  const output = async (...more) => {
    await execa("gcc", [join(root, "a.c"), ...more, "-o", join(root, "a")]);
    return (await execa(join(root, "a"))).stdout;
  };
  const shim = ["rand.c", "draws.c"].map((name) => join(ROOT, "runtime/c", name));
  expect(await output("-DGABARITO_OWN_RAND", ...shim, "-ldl")).toBe(await output());
});
