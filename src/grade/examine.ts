import type { Judge } from "../compare/compare.ts";
import type { Assignment } from "../model/spec.ts";
import type { PlayedMatch } from "../referee/match.ts";
import { type Score, score } from "../score/score.ts";
import type { BuiltProgram } from "./built-program.ts";
import type { GradingContext } from "./context.ts";
import { referee } from "./referee-match.ts";
import { runTrial, type Trial } from "./run-test-cases.ts";

export type Built = [BuiltProgram, ...BuiltProgram[]];

export interface Examination extends Score {
  trial: Trial;
  /** The criteria that the scenarios alone failed. */
  failed: string[];
  match?: PlayedMatch;
}

const mayKeepFiles = ({ host }: GradingContext): boolean =>
  host.protection === "unprivileged" || host.protection === "none";

/** So that a program cannot store a hidden input and print it where the student looks. The runs are remembered. */
async function runPublicFirst(
  assignment: Assignment,
  judge: Judge,
  executable: BuiltProgram,
): Promise<void> {
  const { spec } = assignment;
  const scenarios = spec.scenarios.filter(({ hidden }) => !hidden);
  if (scenarios.length < spec.scenarios.length)
    await runTrial({ ...assignment, spec: { ...spec, scenarios } }, judge, executable);
}

/** The verdicts on behaviour: the scenarios first, and then the referee. */
export async function examine(
  assignment: Assignment,
  context: GradingContext,
  judge: Judge,
  built: Built,
  options: { seed: number; wanted?: string },
): Promise<Examination> {
  const { spec } = assignment;
  if (mayKeepFiles(context)) await runPublicFirst(assignment, judge, built[0]);
  const trial = await runTrial(assignment, judge, built[0]);
  const byScenarios = score(spec, trial.judged);
  const failed = byScenarios.criteria
    .filter(({ verdict }) => verdict !== "pass" && verdict !== "withheld")
    .map(({ id }) => id);
  const match = byScenarios.noEffort
    ? undefined
    : await referee(assignment, context, built, { ...options, failed });
  return {
    ...(match ? score(spec, trial.judged, { report: match.report }) : byScenarios),
    trial,
    failed,
    match,
  };
}
