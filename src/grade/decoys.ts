import type { LiveRun } from "../execute/runner.ts";
import { givesNothing } from "../model/call.ts";
import type { Golden } from "../model/golden.ts";
import type { NoEffort } from "../model/result.ts";
import { type Run, type WrittenFile, wholeOutput } from "../model/run.ts";
import type { Scenario } from "../model/spec.ts";
import { playMatch } from "../referee/match.ts";
import { failedIds, score } from "../score/score.ts";
import { spread } from "../support/collections.ts";
import { contentOf, rawText } from "../support/decode.ts";
import { decoyResult } from "./call-decoys.ts";
import type { Grader } from "./context.ts";

const MOST_CHECKED = 4;

export interface DecoyFinding {
  decoy: NoEffort;
  /** For a `fixed` decoy, this is the id of the scenario whose golden it prints. */
  golden?: string;
  /** The ids of the criteria from which the decoy earns points. */
  earns: string[];
  /** The ids of the criteria that it would pass if it were not recognised as making no attempt. */
  passes: string[];
}

/** The files that a decoy leaves: those of the golden that it copies, and those that it was given. */
const filesLeft = ({ writes, files = [] }: Scenario, copied?: Golden): WrittenFile[] | undefined =>
  writes?.map((name) => {
    const given = files.find(({ path }) => path === name);
    const kept = given && { name, kind: "file" as const, ...contentOf(rawText(given.content)) };
    return copied?.written?.find((file) => file.name === name) ?? kept ?? { name, kind: "missing" };
  });

function printing(output: string): LiveRun {
  const run: Run = { turns: [{ output }], ending: { kind: "exit", code: 0 }, stderr: "" };
  return { run, isOver: true, async send() {}, async end() {} };
}

export function echoing(): LiveRun {
  const run: Run = { turns: [{ output: "" }], ending: { kind: "waiting" }, stderr: "" };
  const liveRun: LiveRun = {
    run,
    isOver: false,
    send: async (input) => void run.turns.push({ input, output: `${input}\n` }),
    async end(atEnd) {
      liveRun.isOver = true;
      if (atEnd === "stop") return;
      run.turns.push({ eof: true, output: "" });
      run.ending = { kind: "exit", code: 0 };
    },
  };
  return liveRun;
}

/**
 * Finds what programs that make no attempt would earn. They are simple enough to need no process.
 */
export async function tryDecoys(grader: Grader, seed: number): Promise<DecoyFinding[]> {
  const { spec, compare, log, signal } = grader;
  const { goldens, refereeCode: code } = grader.assignment;
  // A decoy that prints a golden always passes the wording criteria, so that deserves no warning.
  const aboutSpelling = spec.criteria.filter(({ wording }) => wording).map(({ id }) => id);

  async function attempt(
    decoy: NoEffort,
    start: () => LiveRun,
    golden?: string,
  ): Promise<DecoyFinding> {
    const runs = new Map<string, Run>();
    for (const scenario of spec.scenarios) {
      const liveRun = start();
      for (const line of scenario.stdin) await liveRun.send(line);
      await liveRun.end("close");
      const copied = golden === undefined ? undefined : goldens.get(golden);
      const call = decoyResult(scenario, goldens.get(scenario.id) ?? {}, copied?.call);
      runs.set(scenario.id, { ...liveRun.run, written: filesLeft(scenario, copied), call });
    }
    const outcomes = await compare(runs);
    const failed = failedIds(score(spec, outcomes, { ignoreNoEffort: true }));
    const opponents = new Map([[decoy, async () => start()]]);
    const report =
      code === undefined
        ? undefined
        : (await playMatch({ spec, code, opponents, seed, failed, log, signal })).report;
    const earning = (ignoreNoEffort: boolean) =>
      score(spec, outcomes, { ignoreNoEffort, referee: report })
        .criteria.filter(({ earned }) => earned > 0)
        // Any golden passes its own scenario, which is all that a share of the points asks for.
        .filter(({ partial, verdict }) => !(ignoreNoEffort && partial && verdict !== "pass"))
        .map(({ id }) => id);
    const earns = earning(false);
    return {
      decoy,
      golden,
      earns,
      passes: earning(true).filter((id) => !earns.includes(id) && !aboutSpelling.includes(id)),
    };
  }

  const findings = [await attempt("silent", () => printing("")), await attempt("echo", echoing)];
  const hasInput = spec.scenarios.some(
    ({ stdin, args, files, harness }) => stdin.length + args.length > 0 || files || harness,
  );
  // Without a rubric, a fixed golden rightly passes the scenarios that share it.
  const fixed =
    spec.hasRubric && hasInput
      ? new Map(
          [...goldens].map(([id, golden]) => [
            JSON.stringify([wholeOutput(golden), golden.written, golden.call]),
            { id, golden },
          ]),
        )
      : [];
  // A checker has to run for each decoy in each scenario, so only a few are tried.
  for (const [, { id, golden }] of spec.checkers ? spread([...fixed], MOST_CHECKED) : fixed) {
    const decoy = golden.call && !givesNothing(golden.call) ? "constant" : "fixed";
    findings.push(await attempt(decoy, () => printing(wholeOutput(golden)), id));
  }
  return findings;
}
