// Usage: npm run bench [-- PART...]. docs/performance.md has the method and the figures.
import { cpSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { cpus, release } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { sum } from "../../src/support/numbers.ts";
import { temporaryFolder } from "../../src/support/temporary.ts";
import { CALLS, PARTS_OF_LIST, writeCallsWorkload, writeListWorkload } from "./coursework.ts";
import { measure, medians } from "./measure.ts";
import { pageTimes } from "./page.ts";
import { webTimes } from "./web.ts";
import { type Extension, SCENARIOS, TURNS, writeAssignment, writeClass } from "./workload.ts";

const root = temporaryFolder();
const assignment = join(root, "caixa");
const cases = join(assignment, "cases");
const fresh = (): string => mkdtempSync(join(root, "fresh-"));
const gabarito = (cache: string, ...args: string[]) =>
  measure([process.execPath, "dist/cli.js", ...args], { GABARITO_CACHE_DIR: cache });
const seconds = (value = 0): string => `${value.toFixed(2)} s`;

/** A grader that is fast and wrong must not pass for fast. */
async function grade(folder: string, cache: string, fullMarks: number, spec = assignment) {
  const out = fresh();
  const measurement = await gabarito(cache, "grade", spec, folder, "--out", out);
  const perfect = readFileSync(join(out, "grades.csv"), "utf8")
    .split("\n")
    .filter((row) => row.split(",")[2] === "10").length;
  if (perfect !== fullMarks)
    throw new Error(`${perfect} submissions earned full marks, and ${fullMarks} should have`);
  return { ...measurement, out };
}

async function prepare(edited = false): Promise<void> {
  writeAssignment(assignment, edited);
  await gabarito(fresh(), "record", assignment);
  await execa("gcc", [join(assignment, "caixa.c"), "-o", join(root, "reference")]);
  for (const name of readdirSync(cases).filter((file) => file.endsWith(".in"))) {
    const { stdout } = await execa(join(root, "reference"), {
      inputFile: join(cases, name),
      stripFinalNewline: false,
    });
    writeFileSync(join(cases, name.replace(/in$/, "out")), stdout);
  }
}

async function againstBaseline(extension: Extension, size: number, rounds: number, wrongEvery = 0) {
  const folder = writeClass(fresh(), extension, size, wrongEvery);
  const wrong = wrongEvery && size / wrongEvery;
  const { stdout: PYTHON } = await execa("python3", ["-c", "import sys; print(sys.executable)"]);
  const [loop = 0, ours = 0] = await medians(
    rounds,
    () => measure(["sh", "scripts/bench/baseline.sh", folder, cases, fresh()], { PYTHON }),
    () => grade(folder, fresh(), size - wrong),
  );
  console.log(
    `${size} ${extension}, ${wrong} wrong: ${seconds(ours)}, shell loop ${seconds(loop)}, ratio ${(ours / loop).toFixed(2)}`,
  );
}

async function regrade(): Promise<void> {
  const folder = writeClass(fresh(), "c", 100);
  const cache = fresh();
  const first = await grade(folder, cache, 100);
  const [again = 0] = await medians(5, () => grade(folder, cache, 100));
  await prepare(true);
  const edited = await grade(folder, cache, 100);
  await prepare();
  const share = (value: number) =>
    `${seconds(value)} (${Math.round((100 * value) / first.seconds)}%)`;
  console.log(
    `regrade: first ${seconds(first.seconds)}, unchanged ${share(again)}, one scenario edited ${share(edited.seconds)}`,
  );
}

async function check(): Promise<void> {
  const cache = fresh();
  for (const id of readdirSync("specs")) {
    const source = `fixtures/${id}/correto-c.c`;
    const [first = 0, ours = 0, node = 0, gcc = 0] = await medians(
      5,
      () => gabarito(fresh(), "check", id, source),
      () => gabarito(cache, "check", id, source, "--no-cache"),
      () => measure([process.execPath, "-e", "0"]),
      () => measure(["gcc", "-w", source, "-o", join(root, "program"), "-lm"]),
    );
    console.log(
      `check ${id}: ${seconds(ours)} (first ever ${seconds(first)}), node -e 0 ${seconds(node)} + gcc ${seconds(gcc)}, ratio ${(ours / (node + gcc)).toFixed(2)}`,
    );
  }
}

async function scale(): Promise<void> {
  for (const size of [300, 3000]) {
    const { seconds: taken, megabytes } = await grade(
      writeClass(fresh(), "c", size),
      fresh(),
      size,
    );
    console.log(
      `${size} c: ${seconds(taken)}, ${((1000 * taken) / size).toFixed(1)} ms each, peak ${Math.round(megabytes)} MB`,
    );
  }
}

async function report(): Promise<void> {
  const { out } = await grade(writeClass(fresh(), "c", 1000, 5), fresh(), 800);
  console.log(`report of 1000: ${await pageTimes(join(out, "report.html"))}`);
}

/** Records an assignment, and returns a cache that holds only the supervisor and the shim. */
async function recorded(spec: string): Promise<() => string> {
  const cache = fresh();
  await gabarito(cache, "record", spec, "--no-cache");
  return () => {
    const copy = fresh();
    cpSync(cache, copy, { recursive: true });
    return copy;
  };
}

const ratio = (ours: number, base: number): string =>
  `${seconds(ours)}, ratio ${(ours / base).toFixed(2)}`;

async function calls(size = 30): Promise<void> {
  const { byCalls, byInput, submissions } = writeCallsWorkload(fresh(), size);
  await recorded(byCalls);
  const cache = await recorded(byInput);
  const [typed = 0, called = 0] = await medians(
    3,
    ...[byInput, byCalls].map((spec) => () => grade(submissions, cache(), size, spec)),
  );
  console.log(
    `${size} c, ${CALLS} scenarios: typed ${seconds(typed)}, called ${ratio(called, typed)}`,
  );
}

async function list(size = 15): Promise<void> {
  const { list: spec, named, unnamed, alone } = writeListWorkload(fresh(), size);
  const cache = await recorded(spec);
  const [byName = 0, byRun = 0, ...each] = await medians(
    3,
    ...[named, unnamed].map((folder) => () => grade(folder, cache(), size, spec)),
    ...alone.map(
      ({ part, submissions }) =>
        () =>
          grade(submissions, cache(), size, part),
    ),
  );
  const apart = sum(each);
  console.log(
    `${size} c, ${PARTS_OF_LIST} parts: alone ${seconds(apart)}, as a list ${ratio(byName, apart)}, with unhelpful names ${ratio(byRun, apart)}`,
  );
}

const PARTS: Record<string, () => Promise<void>> = {
  c: () => againstBaseline("c", 100, 3),
  c40: () => againstBaseline("c", 40, 15),
  wrong: () => againstBaseline("c", 100, 3, 5),
  python: () => againstBaseline("py", 20, 1),
  java: () => againstBaseline("java", 10, 3),
  calls,
  list,
  regrade,
  check,
  scale,
  report,
  web: () => webTimes(fresh),
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = wanted.find((name) => !PARTS[name]);
if (unknown)
  throw new Error(`There is no part "${unknown}". The parts are ${Object.keys(PARTS).join(", ")}.`);
console.log(
  `${cpus().length} x ${cpus()[0]?.model}, kernel ${release()}, Node ${process.versions.node}; ${SCENARIOS} scenarios of ${TURNS} turns`,
);
await prepare();
for (const name of wanted) await PARTS[name]?.();
