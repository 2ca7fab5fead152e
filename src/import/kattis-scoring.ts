import { groupBy, memoize } from "../support/collections.ts";
import { type Group, groupsFor } from "./kattis-settings.ts";
import type { Goal } from "./suite.ts";

const DEFAULT_MAX_SCORE = 100;

/**
 * In the legacy format, each test earns `accept_score`. A group graded by `min` earns it once, if
 * all its tests pass.
 */
function legacyGoals(names: string[], groups: Map<string, Group>): [string, Goal][] {
  const shared = memoize((name: string): Goal => ({ name }));
  const ignoresSamples = groups.get("")?.grader_flags?.includes("ignore_sample");
  return names.map((name) => {
    const enclosing = groupsFor(name, groups);
    const flags = enclosing.find(({ grader_flags }) => grader_flags)?.grader_flags;
    const goal = shared(flags?.includes("min") ? name.replace(/\/[^/]*$/, "") : name);
    const score = enclosing.find(({ accept_score }) => accept_score !== undefined)?.accept_score;
    goal.points = ignoresSamples && name.startsWith("sample/") ? 0 : (score ?? 1);
    return [name, goal];
  });
}

/**
 * In the 2023 format, the nearest `max_score` is either split among the group's tests or earned
 * only if they all pass.
 */
function currentGoals(names: string[], groups: Map<string, Group>): [string, Goal][] {
  const scoringFolder = (name: string) =>
    groupsFor(name, groups).find(({ max_score }) => max_score !== undefined)?.folder ??
    name.replace(/\/.*/, "/");
  return [...groupBy(names, scoringFolder)].flatMap(([folder, members]) => {
    const group = groups.get(folder);
    const points = group?.max_score ?? (folder === "secret/" ? DEFAULT_MAX_SCORE : 0);
    const aggregation =
      group?.score_aggregation ?? (/^[^/]*\/$/.test(folder) ? "sum" : "pass-fail");
    const whole = { name: folder.replace(/\/$/, ""), points };
    return members.map((name): [string, Goal] => [
      name,
      aggregation === "sum" ? { name, points: points / members.length } : whole,
    ]);
  });
}

/** The goal of each test of a scoring problem. */
export const scoringGoals = (names: string[], groups: Map<string, Group>, isLegacy: boolean) =>
  new Map((isLegacy ? legacyGoals : currentGoals)(names, groups));
