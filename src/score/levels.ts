import type { CriterionResult } from "../model/result.ts";
import type { Level, Levels } from "../model/spec.ts";
import { sum } from "../support/numbers.ts";

/** How much of each criterion is passed, from 0 to 1, by its id. */
type Passed = ReadonlyMap<string, number>;

function passedShare({ verdict, partial }: CriterionResult, withDoubts: boolean): number {
  if (verdict === "pass") return 1;
  if (!partial || verdict === "blocked") return Number(withDoubts && verdict === "review");
  return (partial.passed + (withDoubts ? partial.doubted : 0)) / partial.total;
}

function progressIn(level: Level, passed: Passed, cumulative: boolean): number {
  const shares = level.criteria.map((id) => passed.get(id) ?? 0);
  return level.needs === "any" && !cumulative ? Math.max(...shares) : sum(shares) / shares.length;
}

function levelReached({ steps, cumulative }: Levels, passed: Passed) {
  const progress = steps.map((level) => progressIn(level, passed, cumulative));
  const firstGap = progress.findIndex((share) => share < 1);
  const highest = cumulative
    ? (firstGap < 0 ? steps.length : firstGap) - 1
    : progress.lastIndexOf(1);
  if (highest < 0 && !cumulative)
    return {
      highest,
      share: Math.max(...steps.map(({ worth }, index) => worth * (progress[index] ?? 0))),
    };
  const reached = steps[highest]?.worth ?? 0;
  const step = (steps[highest + 1]?.worth ?? reached) - reached;
  return { highest, share: reached + step * (progress[highest + 1] ?? 0) };
}

/**
 * Scores by the highest level reached. The verdicts stay as they are, and the points are spread
 * over the criteria: first those of the levels reached, then those that passed, then the rest.
 */
export function byLevel(levels: Levels, criteria: CriterionResult[]): CriterionResult[] {
  const levelOf = ({ id }: CriterionResult) =>
    levels.steps.findIndex((level) => level.criteria.includes(id));
  const own = criteria.filter((criterion) => levelOf(criterion) >= 0);
  const total = own.reduce((sum, { points }) => sum + points, 0);
  const progressWith = (doubts: boolean) =>
    levelReached(
      levels,
      new Map(own.map((criterion) => [criterion.id, passedShare(criterion, doubts)])),
    );
  const { highest, share } = progressWith(false);

  function distribute(
    amount: number,
    over: CriterionResult[],
    most: (criterion: CriterionResult) => number,
  ) {
    let left = amount;
    return new Map(
      over.map((criterion) => {
        const part = Math.min(most(criterion), left);
        left = Math.max(Math.round((left - part) * 1e9) / 1e9, 0);
        return [criterion, part];
      }),
    );
  }
  const rank = (criterion: CriterionResult) =>
    levelOf(criterion) <= highest ? 0 : 2 - passedShare(criterion, false);
  const earned = distribute(
    total * share,
    own.toSorted((a, b) => rank(a) - rank(b)),
    ({ points }) => points,
  );
  const atStake = total * (progressWith(true).share - share);
  const doubtful = own.filter(({ verdict }) => verdict === "review");
  const pending = distribute(atStake, doubtful, () => atStake / doubtful.length);
  return criteria.map((criterion) =>
    earned.has(criterion)
      ? { ...criterion, earned: earned.get(criterion) ?? 0, pending: pending.get(criterion) }
      : criterion,
  );
}
