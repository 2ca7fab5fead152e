import { describe, expect, test } from "vitest";
import { simulated } from "../../../test/simulate.ts";

const ANSWERS = { view: "answers" };
const reading =
  (count, show) =>
  ({ ask, say }) =>
    say(show(Array.from({ length: count }, () => Number(ask("Number: ")))));

describe("fixed numbers that are part of the question", () => {
  const THROWS = [
    [6, 2, 4, 5],
    [4, 6, 6, 1],
    [1, 2, 3, 5],
    [2, 4, 4, 3],
    [6, 6, 6, 4],
    [6, 5, 1, 2],
  ];
  const SUFFIXES = ["st", "nd", "rd", "th"];
  const dice = ({
    sixes = (count) => `The value 6 came ${count} times`,
    found = (at) => `The first 4 is at throw ${at}`,
    absent = "The value 4 was not entered",
  }) =>
    reading(4, (all) => {
      const at = all.indexOf(4) + 1;
      return `${sixes(all.filter((one) => one === 6).length)}\n${at ? found(at) : absent}`;
    });
  const ordinal = (at) => `The value 4 came in the ${at}${SUFFIXES[at - 1]} throw`;
  const orNone = (none, least) => (count) =>
    count < least ? none : `The value 6 came ${count} times`;
  const { verdicts } = simulated(dice({}), THROWS, ANSWERS);

  test.each([
    ["a position as an ordinal", { found: ordinal }, "......"],
    ["the wrong ordinal", { found: (at) => ordinal((at % 4) + 1) }, "xx.x?."],
    ["another small word in a denial", { absent: "The number 4 was not entered" }, "......"],
    ["another denial of the number", { absent: "4 was not found" }, "......"],
    ["a denial of something else", { absent: "Odd numbers were not entered" }, "..?..?"],
    ["a denial of another number", { absent: "5 was not found" }, "..?..?"],
    ["a zero as a denial", { sixes: orNone("6 was not thrown", 1) }, "......"],
    ["that denial for a count of one", { sixes: orNone("6 was not thrown", 2) }, "?....?"],
    [
      "two denials of one shape",
      { sixes: orNone("6 was not thrown", 1), absent: "4 was not thrown" },
      "......",
    ],
  ])("%s", (_, wording, expected) => {
    expect(verdicts(dice(wording))).toBe(expected);
  });
});

describe("names and numbers", () => {
  const RUNNERS = [
    ["Ann", 41, "Bob", 55, "Cleo", 60],
    ["Dan", 90, "Eve", 38, "Finn", 47],
    ["Gus", 70, "Hal", 84, "Ivy", 52],
    ["Jo", 66, "Kit", 39, "Lou", 78],
  ];
  const race =
    (show) =>
    ({ ask, say }) => {
      const all = [1, 2, 3].map(() => ({ name: ask("Name: "), time: Number(ask("Time: ")) }));
      say(show(all.toSorted((a, b) => a.time - b.time)));
    };

  test("a name between a label and its number", () => {
    const { verdicts } = simulated(
      race(([best]) => `The time of ${best.name} is ${best.time}`),
      RUNNERS,
      ANSWERS,
    );
    expect(verdicts(race(([best]) => `Time for ${best.name}: ${best.time}`))).toBe("....");
    expect(verdicts(race(([best, next]) => `Time for ${best.name}: ${next.time}`))).toBe("xxxx");
  });

  test("a name after the number that the words are about", () => {
    const { verdicts } = simulated(
      race(([best, , last]) => `Fastest: ${best.name}\nSlowest: ${last.name}`),
      RUNNERS,
      ANSWERS,
    );
    const both = (slow, fast) =>
      `Slowest was ${slow.time}, for ${slow.name}\nFastest was ${fast.time}, for ${fast.name}`;
    expect(verdicts(race(([best, , last]) => both(last, best)))).toBe("....");
    expect(verdicts(race(([best, , last]) => both(best, last)))).toBe("????");
  });

  test("the titles of a table's columns are not an answer", () => {
    const laps =
      (title, extra = 0) =>
      ({ ask, say }) => {
        const all = Array.from({ length: Number(ask("Runners: ")) }, () => [
          ask("Name: "),
          Number(ask("Time: ")),
        ]);
        say([...title, ...all.map(([name, time]) => `${name}   ${60 * time + extra}`)].join("\n"));
      };
    const inputs = RUNNERS.map((all, at) => [2 + (at % 2), ...all.slice(0, 4 + 2 * (at % 2))]);
    const { verdicts } = simulated(laps(["Runner   Seconds"]), inputs, ANSWERS);
    expect(verdicts(laps([]))).toBe("....");
    expect(verdicts(laps(["Runner   Seconds"], 1))).toBe("xxxx");
  });
});

