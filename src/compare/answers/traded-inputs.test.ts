import { describe, expect, test } from "vitest";
import { askingForTwo, showing, simulated, singles } from "../../../test/simulate.ts";

const ANSWERS = { view: "answers" };

describe("a result that trades places with its input", () => {
  const judge = (reference, result) => {
    const program = (show) => showing((typed) => show(Number(typed), result(Number(typed))));
    const { verdicts } = simulated(program(reference), singles(100, 20, 40, 60), ANSWERS);
    return (show) => verdicts(program(show));
  };

  test("goes to review if the labels are traded", () => {
    const salaries = (old, raised) => `Salary: ${old}\nNew salary: ${raised}`;
    const verdicts = judge(salaries, (old) => old * 1.5);
    expect(verdicts((old, raised) => `New salary: ${raised}\nSalary: ${old}`)).toBe("....");
    expect(verdicts((old, raised) => salaries(raised, old))).toBe("????");
  });

  test("goes to review if the units are traded", () => {
    const verdicts = judge(
      (c, f) => `${c}°C = ${f}°F`,
      (c) => c * 1.8 + 32,
    );
    expect(verdicts((c, f) => `${f}°F is ${c}°C`)).toBe("....");
    expect(verdicts((c, f) => `${f}°C = ${c}°F`)).toBe("????");
  });

  test("goes to review on the two sides of an arrow", () => {
    const verdicts = judge(
      (n, square) => `${n} -> ${square}`,
      (n) => n * n,
    );
    expect(verdicts((n, square) => `Square: ${n} => ${square}`)).toBe("....");
    expect(verdicts((n, square) => `Square: ${square} => ${n}`)).toBe("????");
  });

  test("is not seen in a sentence that only has another order", () => {
    const verdicts = judge(
      (n, square) => `Number: ${n}\nSquare: ${square}`,
      (n) => n * n,
    );
    expect(verdicts((n, square) => `The square of ${n} is ${square}`)).toBe("....");
  });
});

describe("a relation between two inputs", () => {
  const PAIRS = [
    [8, 3],
    [2, 15],
    [9, 30],
    [7, 1],
  ];
  const comparing = (greater, less) =>
    askingForTwo("A: ", "B: ")((a, b) => (a > b ? greater(a, b) : less(a, b)));
  const said = (word) => (a, b) => `${a} ${word} ${b}`;
  const reversed = (word) => (a, b) => `${b} ${word} ${a}`;

  test.each([
    ["is greater than", "is less than"],
    [">", "<"],
  ])("in the words %j goes to review with the inputs the other way round", (greater, less) => {
    const { verdicts } = simulated(comparing(said(greater), said(less)), PAIRS, ANSWERS);
    expect(verdicts(comparing(reversed(greater), reversed(less)))).toBe("????");
    expect(verdicts(comparing(said(greater), reversed(greater)))).toBe(".??.");
    expect(verdicts(comparing(said(less), said(greater)))).toBe("xxxx");
  });
});
