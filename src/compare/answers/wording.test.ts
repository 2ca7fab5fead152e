import { describe, expect, test } from "vitest";
import { countingAndSumming, showing, simulated, singles } from "../../../test/simulate.ts";

const ANSWERS = { view: "answers" };
const reading =
  (count, show) =>
  ({ ask, say }) =>
    say(show(...Array.from({ length: count }, () => Number(ask("Number: ")))));

describe("a position", () => {
  const TIMES = [
    [41, 55, 60],
    [38, 90, 47],
    [70, 44, 52],
    [66, 39, 48],
    [58, 61, 35],
  ];
  const race = (show) =>
    reading(3, (...times) => show(times.indexOf(Math.min(...times)), Math.min(...times)));
  const inDigits = race((at) => `Lane ${at + 1} wins`);
  const inWords = (words) => race((at) => `The ${words[at]} lane wins`);
  const ORDINALS = ["first", "second", "third"];
  const { verdicts } = simulated(inDigits, TIMES, ANSWERS);

  test.each([
    ["as an ordinal", inWords(ORDINALS), "....."],
    ["as the wrong ordinal", inWords(ORDINALS.toReversed()), "xx..x"],
    ["as a name", inWords(["inner", "middle", "outer"]), "?????"],
    ["as names that do not follow it", inWords(["inner", "inner", "outer"]), "xxxxx"],
    ["as the input that stands there", race((_, time) => `The winner took ${time}`), "?????"],
    ["as a wrong number with a name", race((at) => `Lane ${at + 4}, ${"BCD"[at]}`), "xxxxx"],
    ["among all the others", race(() => "Lane 1, 2 or 3 wins"), "?????"],
  ])("%s", (_, program, expected) => {
    expect(verdicts(program)).toBe(expected);
  });

  test("in digits, where the reference has ordinals", () => {
    const worded = simulated(inWords(ORDINALS), TIMES, ANSWERS);
    expect(worded.verdicts(inWords(["1st", "2nd", "3rd"]))).toBe(".....");
    expect(worded.verdicts(inWords(["2nd", "1st", "3rd"]))).toBe("xxxx.");
    expect(worded.verdicts(inDigits)).toBe("?????");
    expect(worded.verdicts(race(() => "Lane 1 wins"))).toBe("xxxxx");
  });
});

test("a percentage for a fraction is a doubt, and a wrong one fails", () => {
  const { verdicts } = simulated(
    reading(1, (hits) => `Accuracy: ${(hits / 50).toFixed(2)}`),
    singles(12, 33, 47),
    ANSWERS,
  );
  expect(verdicts(reading(1, (hits) => `Accuracy: ${2 * hits}%`))).toBe("???");
  expect(verdicts(reading(1, (hits) => `Accuracy: ${3 * hits}%`))).toBe("xxx");
});

test("a count of zero may be given by denying what is counted", () => {
  const frost = (none) =>
    reading(3, (...days) => {
      const count = days.filter((degrees) => degrees < 0).length;
      return count > 0 ? `Frosts: ${count}` : none;
    });
  const WEEKS = [
    [-4, 8, -6],
    [5, 9, 7],
    [-8, 6, 4],
  ];
  const { verdicts } = simulated(frost("Frosts: 0"), WEEKS, ANSWERS);
  expect(verdicts(frost("There were no frosts"))).toBe("...");
  expect(verdicts(frost("There were frosts"))).toBe(".?.");
});

describe("a count and a total in one sentence", () => {
  const weighing = countingAndSumming;
  const plain = (count, weight) => `Loaded ${count} parcels and the weight is ${weight}`;
  const LOADS = [
    [40, 15, 0],
    [10, 20, 31, 0],
    [9, 8, 7, 12, 0],
  ];
  const { verdicts } = simulated(weighing(plain), LOADS, ANSWERS);

  test("the words before an aside name the value after it", () => {
    const aside = (count, weight) => `The weight of the ${count} boxes is ${weight}`;
    expect(verdicts(weighing(aside))).toBe("...");
    expect(verdicts(weighing((count, weight) => aside(weight, count)))).toBe("???");
  });

  test("the count is required", () => {
    expect(verdicts(weighing((count, weight) => plain(count + 1, weight)))).toBe("xxx");
  });
});

