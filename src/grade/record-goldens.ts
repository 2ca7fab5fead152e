import { isParsed } from "../analysis/languages.ts";
import { dataAtStart } from "../compare/files/content.ts";
import { linesInEveryFile } from "../compare/files/groups.ts";
import type { RunWithArgs } from "../compare/inputs.ts";
import { masked } from "../compare/mask.ts";
import { classifyGoldens } from "../compare/requirements.ts";
import { type Line, linesOf } from "../compare/segments.ts";
import type { Program } from "../execute/languages/language.ts";
import { textOf } from "../execute/languages/source-text.ts";
import { isProse, tidy } from "../kit/text.ts";
import type { Golden } from "../model/golden.ts";
import type { RecordingFault } from "../model/recording.ts";
import {
  beforeEof,
  type Ending,
  isAbnormal,
  lastTurnOf,
  type Run,
  sawEof,
  wholeOutput,
} from "../model/run.ts";
import type { Scenario, Spec } from "../model/spec.ts";
import { required } from "../support/required.ts";
import { withBuiltProgram } from "./build.ts";
import type { BuiltProgram } from "./built-program.ts";
import type { GradingContext } from "./context.ts";
import { faultInCall, withCallNoted } from "./record-calls.ts";
import { faultBeyondOutput, firstDifferentLine, withStderrNoted } from "./record-files.ts";
import { probeFor, requestFor, withProbedAsks } from "./run-requests.ts";

const printsAfterInput = ({ turns }: Pick<Run, "turns">): boolean =>
  turns.slice(1).some(({ output }) => tidy(output) !== "");

/**
 * Output after the end of input belongs in the golden only if the reference then exits normally. A
 * reference that loops or crashes there counts as still waiting, unless it answers nothing before
 * its input ends.
 */
function asGolden(run: Run, answersAsItGoes: boolean): Run {
  if (!sawEof(run)) return run;
  const isMeant = run.ending.kind === "exit" || !answersAsItGoes;
  return isMeant ? run : beforeEof(run);
}

function firstDisagreement(first: Run, second: Run) {
  const turn = first.turns.findIndex(({ output }, index) => output !== second.turns[index]?.output);
  if (turn < 0 && first.turns.length === second.turns.length) return undefined;
  const lines = firstDifferentLine([first, second].map((run) => run.turns.at(turn)?.output));
  return { turn: turn < 0 ? first.turns.length : turn, ...lines };
}

const FORBIDDEN_ENDINGS: Partial<Record<Scenario["end"], Ending["kind"]>> = {
  exit: "waiting",
  waiting: "exit",
};

const saysNothing = (run: Run): boolean => tidy(wholeOutput(run)) === "";

export interface RecordingOptions {
  /**
   * Runs the reference again with another clock and other seeds, and refuses it if the output
   * differs.
   */
  twice: boolean;
  /** Looks for prompts between reads that share a line. */
  probing: boolean;
  /** Other runs of the reference, which help to find its prompts. */
  otherRuns: RunWithArgs[];
  /** Whether the second run may differ from the first, since a checker takes any right answer. */
  mayVary?(scenario: Scenario, second: Run): boolean;
}

