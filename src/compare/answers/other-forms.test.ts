import { describe, expect, test } from "vitest";
import { simulated } from "../../../test/simulate.ts";

const ANSWERS = { view: "answers" };
const showing =
  (show) =>
  ({ ask, say }) =>
    say(show(ask("Input: ")));

describe("an answer that denies what its rival lists", () => {
  const NUMBERS = [["9271"], ["8812"], ["4545"], ["306"], ["77133"]];
  const twice = (show) =>
    showing((digits) => show([...new Set(digits)].filter((one) => digits.split(one).length > 2)));
  const reference = twice((all) => (all.length ? `Doubles: ${all.join(" ")}` : "No doubles"));
  const { verdicts } = simulated(reference, NUMBERS, ANSWERS);

  test.each([
    ["an empty list", (all) => `Doubles: ${all.join(" ")}`, "....."],
    ["empty brackets", (all) => `Doubles: [${all.join(", ")}]`, "....."],
    ["a zero", (all) => `Doubles: ${all.join(" ") || 0}`, "?..?."],
    ["a wrong item", (all) => `Doubles: ${all.join(" ") || 5}`, "x..x."],
    ["a list that is always empty", () => "Doubles:", "xxxxx"],
  ])("may be given as %s", (_, show, expected) => expect(verdicts(twice(show))).toBe(expected));
});

test("a number in place of every name is a doubt", () => {
  const MONTHS = { 10: "October", 11: "November", 12: "December" };
  const due = (show) => showing((days) => show(10 + Math.floor(days / 31), days * 3));
  const reference = due((month, cost) => `Cost: ${cost}\nDue in ${MONTHS[month]}`);
  const { verdicts } = simulated(reference, [[5], [40], [70], [20]], ANSWERS);
  expect(verdicts(due((month, cost) => `Cost: ${cost}\nMonth: ${month}`))).toBe("????");
  expect(verdicts(due((_, cost) => `Cost: ${cost}`))).toBe("xxxx");
});

test("a count is not taken for a repeat of the input that it happens to equal", () => {
  const poll =
    (row) =>
    ({ ask, say }) => {
      const votes = Array.from({ length: Number(ask("Voters: ")) }, () => Number(ask("Vote: ")));
      for (const one of [1, 2, 3]) say(row(one, votes.filter((vote) => vote === one).length));
    };
  const { verdicts } = simulated(
    poll((one, votes) => `Option ${one} got ${votes} votes`),
    [
      [3, 2, 3, 1],
      [4, 1, 1, 1, 2],
      [5, 3, 3, 2, 2, 2],
      [2, 3, 3],
    ],
    ANSWERS,
  );
  expect(verdicts(poll((one, votes) => `Votes for option ${one}: ${votes}`))).toBe("....");
});

test("the reference's own line is right, however its values were cut", () => {
  const sizes =
    (closing) =>
    ({ ask, say }) => {
      for (const text of [ask("First: "), ask("Second: ")])
        say(`Length of "${text}": ${text.length} letters`);
      say(closing);
    };
  const texts = [
    ["red car 2020", "red! car 2020!"],
    ["cat", "horse"],
    ["sun", "soldier"],
  ];
  expect(simulated(sizes(""), texts, ANSWERS).verdicts(sizes("Bye"))).toBe("...");
});

test("names may follow their values, though only the first is known", () => {
  const energy = (show) => showing((grams) => show(grams * 9, grams * 4));
  const reference = energy((fat, starch) => `From fat: ${fat}\nFrom carbohydrates: ${starch}`);
  const { verdicts } = simulated(reference, [[65], [20], [31]], ANSWERS);
  const sentence = (fat, starch) =>
    `You get ${fat} calories of fat and ${starch} calories of carbs`;
  expect(verdicts(energy(sentence))).toBe("...");
  expect(verdicts(energy((fat, starch) => sentence(starch, fat)))).toBe("???");
});

test("a word may be misspelt or plural where the input could not have made it", () => {
  const verdict = (words) => showing((reply) => words["xyz".indexOf(reply)]);
  const { verdicts } = simulated(
    verdict(["Possessed", "igual", "Innocent"]),
    [["x"], ["y"], ["z"]],
    ANSWERS,
  );
  expect(verdicts(verdict(["Posessed", "iguais", "innocent"]))).toBe("...");
});