describe("a category", () => {
  const choosing = (...lines) => reading(1, (n) => lines[n % lines.length]);
  const judge = (...lines) => {
    const { verdicts } = simulated(choosing(...lines), singles(6, 7, 8, 9, 10, 11), ANSWERS);
    return (...own) => verdicts(choosing(...own));
  };

  test("may be set apart by a single letter, in either case", () => {
    const verdicts = judge("It moves along x", "It moves along y", "It is at rest");
    expect(verdicts("Moves along X", "Moves along Y", "It moves along at rest")).toBe("......");
    expect(verdicts("Moves along Y", "Moves along X", "At rest")).toBe("xx.xx.");
  });

  test("is given by denying its only rival", () => {
    expect(judge("A metal", "A gas")("A metal", "Not a metal")).toBe("......");
    expect(judge("A metal", "A gas")("Not a metal", "A metal")).toBe("xxxxxx");
    expect(judge("A metal", "A gas", "A liquid")("Metal", "Not metal", "Liquid")).toBe(".?..?.");
  });

  test('"not valid" says "invalid"', () => {
    const verdicts = judge("Valid code", "Invalid code", "Expired code");
    expect(verdicts("Valid", "Not a valid code", "Expired")).toBe("......");
    expect(verdicts("Not valid", "Not valid", "Expired")).toBe("x..x..");
  });

  test("that is the only denial may be any denial about the same thing", () => {
    const verdicts = judge("A short ladder", "A tall ladder", "The rungs do not make a ladder");
    expect(verdicts("Short", "Tall", "That ladder does not exist")).toBe("......");
    expect(verdicts("Short", "Tall", "That ladder does exist")).toBe("..?..?");
    expect(verdicts("Short", "Tall", "I do not know")).toBe("..?..?");
  });

  test('is not denied by a "no" that is short for "number"', () => {
    const verdicts = judge("It is perfect", "It is not perfect");
    expect(verdicts("The no is perfect", "The no is not perfect")).toBe("......");
    expect(verdicts("It is no perfect number", "It is perfect")).toBe("xxxxxx");
  });

  test("may always be said twice, but not only sometimes or beside a complaint", () => {
    const verdicts = judge("Left", "Right");
    expect(verdicts("Left\nLeft", "Right\nRight")).toBe("......");
    expect(verdicts("Left", "Right\nRight")).toBe(".?.?.?");
    expect(verdicts("Left. Invalid input", "Right. Invalid input")).toBe("??????");
    expect(verdicts("Left\nOut of range", "Right\nOut of range")).toBe("??????");
  });
});

test("a menu's items may start with a number, and a program may repeat the chosen one", () => {
  const PLANS = ["[1] pay now", "[2] 3x by card", "[3] 6x by card"];
  const paying =
    (menu, remark = () => "") =>
    ({ ask, say }) => {
      const price = Number(ask("Price: "));
      const plan = Number(ask(`${menu}Plan: `));
      say(`${remark(plan, price)}Cost: ${price + 10 * plan}`);
    };
  const ORDERS = [
    [100, 1],
    [250, 2],
    [420, 3],
    [900, 1],
  ];
  const { verdicts } = simulated(paying(`${PLANS.join("\n")}\n`), ORDERS, ANSWERS);
  const chosen = (plan) => (plan === 1 ? "Paid now\n" : `Paid in ${3 * plan - 3} months by card\n`);
  expect(verdicts(paying("", chosen))).toBe("....");
  expect(verdicts(paying("", (_, price) => (price > 500 ? "Dear\n" : "")))).toBe("...?");
});

test("an accent that was lost in saving the source is no stray byte", () => {
  const tripled = (write) => showing((n) => write(n * 3));
  const reference = tripled((n) => `Média: ${n}`);
  const { verdicts } = simulated(reference, [[1], [2], [5], [8]], { view: "answers" });
  expect(verdicts(tripled((n) => `A m\ufffddia \ufffd: ${n}`))).toBe("....");
  expect(verdicts(tripled((n) => `Media: ${n}\n\ufffd\ufffd`))).toBe("????");
});
