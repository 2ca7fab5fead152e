import type { Counterexample, HuntResult } from "../model/hunt.ts";
import { underReferee } from "./by-referee.ts";
import type { HuntContext } from "./context.ts";
import { type CandidateGame, cutTo, keyOf } from "./game-source.ts";
import { haveSameReason, shrinker } from "./shrink.ts";
import { knownFailure, type Target } from "./target.ts";

/**
 * The number of games in a round is fixed, so that the result does not depend on the number of
 * cores.
 */
const ROUND = 8;
const ROUNDS_PER_MATCH = 12;
/**
 * If grading already found a failure, the hunt looks for a shorter one for only this many rounds.
 */
const ROUNDS_IF_KNOWN = 8;
/** The hunt stops after this many games in a row that are repeats or illegal. */
const PATIENCE = 400;
const ROUNDS_FOR_A_BETTER_START = 3;
const SHORT_ENOUGH = 3;
const LEAST_SHRINKING_SECONDS = 10;

export interface Budget {
  seconds?: number;
  games?: number;
}

const deadline = (seconds = Number.POSITIVE_INFINITY) => {
  const end = performance.now() + seconds * 1000;
  return () => performance.now() >= end;
};

function* rounds(candidates: Iterable<CandidateGame>): Generator<CandidateGame[]> {
  const seen = new Set<string>();
  let round: CandidateGame[] = [];
  let repeats = 0;
  for (const candidate of candidates) {
    repeats = seen.has(keyOf(candidate.game)) ? repeats + 1 : 0;
    if (repeats > PATIENCE) break;
    if (repeats > 0) continue;
    seen.add(keyOf(candidate.game));
    if (round.push(candidate) < ROUND) continue;
    yield round;
    round = [];
  }
  if (round.length > 0) yield round;
}

/** Plays new games until one fails or the budget is spent, and shrinks the one that fails. */
export async function search(
  hunt: HuntContext,
  target: Target,
  budget: Budget,
): Promise<HuntResult> {
  const isLate = deadline(budget.seconds);
  const known = knownFailure(target, hunt.showHidden);
  const pending = rounds(hunt.source.candidates(target.seed));
  let games = 0;
  let illegal = 0;
  let lastMatch =
    target.usual.match && !target.usual.match.report.unplayable && !known ? "" : undefined;
  let seed = target.seed;

  /**
   * Finds the game of a round that fails soonest, and that still fails when it is recorded
   * carefully.
   */
  async function soonestFailure(round: CandidateGame[], like?: Counterexample) {
    const verdicts = await hunt.judge(
      target,
      round.map(({ game }) => game),
      false,
    );
    const suspects = round.flatMap((candidate) => {
      const found = verdicts.get(candidate.game);
      return found && (!like || haveSameReason(found, like))
        ? [{ candidate, turn: found.evidence.turn }]
        : [];
    });
    for (const { candidate } of suspects.sort((a, b) => a.turn - b.turn)) {
      const found = (await hunt.judge(target, [candidate.game], true)).get(candidate.game);
      if (found) return { judged: verdicts.size, failure: { candidate, found } };
    }
    return { judged: verdicts.size };
  }

  async function playRound(round: CandidateGame[]): Promise<HuntResult | undefined> {
    const { judged, failure } = await soonestFailure(round);
    games += judged;
    illegal = judged > 0 ? 0 : illegal + round.length;
    if (!failure) return undefined;
    const isOver = deadline(budget.seconds && Math.max(budget.seconds, LEAST_SHRINKING_SECONDS));
    // Shrinking finds only a local minimum, so a few other games get the chance to fail sooner.
    let start = failure;
    for (
      let count = 0;
      count < ROUNDS_FOR_A_BETTER_START && hunt.mayStopEarly && !isOver();
      count++
    ) {
      const lines = start.found.evidence.turn - 1;
      if (lines < SHORT_ENOUGH) break;
      const cut = (pending.next().value ?? []).map((one: CandidateGame) => ({
        ...one,
        game: cutTo(one.game, lines),
      }));
      start = (await soonestFailure(cut, start.found)).failure ?? start;
    }
    const found = await shrinker(hunt, target, start.found, isOver)(start.candidate);
    return { games, found, original: failure.found };
  }

  async function playMatch(): Promise<Counterexample | undefined> {
    const match = await underReferee(target, ++seed, hunt.showHidden);
    // A referee that uses no random numbers plays the same games under every seed.
    const isRepeat = match.inputs === lastMatch;
    lastMatch = isRepeat ? undefined : match.inputs;
    if (!isRepeat) games += match.games;
    return match.found;
  }

  for (let count = 1; !isLate() && games < (budget.games ?? Number.POSITIVE_INFINITY); count++) {
    if (known && count > ROUNDS_IF_KNOWN) break;
    const round = illegal > PATIENCE ? undefined : pending.next().value;
    if (!round && lastMatch === undefined) return { games, found: known, ranOut: true };
    const result = round && (await playRound(round));
    if (result)
      return known && known.stdin.length < (result.found?.stdin.length ?? 0)
        ? { games, found: known }
        : result;
    const found =
      lastMatch !== undefined && (!round || count % ROUNDS_PER_MATCH === 0) && (await playMatch());
    if (found) return { games, found };
  }
  return { games, found: known };
}
