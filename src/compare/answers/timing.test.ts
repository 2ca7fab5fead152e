import { describe, expect, test } from "vitest";
import { simulated } from "../../../test/simulate.ts";

const ANSWERS = { view: "answers" };

describe("a table that the reference prints at the end", () => {
  const feeOf = (hours) => Math.min(2 + Math.max(hours - 3, 0) / 2, 10);
  const parking =
    (isEarly, fee = feeOf) =>
    ({ ask, say }) => {
      const rows = [];
      let total = 0;
      for (const car of [1, 2, 3]) {
        const hours = Number(ask("Hours: "));
        total += fee(hours);
        (isEarly ? say : (row) => rows.push(row))(`Car ${car} pays ${fee(hours).toFixed(2)}`);
      }
      say([...rows, `Total: ${total.toFixed(2)}`].join("\n"));
    };
  const stays = [
    [1, 4, 24],
    [5, 8, 12],
    [17, 6, 14],
    [20, 9, 7],
  ];
  const { verdicts } = simulated(parking(false), stays, ANSWERS);

  test("may be printed a row at a time", () => {
    expect(verdicts(parking(true))).toBe("....");
  });

  test("then fails only where a row is wrong", () => {
    expect(verdicts(parking(true, (hours) => (hours > 19 ? 12.5 : feeOf(hours))))).toBe("x..x");
  });
});

describe("a branch that answers without asking for an unused input", () => {
  const paying =
    (asks, interest = 1.2) =>
    ({ ask, say }) => {
      const price = Number(ask("Price: "));
      const isCash = ask("Cash? ") === "y";
      if (!isCash && asks) ask("Instalments: ");
      say(`Total: ${(price * (isCash ? 0.9 : interest)).toFixed(2)}`);
    };
  const purchases = [
    [200, "y"],
    [840, "y"],
    [350, "y"],
    [1500, "n", 3],
  ];
  const { verdicts } = simulated(paying(true), purchases, ANSWERS);

  test("goes to review if it is right, and fails if it is not", () => {
    expect(verdicts(paying(false))).toBe("...?");
    expect(verdicts(paying(false, 1.3))).toBe("...x");
  });
});

test("a table that the reference prints a row at a time may come at the end", () => {
  const tabling =
    (isEarly, rate = 2.5) =>
    ({ ask, say }) => {
      const late = [];
      const show = isEarly ? say : (line) => late.push(line);
      for (const car of [1, 2, 3]) {
        const hours = Number(ask("Hours: "));
        if (car === 1) show("Car    Hours    Charge");
        show(`${car}    ${hours}    ${(rate * hours).toFixed(2)}`);
      }
      say(late.join("\n"));
    };
  const stays = [
    [7, 4, 24],
    [5, 8, 12],
    [17, 6, 14],
  ];
  const { verdicts } = simulated(tabling(true), stays, ANSWERS);
  expect(verdicts(tabling(false))).toBe("...");
  expect(verdicts(tabling(false, 3.5))).toBe("xxx");
});

test("a running total that is always one turn late fails", () => {
  const adding =
    (isLate) =>
    ({ ask, say }) => {
      for (let [total, n] = [0, -1]; n !== 0; total += n) {
        n = Number(ask("Number: "));
        if (isLate || n !== 0) say(`Total: ${isLate ? total : total + n}`);
      }
    };
  const numbers = [
    [5, 7, 0],
    [8, 9, 4, 0],
    [6, 3, 12, 0],
  ];
  expect(simulated(adding(false), numbers, ANSWERS).verdicts(adding(true))).toBe("xxx");
});

test("a starting value goes to review if it is left out, and fails if it is wrong", () => {
  const vending =
    (start) =>
    ({ ask, say }) => {
      if (start) say(`Amount due: ${start}`);
      let due = 50 - ask("Coin: ");
      for (; due > 0; due -= ask("Coin: ")) say(`Amount due: ${due}`);
      say(`Change: ${-due}`);
    };
  const coins = [
    [25, 25],
    [10, 5, 25, 25],
    [25, 10, 10, 10],
  ];
  const { verdicts } = simulated(vending(50), coins, ANSWERS);
  expect(verdicts(vending())).toBe("???");
  expect(verdicts(vending(60))).toBe("xxx");
});
