import { existsSync, realpathSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { standInFor } from "../assignment/nearby-pack.ts";
import { type Grader, graderFor } from "../grade/context.ts";
import { prepareMatch } from "../grade/referee-match.ts";
import { gradeSubmission } from "../grade/submission.ts";
import { readSubmission } from "../intake/read-submission.ts";
import { say } from "../messages/index.ts";
import { suggestion } from "../messages/suggestion.ts";
import type { Assignment } from "../model/assignment.ts";
import { criteriaIn, idInPart } from "../model/parts.ts";
import type { Replay, SubmissionResult } from "../model/result.ts";
import type { Spec } from "../model/spec.ts";
import { withholdsSome } from "../model/spec.ts";
import { forStudent, replayForStudent } from "../report/audience.ts";
import { Fault } from "../support/fault.ts";
import { isWithin } from "../support/paths.ts";
import { intakeRules, openSpec, readyAssignment } from "./open-assignment.ts";
import { openContext } from "./open-context.ts";
import type { Settings } from "./settings.ts";

export interface CheckSettings extends Settings {
  /** The id of a scenario or a referee's game to replay. */
  scenario?: string;
  showHidden?: boolean;
  /** Asks for `publicResult` too. */
  alsoPublicly?: boolean;
}

export interface Checked {
  spec: Spec;
  result: SubmissionResult;
  /** Present if a scenario was asked for and the program ran. */
  replay?: Replay;
  /** What the public tests alone show. It is present only if there are hidden ones. */
  publicResult?: SubmissionResult;
}

const words = say.checking;
const MOST_LISTED = 20;

/** A scenario that no criterion judges is only an example, and programs are not run on it. */
function replayableScenarios({ scenarios, criteria }: Spec, showHidden = false): string[] {
  const judged = new Set(criteria.flatMap(({ checks }) => checks.map(({ scenario }) => scenario)));
  return scenarios
    .filter(
      ({ id, hidden, feedback }) =>
        judged.has(id) && (showHidden || !(hidden || feedback === "verdict")),
    )
    .map(({ id }) => id);
}

/** Says why an id cannot be replayed, and names the scenarios and the `games` that can. */
function cannotReplay(spec: Spec, id: string, showHidden?: boolean, games: string[] = []): Fault {
  const ids = [...replayableScenarios(spec, showHidden), ...games];
  const isExample = spec.scenarios.some((one) => one.id === id);
  const listed = words.replayable({ ids: ids.slice(0, MOST_LISTED) });
  const advice =
    ids.length === 0 ? words.noneReplayable() : isExample ? listed : suggestion(id, ids);
  if (isExample) return new Fault(words.exampleScenario({ id, advice }));
  const partial = withholdsSome(spec) ? `\n${words.partialPack()}` : "";
  return new Fault(words.unknownScenario({ id, advice }) + partial);
}

const partOf = ({ parts = [] }: Spec, id: string): string | undefined =>
  idInPart(parts, id)?.part.id;

/** The students who use a pack are not told of the flag that shows everything. */
const onlyVerdict = ({ pack }: Spec, id: string): Fault =>
  new Fault([say.feedback.noReplay({ id }), ...(pack ? [] : [say.feedback.showAll()])].join(" "));

/**
 * Returns the id as the spec spells it, since an accent can be encoded in two ways. An unknown id
 * passes if there is a referee, since its games are known only once it has played.
 */
function idToReplay(
  { spec, parts, ...own }: Assignment,
  typed: string,
  showHidden?: boolean,
): string {
  const { refereeCode } = parts?.get(partOf(spec, typed) ?? "") ?? own;
  const {
    id = typed,
    hidden,
    feedback,
  } = spec.scenarios.find((one) => one.id.normalize() === typed.normalize()) ?? {};
  if (hidden && !showHidden) throw new Fault(words.hiddenScenario({ id }));
  if (feedback === "verdict" && !showHidden) throw onlyVerdict(spec, id);
  if (refereeCode === undefined && !replayableScenarios(spec, showHidden).includes(id))
    throw cannotReplay(spec, id, showHidden);
  return id;
}

const wasRun = ({ criteria }: SubmissionResult, part?: string): boolean =>
  criteriaIn(criteria, part).some(
    ({ verdict, evidence, passesSoFar }) => verdict === "pass" || evidence || passesSoFar,
  );

/** Grades the submission at a path. Unless `showHidden` is set, the result is fit for a student. */
export async function checkSubmission(
  name: string,
  path: string,
  settings: CheckSettings,
): Promise<Checked> {
  const { jobs, seed, showHidden } = settings;
  const standIn = await standInFor(name);
  if (standIn) settings.warn(words.standIn({ name, standIn }));
  using opened = await openSpec(standIn ?? name, settings);
  using _referee = prepareMatch(opened, jobs);
  const { assignment } = await readyAssignment(opened);
  const { spec } = assignment;
  const scenario =
    settings.scenario === undefined
      ? undefined
      : idToReplay(assignment, settings.scenario, showHidden);
  if (!existsSync(path)) throw new Fault(say.intake.noSubmission({ path }));
  const submission = await readSubmission(path, intakeRules(spec));

  using context = await openContext(spec, settings, { secrets: [path] });
  const isInsidePack = spec.pack && isWithin(realpathSync(path), realpathSync(spec.folder));
  const grader = graderFor(assignment, { ...context, isInsidePack });
  // The goldens are read while the program builds. A view that throws now will do so again later.
  setImmediate()
    .then(() => grader.compare(new Map()))
    .catch(() => {});
  const gradeWith = (one: Grader) =>
    gradeSubmission(
      one,
      { id: submission.id, read: async () => submission },
      { concurrency: jobs, seed, replay: scenario },
    );
  const shown = (result: SubmissionResult) => (showHidden ? result : forStudent(result));
  const publicGrader =
    settings.alsoPublicly && (await import("./public-only.ts")).publicOnly(grader);
  const soFar = publicGrader ? shown((await gradeWith(publicGrader)).result) : undefined;
  const { result, replay, attachments } = await gradeWith(grader);
  if (scenario !== undefined && !replay && wasRun(result, partOf(spec, scenario))) {
    const games = attachments.playbacks
      .filter(({ hidden }) => showHidden || !hidden)
      .map((playback) => playback.scenario)
      .filter((id) => !spec.scenarios.some((one) => one.id === id));
    throw cannotReplay(spec, scenario, showHidden, games);
  }
  const shownReplay = replay && !showHidden ? replayForStudent(replay) : replay;
  if (replay && !shownReplay) {
    const id = replay.scenario;
    throw replay.hidden ? new Fault(say.feedback.hiddenGame({ id })) : onlyVerdict(spec, id);
  }
  const hidesSome =
    spec.scenarios.some(({ hidden }) => hidden) || soFar?.criteria.some((one) => one.provisional);
  return {
    spec,
    result: shown(result),
    replay: shownReplay,
    ...(hidesSome && { publicResult: soFar }),
  };
}
