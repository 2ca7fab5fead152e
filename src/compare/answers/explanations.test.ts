import { describe, expect, test } from "vitest";
import { askingForTwo, judging, showing, simulated, singles } from "../../../test/simulate.ts";

const ANSWERS = { view: "answers" };
const two = askingForTwo("a: ", "b: ");
const PAIRS = [
  [8, 3],
  [2, 15],
  [6, 6],
  [-4, -9],
  [10, 25],
];
const comparing = (show) =>
  two((a, b) => (a === b ? "A tie" : show(Math.max(a, b), Math.min(a, b), a)));

describe("what only explains a result", () => {
  test("such as a typed price in each row, is not required", () => {
    const shop =
      (row) =>
      ({ ask, say }) => {
        const items = Array.from({ length: Number(ask("Items: ")) }, () => [
          ask("Name: "),
          Number(ask("Price: ")),
          Number(ask("Count: ")),
        ]);
        for (const item of items) say(row(...item));
      };
    const inputs = [
      [2, "rice", 22.5, 3, "milk", 4.5, 12],
      [1, "mouse", 45, 6],
      [2, "pen", 2.5, 10, "bag", 89, 2],
    ];
    const { verdicts } = simulated(
      shop((name, price, count) => `${name}: ${count} x ${price} = ${count * price}`),
      inputs,
      ANSWERS,
    );
    expect(verdicts(shop((name, price, count) => `${name} costs ${count * price}`))).toBe("...");
    expect(verdicts(shop((name, price, count) => `${name} costs ${count + price}`))).toBe("xxx");
    expect(verdicts(shop((name, price, count) => `${name}: 0 x 0 = ${count * price}`))).toBe("???");
  });

  test("does not include a list that is the result, though it is in brackets", () => {
    const { verdicts } = simulated(
      showing((n) => `Multiples: (${[2 * n, 3 * n, 4 * n].join(", ")})`),
      singles(5, 8, 13),
      ANSWERS,
    );
    expect(verdicts(showing((n) => `Multiples: (${2 * n}, ${3 * n})`))).toBe("xxx");
  });

  test("such as working, is a doubt if it is left out", () => {
    const factors = (n) => Array.from({ length: n }, (_, i) => n - i);
    const product = (n) => factors(n).reduce((a, b) => a * b);
    const { verdicts } = simulated(
      showing((n) => `${factors(n).join(" x ")} = ${product(n)}`),
      singles(5, 4, 7),
      ANSWERS,
    );
    expect(verdicts(showing((n) => `${n}! = ${product(n)}`))).toBe("???");
    expect(verdicts(showing((n) => `${n}! = ${product(n) + 1}`))).toBe("xxx");
  });

  test("such as the smaller of two, is a doubt if it is left out", () => {
    const { verdicts } = simulated(
      comparing((high, low) => `${high} is larger than ${low}`),
      PAIRS,
      ANSWERS,
    );
    expect(verdicts(comparing((high) => `The larger is ${high}`))).toBe("??.??");
  });

  test("such as a category that another implies, is a doubt if it is left out", () => {
    const sorting = (show) =>
      showing((n) => (n < 0 ? "Not an age" : show(n < 18 ? "minor" : "adult")));
    const { verdicts } = simulated(
      sorting((kind) => `Accepted.\nGroup: ${kind}`),
      singles(9, -2, 40, 15),
      ANSWERS,
    );
    expect(verdicts(sorting((kind) => kind))).toBe("?.??");
  });
});

