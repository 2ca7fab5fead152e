import { describe, expect, test } from "vitest";
import { simulated } from "../../../test/simulate.ts";

const ANSWERS = { view: "answers" };
const reading =
  (show) =>
  ({ ask, say }) =>
    say(show(ask("Numbers: ").split(" ").map(Number)));
const LISTS = [["12 7 4 19"], ["5 8 33 16"], ["26 9 14 21"]];
const verdictsOf = (reference, program, inputs = LISTS) =>
  simulated(reading(reference), inputs, ANSWERS).verdicts(reading(program));
const lines = (list, show) => list.map(show).join("\n");
const evens = (list) => list.filter((n) => n % 2 === 0);
const odds = (list) => list.filter((n) => n % 2 === 1);
const sorted = (list) => list.toSorted((a, b) => a - b);

describe("a program that prints the right answer somewhere does not pass", () => {
  const largest = (list) => `Largest: ${Math.max(...list)}`;
  const split = (even, odd) => `Even: ${even.join(" ")}\nOdd: ${odd.join(" ")}`;
  const byParity = (list) => split(evens(list), odds(list));
  const graded = (list, shown = list) =>
    lines(list, (n, at) => `Mark ${shown[at]} gets ${n > 25 ? "A" : n > 10 ? "B" : "C"}`);
  const area = ([a, b]) => `Area: ${(a * b) / 2}`;
  const weight = ([a]) => (a > 10 ? "Obese" : "Overweight");

  test.each([
    ["among the same line for every input", largest, (list) => lines(list, (n) => largest([n]))],
    [
      "after its position",
      largest,
      (list) => `Largest: ${list.indexOf(Math.max(...list)) + 1} (value ${Math.max(...list)})`,
    ],
    [
      "at the start of a longer list",
      byParity,
      (list) => split(evens(list), [...odds(list), ...evens(list)]),
    ],
    [
      "and again under the other name",
      byParity,
      (list) => `${byParity(list)}\n${split(odds(list), evens(list))}`,
    ],
    ["beside another row's input", graded, (list) => graded(list, [...list.slice(1), list[0]])],
    ["before an alternative", area, ([a, b]) => `${area([a, b])}\nIt is either that or ${a * b}`],
    ["before its rival", weight, (list) => `${weight(list)} ${weight([22 - list[0]])}`],
    [
      "while another list has its name",
      (list) => `Sorted: ${sorted(list)}`,
      (list) => `Sorted: ${list}\nOriginal: ${sorted(list)}`,
    ],
  ])("%s", (_, reference, program) => expect(verdictsOf(reference, program)).not.toContain("."));
});

test("the input does not stand for a list that is empty", () => {
  const listed = (items) => `Even: ${items.join(" ")}`;
  const wrong = (list) => listed(evens(list).length > 0 ? evens(list) : list);
  expect(verdictsOf((list) => listed(evens(list)), wrong, [...LISTS, ["3 9 5"]])).toBe("...x");
});

test("one value does not give two answers just because their names are near it", () => {
  const both = (list) => `Largest: ${Math.max(...list)}\nSmallest: ${Math.min(...list)}`;
  const unset = (list) =>
    `Largest ${Math.max(...list)} smallest ${list.length > 1 ? Math.min(...list) : "inf"}`;
  expect(verdictsOf(both, unset, [...LISTS, ["9"]])).toMatch(/^\.\.\.[x?]$/);
});

test("a large amount may be its nearest float, but no other", () => {
  const total =
    (change) =>
    ([n]) =>
      `Total: ${change(n * 1.01).toFixed(2)}`;
  const verdicts = (change) =>
    verdictsOf(total(Number), total(change), [[3000031], [4000013], [5000072]]);
  expect(verdicts(Math.fround)).toBe("...");
  expect(verdicts((value) => Math.fround(value + 1))).not.toContain(".");
});

test("a wrong word in a row is blamed on that row", () => {
  const rows = (limit) => (list) =>
    lines(list, (n) => `Box ${n * 2} goes by ${n < limit ? "bike" : "van"}`);
  const { reason } = simulated(reading(rows(12)), LISTS, ANSWERS);
  expect(reason(reading(rows(13)))).toMatch(/"Box 24 goes by bike".*"Box 24 goes by van"/);
});

test("a number in a prompt is not the first item of a list", () => {
  const divisors =
    (prompt, from) =>
    ({ ask, say }) => {
      const n = Number(ask(prompt));
      for (let one = from; one <= n; one++) if (n % one === 0) say(one);
    };
  const { verdicts } = simulated(divisors("N: ", 1), [[12], [15], [7], [28]], { view: "answers" });
  for (const prompt of ["Enter a number from 1 to 99: ", "Digite um número: "]) {
    expect(verdicts(divisors(prompt, 1))).toBe("....");
    expect(verdicts(divisors(prompt, 2))).not.toContain(".");
  }
});

test("every position does not pass for the positions of the least value", () => {
  const positions =
    (isLeast, separator) =>
    ({ ask, say }) => {
      const typed = [ask(), ask(), ask()].map(Number);
      const found = [0, 1, 2].filter((at) => isLeast(typed[at], Math.min(...typed)));
      say(`Positions: ${found.join(separator)}`);
    };
  const inputs = [
    [12, 45, 7],
    [10, 20, 30],
    [18, 9, 9],
    [50, 14, 31],
  ];
  const { verdicts } = simulated(positions(Object.is, " "), inputs, { view: "answers" });
  expect(verdicts(positions(Object.is, "... "))).toBe("....");
  expect(verdicts(positions(() => true, "... "))).not.toContain(".");
});
