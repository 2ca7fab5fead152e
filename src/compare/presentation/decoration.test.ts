import { describe, expect, test } from "vitest";
import { simulated } from "../../../test/simulate.ts";

const ANSWERS = { view: "answers" };
const RULER = "=".repeat(20);

describe("a reference's decoration", () => {
  const shopping =
    ({ logo = "", beforePrice = () => "", afterCount = "", overTotal = "", error = 0 }) =>
    ({ ask, say }) => {
      say(logo);
      const count = Number(ask("How many? "));
      say(afterCount);
      let total = error;
      for (let item = 1; item <= count; item++) total += Number(ask(`${beforePrice(item)}Price: `));
      say(`${overTotal}\nTotal: ${total}`);
      ask("Your name? ");
    };
  const baskets = [
    [2, 14, 31, "Ann"],
    [3, 25, 17, 40, "Bob"],
    [4, 12, 60, 18, 9, "Eve"],
  ];

  test.each([
    ["the number of a record", { beforePrice: (item) => `#${item}\n` }],
    ["a record's heading", { beforePrice: (item) => `Item ${item}\n` }],
    ["a record's number between dashes", { beforePrice: (item) => `--- ${item} ---\n` }],
    ["a record's framed heading", { beforePrice: (item) => `${RULER}\nItem ${item}\n${RULER}\n` }],
    ["a ruler with a gap between its columns", { overTotal: "--------------\t---------" }],
  ])("is not required if it is %s", (_, decoration) => {
    const { verdicts } = simulated(shopping(decoration), baskets, ANSWERS);
    expect(verdicts(shopping({}))).toBe("...");
    expect(verdicts(shopping({ ...decoration, error: 1 }))).toBe("xxx");
  });

  test.each([
    ["a fixed line with numbers between two questions", { afterCount: "Tax is 7% or 12% here" }],
    ["a title between rulers", { overTotal: `${RULER}\nYOUR RECEIPT\n${RULER}` }],
    ["a logo before the first read", { logo: "  /^_^/\n ( o.o )\n  > ^ <" }],
  ])("is doubtful if it is %s", (_, decoration) => {
    const { verdicts } = simulated(shopping(decoration), baskets, ANSWERS);
    expect(verdicts(shopping({}))).toBe("???");
    expect(verdicts(shopping({ error: 1 }))).toBe("xxx");
  });
});

test("a verdict between rulers is no title, even if every run has it", () => {
  const marking =
    (verdictOf) =>
    ({ ask, say }) => {
      for (let mark = Number(ask("Mark: ")); mark >= 0; mark = Number(ask("Mark: ")))
        say(`${RULER}\n${verdictOf(mark)}\n${RULER}\nPoints: ${3 * mark}`);
    };
  const classes = [
    [8, 9, -1],
    [2, 7, -1],
    [6, 4, 10, -1],
  ];
  const reference = marking((mark) => (mark >= 5 ? "APPROVED" : "REJECTED"));
  const silent = marking((mark) => (mark >= 5 ? "" : "REJECTED"));
  expect(simulated(reference, classes, ANSWERS).verdicts(silent)).not.toContain(".");
});

test("the bounds in a complaint are no answer, even if one of them is typed later", () => {
  const choosing =
    (complaint) =>
    ({ ask, say }) => {
      for (let n = Number(ask("Size: ")); n !== 5; n = Number(ask("Size: ")))
        say(n > 5 ? complaint : `Cost: ${12 * n}`);
    };
  const sizes = [
    [1, 5],
    [7, 2, 5],
    [3, 4, 5],
  ];
  const { verdicts } = simulated(choosing("Invalid size. Pick from 1 to 5."), sizes, ANSWERS);
  expect(verdicts(choosing("Invalid size!"))).toBe("...");
});

test("an amount that happens to count the rounds is an answer", () => {
  const filling =
    (error) =>
    ({ ask, say }) => {
      let [count, total] = [0, 0];
      do {
        total += Number(ask("Price: "));
        say(`You have ${++count + error} items in the cart`);
      } while (ask("More? ") === "y");
      say(`Total: ${total}`);
    };
  const carts = [
    [5, "y", 7, "n"],
    [8, "y", 9, "y", 14, "n"],
    [42, "n"],
  ];
  expect(simulated(filling(0), carts, ANSWERS).verdicts(filling(-1))).not.toContain(".");
});

test("the prompts of two branches show which one was taken", () => {
  const renting =
    (mayDrive) =>
    ({ ask, say }) => {
      const age = Number(ask("Age: "));
      ask(mayDrive(age) ? "Licence: " : "Guardian? ");
      ask(mayDrive(age) ? "Enter car model: " : "Enter bike model: ");
      say(`Months: ${12 * age}`);
    };
  const people = [18, 7, 30, 3].map((age, at) => [age, 11 + at, 555 + at]);
  const reference = renting((age) => age >= 18);
  expect(simulated(reference, people, ANSWERS).verdicts(renting((age) => age > 18))).toBe("?...");
});

test("a drawing that closes every run is doubtful", () => {
  const doubling =
    (drawing, error = 0) =>
    ({ ask, say }) =>
      say(`Double: ${2 * ask("Number: ") + error}\n${drawing}`);
  const cat = "  /^_^/\n ( o.o )\n  > ^ <";
  const { verdicts } = simulated(doubling(cat), [[3], [8], [21]], ANSWERS);
  expect([doubling(cat), doubling(""), doubling("", 1)].map(verdicts)).toEqual([
    "...",
    "???",
    "xxx",
  ]);
});

test("an instruction with a number in it is doubtful after every read", () => {
  const adding =
    (hint) =>
    ({ ask, say }) => {
      let total = -999;
      for (let n = 0; n !== 999; total += n) {
        n = Number(ask("Number: "));
        say(hint);
      }
      say(`Sum: ${total}`);
    };
  const lists = [
    [4, 8, 999],
    [15, 999],
    [7, 2, 31, 999],
  ];
  expect(simulated(adding("Type 999 to stop"), lists, ANSWERS).verdicts(adding(""))).toBe("???");
});

test("an empty list in another layout goes to review, and one with items fails", () => {
  const picking =
    (show, limit = 10) =>
    ({ ask, say }) =>
      say(
        show(
          ask("Numbers: ")
            .split(" ")
            .filter((n) => n > limit),
        ),
      );
  const lists = [["4 18 25"], ["3 6"], ["40 2 17 9"], ["7 12"]];
  const bracketed = (large) => `[${large.join(", ")}]`;
  const reference = picking(bracketed);
  const { verdicts } = simulated(reference, lists, ANSWERS);
  const labelled = (large) => `Large: ${large.join(" ")}`;
  expect(verdicts(picking(labelled))).toBe(".?..");
  expect(verdicts(picking(bracketed, 5))).toBe(".xxx");
});
