import { existsSync } from "node:fs";
import type { Reference } from "../assignment/reference.ts";
import type { Grader } from "../grade/context.ts";
import { graderFor } from "../grade/context.ts";
import { gradeSubmission } from "../grade/submission.ts";
import type { HuntContext } from "../hunt/context.ts";
import { openHuntContext } from "../hunt/context.ts";
import { scenarioFor } from "../hunt/proposal.ts";
import type { Budget } from "../hunt/search.ts";
import { search } from "../hunt/search.ts";
import { withFinding, withTarget } from "../hunt/target.ts";
import { readSubmission } from "../intake/read-submission.ts";
import { say } from "../messages/index.ts";
import { feedbackOn, limitsFeedback } from "../model/feedback.ts";
import type { Counterexample, HuntResult } from "../model/hunt.ts";
import type { SubmissionResult } from "../model/result.ts";
import type { Spec } from "../model/spec.ts";
import { evidenceForStudent, forStudent } from "../report/audience.ts";
import { errorOf } from "../report/phrases.ts";
import { memoize } from "../support/collections.ts";
import { Fault } from "../support/fault.ts";
import type { OpenAssignment } from "./open-assignment.ts";
import { intakeRules, openAssignment } from "./open-assignment.ts";
import { openContext } from "./open-context.ts";
import { requireOnePart } from "./parts.ts";
import type { SaveOptions } from "./save-scenarios.ts";
import { requireSaveable, saveScenarios } from "./save-scenarios.ts";
import type { Settings } from "./settings.ts";

const DEFAULT_SECONDS = 10;

export interface HuntSettings extends Settings, SaveOptions {
  time?: number;
  games?: number;
  showHidden?: boolean;
}

/** A count of games alone has no time limit, so that it gives the same result on any machine. */
export const budgetOf = ({ time, games }: Pick<HuntSettings, "time" | "games">): Budget => ({
  seconds: time ?? (games === undefined ? DEFAULT_SECONDS : undefined),
  games,
});

export async function openHunt(
  grader: Grader,
  reference: Reference | undefined,
  { jobs, showHidden = false, warn }: Pick<HuntSettings, "jobs" | "showHidden" | "warn">,
): Promise<HuntContext> {
  const hunt = await openHuntContext(grader, reference, {
    concurrency: jobs,
    showHidden,
    onUnknownCriterion: memoize((id: string) =>
      warn(say.authoring.warning({ text: say.hunting.unknownCriterion({ id }) })),
    ),
  });
  if (grader.spec.scenarios.some(({ files }) => files))
    warn(hunt.source.kind === "generated" ? say.files.notGenerated() : say.files.notVaried());
  const driven = grader.spec.scenarios.filter(({ harness }) => harness?.kind === "driver");
  if (driven.some(({ stdin }) => stdin.length === 0)) warn(say.providing.notVaried());
  if (grader.spec.scenarios.some(({ harness }) => harness?.kind === "call"))
    warn(say.calls.notVaried());
  return hunt;
}

/** Refuses a hunt that could not judge a game, or could not save the one that it finds. */
async function requireHuntable(
  { assignment, reference }: OpenAssignment,
  name: string,
  options: SaveOptions,
): Promise<void> {
  const { spec, refereeCode } = assignment;
  requireOnePart(spec, "hunt");
  if (!reference && refereeCode === undefined) throw new Fault(say.hunting.needsReference(spec));
  if (refereeCode === undefined && spec.scenarios.every(({ harness }) => harness?.kind === "call"))
    throw new Fault(say.calls.nothingToHunt());
  await requireSaveable(spec, name, options);
}

/** Opens an assignment in which a hunt can be made. */
export async function openHuntable(name: string, settings: HuntSettings): Promise<OpenAssignment> {
  const opened = await openAssignment(name, settings);
  await requireHuntable(opened, name, settings).catch((error) => {
    opened[Symbol.dispose]();
    throw error;
  });
  return opened;
}

/** A new game may be made from any scenario, so it withholds what any of them does. */
function shownToStudent(spec: Spec, found: Counterexample): Counterexample {
  const isLimited =
    "game" in found.origin ? limitsFeedback(spec) : feedbackOn(spec, found.evidence);
  return {
    ...found,
    evidence: evidenceForStudent(found.evidence, isLimited ? "own-output" : undefined),
  };
}

export interface SubmissionHunt {
  /** The submission's ordinary result, as a student may see it. */
  result: SubmissionResult;
  /** Absent if there is no program that builds. */
  hunted?: HuntResult;
}

/** Looks for a short game that the submission fails. */
export async function huntSubmission(
  opened: OpenAssignment,
  path: string,
  settings: HuntSettings,
): Promise<SubmissionHunt> {
  const { spec } = opened.assignment;
  const { showHidden } = settings;
  if (spec.defaults.feedback === "verdict" && !showHidden)
    throw new Fault(
      [say.feedback.noHunt(), ...(spec.pack ? [] : [say.feedback.showAll()])].join(" "),
    );
  if (!existsSync(path)) throw new Fault(say.intake.noSubmission({ path }));
  const submission = await readSubmission(path, intakeRules(spec));
  const options = { concurrency: settings.jobs, seed: settings.seed };

  using context = await openContext(spec, settings, { secrets: [path] });
  const grader = graderFor(opened.assignment, context);
  const { result, programs } = await gradeSubmission(
    grader,
    { id: submission.id, read: async () => submission },
    options,
  );
  const error = errorOf(showHidden ? result : forStudent(result));
  if (error !== undefined) throw new Fault(error);

  using hunt = await openHunt(grader, opened.reference, settings);
  const hunted = await withTarget(grader, programs, options, async (target) => {
    const { found, ...counts } = await search(hunt, target, budgetOf(settings));
    const explained = found && (await withFinding(target, found));
    return {
      ...counts,
      found: explained && !showHidden ? shownToStudent(spec, explained) : explained,
    };
  });
  return { result: forStudent(result), hunted };
}

/** Adds the game that a hunt found to the spec, or warns of why it cannot be a scenario. */
export async function saveCounterexample(
  spec: Spec,
  found: Counterexample,
  id: string,
  settings: HuntSettings,
): Promise<void> {
  const scenario = scenarioFor(spec, found, id);
  if (scenario) return saveScenarios(spec, [scenario], settings);
  settings.warn(
    found.origin.kind === "scenario"
      ? say.hunting.alreadyThere({ id: found.evidence.scenario })
      : say.hunting.onlyByReferee(),
  );
}
