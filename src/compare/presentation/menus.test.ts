import { describe, expect, test } from "vitest";
import { simulated } from "../../../test/simulate.ts";

const ANSWERS = { view: "answers" };
const RULER = "-".repeat(24);
const listed = (format, joint = "\n") =>
  ["Add", "Multiply", "Larger", "Quit"].map((name, at) => format(at + 1, name)).join(joint);

const MENUS = {
  "has a ruler under it": `${listed((n, name) => `[${n}] ${name}`)}\n${RULER}`,
  "has a framed title": `${RULER}\n   MENU\n${RULER}\n${listed((n, name) => `${n} - ${name}`)}\n${RULER}`,
  "is in a box": `╔══════════╗\n${listed((n, name) => `║ ${n} ${name.padEnd(8)}║`)}\n╚══════════╝`,
  "is one line": `${RULER}\n${listed((n, name) => `${n}-${name}`, "  ")}\n${RULER}`,
  "is made of sentences": listed((n, name) => `Press ${n} to ${name}`),
  "has its numbers last": listed((n, name) => `${name} [${n}]`),
  "has prices": listed((n, name) => `[${n}] $${(1.75 * n).toFixed(2)} to ${name}`),
  "has no whole word": listed((n, name) => `${n} - ${name.slice(-2).toUpperCase()}S`, " | "),
  "has two columns": "1) $8.75/hr   2) $9.33/hr\n3) $10.00/hr   4) $11.20/hr",
  "is one line with its numbers last": listed((n, name) => `${name}[${n}]`, " "),
  "has a note under it": `${listed((n, name) => `${n}. ${name}`)}\n(digits only, please)`,
};

const calculator =
  (menu, error = 0) =>
  ({ ask, say }) => {
    const [a, b] = [Number(ask("A: ")), Number(ask("B: "))];
    const replies = [`Sum: ${a + b + error}`, `Product: ${a * b}`, `Larger: ${Math.max(a, b)}`];
    const choose = () => ask(`${menu}\nChoice: `);
    for (let choice = choose(); choice !== "4"; choice = choose()) say(replies[choice - 1]);
  };

const SESSIONS = [
  [12, 30, 1, 4],
  [-6, 7, 2, 4],
  [19, 8, 3, 4],
  [8, 23, 3, 1, 4],
];

describe.each(["answers", "text"])("under %s, a menu after the first read", (view) => {
  test.each(Object.entries(MENUS))("is a prompt if it %s", (_, menu) => {
    const withMenu = simulated(calculator(menu), SESSIONS, { view });
    expect(withMenu.verdicts(calculator(""))).toBe("....");
    expect(withMenu.verdicts(calculator(menu, 1))).toBe("x..x");
    expect(simulated(calculator(""), SESSIONS, { view }).verdicts(calculator(menu))).toBe("....");
  });
});

test("a menu that only some scenarios open may have a ruler under it", () => {
  const shop =
    (menu) =>
    ({ ask, say }) => {
      const price = Number(ask("Price: "));
      const isCard = ask("Card? ") === "y";
      say(`Due: ${isCard && ask(`${menu}Kind: `) === "2" ? price + 5 : price}`);
    };
  const inputs = [
    [40, "n"],
    [70, "y", 2],
    [25, "y", 2],
  ];
  const { verdicts } = simulated(shop(`1 - Debit\n2 - Credit\n${RULER}\n`), inputs, ANSWERS);
  expect(verdicts(shop(""))).toBe("...");
});

describe("text that shows the replies is no menu", () => {
  test("if it is a complaint", () => {
    const picking =
      (complaint) =>
      ({ ask, say }) => {
        let side = ask("Side: ");
        while (side !== "1" && side !== "2") side = ask(`${complaint}Once more: `);
        say(side === "1" ? "Heads" : "Tails");
      };
    const inputs = [
      [7, 1],
      [9, 8, 2],
      [5, 2],
    ];
    const { verdicts } = simulated(picking("Invalid side, it must be 1 or 2\n"), inputs, ANSWERS);
    expect(verdicts(picking(""))).not.toContain(".");
  });

  test("if it is a table that the program computes", () => {
    const selling =
      (priceOf) =>
      ({ ask, say }) => {
        for (let kilos = 1; kilos <= 5; kilos++) say(`${kilos} kg costs ${priceOf(kilos)}`);
        say(`Pay: ${7 * ask("Kilos: ")}`);
      };
    const reference = selling((kilos) => 7 * kilos);
    const { verdicts } = simulated(reference, [[1], [2], [3], [5]], ANSWERS);
    expect(verdicts(selling((kilos) => 7 + kilos))).toBe("????");
  });

  test("if its lines change one by one", () => {
    const booking =
      (marks) =>
      ({ ask, say }) => {
        ask("Name: ");
        const seats = ["free", "free", "free"];
        for (let seat = ""; seat !== "0"; seat = ask("Seat: ")) {
          if (seat && marks) seats[seat - 1] = "taken";
          say(seats.map((state, at) => `Seat ${at + 1} is ${state}`).join("\n"));
        }
      };
    const inputs = [
      ["Ann", 1, 0],
      ["Bob", 2, 3, 0],
      ["Eve", 3, 1, 0],
    ];
    expect(simulated(booking(true), inputs, ANSWERS).verdicts(booking(false))).not.toContain(".");
  });
});
