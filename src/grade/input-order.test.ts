import { expect, test } from "vitest";
import { simulatedAssignment } from "../../test/simulated-runner.ts";
import { firstFailure, typing, verdictsIn } from "../../test/support.ts";

test("inputs that are read in another order are for review, unless the prompts show the same order", async () => {
  const speed =
    (first, second, formula) =>
    ({ ask, say }) =>
      say(`Speed: ${Math.floor(formula(Number(ask(`${first}: `)), Number(ask(`${second}: `))))}`);
  const { gradeAll } = await simulatedAssignment(
    { view: "answers", scenarios: typing({ a: ["100", "4"], b: ["90", "3"], c: ["60", "5"] }) },
    speed("Distance", "Time", (a, b) => a / b),
  );
  const { of } = await gradeAll({
    reordered: speed("Time", "Distance", (a, b) => b / a),
    inverted: speed("Distance", "Time", (a, b) => b / a),
    wrong: speed("Time", "Distance", (a, b) => a + b),
  });
  expect([of.reordered, of.inverted, of.wrong].map(verdictsIn)).toEqual([
    "review review review",
    "fail fail fail",
    "fail fail fail",
  ]);
  expect(firstFailure(of.reordered).evidence.question.kind).toBe("input-order");
});
