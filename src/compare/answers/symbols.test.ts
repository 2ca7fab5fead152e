import { expect, test } from "vitest";
import { listing, showing, simulated, singles } from "../../../test/simulate.ts";

const ANSWERS = { view: "answers" };

const SALES = [
  [3, 2, 5, 1],
  [2, 4, 7],
  [4, 1, 0, 6, 3],
  [1, 9],
  [3, 3, 8, 2],
];
const chart = (row) => listing((sales) => sales.map((n, at) => row(at + 1, n, sales)).join("\n"));
const stars = (store, n) => `Store ${store}: ${"*".repeat(n)}`;

test.each([
  ["inferred", stars, ANSWERS],
  ["spaced out after a separator", (store, n) => `Store ${store} | ${"# ".repeat(n)}`, ANSWERS],
  ["declared", stars, { answers: { bar: { line: "Store {}: {}" } } }],
])("the length of a bar is a value: %s", (_, reference, keys) => {
  const { verdicts } = simulated(chart(reference), SALES, keys);
  expect(verdicts(chart((store, n) => `Shop ${store} ${"#".repeat(n)}`))).toBe(".....");
  expect(verdicts(chart((store, n) => `Store ${store}: ${"* ".repeat(n)}`))).toBe(".....");
  expect(verdicts(chart((store, n) => stars(store, n + 1)))).toBe("?????");
  expect(verdicts(chart((store, n) => stars(store, n || 1)))).toBe("..x..");
  expect(verdicts(chart((store, _n, sales) => stars(store, sales.at(-store))))).toBe("???.?");
});

test("a bar that cannot be read goes to review, with a question that quotes no empty line", () => {
  const { verdicts, reason } = simulated(chart(stars), SALES, ANSWERS);
  expect(verdicts(chart((store, n) => `Store ${store}: ${"x".repeat(n)}`))).toBe("?????");
  expect(reason(chart(() => ""))).toBe('May a program leave out "Store 1: **"?');
});

test("each letter of Morse code after a label is a value", () => {
  const CODES = { s: "...", o: "---", e: ".", t: "-", a: ".-", n: "-.", " ": "/" };
  const coding = (show, codes = CODES) =>
    showing((text) =>
      show(
        [...text].map((one) => codes[one]),
        text,
      ),
    );
  const labelled = (codes) => `Morse: ${codes.join(" ")}`;
  const { verdicts } = simulated(coding(labelled), singles("sos", "sea", "not", "an ant"), ANSWERS);
  expect(verdicts(coding((codes, text) => `-----\nWait...\n${text} -> ${codes.join("  ")}`))).toBe(
    "....",
  );
  expect(verdicts(coding((codes) => codes.join(",")))).toBe("....");
  expect(verdicts(coding((codes) => codes.join("")))).toBe("????");
  expect(verdicts(coding((codes, text) => `${text} - ${codes.join(" ")}`))).toBe("????");
  expect(verdicts(coding(labelled, { ...CODES, a: "-." }))).toBe(".x.x");
  expect(verdicts(coding((codes) => labelled([...codes, "."])))).toBe("????");
});

test("symbols that only decorate an answer are not required", () => {
  const sign = (show) => showing((n) => show(n > 0 ? "Positive" : n < 0 ? "Negative" : "Zero"));
  const MARKS = { Positive: "+++", Negative: "---", Zero: "..." };
  const { verdicts } = simulated(
    sign((word) => `${word} ${MARKS[word]}`),
    singles(4, -2, 0, 9),
    ANSWERS,
  );
  expect(verdicts(sign((word) => `It is ${word}`))).toBe("....");
});

