import { describe, expect, test } from "vitest";
import { simulated } from "../../../test/simulate.ts";

const ANSWERS = { view: "answers" };
const reading =
  (count, show) =>
  ({ ask, say }) =>
    say(show(...Array.from({ length: count }, () => Number(ask("Number: ")))));

describe("beside a bill with its tip", () => {
  const billing = (show, rateOf = (bill) => (bill < 100 ? 18 : 12)) =>
    reading(2, (bill, guests) => {
      const rate = rateOf(bill);
      const tip = (bill * rate) / 100;
      return show({ bill, guests, rate, tip, due: (bill + tip).toFixed(2) });
    });
  const INPUTS = [
    [45, 2],
    [80, 3],
    [130, 4],
    [275, 7],
    [99, 5],
  ];
  const { verdicts } = simulated(
    billing(({ due }) => `Amount due: ${due}`),
    INPUTS,
    ANSWERS,
  );

  test.each([
    ["a difference", ({ tip, due }) => `The tip is ${tip}, so you pay ${due}`],
    ["a rate", ({ rate, due }) => `The amount due with ${rate}% service is ${due}`],
    ["a share", ({ guests, due }) => `Due: ${due}\nEach pays ${(due / guests).toFixed(2)}`],
    ["the answer again", ({ due }) => `Due: ${due}\nDue: ${due}`],
    ["a sentence for each branch", ({ bill, due }) => `${bill < 100 ? "Pay" : "Hand over"} ${due}`],
  ])("%s passes", (_, show) => {
    expect(verdicts(billing(show))).toBe(".....");
  });

  test.each([
    ["a wrong difference", ({ tip, due }) => `The tip is ${tip + 1}, so you pay ${due}`],
    ["a wrong rate", ({ rate, due }) => `The amount due with ${rate + 1}% service is ${due}`],
    ["a share of the wrong sum", ({ bill, due }) => `Due: ${due}\nEach pays ${bill / 8}`],
    ["a value under the answer's name", ({ tip, due }) => `Tip: ${due}\nAmount due: ${tip}`],
    ["a last value after an unnamed answer", ({ tip, due }) => `Tip: ${due}\nYou pay ${tip}`],
    ["an alternative", ({ tip, due }) => `Due: ${due}\nor perhaps ${tip}`],
    ["a bare value", ({ tip, due }) => `${tip}\n${due}`],
  ])("%s is a doubt", (_, show) => {
    expect(verdicts(billing(show))).toBe("?????");
  });

  test("the answer again in some runs only is a doubt", () => {
    const program = billing(({ bill, due }) => `Due: ${due}\n`.repeat(bill < 100 ? 1 : 2));
    expect(verdicts(program)).toBe("..??.");
  });

  test("a wrong answer costs its own scenario only", () => {
    const program = billing(
      ({ tip, due }) => `Tip: ${tip}\nDue: ${due}`,
      (bill) => (bill < 90 ? 18 : 12),
    );
    expect(verdicts(program)).toBe("....x");
  });
});

const PAIRS = [
  [12, 310],
  [7, 85],
  [30, 142],
  [9, 64],
];

test("parts may be shown if they add up to the answer", () => {
  const quote = (parts) =>
    reading(2, (hours, tiles) => `${parts(35 * hours, 4 * tiles)}Quote: ${35 * hours + 4 * tiles}`);
  const { verdicts } = simulated(
    quote(() => ""),
    PAIRS,
    ANSWERS,
  );
  expect(verdicts(quote((work, goods) => `Work: ${work}\nGoods: ${goods}\n`))).toBe("....");
  expect(verdicts(quote((work, goods) => `Work: ${work}\nGoods: ${goods * 2}\n`))).toBe("????");
});

test("the sum may be shown beside a mean that is named", () => {
  const mean = (show) => reading(2, (a, b) => show(a + b, (a + b) / 2));
  const { verdicts } = simulated(
    mean((_, half) => `Midpoint: ${half}`),
    PAIRS,
    ANSWERS,
  );
  expect(verdicts(mean((sum, half) => `Midpoint: ${half}\nTogether: ${sum}`))).toBe("....");
  expect(verdicts(mean((sum, half) => `Halved: ${half}\nTogether: ${sum}`))).toBe("????");
});

test.each([
  ["right", (width, height) => 2 * (width + height)],
  ["wrong", (width, height) => width + height],
  ["wrong in another way", (width, height) => height - width],
])("a value that no answer can check is a doubt when it is %s", (_, perimeter) => {
  const area = (extra) => reading(2, (w, h) => `Area: ${w * h}${extra(w, h)}`);
  const { verdicts } = simulated(
    area(() => ""),
    PAIRS,
    ANSWERS,
  );
  expect(verdicts(area((w, h) => `\nPerimeter: ${perimeter(w, h)}`))).toBe("????");
});

test.each([
  [0, "...."],
  [1, "...."],
  [2, "????"],
  [-1, "????"],
])("rows that the reference does not number, numbered from %i", (start, expected) => {
  const savings = (row) =>
    reading(2, (months, sum) =>
      Array.from({ length: months }, (_, at) => row(at, sum * (at + 1) + 100)).join("\n"),
    );
  const { verdicts } = simulated(
    savings((_, saved) => `Saved: ${saved}`),
    PAIRS,
    ANSWERS,
  );
  expect(verdicts(savings((at, saved) => `Month ${at + start}: saved ${saved}`))).toBe(expected);
});