test("working may be shown where the answer happens to equal an input", () => {
  const spread = (show) => reading(3, (all) => show(Math.max(...all), Math.min(...all), all));
  const { verdicts } = simulated(
    spread((high, low) => `The spread is ${high - low}`),
    [
      [50, 20, 30],
      [9, 71, 15],
      [44, 13, 28],
      [5, 8, 64],
    ],
    ANSWERS,
  );
  expect(verdicts(spread((high, low) => `Spread: ${high} - ${low} = ${high - low}`))).toBe("....");
  expect(verdicts(spread((high, low, all) => `Spread: ${high} - ${low} = ${all[2]}`))).toBe(".xxx");
});

describe("lists and counts", () => {
  const NUMBERS = [
    [4, 7, 10],
    [3, 12, 5],
    [8, 2, 26],
    [1, 9, 7],
    [11, 15, 3],
  ];
  const evens = (show) => reading(3, (all) => show(all.filter((one) => one % 2 === 0)));

  test("a hyphen before a list that is framed by hyphens is not a minus", () => {
    const { verdicts } = simulated(
      evens((all) => `Even: ${all.join(" ")}`),
      NUMBERS.slice(0, 3),
      ANSWERS,
    );
    expect(verdicts(evens((all) => `Even: -${all.join("-")}-`))).toBe("...");
    expect(verdicts(evens((all) => `Even: ${all[0] === 4 ? "-" : ""}${all.join("-")}-`))).toBe(
      "x..",
    );
  });

  test("an optional plural does not end a clause", () => {
    const { verdicts } = simulated(
      evens(({ length }) => `Even boxes: ${length}`),
      NUMBERS,
      ANSWERS,
    );
    const counting = (extra) =>
      evens(({ length }) =>
        length ? `Counted item(s) ${length + extra} box(es) even` : "There are no even boxes",
      );
    expect(verdicts(counting(0))).toBe(".....");
    expect(verdicts(counting(1))).not.toMatch(/^.{0,2}\./);
  });
});

test("a prompt may number the cells of a grid", () => {
  const total =
    (prompt, extra = 0) =>
    ({ ask, say }) => {
      const cells = [0, 1].flatMap((row) => [0, 1, 2].map((at) => Number(ask(prompt(row, at)))));
      say(`Total: ${cells.reduce((sum, one) => sum + one, extra)}`);
    };
  const { verdicts } = simulated(
    total(() => "Cell: "),
    [
      [1, 2, 3, 4, 5, 6],
      [9, 0, 7, 12, 8, 30],
      [14, 25, 6, 17, 8, 9],
    ],
    ANSWERS,
  );
  const numbered = (row, at) => `Cell [${row},${at}]: `;
  expect(verdicts(total(numbered))).toBe("...");
  expect(verdicts(total(numbered, 1))).toBe("xxx");
});

test("an input that the reference repeats beside each category is not required", () => {
  const SUITS = ["clubs", "diamonds", "hearts", "spades"];
  const suit = (show) => reading(1, ([code]) => show(code));
  const { verdicts } = simulated(
    suit((code) => `Suit ${code} is ${SUITS[code - 1]}`),
    [[1], [2], [3], [4]],
    ANSWERS,
  );
  expect(verdicts(suit((code) => SUITS[code - 1]))).toBe("....");
  expect(verdicts(suit((code) => SUITS[code % 4]))).toBe("xxxx");
  expect(verdicts(suit((code) => `Suit ${code}`))).not.toContain(".");
});
