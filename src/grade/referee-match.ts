import { feedsOf, type RunRequest } from "../execute/native/executable.ts";
import type { Assignment } from "../model/spec.ts";
import type { PlayedGame } from "../referee/findings.ts";
import { type Opponent, type PlayedMatch, playMatch } from "../referee/match.ts";
import type { WorkerSetup } from "../referee/worker.ts";
import { hashOf } from "../support/hash.ts";
import type { BuiltProgram } from "./built-program.ts";
import type { GradingContext } from "./context.ts";
import { openingGames } from "./report-attachments.ts";

/** About four months, so that the pinned date stays plausible. */
const CLOCK_SHIFTS = 10_000_000;
const KEPT_OUTPUT = 200_000;

export interface RefereeOptions {
  seed: number;
  failed: string[];
  /** A game that must be in the result even if nothing went wrong in it. */
  wanted?: string;
}

/** The same for the same arguments, so that a program that seeds from the clock repeats itself. */
export const gameRequest = (
  { spec }: Assignment,
  seed: number,
  { args, input }: Pick<PlayedGame, "args" | "input">,
): RunRequest => ({
  args,
  feeds: feedsOf(input),
  atEnd: "stop",
  limits: spec.limits,
  keep: KEPT_OUTPUT,
  clockShift: Number.parseInt(hashOf(seed, args).slice(0, 8), 16) % CLOCK_SHIFTS,
});

/** A match that the cache knows nothing of. The assignment must have a referee. */
export async function playAgainst(
  assignment: Assignment,
  executables: BuiltProgram[],
  setup: Omit<WorkerSetup, "programs">,
): Promise<PlayedMatch> {
  if (!executables.every(({ canSeeWaits: isWatchable }) => isWatchable()))
    return { games: new Map(), report: { opinions: new Map(), unplayable: "runner" } };
  const opponents = new Map(
    executables.map(({ program, start: converse }): [string, Opponent] => [
      program.entry.path,
      (args) => converse(gameRequest(assignment, setup.seed, { args, input: [] })),
    ]),
  );
  return playMatch({
    ...setup,
    spec: assignment.spec,
    code: assignment.refereeCode ?? "",
    opponents,
  });
}

/** The referee's match against some programs. The games that it cites are kept with it in the cache. */
export async function referee(
  assignment: Assignment,
  { store }: GradingContext,
  executables: BuiltProgram[],
  options: RefereeOptions,
): Promise<PlayedMatch | undefined> {
  const { spec, refereeCode: code } = assignment;
  const { seed, failed, wanted } = options;
  if (code === undefined) return undefined;
  const key = hashOf(
    "match",
    code,
    seed,
    failed,
    spec.limits,
    spec.criteria.map(({ id, kind }) => [id, kind]),
    executables.map((one) => one.key),
  );
  const stored = store.get<PlayedMatch>(key);
  if (stored && (wanted === undefined || stored.games.has(wanted))) return stored;
  const { report, games } = await playAgainst(assignment, executables, { seed, failed });
  const objections = [
    report.setback,
    ...[...report.opinions.values()].flatMap(({ failure, doubt }) => [failure, doubt]),
  ];
  const cited = new Set(objections.map((objection) => objection?.evidence.scenario));
  for (const { id } of openingGames(games.values())) cited.add(id);
  store.put(key, { report, games: new Map([...games].filter(([id]) => cited.has(id))) });
  return { report, games };
}
