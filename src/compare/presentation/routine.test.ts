import { describe, expect, test } from "vitest";
import { simulated } from "../../../test/simulate.ts";

const ANSWERS = { view: "answers" };
const DAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];

describe("a reference's prompt in a loop whose length varies", () => {
  const untilZero =
    (prompt) =>
    ({ ask, say }) => {
      let sum = 0;
      for (let round = 1, last = 1; last !== 0; round++, sum += last)
        last = Number(ask(prompt(round)));
      say(`Sum: ${sum}`);
    };
  const counted =
    (prompt) =>
    ({ ask, say }) => {
      const typed = Array.from({ length: Number(ask("How many? ")) }, (_, at) =>
        Number(ask(prompt(at + 1))),
      );
      say(`Sum: ${typed.reduce((a, b) => a + b) * Number(ask("Factor: "))}`);
    };
  const LISTS = [[14, 7], [9], [13, 8, 5, 12], [6, 11, 14], [21, 12, 17, 11, 13]];
  const LOOPS = [
    [untilZero, LISTS.map((list) => [...list, 0])],
    [counted, LISTS.map((list, at) => [list.length, ...list, at + 2])],
  ];
  const PROMPTS = [
    () => "Please, enter a number: ",
    () => "Enter a number. Type 0 to stop: ",
    (round) => `Item ${round}, price: `,
    (round) => `Sales on ${DAYS[round - 1]}: `,
    (round) => `${DAYS[round - 1]}\nSales: `,
    (round) => `Grade ${round} (weight ${10 * round}%): `,
    (round) => `Temperature at ${6 + 2 * round}:00: `,
  ];

  test.each(PROMPTS.map((prompt) => [prompt(2), prompt]))(
    "such as %j is no answer",
    (_, prompt) => {
      for (const [loop, inputs] of LOOPS)
        expect(simulated(loop(prompt), inputs, ANSWERS).verdicts(loop(() => "Value? "))).toBe(
          ".....",
        );
    },
  );
});

describe("a hint beside a prompt", () => {
  const game =
    (reply, isReversed = false) =>
    ({ ask, say }) => {
      const secret = Number(ask("Secret: "));
      let tries = 1;
      for (let guess = Number(ask("Guess: ")); guess !== secret; )
        guess = Number(ask(reply(guess < secret !== isReversed, ++tries)));
      say(`Got it in ${tries}`);
    };
  const hint = (isLow) => (isLow ? "Too low" : "Too high");
  const onOwnLine = (isLow) => `${hint(isLow)}\nGuess: `;
  const ALL_START_LOW = [
    [50, 20, 70, 50],
    [30, 10, 30],
    [8, 3, 9, 7, 8],
    [61, 10, 30, 90, 61],
  ];

  test.each([
    ["before it", (isLow) => `${hint(isLow)}, try again: `],
    ["before a counter", (isLow, tries) => `${hint(isLow)}! Guess ${tries}: `],
    ["after a counter", (isLow, tries) => `Guess ${tries - 1}: ${hint(isLow)}\nGuess: `],
  ])("%s is an answer, even if every scenario starts alike", (_, reply) => {
    const { verdicts } = simulated(game(reply), ALL_START_LOW, ANSWERS);
    expect(verdicts(game(onOwnLine))).toBe("....");
    expect(verdicts(game(reply, true))).not.toContain(".");
  });

  test("in the prompt's own words does not pass if it is reversed", () => {
    const reply = (isLow) => `Try ${isLow ? "higher" : "lower"}: `;
    const { verdicts } = simulated(game(reply), [...ALL_START_LOW, [30, 40, 30], [8, 8]], ANSWERS);
    expect(verdicts(game(reply))).toBe("......");
    expect(verdicts(game(reply, true))).toContain("????");
  });
});

test("a balance before each prompt is the same answer before the first", () => {
  const bank =
    (prompt, fee = 0) =>
    ({ ask, say }) => {
      let balance = 100;
      for (let amount = 1; amount !== 0; balance -= amount && amount + fee)
        amount = Number(ask(prompt(balance)));
      say(`Final: ${balance}`);
    };
  const inputs = [
    [30, 20, 0],
    [45, 0],
    [12, 70, 7, 0],
  ];
  const { verdicts } = simulated(
    bank((balance) => `Balance: ${balance}. Amount: `),
    inputs,
    ANSWERS,
  );
  const onOwnLine = (balance) => `Balance: ${balance}\nHow much? `;
  expect(verdicts(bank(onOwnLine))).toBe("...");
  expect(verdicts(bank(onOwnLine, 1))).toBe("xxx");
});

describe("the prompts of a matrix whose size varies", () => {
  const rowSums =
    (prompt) =>
    ({ ask, say }) => {
      const [rows, columns] = [ask("Rows: "), ask("Columns: ")].map((size) => [
        ...Array(Number(size)).keys(),
      ]);
      const sumOf = (row) => columns.reduce((sum, at) => sum + Number(ask(prompt(row, at))), 0);
      say(`Sums: ${rows.map(sumOf).join(" ")}`);
    };
  const MATRICES = [
    [1, 2, 14, 7],
    [2, 2, 9, 11, 5, 20],
    [3, 1, 13, 8, 6],
    [2, 3, 16, 11, 14, 7, 9, 12],
  ];
  const PROMPTS = [
    (row, column) => `Row ${row + 1}, column ${column + 1}: `,
    (row, column) => `m[${row}][${column}] = `,
    (row, column) => `Element (${row + 1},${column + 1}): `,
    (row, column) => `${column === 0 ? `Row ${row + 1}\n` : ""}Value ${column + 1}: `,
  ];

  test.each(PROMPTS.map((prompt) => [prompt(0, 0), prompt]))("such as %j are free", (_, own) => {
    const { verdicts } = simulated(rowSums(own), MATRICES, ANSWERS);
    for (const prompt of PROMPTS) expect(verdicts(rowSums(prompt)), prompt(0, 0)).toBe("....");
  });
});

test.each([
  ["above it", (left) => `Attempts left: ${left}\nGuess: `],
  ["in a clause of it", (left) => `You have ${left} attempts left. Guess: `],
])("a countdown %s is not a part of the prompt", (_, prompt) => {
  const game =
    (shown) =>
    ({ ask, say }) => {
      let left = 5;
      while (left > 0 && ask(prompt(shown(left))) !== "42") left--;
      say(left > 0 ? "You win" : "You lose");
    };
  const inputs = [[42], [10, 42], [50, 30, 42], [1, 99, 3, 42], [60, 70, 8, 9, 11]];
  const { verdicts } = simulated(game(Number), inputs, ANSWERS);
  expect(verdicts(game((left) => 6 - left))).not.toBe(".....");
  expect(verdicts(game(() => 5))).not.toBe(".....");
});

test("a verdict before a question is an answer, even if every run starts with the same one", () => {
  const parity =
    (words) =>
    ({ ask }) => {
      for (let reply = "y"; reply === "y"; ) {
        const number = Number(ask("Number: "));
        reply = ask(`${number} is ${words[number % 2]}. Continue? `);
      }
    };
  const inputs = ["4 n", "8 y 3 n", "2 y 6 y 9 n", "10 y 5 y 7 n"].map((one) => one.split(" "));
  const { verdicts } = simulated(parity(["even", "odd"]), inputs, ANSWERS);
  expect(verdicts(parity(["odd", "even"]))).toMatch(/xxx$/);
});
