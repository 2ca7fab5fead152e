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
  expect(verdicts(chart((store, n) => stars(store, n + 1)))).toBe("xxxxx");
  expect(verdicts(chart((store, n) => stars(store, n || 1)))).toBe("..x..");
  expect(verdicts(chart((store, _n, sales) => stars(store, sales.at(-store))))).toBe("xxx.x");
});

test("a bar that cannot be read goes to review, with a question that quotes no empty line", () => {
  const { verdicts, reason } = simulated(chart(stars), SALES, ANSWERS);
  expect(verdicts(chart((store, n) => `Store ${store}: ${"x".repeat(n)}`))).toBe("?????");
  expect(reason(chart((store) => `Store ${store}:`))).toBe(
    'May a program leave out "Store 1: **"?',
  );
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
  expect(verdicts(coding((codes) => labelled([...codes, "."])))).toBe("xxxx");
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
