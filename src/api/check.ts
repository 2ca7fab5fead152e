import { existsSync } from "node:fs";
import { graderFor } from "../grade/context.ts";
import { gradeSubmission } from "../grade/submission.ts";
import { readSubmission } from "../intake/read-submission.ts";
import { say } from "../messages/index.ts";
import { suggestion } from "../messages/suggestion.ts";
import type { Assignment } from "../model/assignment.ts";
import type { Replay, SubmissionResult } from "../model/result.ts";
import type { Spec } from "../model/spec.ts";
import { forStudent } from "../report/audience.ts";
import { Fault } from "../support/fault.ts";
import { intakeRules, openAssignment } from "./open-assignment.ts";
import { openContext } from "./open-context.ts";
import type { Settings } from "./settings.ts";

export interface CheckSettings extends Settings {
  /** The id of a scenario or a referee's game to replay. */
  scenario?: string;
  showHidden?: boolean;
}

export interface Checked {
  spec: Spec;
  result: SubmissionResult;
  /** Present if a scenario was asked for and the program ran. */
  replay?: Replay;
}

function unknownScenario({ scenarios }: Spec, id: string): Fault {
  const known = scenarios.filter(({ hidden }) => !hidden).map((scenario) => scenario.id);
  return new Fault(say.checking.unknownScenario({ id, advice: suggestion(id, known) }));
}

/**
 * An unknown id passes if there is a referee, since its games are known only once it has played.
 */
function requireReplayable({ spec, refereeCode }: Assignment, id: string, showHidden?: boolean) {
  const scenario = spec.scenarios.find((one) => one.id === id);
  if (scenario?.hidden && !showHidden) throw new Fault(say.checking.hiddenScenario({ id }));
  if (!scenario && refereeCode === undefined) throw unknownScenario(spec, id);
}

const wasRun = ({ criteria }: SubmissionResult): boolean =>
  criteria.some(
    ({ verdict, evidence, passesSoFar }) => verdict === "pass" || evidence || passesSoFar,
  );

/** Grades the submission at a path. Unless `showHidden` is set, the result is fit for a student. */
export async function checkSubmission(
  name: string,
  path: string,
  settings: CheckSettings,
): Promise<Checked> {
  const { jobs, seed, scenario, showHidden } = settings;
  using opened = await openAssignment(name, settings);
  const { assignment } = opened;
  const { spec } = assignment;
  if (scenario !== undefined) requireReplayable(assignment, scenario, showHidden);
  if (!existsSync(path)) throw new Fault(say.intake.noSubmission({ path }));
  const submission = await readSubmission(path, intakeRules(spec));

  using context = await openContext(spec, settings, { secrets: [path] });
  const { result, replay } = await gradeSubmission(
    graderFor(assignment, context),
    { id: submission.id, read: async () => submission },
    { concurrency: jobs, seed, replay: scenario },
  );
  if (scenario !== undefined && !replay && wasRun(result)) throw unknownScenario(spec, scenario);
  return { spec, result: showHidden ? result : forStudent(result), replay };
}
