import { expect, test } from "vitest";
import { byLevel } from "./levels.ts";
import { totals } from "./totals.ts";

const POINTS = { a: 3, b: 3, c: 1, d: 1, e: 0.67, f: 0.67, g: 0.66 };
const steps = [
  { worth: 0.6, criteria: ["a", "b"], needs: "any" },
  { worth: 0.8, criteria: ["c", "d"], needs: "all" },
  { worth: 1, criteria: ["e", "f", "g"], needs: "all" },
];

function scored(passed, cumulative, doubtful = "") {
  const verdictOf = (id) =>
    passed.includes(id) ? "pass" : doubtful.includes(id) ? "review" : "fail";
  return byLevel(
    { steps, cumulative },
    Object.entries(POINTS).map(([id, points]) => ({
      id,
      points,
      earned: 0,
      verdict: verdictOf(id),
    })),
  );
}

test.each([
  ["", 0, 0],
  ["b", 6, 3],
  ["bc", 7, 3],
  ["bcd", 8, 3],
  ["abcde", 8.67, 8.67],
  ["efg", 10, 0],
  ["be", 6, 3],
  ["ef", 6.67, 0],
  ["c", 4, 0],
  ["abefg", 10, 6],
])("passing [%s] earns %d, or %d if levels are cumulative", (passed, grade, cumulativeGrade) => {
  expect([false, true].map((cumulative) => totals(scored(passed, cumulative)).grade)).toEqual([
    grade,
    cumulativeGrade,
  ]);
  for (const { id, verdict, earned, points } of scored(passed, false)) {
    expect(verdict === "pass").toBe(passed.includes(id));
    expect(earned).toBeLessThanOrEqual(points);
  }
});

test("what awaits a person is what the review could add", () => {
  expect(totals(scored("bef", false, "g"))).toMatchObject({ grade: 6, pending: 4 });
  expect(totals(scored("efg", false, "a"))).toMatchObject({ grade: 10, pending: 0 });
});
