import { expect, test } from "vitest";
import { applyMarks, historyOf } from "./apply-marks.ts";

const criterion = (id, verdict, points, more = {}) => ({
  id,
  kind: "behaviour",
  verdict,
  points,
  earned: verdict === "pass" ? points : 0,
  ...more,
});
const resultOf = (criteria, more = {}) => ({
  code: "new",
  daysLate: 0,
  notes: [],
  criteria,
  ...more,
});
const giving = (awards, more = {}) => ({
  criteria: Object.fromEntries(Object.entries(awards).map(([id, award]) => [id, { award }])),
  ...more,
});

/** Applies marks under a rubric of the result's own criteria, in which `b` requires `a`. */
function withMarks(result, layers, { levels, history } = {}) {
  const criteria = result.criteria.map(({ id }) => ({ id, requires: id === "b" ? ["a"] : [] }));
  return applyMarks(result, layers, { latePenalty: 1.5, criteria, levels }, history);
}

const OPEN = [criterion("a", "pass", 6), criterion("m", "review", 4, { kind: "manual" })];

test("the penalty comes off the marked total, never below zero, and an override replaces both", () => {
  const grade = (daysLate, ...layers) => withMarks(resultOf(OPEN, { daysLate }), layers);
  expect(grade(1)).toMatchObject({ grade: 4.5, pending: 4, final: false });
  expect(grade(5, giving({ m: 3 }))).toMatchObject({ grade: 1.5, pending: 0, final: true });
  expect(grade(9, giving({ m: "pass" })).grade).toBe(0);
  expect(grade(9, giving({ m: 1, a: 5 }), giving({ m: 2 }, { daysLate: 0 })).grade).toBe(7);
  expect(grade(9, giving({}, { grade: 8 }))).toMatchObject({ grade: 8, final: true });
});

test("a mark on a prerequisite frees or blocks what depends on it", () => {
  const verdicts = (criteria, awards) =>
    withMarks(resultOf(criteria), [giving(awards)]).criteria.map(({ verdict }) => verdict);
  expect(
    verdicts([criterion("a", "fail", 5), criterion("b", "blocked", 5)], { a: "pass" }),
  ).toEqual(["pass", "review"]);
  expect(verdicts([criterion("a", "review", 5), criterion("b", "pass", 5)], { a: "fail" })).toEqual(
    ["fail", "blocked"],
  );
  expect(verdicts([criterion("a", "pass", 5), criterion("b", "pass", 5)], { a: 4 })).toEqual([
    "fail",
    "pass",
  ]);
});

test("an answered review moves the level", () => {
  const steps = [
    { worth: 0.6, criteria: ["low"], needs: "all" },
    { worth: 1, criteria: ["high"], needs: "all" },
  ];
  const result = resultOf([
    criterion("low", "fail", 6),
    criterion("high", "review", 4, { pending: 10 }),
  ]);
  const grade = (award) => withMarks(result, [giving({ high: award })], { levels: { steps } });
  expect([grade("pass"), grade(0)]).toMatchObject([
    { grade: 10, final: true },
    { grade: 0, final: true },
  ]);
});

test("a mark stays tied to its code until it changes, whatever else is edited", () => {
  const marked = withMarks(resultOf(OPEN, { code: "old" }), [giving({ m: 3 })]);
  const again = (before, marks) =>
    withMarks(resultOf(OPEN), [marks], { history: historyOf(before) });
  const stale = again(marked, giving({ m: 3 }));
  expect(stale).toMatchObject({
    grade: 9,
    final: false,
    notes: [{ kind: "stale-marks", criteria: ["m"] }],
  });
  expect(again(stale, giving({ m: 3, a: 5 })).final).toBe(false);
  expect(again(stale, giving({ m: 4 })).final).toBe(true);
  expect(again(stale, giving({ m: 3 }, { code: "new" })).final).toBe(true);
});

test("what this machine could not check is never final", () => {
  expect(withMarks(resultOf([criterion("a", "withheld", 10)]), []).final).toBe(false);
});