describe("a comparison", () => {
  test("names the value before its word", () => {
    const { verdicts } = simulated(
      comparing((high, low) => `Larger: ${high}\nSmaller: ${low}`),
      PAIRS,
      ANSWERS,
    );
    expect(verdicts(comparing((high, low) => `${high} is larger than ${low}`))).toBe(".....");
    expect(verdicts(comparing((high, low) => `${low} is larger than ${high}`))).toBe("??.??");
  });

  test("is a doubt if both its subject and its word are the opposite ones", () => {
    const ranking = (show) => two((a, b) => (a === b ? "A tie" : show(a > b)));
    const { verdicts } = simulated(
      ranking((isFirst) => `The ${isFirst ? "first" : "second"} is larger`),
      PAIRS,
      ANSWERS,
    );
    expect(verdicts(ranking((isFirst) => `The ${isFirst ? "second" : "first"} is smaller`))).toBe(
      "??.??",
    );
  });

  test("gives the category that it names first", () => {
    const ranking = (show) =>
      comparing((high, _, first) =>
        show(...(high === first ? ["first", "second"] : ["second", "first"])),
      );
    const { verdicts } = simulated(
      ranking((one) => `The ${one} one is larger`),
      PAIRS,
      ANSWERS,
    );
    expect(verdicts(ranking((one, other) => `The ${one} is larger than the ${other}`))).toBe(
      ".....",
    );
    expect(verdicts(ranking((one, other) => `The ${other} is larger than the ${one}`))).toBe(
      "??.??",
    );
  });

  test("may not follow a tie", () => {
    const tie = (a, b) => `${a} equals ${b}`;
    const larger = (a, b) => `${Math.max(a, b)} is larger than ${Math.min(a, b)}`;
    const { verdicts } = simulated(
      two((a, b) => (a === b ? tie : larger)(a, b)),
      [...PAIRS, [1, 1]],
      ANSWERS,
    );
    expect(verdicts(two((a, b) => (a === b ? `${tie(a, b)}\n` : "") + larger(a, b)))).toBe(
      "..?..?",
    );
  });
});

describe("another spelling of a value is a doubt", () => {
  test("with spaces between its digits", () => {
    const binary = (gap) => showing((n) => `Binary: ${[...Number(n).toString(2)].join(gap)}`);
    expect(simulated(binary(""), singles(13, 37, 6), ANSWERS).verdicts(binary(" "))).toBe("???");
  });

  test("without the capitals that the reference adds to it", () => {
    const reversed = (text) => [...text].reverse().join("");
    const { verdicts } = simulated(
      showing((text) => `Reversed: ${reversed(text).toUpperCase()}`),
      singles("house", "level", "plan"),
      ANSWERS,
    );
    expect(verdicts(showing((text) => `Reversed: ${reversed(text)}`))).toBe("???");
  });
});

describe("a wrong program in the reference's own layout loses points", () => {
  test("for a wrong winner, though the first input happens to tell the right one", () => {
    const voting =
      (isRight) =>
      ({ ask, say }) => {
        const votes = [0, 0, 0];
        for (let vote = Number(ask()); vote > 0; vote = Number(ask())) votes[vote]++;
        const [, ann, bob] = votes;
        say(
          `Ann: ${ann}\nBob: ${bob}\nWinner: ${ann > bob === isRight ? "Ann" : "Bob"} with ${Math.max(ann, bob)}`,
        );
      };
    const inputs = [
      [1, 1, 2, 0],
      [2, 2, 1, 2, 0],
      [1, 1, 1, 1, 0],
      [2, 2, 2, 2, 2, 1, 1, 0],
    ];
    expect(simulated(voting(true), inputs, ANSWERS).verdicts(voting(false))).toBe("????");
  });

  test.each([
    ["in boxes", (rows) => rows.map((row) => row.map((cell) => `[ ${cell} ]`).join("")).join("\n")],
    ["as nested lists", (rows) => `Result = ${JSON.stringify(rows).replaceAll(",", ", ")}`],
  ])("for a matrix %s that is not transposed", (_, show) => {
    const matrix =
      (order) =>
      ({ ask, say }) => {
        const cells = [ask(), ask(), ask(), ask()].map(Number);
        say(
          `${show(order.map((row) => row.map((at) => cells[at])))}\nTrace: ${cells[0] + cells[3]}`,
        );
      };
    const { verdicts } = simulated(
      matrix([
        [0, 2],
        [1, 3],
      ]),
      [
        [8, 3, 1, 2],
        [2, 15, 7, 9],
        [6, 16, 3, 4],
      ],
      ANSWERS,
    );
    expect(
      verdicts(
        matrix([
          [0, 1],
          [2, 3],
        ]),
      ),
    ).not.toContain(".");
  });
});

test("a second category in the answer's own sentence is a doubt", () => {
  const kinds = (n) => ["equilateral", "isosceles", "scalene"][n];
  const { verdicts } = simulated(showing(kinds), singles(0, 1, 2, 1), ANSWERS);
  const wordy = (n) => `These sides make a triangle: ${kinds(n)}!${n === "0" ? " Isosceles!" : ""}`;
  expect(verdicts(showing(wordy))).toBe("?...");
});

test("initials tell values apart", () => {
  const converting = (show) => showing((c) => show(c * 1.8 + 32, Number(c) + 273));
  const { verdicts } = simulated(
    converting((f, k) => `Fahrenheit: ${f}\nKelvin: ${k}`),
    singles(0, 100, 35),
    ANSWERS,
  );
  expect(verdicts(converting((f, k) => `K = ${k}\nF = ${f}`))).toBe("...");
  expect(verdicts(converting((f, k) => `K = ${f}\nF = ${k}`))).toBe("???");
});

