import type { Version } from "./weights.ts";

export interface Match<Own> {
  other: Own;
  /** The share of the lighter version's weight that the other also has. */
  score: number;
  /** The shared weight times the score. Likeness in a little code takes a high score to count. */
  evidence: number;
}

const LEAST_SCORE = 0.5;
const LEAST_EVIDENCE = 75;
/** A program with fewer distinct runs has too few ways of being written for mere likeness to count. */
const FEWEST_HASHES = 50;
/** Below this, even programs that are the same throughout say nothing. */
const FEWEST_FOR_TWINS = 12;
/** More teams than this that write a short program alike have found its obvious form. */
const MOST_TWINS = 3;
/** Twins stand out only in a class that has this many other versions for each of them. */
const VERSIONS_PER_TWIN = 3;

export const bestFirst = (a: Match<unknown>, b: Match<unknown>): number =>
  b.score - a.score || b.evidence - a.evidence;

/**
 * Yields each version with those that are alike enough to it, which may include itself. A short
 * program matches only its twins, which are the same throughout, and only if there are few of them.
 */
export function* matchesAmong<Own extends Version>(
  all: Own[],
  weights: Map<number, number>,
): Generator<[Own, Match<Own>[]]> {
  const versions = all.filter(({ hashes }) => hashes.length >= FEWEST_FOR_TWINS);
  const isLong = ({ hashes }: Version) => hashes.length >= FEWEST_HASHES;
  const mostTwins = Math.min(MOST_TWINS, (all.length - 1) / VERSIONS_PER_TWIN);
  const isRare = ({ teams }: Version) => new Set(teams).size <= mostTwins;
  const holdersOf = new Map<number, number[]>();
  const totals = versions.map(({ hashes }, index) => {
    let total = 0;
    for (const hash of hashes) {
      const weight = weights.get(hash);
      if (!weight) continue;
      total += weight;
      const holders = holdersOf.get(hash);
      if (holders) holders.push(index);
      else holdersOf.set(hash, [index]);
    }
    return total;
  });

  for (const [own, version] of versions.entries()) {
    const shared = new Float64Array(versions.length);
    for (const hash of version.hashes) {
      const weight = weights.get(hash) ?? 0;
      for (const index of holdersOf.get(hash) ?? []) shared[index] = (shared[index] ?? 0) + weight;
    }
    const matches = versions.flatMap((other, index) => {
      const weight = shared[index] ?? 0;
      const score = weight && weight / Math.min(totals[own] ?? 0, totals[index] ?? 0);
      const evidence = weight * score;
      const isAlike =
        isLong(version) && isLong(other) && score >= LEAST_SCORE && evidence >= LEAST_EVIDENCE;
      const isRareTwin = other === version && weight > 0 && isRare(version);
      return isAlike || isRareTwin ? { other, score, evidence } : [];
    });
    yield [version, matches.sort(bestFirst)];
  }
}
