import { existsSync } from "node:fs";
import { graderFor } from "../grade/submission.ts";
import { readSubmission } from "../intake/submission.ts";
import type { CiFormat } from "../model/formats.ts";
import type { SubmissionResult } from "../model/result.ts";
import type { Assignment, Spec } from "../model/spec.ts";
import { forStudent } from "../report/audience.ts";
import { errorOf } from "../report/phrases.ts";
import { replayReport } from "../report/replay.ts";
import { submissionReport } from "../report/submission.ts";
import { Fault } from "../support/fault.ts";
import { suggestion } from "../support/wording.ts";
import {
  checkCommand,
  type Format,
  intakeRules,
  openAssignment,
  print,
  printJson,
  type RunOptions,
  terminalStyle,
  warn,
  withWorkshop,
} from "./context.ts";

export interface CheckOptions extends RunOptions {
  format: Format | CiFormat;
  minGrade?: number;
  watch?: boolean;
  scenario?: string;
  showHidden?: boolean;
}

const unknownScenario = ({ scenarios }: Spec, id: string): Fault =>
  new Fault(
    `There is no scenario or game "${id}". ${suggestion(
      id,
      scenarios.filter(({ hidden }) => !hidden).map((scenario) => scenario.id),
    )}`,
  );

/** A referee's games are known only once it has played. */
function requireReplayable(
  { spec, refereeCode }: Assignment,
  { scenario: id, showHidden }: CheckOptions,
): void {
  const scenario = spec.scenarios.find((one) => one.id === id);
  if (scenario?.hidden && !showHidden)
    throw new Fault(`The scenario "${id}" is hidden. Replaying it takes --show-hidden.`);
  if (id !== undefined && !scenario && refereeCode === undefined) throw unknownScenario(spec, id);
}

function statusOf({ grade, criteria }: SubmissionResult, minGrade?: number): number {
  if (grade === null) return 2;
  if (minGrade !== undefined) return grade >= minGrade ? 0 : 1;
  const lostPoints = criteria.some(
    ({ verdict, earned, points }) =>
      (verdict === "fail" || verdict === "blocked") && earned < points,
  );
  // A program of which nothing could be confirmed must not turn a CI job green.
  return lostPoints || grade === 0 ? 1 : 0;
}

export async function check(name: string, path: string, options: CheckOptions): Promise<number> {
  const { assignment } = await openAssignment(name);
  const { spec } = assignment;
  requireReplayable(assignment, options);
  if (!existsSync(path)) throw new Fault(`There is no submission at ${path}.`);
  const submission = await readSubmission(path, intakeRules(spec));
  const { jobs, seed, scenario } = options;
  const { result: whole, replay } = await withWorkshop(
    spec,
    { ...options, secrets: [path] },
    (workshop) =>
      graderFor(assignment, workshop).grade(submission.id, async () => submission, {
        lanes: jobs,
        seed,
        replay: scenario,
      }),
  );
  const result = options.showHidden ? whole : forStudent(whole);
  const style = terminalStyle();
  if (replay) {
    if (options.format === "json") printJson(replay);
    else print(replayReport(replay, style));
    return replay.failure ? 1 : 0;
  }
  if (
    scenario !== undefined &&
    result.criteria.some(({ verdict, evidence }) => verdict === "pass" || evidence)
  )
    throw unknownScenario(spec, scenario);

  const context = {
    title: spec.title,
    style,
    checkCommand: checkCommand(spec, seed, path.replace(/^-/, "./-")),
  };
  const { format, minGrade } = options;
  const status = statusOf(result, minGrade);
  if (format === "json") printJson(result);
  else if (format !== "text") {
    const { printForCi } = await import("./ci.ts");
    const checked = { path, minGrade, status };
    await printForCi(format, [result], { ...context, assignment: spec.id, checked });
  } else if (result.error === undefined) print(submissionReport(result, context));
  if (result.error !== undefined) warn(`No grade: ${errorOf(result)}`);
  return status;
}
