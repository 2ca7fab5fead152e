import { DEFAULT_TOTAL } from "../assignment/spec.ts";
import { hundredths, sum } from "../support/numbers.ts";
import { type ImportNote, note } from "./notes.ts";
import type { Goal } from "./suite.ts";

/** What failing a case takes off the grade. */
export interface Reduction {
  goal: Goal;
  points: number;
  /** The reduction is a percentage or the default, so it does not depend on the maximum grade. */
  isShare: boolean;
}

/** Gives each goal its points. A case that takes off the whole grade becomes a prerequisite. */
export function assignPoints(reductions: Reduction[]): ImportNote[] {
  const isFatal = ({ isShare, points }: Reduction) => isShare && points >= DEFAULT_TOTAL;
  const prerequisites = reductions.filter(isFatal).map(({ goal }) => goal);
  const others = reductions.filter((one) => !isFatal(one));
  const atStake = sum(others.map(({ points }) => points));
  const total = prerequisites.length > 0 ? Math.max(atStake, DEFAULT_TOTAL) : atStake;
  const areShares = reductions.every(({ isShare }) => isShare);
  const scale = areShares && total > 0 ? DEFAULT_TOTAL / total : 1;

  const lastPrerequisite = prerequisites.at(-1);
  for (const prerequisite of prerequisites) prerequisite.points = 0;
  if (lastPrerequisite)
    Object.assign(lastPrerequisite, {
      points: total - atStake,
      requires: prerequisites.slice(0, -1),
    });
  for (const { goal, points } of others)
    Object.assign(goal, { points: points * scale, requires: prerequisites.slice(-1) });

  if (!areShares) return [note("reductions-kept", { total: hundredths(total) })];
  const percent = hundredths((100 * total) / DEFAULT_TOTAL);
  return percent === 100 ? [] : [note("reductions-scaled", { percent })];
}
