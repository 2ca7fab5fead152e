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

describe("a time", () => {
  const clock = (show) => showing((total) => show(Math.floor(total / 60), total % 60));
  const TOTALS = [[150], [437], [1275], [68]];

  test("has each value named by the unit after it", () => {
    const sentence = (m, s) => `That takes ${m} minutes and ${s} seconds`;
    const { verdicts } = simulated(clock(sentence), TOTALS, ANSWERS);
    expect(verdicts(clock((m, s) => `Minutes: ${m}\nSeconds: ${s}`))).toBe("....");
    const echoing = clock((m, s) => `${m * 60 + s} seconds make\n${m} minutes\n${s} seconds`);
    expect(verdicts(echoing)).toBe("....");
    expect(verdicts(clock((m, s) => `Minutes: ${s}\nSeconds: ${m}`))).toBe("????");
  });

  test("in minutes and seconds is a doubt where the reference has decimals", () => {
    const reference = clock((m, s) => `Minutes: ${(m + s / 60).toFixed(2)}`);
    const { verdicts } = simulated(reference, TOTALS, ANSWERS);
    expect(verdicts(clock((m, s) => `${m} min ${s} s`))).toBe("????");
    expect(verdicts(clock((m, s) => `${m + 1} min ${s} s`))).toBe("xxxx");
  });
});

test("a rival's words in another order may mean the opposite", () => {
  const race = (words) => showing((lead) => words[Number(lead > 5)]);
  const reference = race([
    "The hare is not faster than the fox",
    "The hare is faster than the fox",
  ]);
  const { verdicts } = simulated(reference, [[2], [9], [4], [7]], ANSWERS);
  expect(verdicts(race(["Fox faster than hare", "Hare faster than fox"]))).toBe("?.?.");
  expect(verdicts(race(["Hare faster than fox", "Hare faster than fox"]))).toBe("x.x.");
});

test("a value that every run shows in the answer's place is a doubt, and a rare one fails", () => {
  const triple = (more) => showing((n) => `${more(n)}Triple: ${n * 3}`);
  const { verdicts } = simulated(
    triple(() => ""),
    [[4], [9], [15], [22]],
    ANSWERS,
  );
  expect(verdicts(triple((n) => `Triple: ${n * 2}\n`))).toBe("????");
  expect(verdicts(triple((n) => (n > 20 ? `Triple: ${n * 2}\n` : "")))).toBe("...x");
});
