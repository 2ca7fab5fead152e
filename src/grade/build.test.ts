import { expect, test, vi } from "vitest";
import { inMemorySpec } from "../../test/specs.ts";
import { python } from "../execute/languages/python.ts";
import { buildProgram } from "./build.ts";

const BUILT = { recipe: 0, portability: [], files: [] };
const ran = (output, ending = { kind: "exit", code: 0 }, stderr = "") => ({
  turns: [{ output }],
  ending,
  stderr,
});
const KILLED = ran("", { kind: "crash", signal: "SIGKILL" });
const REQUEST = { args: [], feeds: [], atEnd: "close", limits: {} };

/** A machine that gives these builds and runs in turn, and `sample` for the self-test. */
function machine({ builds = [BUILT], runs = [], sample = ran("ok") }) {
  const entry = { path: "a.py", content: Buffer.from("import numpy") };
  const isOwn = (program) => program.entry === entry;
  const stored = new Map();
  const context = {
    spec: inMemorySpec({ scenarios: { a: { stdin: ["1"] } } }),
    store: { get: (key) => stored.get(key), put: (key, value) => stored.set(key, value) },
    assertToolchainWorks: vi.fn(async () => {}),
    runner: {
      fingerprint: async () => "",
      build: async ({ program }) => (isOwn(program) ? builds.shift() : BUILT),
      load: async (program) => ({
        execute: async () => [isOwn(program) ? runs.shift() : sample],
        close() {},
      }),
    },
  };
  const program = { language: python, entry, files: [entry], spare: [] };
  const build = () => buildProgram(context, program, { concurrency: 1 });
  return { context, build, run: async () => (await (await build()).execute([REQUEST]))[0] };
}

test("a run that was killed from outside is run again", async () => {
  expect(await machine({ runs: [KILLED, ran("4")] }).run()).toEqual(ran("4"));
});

test("a run that is killed every time, on a sound machine, is the program's own doing", async () => {
  expect(await machine({ runs: [KILLED, KILLED] }).run()).toEqual(KILLED);
});

test("a run on a machine that is short of memory gives no result, then or later", async () => {
  const { run } = machine({ runs: [KILLED, ran("4")], sample: KILLED });
  await expect(run()).rejects.toThrow("a correct Python program does not run here");
  expect(await run()).toEqual(ran("4"));
});

test("the runs of a broken interpreter are not stored", async () => {
  const { run, context } = machine({ runs: [ran(""), ran("4")] });
  context.assertToolchainWorks.mockRejectedValueOnce(new Error("broken"));
  await expect(run()).rejects.toThrow("broken");
  expect(await run()).toEqual(ran("4"));
});

test("a run that lacked a library is not stored", async () => {
  const lacking = ran("", { kind: "crash" }, "ModuleNotFoundError: No module named 'numpy'");
  const { run } = machine({ runs: [lacking, ran("4")] });
  expect([await run(), await run()]).toEqual([lacking, ran("4")]);
});

test("a build that fails without blaming the source is tried again", async () => {
  const { build } = machine({ builds: [{ kind: "build-failed", log: "" }, BUILT] });
  expect((await build()).build).toEqual(BUILT);
});
