import { bytesOf } from "../../compare/files/content.ts";
import { fingerprintOf } from "../../execute/find-programs.ts";
import type { Language, Program } from "../../execute/languages/language.ts";
import type { Build, BuildFailure, Runner, RunRequest } from "../../execute/runner.ts";
import { isBuildFailure } from "../../execute/runner.ts";
import type { CheckerView, Ruling } from "../../model/checker.ts";
import { filesIn, type PresentFile } from "../../model/files.ts";
import type { Limits, Run } from "../../model/run.ts";
import type { Checker, Scenario, Spec } from "../../model/spec.ts";
import type { TestCase } from "../../model/test-case.ts";
import type { Store } from "../../support/cache.ts";
import { groupBy, memoize, once } from "../../support/collections.ts";
import { decodeRaw } from "../../support/decode.ts";
import { hashOf } from "../../support/hash.ts";
import { HashedFile } from "../../support/hashed-file.ts";
import { required } from "../../support/required.ts";
import { requestFor } from "../run-requests.ts";
import { unbuiltFault } from "./faults.ts";

const [ACCEPTED, REFUSED] = [42, 43];
const FOLDER = ".checker";
const FEEDBACK = `${FOLDER}/feedback/`;
const MESSAGE_FILES = { teamMessage: "teammessage.txt", judgeMessage: "judgemessage.txt" };
const MESSAGE_CHARACTERS = 2000;

/** A checker may need more than the programs that it judges, so these are the least that it gets. */
const LIMITS = { cpu: 10, wall: 10, memory: 1024, processes: 64, disk: 64, output: 8 };
/** The usual libraries for checkers are large headers that take long to compile. */
const BUILD_LIMITS = { cpu: 60, wall: 60 };
const MOST_TIMEOUTS = 2;
const REMEMBERED = 50_000;

/** The part of a grading context that running a checker takes. */
interface Surroundings {
  spec: Spec;
  runner: Runner;
  store: Store;
  languages: Language[];
  fingerprint: string;
  assertToolchainWorks(language: Language): Promise<void>;
}

/** One run of a checker. */
export interface CheckerInput {
  scenario: TestCase;
  view: CheckerView;
  expected: string;
  output: string;
  /** The files that the program wrote. */
  written: PresentFile[];
}

/** Gives a ruling for each input, in order. It rejects if a checker does not build. */
export type RunCheckers = (inputs: CheckerInput[]) => Promise<Ruling[]>;

function atLeast(limits: Limits, least: Partial<Limits>): Limits {
  const keys = Object.keys(least) as (keyof Limits)[];
  const raised = keys.map((key) => [key, Math.max(limits[key] ?? 0, least[key] ?? 0)]);
  return { ...limits, ...Object.fromEntries(raised) };
}

const fileWith = (name: string, text: string) =>
  new HashedFile(`${FOLDER}/${name}`, Buffer.from(text));

const asFile = ({ name, raw }: PresentFile) =>
  new HashedFile(name, Buffer.from(bytesOf(raw), "latin1"));

function requestOf(
  { scenario, view, expected, output, written }: CheckerInput,
  provided: HashedFile[],
): RunRequest {
  const { feeds, files = [] } = requestFor(scenario, "close");
  const [input, answer] = [fileWith("input", feeds.join("")), fileWith("answer", expected)];
  const args = fileWith("arguments", scenario.args.map((arg) => `${arg}\n`).join(""));
  return {
    args: [input.path, answer.path, FEEDBACK, ...(view.args ?? [])],
    feeds: output === "" ? [] : [output],
    atEnd: "close",
    limits: atLeast(scenario.limits, LIMITS),
    files: [
      ...[...provided, ...files, ...written.map(asFile), input, answer, args],
      ...filesIn(scenario.golden).map((file) => asFile(file).at(`${FOLDER}/expected/${file.name}`)),
    ],
    writes: Object.values(MESSAGE_FILES).map((name) => FEEDBACK + name),
  };
}

function rulingIn({ ending, stderr, written = [] }: Run, checker: string): Ruling {
  const status = ending.kind === "exit" ? ending.code : undefined;
  if (status === ACCEPTED) return { kind: "accepted" };
  if (status !== REFUSED) return { kind: "broken", breakdown: { checker, ending, stderr } };
  const messages = Object.entries(MESSAGE_FILES).flatMap(([key, name]) => {
    const file = written.find((one) => one.name === FEEDBACK + name);
    const text = file?.kind === "file" && decodeRaw(file.raw.slice(0, MESSAGE_CHARACTERS)).trim();
    return text ? [[key, text]] : [];
  });
  return { kind: "refused", messages: Object.fromEntries(messages) };
}