test("the limits in a complaint are wording, even if only one scenario shows them", () => {
  const checking = (complaint) => showing((n) => (n > 36 ? complaint : n % 2 ? "red" : "black"));
  const { verdicts } = simulated(
    checking("Error: it must be between 0 and 36."),
    singles(3, 40, 8, 11),
    ANSWERS,
  );
  expect(verdicts(checking("Error"))).toBe("....");
  expect(verdicts(checking("black"))).toBe(".x..");
});

test("a number with an exponent may be written out in full, or be as inexact as a float", () => {
  const counting = (show) => showing((n) => `Molecules: ${show((n * 950) / 3e-23)}`);
  const { verdicts } = simulated(
    counting((n) => n.toExponential(6)),
    singles(1, 2, 7),
    ANSWERS,
  );
  expect(verdicts(counting((n) => BigInt(n)))).toBe("...");
  expect(verdicts(counting((n) => (n * (1 - 1e-7)).toExponential(6)))).toBe("...");
  expect(verdicts(counting((n) => BigInt(n * 1.01)))).toBe("xxx");
});

describe("an input that the reference repeats beside its result", () => {
  const PRICES = singles(100, 30, 8, 250);
  const raising = (show) => showing((price) => show(Number(price), 1.5 * price));

  test.each([
    ["an arrow", (before, after) => `${before} -> ${after}`],
    ["a sentence", (before, after) => `The price goes from ${before} to ${after}`],
    ["units", (before, after) => `${before} dollars = ${after} euros`],
    ["labels", (before, after) => `Old price: ${before}, new price: ${after}`],
  ])("with %s may be left out, but may not trade places with the result", (_, show) => {
    const { verdicts } = simulated(raising(show), PRICES, ANSWERS);
    expect(verdicts(raising((_, after) => `It is ${after}`))).toBe("....");
    expect(verdicts(raising((before) => `It is ${before}`))).toBe("xxxx");
    expect(verdicts(raising((before, after) => show(after, before)))).toBe("????");
  });

  test("may come after the result, if each keeps its unit", () => {
    const reference = raising((before, after) => `${before} dollars = ${after} euros`);
    const { verdicts } = simulated(reference, PRICES, ANSWERS);
    expect(verdicts(raising((before, after) => `${after} euros buy ${before} dollars`))).toBe(
      "....",
    );
    expect(verdicts(raising((before, after) => `${before} euros buy ${after} dollars`))).toBe(
      "????",
    );
  });

  test("is a field of its own in a declared line with an arrow", () => {
    const reference = raising((before, after) => `${before} -> ${after}`);
    const { verdicts } = simulated(reference, PRICES, { answers: { price: { line: "{} -> {}" } } });
    expect(verdicts(raising((_, after) => `New price: ${after}`))).toBe("....");
    expect(verdicts(raising((before) => `${before} -> ${2 * before}`))).toBe("xxxx");
  });
});

describe("a line that the reference prints on every path", () => {
  const dishes = (show) =>
    two((meat, milk) => show(meat ? "Beef stew\n" : "", milk ? "Cheese pie\n" : "").trimEnd());
  const judge = (show, unconditional) => {
    const diets = [
      [1, 1],
      [1, 0],
      [0, 1],
    ];
    const { spec, goldens } = simulated(dishes(show), diets, ANSWERS);
    for (const golden of goldens.values()) golden.unconditional = unconditional;
    return judging(spec, goldens).verdicts;
  };

  test("may be left out if it closes the output", () => {
    const verdicts = judge((stew, pie) => `${stew}${pie}Enjoy your meal`, ["Enjoy your meal"]);
    expect(verdicts(dishes((stew, pie) => stew + pie))).toBe("...");
  });

  test("is an item if it stands inside a list", () => {
    const menu = (stew, pie) => `${stew}Green salad\n${pie}Fresh fruit`;
    const verdicts = judge(menu, ["Green salad", "Fresh fruit"]);
    expect(verdicts(dishes((stew, pie) => `Green salad\nFresh fruit\n${stew}${pie}`))).toBe("...");
    expect(verdicts(dishes((stew, pie) => `${stew}${pie}Fresh fruit`))).toBe("???");
    expect(verdicts(dishes((stew, pie) => `${stew}Green salad\n${pie}`))).toBe("???");
  });
});