export async function recordWith(
  spec: Spec,
  scenarios: Scenario[],
  { program, execute }: Pick<BuiltProgram, "program" | "execute">,
  { twice, probing, otherRuns, mayVary }: RecordingOptions,
): Promise<Golden[] | RecordingFault> {
  const requests = scenarios.map((scenario) =>
    requestFor(scenario, scenario.end === "auto" ? "close" : "stop"),
  );
  const pinned = await execute(requests);
  const unpinned = twice
    ? await execute(requests.map((request) => ({ ...request, unpinned: true })))
    : pinned;
  const answersAsItGoes = [...pinned, ...otherRuns.map(({ run }) => run)].some((run) =>
    printsAfterInput(beforeEof(run)),
  );
  const runs = [];
  for (const [index, scenario] of scenarios.entries()) {
    const [first, second] = [pinned[index], unpinned[index]].map((run) =>
      asGolden(required(run, "a run of the reference"), answersAsItGoes),
    ) as [Run, Run];
    const bad = [first, second].find(
      ({ ending }) => isAbnormal(ending) || ending.kind === FORBIDDEN_ENDINGS[scenario.end],
    );
    if (bad) {
      const finding =
        bad.ending.kind === "unbuilt"
          ? bad.ending.finding
          : program.language.explainCrash?.(bad.stderr, program.files);
      return {
        kind: "ended-badly",
        scenario: scenario.id,
        turn: lastTurnOf(bad),
        ending: bad.ending,
        finding,
      };
    }
    const repeated = mayVary?.(scenario, second) ? first : second;
    const fault =
      faultInCall(scenario, [first, repeated]) ?? faultBeyondOutput(scenario, [first, repeated]);
    if (fault) return fault;
    const mayFail = scenario.alsoJudge !== undefined || scenario.writes !== undefined;
    if (first.ending.kind === "exit" && first.ending.code !== 0 && saysNothing(first) && !mayFail)
      return {
        kind: "failed-silently",
        scenario: scenario.id,
        code: first.ending.code,
        stderr: first.stderr,
      };
    if (first.draws?.free) return { kind: "unsteered", scenario: scenario.id };
    const disagreement = firstDisagreement(
      masked(first, scenario.mask),
      masked(repeated, scenario.mask),
    );
    if (disagreement) return { kind: "unrepeatable", scenario: scenario.id, ...disagreement };
    runs.push({ scenario, run: first, probe: probing ? probeFor(scenario) : undefined });
  }
  const probed = runs.flatMap(({ probe }) => probe ?? []);
  const probes = await execute(probed);
  const played = runs.map(({ scenario, run, probe }) => {
    const seen = probe && probes[probed.indexOf(probe)];
    const shown = masked(seen ? withProbedAsks(run, seen) : run, scenario.mask);
    return { args: dataAtStart(scenario), run: withStderrNoted(scenario, withCallNoted(shown)) };
  });
  return classifyGoldens(spec, [...played, ...otherRuns]).slice(0, played.length);
}

/** Records a golden for each scenario, in order, or says why the reference cannot be recorded. */
export async function recordGoldens(
  context: GradingContext,
  program: Program,
  concurrency: number,
  mayVary?: RecordingOptions["mayVary"],
): Promise<Golden[] | RecordingFault> {
  // A broken interpreter prints nothing, and that must not be recorded as the right output.
  await context.assertToolchainWorks(program.language);
  const goldens = await withBuiltProgram(context, program, { concurrency }, (built) =>
    recordWith(context.spec, context.spec.scenarios, built, {
      twice: true,
      probing: true,
      otherRuns: [],
      mayVary,
    }),
  );
  return Array.isArray(goldens) ? withUnconditionalLines(goldens, program) : goldens;
}

/**
 * Notes the lines of every run that the source always prints or writes. Runs alone cannot show that a
 * farewell, or a legend with numbers in it, is not computed.
 */
async function withUnconditionalLines(goldens: Golden[], program: Program): Promise<Golden[]> {
  const { id } = program.language;
  const lines = goldens.map(({ turns }) => linesOf(turns));
  const printed = lines.map((own) => new Set(own.map(({ text }) => text)));
  const mayBeFixed = ({ role, text }: Line) =>
    role === "doubtful" ||
    (role === "answer" &&
      /\d/.test(text) &&
      isProse(text) &&
      goldens.length > 1 &&
      printed.every((own) => own.has(text)));
  const inFiles = linesInEveryFile(goldens);
  const candidates = lines.map(
    (own, index) =>
      new Set([
        ...own.filter(mayBeFixed).map(({ text }) => text),
        ...(goldens[index]?.written ? inFiles : []),
      ]),
  );
  if (!isParsed(id) || candidates.every(({ size }) => size === 0)) return goldens;
  const { unconditionalStrings } = await import("../analysis/unconditional.ts");
  const strings = (await unconditionalStrings(id, textOf(program.entry))).map(tidy);
  return goldens.map((golden, index) => {
    const unconditional = [...(candidates[index] ?? [])].filter((text) =>
      strings.some((one) => one.includes(text)),
    );
    return unconditional.length > 0 ? { ...golden, unconditional } : golden;
  });
}