function programOf({ languages }: Surroundings, checker: Checker): Program {
  const language = required(
    languages.find(({ id }) => id === checker.language),
    "the checker's language",
  );
  const { sources, data } = checker;
  const entry = required(sources[0], "the checker's entry");
  return { language, entry, files: sources, spare: [], data, asOnLinux: true, leavesUnset: true };
}

function openChecker(context: Surroundings, checker: Checker) {
  const { runner, store, spec, fingerprint } = context;
  const program = programOf(context, checker);
  const limits = atLeast(spec.buildLimits, BUILD_LIMITS);
  const keyOf = once(async () =>
    hashOf(
      "checker",
      fingerprint,
      await runner.fingerprint(program.language),
      fingerprintOf(program),
    ),
  );
  const built = once(async (): Promise<Build | BuildFailure> => {
    const key = await keyOf();
    const stored = store.get<Build>(key);
    const build = stored ?? (await runner.build({ program, limits }));
    if (isBuildFailure(build)) await context.assertToolchainWorks(program.language);
    else if (!stored) store.put(key, build);
    return build;
  });
  // A checker that logs an exception and then exits with 43 has not crashed.
  const runnable = {
    ...program,
    language: { ...program.language, crash: undefined, outOfMemory: undefined },
  };
  const remembered = new Map<string, Ruling>();

  /** Each call has a sandbox of its own, so nothing is left from another submission's output. */
  async function run(requests: RunRequest[], scenario: Scenario): Promise<Run[]> {
    const build = await built();
    if (isBuildFailure(build)) throw unbuiltFault(checker.path, build, scenario);
    const options = { concurrency: 1, diskMegabytes: LIMITS.disk };
    const executable = await runner.load(runnable, build, options);
    const runs: Run[] = [];
    const timeouts: Run[] = [];
    try {
      for (const request of requests) {
        // A checker that hangs would otherwise cost its time limit in every scenario.
        const one =
          timeouts[MOST_TIMEOUTS - 1] ??
          required((await executable.execute([request]))[0], "a run");
        if (one.ending.kind === "timeout") timeouts.push(one);
        runs.push(one);
      }
    } finally {
      executable.close();
    }
    return runs;
  }

  return async (inputs: CheckerInput[]): Promise<Ruling[]> => {
    const own = await keyOf();
    const keyed = inputs.map((input) => {
      const request = requestOf(input, spec.provided ?? []);
      return [hashOf(own, request), request] as const;
    });
    const rulings = new Map(
      keyed.map(([key]) => [key, remembered.get(key) ?? store.get<Ruling>(key)]),
    );
    const missing = [...new Map(keyed.filter(([key]) => !rulings.get(key)))];
    const { scenario } = required(inputs[0], "an input");
    const runs =
      missing.length > 0
        ? await run(
            missing.map(([, request]) => request),
            scenario,
          )
        : [];
    for (const [index, [key]] of missing.entries()) {
      const ruling = rulingIn(required(runs[index], "a checker's run"), checker.path);
      rulings.set(key, ruling);
      // The machine may be to blame for a breakdown, so it is never remembered.
      if (ruling.kind === "broken") continue;
      store.put(key, ruling);
      if (remembered.size < REMEMBERED) remembered.set(key, ruling);
    }
    return keyed.map(([key]) => required(rulings.get(key), "a ruling"));
  };
}

/** Each checker is built once, when it is first needed, and an output is judged only once. */
export function checkerRunner(context: Surroundings): RunCheckers {
  const open = memoize((path: string) => {
    const checker = context.spec.checkers?.find((one) => one.path === path);
    return openChecker(context, required(checker, `the checker ${path}`));
  });
  return async (inputs) => {
    const rulings = new Map<CheckerInput, Ruling | undefined>();
    for (const [path, own] of groupBy(inputs, ({ view }) => view.program)) {
      const given = await open(path)(own);
      for (const [index, input] of own.entries()) rulings.set(input, given[index]);
    }
    return inputs.map((input) => required(rulings.get(input), "a ruling"));
  };
}
