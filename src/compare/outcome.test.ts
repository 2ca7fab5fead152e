import { expect, test } from "vitest";
import { simulate, simulated } from "../../test/simulate.ts";
import { testCasesOf } from "../model/test-case.ts";
import { score } from "../score/score.ts";
import { compareWith } from "./compare.ts";

const throughJson = (value) => JSON.parse(JSON.stringify(value));
const doubling =
  (factor) =>
  ({ ask, say }) => {
    const value = Number(ask("Value: "));
    say(`Double: ${value < 0 ? value * factor : value * 2}`);
  };

test.each(["answers", "text", "numbers", "tokens", "exact"])(
  "test cases, runs and outcomes give the same result after a trip through JSON, under %s",
  (view) => {
    const { spec, goldens, grade } = simulated(doubling(2), [[4], [21], [-37]], { view });
    const testCases = throughJson(testCasesOf(spec, goldens));
    const runs = testCases.map(({ id, stdin }) => [id, simulate(doubling(3), stdin)]);
    const outcomes = compareWith(testCases, spec, new Map())(new Map(throughJson(runs)));
    const { criteria } = score(spec, throughJson(outcomes));
    expect(criteria.map(({ verdict }) => verdict)).toEqual(["pass", "pass", "fail"]);
    expect(criteria).toEqual(grade(doubling(3)));
  },
);
