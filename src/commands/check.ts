import { existsSync } from "node:fs";
import { graderFor } from "../grade/submission.ts";
import type { Trial } from "../grade/trial.ts";
import { readSubmission } from "../intake/submission.ts";
import { replayOf } from "../judge/replay.ts";
import type { SubmissionResult } from "../model/result.ts";
import type { Spec } from "../model/spec.ts";
import { forStudent } from "../report/audience.ts";
import { replayReport } from "../report/replay.ts";
import { submissionReport } from "../report/submission.ts";
import { assignmentName } from "../spec/locate.ts";
import { Fault } from "../support/fault.ts";
import { suggestion } from "../support/wording.ts";
import {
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
  format: Format;
  scenario?: string;
  showHidden?: boolean;
}

function requireReplayable(spec: Spec, { scenario: id, showHidden }: CheckOptions): void {
  const shown = spec.scenarios
    .filter(({ hidden }) => showHidden || !hidden)
    .map((scenario) => scenario.id);
  if (id === undefined || shown.includes(id)) return;
  if (spec.scenarios.some((scenario) => scenario.id === id))
    throw new Fault(`The scenario "${id}" is hidden. Replaying it takes --show-hidden.`);
  throw new Fault(`There is no scenario "${id}". ${suggestion(id, shown)}`);
}

function statusOf({ grade, criteria }: SubmissionResult): number {
  if (grade === null) return 2;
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
  requireReplayable(spec, options);
  if (!existsSync(path)) throw new Fault(`There is no submission at ${path}.`);
  const submission = await readSubmission(path, intakeRules(spec));
  let trial: Trial | undefined;
  const whole = await withWorkshop(spec, { ...options, secrets: [path] }, (workshop) =>
    graderFor(assignment, workshop).grade(submission, async () => submission, {
      lanes: options.jobs,
      onTrial:
        options.scenario === undefined
          ? undefined
          : (seen) => {
              trial = seen;
            },
    }),
  );
  const result = options.showHidden ? whole : forStudent(whole);
  const style = terminalStyle();

  const replay =
    trial && options.scenario !== undefined
      ? replayOf(spec, trial.judged, options.scenario)
      : undefined;
  if (replay) {
    const known = result.criteria.find(
      ({ evidence }) => evidence?.scenario === replay.scenario,
    )?.evidence;
    if (replay.failure) replay.failure.evidence.finding = known?.finding;
    if (options.format === "json") printJson(replay);
    else print(replayReport(replay, style));
    return replay.failure ? 1 : 0;
  }

  const checkCommand = [
    "gabarito",
    "check",
    assignmentName(spec.folder),
    path.replace(/^-/, "./-"),
  ];
  if (options.format === "json") printJson(result);
  else if (result.error === undefined)
    print(submissionReport(result, { title: spec.title, style, checkCommand }));
  if (result.error !== undefined) warn(`No grade: ${result.error}`);
  return statusOf(result);
}
