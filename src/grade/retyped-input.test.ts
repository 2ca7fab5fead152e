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

test("input that is read on other lines is for review, if the answers are then right", async () => {
  const area =
    (read, formula = (a, b) => a * b) =>
    ({ ask, say }) =>
      say(`Area: ${formula(...read(ask).map(Number))}`);
  const apart = (ask) => [ask("Base: "), ask("Height: ")];
  const together = (ask) => ask("Base and height: ").split(" ");
  const paused = (ask) => [ask("Press ENTER to start"), ...apart(ask)].slice(1);
  const { gradeAll } = await simulatedAssignment(
    { view: "answers", scenarios: typing({ a: ["10", "4"], b: ["9", "3"], c: ["6", "5"] }) },
    area(apart),
  );
  const { of } = await gradeAll({
    together: area(together, (a, b = 0) => a * b),
    paused: area(paused),
    silent: ({ ask, say }) => {
      const [a, b] = together(ask);
      if (b) say(`Area: ${a * b}`);
    },
    wrong: area(together, (a, b = 0) => a + b),
  });
  expect([of.together, of.paused, of.wrong].map(verdictsIn)).toEqual([
    "review review review",
    "review review review",
    "fail fail fail",
  ]);
  expect([verdictsIn(of.silent), of.silent.notes]).toEqual(["review review review", []]);
  expect(firstFailure(of.paused).evidence.question.kind).toBe("input-layout");
});
