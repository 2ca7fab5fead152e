import { describe, expect, test } from "vitest";
import { askingForTwo, showing, simulated, singles } from "../../../test/simulate.ts";

const ANSWERS = { view: "answers" };
const pair = askingForTwo("First: ", "Second: ");

describe("a reference that shows its input again does not fail a program that leaves it out", () => {
  test("where a text is one letter, or has digits", () => {
    const reversed = (text) => [...text].reverse().join("");
    const reference = showing((text) => `Original: "${text}"\nReversed: "${reversed(text)}"`);
    const texts = singles("computer", "good day all", "level", "x", "abc123");
    const { verdicts } = simulated(reference, texts, ANSWERS);
    expect(verdicts(showing((text) => `Backwards ${reversed(text)}`))).not.toContain("x");
    expect(verdicts(showing((text) => `Backwards ${text}`))).toMatch(/^xx/);
  });

  test("where a quoted sentence has punctuation", () => {
    const vowels = (text) => text.match(/[aeiou]/gi)?.length ?? 0;
    const reference = showing((text) => `There are ${vowels(text)} vowels in "${text}".`);
    const texts = ["But it's a long way to go.", "RAIN IS DUE", "Hi, my 2 pals!", "aeiou", "myth"];
    const { verdicts } = simulated(reference, singles(...texts), ANSWERS);
    expect(verdicts(showing((text) => `Your text has ${vowels(text)} vowels.`))).not.toContain("x");
    expect(verdicts(showing((text) => `Vowels: ${vowels(text) + 1}`))).not.toContain(".");
  });

  test("where a typed rate is a percentage", () => {
    const reference = pair((pay, rate) => `Rate: ${Math.round(100 * rate)}%\nSaved: ${pay * rate}`);
    const plans = [
      [1200, 0.25],
      [840, 0.5],
      [3000, 0.75],
    ];
    const { verdicts } = simulated(reference, plans, ANSWERS);
    expect(verdicts(pair((pay, rate) => `You save ${pay * rate}`))).toBe("???");
  });

  test("where typed values open a row, or stand beside fixed names", () => {
    const sales = [
      [10, 7, 2],
      [4, 9, 30],
      [6, 13, 8],
    ];
    const selling =
      (show) =>
      ({ ask, say }) => {
        const seats = [1, 2, 3].map(() => Number(ask("Seats: ")));
        say(show(seats, 20 * seats[0] + 15 * seats[1] + 10 * seats[2]));
      };
    const zones = (seats) =>
      seats.map((sold, at) => `Zone ${"ABC"[at]} ${sold} seats @ $${20 - 5 * at}`);
    for (const show of [
      (seats, total) => `| ${seats.join(" | ")} | ${total} |`,
      (seats, total) => [...zones(seats), `Total ${total}`].join("\n"),
    ]) {
      const { verdicts } = simulated(selling(show), sales, ANSWERS);
      expect(verdicts(selling((_, total) => `Income: ${total}`))).toBe("???");
      expect(verdicts(selling((_, total) => `Income: ${total + 5}`))).toBe("xxx");
    }
  });

  test("where a typed number has thousands", () => {
    const hours = (seconds) => `${seconds / 1800} half hours`;
    const reference = showing((n) => `${Number(n).toLocaleString("en-US")} seconds is ${hours(n)}`);
    const { verdicts } = simulated(reference, singles(900, 3600, 9000, 12600), ANSWERS);
    expect(verdicts(showing(hours))).toBe("....");
  });
});

test("typed values in another answer's sentence go to review", () => {
  const keyOf = (date) => date.split("/").reverse().join("");
  const ordering =
    (show) =>
    ({ ask, say }) =>
      say(show(...[ask("Date: "), ask("Date: ")].sort((a, b) => keyOf(a) - keyOf(b))));
  const reference = ordering((a, b) =>
    a === b ? `${a} and ${b} are the same date.` : `${a} comes earlier than ${b}.`,
  );
  const dates = [
    ["13/06/18", "15/07/17"],
    ["12/03/20", "11/04/20"],
    ["10/10/10", "10/10/10"],
    ["21/01/15", "23/01/15"],
  ];
  const { verdicts } = simulated(reference, dates, ANSWERS);
  expect(verdicts(ordering((a, b) => `${a} is earlier than ${b}`))).toBe("..?.");
});
