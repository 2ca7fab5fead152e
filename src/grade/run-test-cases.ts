import type { Judge, Judged } from "../compare/compare.ts";
import type { RunRequest } from "../execute/native/executable.ts";
import { isAbnormal, type Run } from "../model/run.ts";
import type { Assignment, Check } from "../model/spec.ts";
import type { BuiltProgram } from "./built-program.ts";
import { withInputOrderDoubts } from "./input-order.ts";
import { probeFor, requestAgainst, withProbedAsks } from "./run-requests.ts";

export interface Trial {
  judged: Map<Check, Judged>;
  /** The script of each scenario's final run. */
  scripts: Map<string, RunRequest>;
  transcripts: Map<string, Run>;
}

/** Scenarios to run again with the input closed for good, for a program that reads ahead before it answers. */
const heldBack = (judged: Judged[], scripts: Trial["scripts"]): Judged[] =>
  judged.filter(
    ({ outcome, scenario }) =>
      !outcome.passed && outcome.mayBeHoldingBack && scripts.get(scenario.id)?.atEnd !== "close",
  );

function mayHidePrompts({ outcome, comparator, run, blind }: Judged): boolean {
  const isSlowToRepeat = isAbnormal(run.ending) && run.ending.kind !== "crash";
  return (
    !outcome.passed &&
    outcome.difference !== undefined &&
    (!comparator || comparator.ignoresPrompts || comparator.relaxed !== undefined) &&
    !blind &&
    !isSlowToRepeat
  );
}

/** Plays every scenario, then again those that a second look may judge more fairly. */
export async function runTrial(
  { spec, goldens }: Assignment,
  judge: Judge,
  executable: Pick<BuiltProgram, "execute">,
): Promise<Trial> {
  const scripts = new Map<string, RunRequest>();
  const transcripts = new Map<string, Run>();
  async function play(wanted: Map<string, RunRequest>, keep: (id: string, run: Run) => void) {
    const runs = await executable.execute([...wanted.values()]);
    for (const [index, id] of [...wanted.keys()].entries()) keep(id, runs[index] as Run);
    return judge(transcripts);
  }
  function playAsScenarios(wanted: Map<string, RunRequest>) {
    for (const [id, script] of wanted) scripts.set(id, script);
    return play(wanted, (id, run) => transcripts.set(id, run));
  }

  const checked = new Set(
    spec.criteria.flatMap(({ checks }) => checks.map(({ scenario }) => scenario)),
  );
  const first = spec.scenarios.flatMap((scenario) => {
    const golden = checked.has(scenario.id) && goldens.get(scenario.id);
    return golden ? [[scenario.id, requestAgainst(scenario, golden)] as const] : [];
  });
  let judged = await playAsScenarios(new Map(first));

  const late = heldBack([...judged.values()], scripts);
  if (late.length > 0)
    judged = await playAsScenarios(
      new Map(
        late.map(({ scenario, golden }) => [
          scenario.id,
          requestAgainst(scenario, golden, "close"),
        ]),
      ),
    );

  const probes = [...judged.values()].filter(mayHidePrompts).flatMap(({ scenario }) => {
    const probe = probeFor(scenario);
    return probe ? [[scenario.id, probe] as const] : [];
  });
  if (probes.length > 0)
    judged = await play(new Map(probes), (id, probe) =>
      transcripts.set(id, withProbedAsks(transcripts.get(id) ?? probe, probe)),
    );
  return {
    judged: await withInputOrderDoubts(judged, judge, executable.execute),
    scripts,
    transcripts,
  };
}