test.each(["_", "...", "*", "-"])(
  "a symbol that the reference puts into a typed text is required: %s",
  (symbol) => {
    const joined = (text) => text.replaceAll(" ", symbol);
    const phrases = singles(
      "banana split",
      "hello big world",
      "single",
      "the sky is blue",
      "go on",
    );
    const { verdicts } = simulated(
      showing((text) => `Result: ${joined(text)}`),
      phrases,
      ANSWERS,
    );
    expect(verdicts(showing(joined))).toBe(".....");
    expect(verdicts(showing((text) => `"${text}" becomes "${joined(text)}".`))).toBe(".....");
    expect(verdicts(showing((text) => text.replace(" ", symbol)))).toBe(".x.x.");
    expect(verdicts(showing((text) => `Result: ${text}`))).toBe("??.??");
    expect(verdicts(showing((text) => `Result: ${joined(`${text} `)}`))).not.toMatch(/^\./);
  },
);

test("the sign of a grade is a part of it", () => {
  const gradeOf = (mark) => ["B-", "B", "B+", "A-", "A", "A+"][mark - 5];
  const grading = (show) => showing((mark) => show(gradeOf(mark)));
  const { verdicts } = simulated(
    grading((grade) => `Grade: ${grade}`),
    singles(5, 6, 7, 8, 9, 10),
    ANSWERS,
  );
  expect(verdicts(grading((grade) => `You got ${grade} !`))).toBe("......");
  expect(verdicts(grading((grade) => `Your grade is ${grade} this term`))).toBe("......");
  expect(verdicts(grading((grade) => `Grade: ${[...grade].join(" ")}`))).toBe("......");
  expect(verdicts(grading((grade) => `Grade: ${grade.replace("-", "")}`))).toBe("x..x..");
});

test("a minus before a currency is the amount's", () => {
  const balance = (show) =>
    showing((spent) => show(spent > 50 ? "-" : "", Math.abs(50 - spent).toFixed(2)));
  const { verdicts } = simulated(
    balance((sign, amount) => `Balance: ${sign}$${amount}`),
    singles(75, 10.5, 99, 35.25),
    ANSWERS,
  );
  expect(verdicts(balance((sign, amount) => `You have $${sign}${amount}`))).toBe("....");
  expect(verdicts(balance((sign, amount) => `${sign}R$ ${amount}`))).toBe("....");
  expect(verdicts(balance((sign, amount) => `Balance - $${sign}${amount}`))).toBe("....");
  expect(verdicts(balance((_, amount) => `Balance: $${amount}`))).toBe("x.x.");
});

test("a comparison with the opposite word goes to review", () => {
  const comparing =
    (word) =>
    ({ ask, say }) => {
      const people = [0, 1]
        .map(() => [ask("Name: "), Number(ask("Age: "))])
        .sort((a, b) => b[1] - a[1]);
      say(`${people[0][0]} is ${word} than ${people[1][0]}`);
    };
  const pairs = [
    ["Ann", 30, "Bob", 20],
    ["Cy", 5, "Dee", 9],
    ["Eve", 41, "Flo", 40],
  ];
  const { verdicts } = simulated(comparing("older"), pairs, ANSWERS);
  expect(verdicts(comparing("much older"))).toBe("...");
  expect(verdicts(comparing("younger"))).toBe("???");
});

test("the blanks of a word with hidden letters are a part of it", () => {
  const hangman =
    (show) =>
    ({ ask, say }) => {
      const [word, guesses] = [ask("Word: "), ask("Letters: ")];
      say(show([...word].map((letter) => (guesses.includes(letter) ? letter : "_"))));
    };
  const games = [
    ["banana", "an"],
    ["hello", "lo"],
    ["python", "pn"],
    ["sky", "z"],
    ["tree", "ter"],
  ];
  const labelled = (letters) => `Word: ${letters.join(" ")}`;
  const { verdicts } = simulated(hangman(labelled), games, ANSWERS);
  expect(verdicts(hangman((letters) => `So far: ${letters.join("")}`))).toBe(".....");
  expect(
    verdicts(hangman((letters) => `A palavra é ${letters.join(" ").replaceAll("_", "*")}`)),
  ).toBe(".....");
  expect(verdicts(hangman((letters) => `['${letters.join("', '")}']`))).toBe(".....");
  expect(verdicts(hangman((letters) => `Word - ${letters.join(" ")}!`))).toBe(".....");
  expect(verdicts(hangman((letters) => labelled(letters).replaceAll("_", "?")))).toBe("????.");
  expect(verdicts(hangman((letters) => labelled(letters.toReversed())))).toBe("???.?");
  expect(verdicts(hangman((letters) => labelled(letters).replace("l l", "l _")))).toBe(".x...");
});

