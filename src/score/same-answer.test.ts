import { expect, test } from "vitest";
import { givesOneAnswer } from "./same-answer.ts";

/** Each word is a subject, an answer, and + for a pass, - for a failure or ? for a doubt. */
const given = (text) =>
  text.split(" ").map(([subject, answer, sign]) => ({
    ...{ subject, answer, isWrong: sign === "-" },
    outcome: { failure: sign === "+" ? undefined : {} },
  }));

test.each([
  ["a stub for each function", "f0+ f0- g1- g1+", true],
  ["one answer for everything", "f0+ g0-", true],
  ["one function that works", "f0+ f0- g1+ g2+", false],
  ["a function that is right in its only scenario", "f0+ g1- g1-", false],
  ["a function that may be right", "f0+ f0- g1? g1?", false],
  ["nothing that passes", "f0- f0-", false],
])("%s", (_, text, expected) => {
  expect(givesOneAnswer(given(text))).toBe(expected);
});
