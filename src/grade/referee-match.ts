import { mayBeMachinesFault, showsNoWork } from "../execute/machine-faults.ts";
import type { RunRequest } from "../execute/runner.ts";
import type { Assignment } from "../model/assignment.ts";
import type { PlayedGame, PlayedMatch } from "../model/referee.ts";
import type { Spec } from "../model/spec.ts";
import type { Opponent } from "../referee/match.ts";
import { playMatch } from "../referee/match.ts";
import { prepareReferee } from "../referee/thread.ts";
import type { WorkerSetup } from "../referee/worker.ts";
import type { CodePage } from "../support/decode.ts";
import { hashOf } from "../support/hash.ts";
import { required } from "../support/required.ts";
import { type BuiltPrograms, confirmed } from "./build.ts";
import type { Grader } from "./context.ts";
import { libraryMissingFrom } from "./missing-library.ts";
import { openingGames } from "./report-attachments.ts";
import { feedsOf } from "./run-requests.ts";

/** About four months in seconds, so that the pinned date stays plausible. */
const CLOCK_SHIFTS = 10_000_000;
const KEPT_OUTPUT = 200_000;

/**
 * Games with the same arguments get the same clock, so a program that seeds from it repeats itself.
 */
export const gameRequest = (
  { limits }: Spec,
  seed: number,
  { args, input }: Pick<PlayedGame, "args" | "input">,
): RunRequest => ({
  args,
  feeds: feedsOf(input),
  atEnd: "stop",
  limits,
  keep: KEPT_OUTPUT,
  clockShift: Number.parseInt(hashOf(seed, args).slice(0, 8), 16) % CLOCK_SHIFTS,
});

/**
 * With a core to spare, starts to load the referee, so that it is ready by the time of its match.
 */
export const prepareMatch = (
  { refereeCode }: Pick<Assignment, "refereeCode">,
  jobs: number,
): Disposable | undefined =>
  jobs > 1 && refereeCode !== undefined ? prepareReferee(refereeCode) : undefined;

export interface MatchOptions extends Omit<WorkerSetup, "programs"> {
  codePage?: CodePage;
}

/** Lets the referee play against the programs. The assignment must have a referee. */
export async function playAgainst(
  { spec, assignment, log, signal }: Grader,
  built: BuiltPrograms,
  { codePage, ...setup }: MatchOptions,
): Promise<PlayedMatch> {
  if (!built.every(({ canSeeWaits }) => canSeeWaits()))
    return { games: new Map(), report: { opinions: new Map(), unplayable: "runner" } };
  const opponents = new Map(
    built.map(({ program, start }): [string, Opponent] => [
      program.entry.path,
      (args) => start(gameRequest(spec, setup.seed, { args, input: [] }), codePage),
    ]),
  );
  const code = required(assignment.refereeCode, "a referee");
  return playMatch({ ...setup, spec, code, opponents, log, signal });
}

/**
 * The referee's match, if there is a referee. The cache keeps only the games that a report shows.
 */
export async function cachedMatch(
  grader: Grader,
  built: BuiltPrograms,
  options: MatchOptions,
  replay?: string,
): Promise<PlayedMatch | undefined> {
  const { spec, store, assignment } = grader;
  if (assignment.refereeCode === undefined) return undefined;
  const key = hashOf(
    "match",
    assignment.refereeCode,
    options,
    spec.limits,
    spec.referee,
    spec.publicOnly,
    built.map((one) => one.key),
  );
  const stored = store.get<PlayedMatch>(key);
  if (stored && (replay === undefined || stored.games.has(replay))) return stored;

  const runsIn = ({ games }: PlayedMatch) => Array.from(games.values(), ({ run }) => run);
  const match = await confirmed(
    grader,
    built[0].program,
    () => playAgainst(grader, built, options),
    (played) => runsIn(played).some(mayBeMachinesFault),
  );
  if (built.some(({ program }) => libraryMissingFrom(runsIn(match), program))) return match;
  if (runsIn(match).every(showsNoWork))
    await grader.assertToolchainWorks(built[0].program.language);
  const { report, games } = match;
  const failures = [
    report.setback,
    ...[...report.opinions.values()].flatMap(({ failure, doubt }) => [failure, doubt]),
  ];
  const shown = new Set(failures.map((failure) => failure?.evidence.scenario));
  for (const { id } of openingGames(games.values())) shown.add(id);
  store.put(key, { report, games: new Map([...games].filter(([id]) => shown.has(id))) });
  return match;
}