test("a minus before a currency is only a bill's style if no amount has both signs", () => {
  const bill = (sign) =>
    showing((price) => `Discount: ${sign}$${price / 10}\nTotal: $${price * 0.9}`);
  const prices = singles(100, 250, 40, 70);
  expect(simulated(bill(""), prices, ANSWERS).verdicts(bill("-"))).toBe("....");
  expect(simulated(bill("-"), prices, ANSWERS).verdicts(bill(""))).toBe("....");
});

test("an operator in a chart is no bar, and padding is no value", () => {
  const total = (line) =>
    listing(
      (sales) =>
        `${sales.map((n, at) => stars(at + 1, n)).join("\n")}\n${line(
          sales,
          sales.reduce((a, b) => a + b),
        )}`,
    );
  const charted = simulated(
    total((_, sum) => `Total = ${sum}`),
    SALES,
    ANSWERS,
  );
  expect(charted.verdicts(total((_, sum) => `Total: ${sum}`))).toBe(".....");
  const doubling = (show) => showing((n) => show(n, 2 * n));
  const padded = doubling((n, twice) => `${`-- Table of ${n} `.padEnd(24, "-")}\nTwice: ${twice}`);
  const { verdicts } = simulated(padded, singles(2, 30, 400, 5000), ANSWERS);
  expect(verdicts(doubling((_, twice) => `Twice: ${twice}`))).toBe("....");
});

test("a chart's bars are checked after a row whose bar is empty", () => {
  const charting =
    (zeroCounts) =>
    ({ ask, say }) => {
      const counts = [0, 0, 0, 0];
      for (let grade = ask("Grade: "); grade !== ""; grade = ask("Grade: "))
        counts[grade] += grade === "0" ? zeroCounts : 1;
      for (const grade of [3, 2, 1, 0]) say(`${grade}: ${"*".repeat(counts[grade])}`);
    };
  const classes = [
    [1, 2, 0, ""],
    [3, ""],
    [0, 0, 2, 2, 2, ""],
  ];
  const { verdicts } = simulated(charting(1), classes, { view: "answers" });
  expect(verdicts(charting(1))).toBe("...");
  expect(verdicts(charting(2))).toBe("x.x");
});

test("a chart whose rows are a number and a bar may have other labels and symbols", () => {
  const { verdicts } = simulated(
    chart((store, n) => `${store}: ${"*".repeat(n)}`),
    SALES,
    ANSWERS,
  );
  expect(verdicts(chart(stars))).toBe(".....");
  expect(verdicts(chart((store, n) => `${store}: ${"#".repeat(n)}`))).toBe(".....");
  expect(verdicts(chart((store, n) => `${store}: ${"* ".repeat(n)}`))).toBe(".....");
  expect(verdicts(chart((store, n) => stars(store, n + 1)))).toBe("xxxxx");
  expect(verdicts(chart((store, n) => stars(store + 1, n)))).toBe("xxxxx");
  expect(verdicts(chart((store, n) => `${stars(store, n)}\n${stars(9, 2)}`))).toBe("xxxxx");
});

test.each([
  ["its symbols differ", (row) => `${row}: ${(row % 2 ? "#" : "*").repeat(3)}`],
  ["its rows are padded", (row) => `${row} ${" ".repeat(5 - row)}***`],
])("a numbered pattern is no chart if %s", (_, row) => {
  const { verdicts } = simulated(chart(row), SALES.slice(0, 3), ANSWERS);
  expect(verdicts(chart((at) => row(at).replace(/ +/, " ").replaceAll("#", "*")))).not.toContain(
    ".",
  );
});
