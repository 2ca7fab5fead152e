import { describe, expect, test } from "vitest";
import { askingForTwo, showing, simulated, singles } from "../../../test/simulate.ts";

const ANSWERS = { view: "answers" };

describe("a verdict on each item", () => {
  const marking =
    (row, { pass = 6, isLate = false } = {}) =>
    ({ ask, say }) => {
      const rows = Array.from({ length: Number(ask("How many? ")) }, (_, at) => {
        const mark = Number(ask("Mark: "));
        const line = row(mark >= pass ? "passed" : "failed", at + 1, mark);
        if (!isLate) say(line);
        return line;
      });
      if (isLate) rows.forEach(say);
    };
  // Each run has both verdicts.
  const CLASSES = [
    [2, 7, 3],
    [2, 1, 9],
    [3, 8, 6, 2],
    [4, 10, 1, 7, 4],
  ];
  const ROWS = {
    numbered: (verdict, number) => `Student ${number}: ${verdict}`,
    repeated: (verdict, _, mark) => `${mark} has ${verdict}`,
    both: (verdict, number, mark) => `Student ${number} with ${mark}: ${verdict}`,
  };

  test.each(Object.keys(ROWS))("that is %s needs its word, whatever names the item", (name) => {
    for (const isLate of [false, true]) {
      const { verdicts } = simulated(marking(ROWS[name], { isLate }), CLASSES, ANSWERS);
      for (const row of Object.values(ROWS)) {
        expect(verdicts(marking(row, { isLate }))).not.toContain("x");
        expect(verdicts(marking(row, { isLate, pass: 7 }))[2]).not.toBe(".");
      }
    }
  });

  test("needs no name for the item, if it comes as soon as the item is typed", () => {
    const { verdicts } = simulated(marking(ROWS.numbered), CLASSES, ANSWERS);
    expect(verdicts(marking((verdict) => verdict))).toBe("....");
  });
});

describe("a summary in the words of the verdicts", () => {
  const exam =
    (row, summary) =>
    ({ ask, say }) => {
      const marks = [];
      for (let mark = Number(ask("Mark: ")); mark >= 0; mark = Number(ask("Mark: ")))
        say(row(mark >= 6, marks.push(mark)));
      const passes = marks.filter((mark) => mark >= 6).length;
      say(summary(passes, marks.length - passes));
    };
  const EXAMS = [
    [7, 3, 9, -1],
    [6, -1],
    [2, 4, 5, 8, -1],
    [0, 3, -1],
  ];
  const bare = (isPass) => (isPass ? "passed" : "failed");
  const numbered = (isPass, number) => `Student ${number} ${bare(isPass)}.`;
  const labelled = (passes, fails) => `Passed: ${passes}\nFailed: ${fails}`;

  test("does not hide the verdicts", () => {
    const { verdicts } = simulated(exam(bare, labelled), EXAMS, ANSWERS);
    expect(verdicts(exam((isPass) => bare(!isPass), labelled))).toBe("xxxx");
  });

  test("is not taken for more verdicts, and keeps its labels apart", () => {
    const counts = (passes, fails) => `Number of passes: ${passes}\nNumber of fails: ${fails}`;
    const { verdicts } = simulated(exam(numbered, counts), EXAMS, ANSWERS);
    expect(verdicts(exam(bare, labelled))).toBe("....");
    const traded = (passes, fails) => `Failed: ${passes}\nPassed: ${fails}`;
    expect(verdicts(exam(numbered, traded))).not.toContain(".");
  });
});

test("an item that is not found is not at position zero", () => {
  const search =
    (firstSought) =>
    ({ ask, say }) => {
      const at = [ask(), ask(), ask()].indexOf(ask("Find: "), firstSought);
      say(at < 0 ? "It was not found" : `Found at position ${at}`);
    };
  const inputs = [
    [14, 27, 19, 19],
    [15, 18, 22, 15],
    [11, 12, 13, 50],
    [31, 45, 52, 45],
  ];
  expect(simulated(search(0), inputs, ANSWERS).verdicts(search(1))).toBe(".x..");
});

test("a count of none does not also say that a list is empty", () => {
  const report =
    (zero) =>
    ({ ask, say }) => {
      const typed = [ask(), ask(), ask()].map(Number);
      const evens = typed.filter((one) => one % 2 === 0);
      say(`O 9 apareceu ${typed.filter((one) => one === 9).length || zero} vezes`);
      say(evens.length > 0 ? `Pares: ${evens.join(" ")}` : "Nenhum par");
    };
  const inputs = [
    [9, 8, 9],
    [12, 4, 6],
    [3, 5, 7],
    [9, 9, 9],
  ];
  expect(simulated(report(0), inputs, ANSWERS).verdicts(report("nenhuma"))).toBe("....");
});

describe("a category", () => {
  const sorting = (below, rest) => showing((n) => (Number(n) < 10 ? below : rest));
  const against = (below, rest) =>
    simulated(sorting(below, rest), singles(3, 15, 7, 20), ANSWERS).verdicts;

  test("may be the other one's opposite, made by a prefix", () => {
    const verdicts = against("The code is wrong", "The code is valid");
    expect(verdicts(sorting("The code is invalid", "The code is valid"))).toBe("....");
    expect(verdicts(sorting("The code is valid", "The code is invalid"))).toBe("xxxx");
  });

  test("may say which other one it is below", () => {
    const verdicts = against("Below the weight", "Ideal weight");
    expect(verdicts(sorting("Below the ideal weight", "Ideal weight"))).toBe("....");
    expect(verdicts(sorting("Ideal weight", "Below the ideal weight"))).not.toContain(".");
  });
});

test("a line that is added only when the first input is the answer goes to review", () => {
  const larger = askingForTwo("A: ", "B: ");
  const inputs = [
    [14, 9],
    [6, 21],
    [12, 7],
    [5, 30],
  ];
  const plain = (a, b) => `Larger: ${Math.max(a, b)}`;
  const { verdicts } = simulated(larger(plain), inputs, ANSWERS);
  const saying = (first, second) =>
    larger((a, b) => [plain(a, b), ...(a > b ? first : second)].join("\n"));
  expect(verdicts(saying(["It came early"], ["It came late"]))).toBe("....");
  expect(verdicts(saying(["They are equal"], []))).toBe("?.?.");
});

test("refusing a value before the others are read goes to review", () => {
  const area =
    (isHasty, complaint = "Invalid side") =>
    ({ ask, say }) => {
      const width = Number(ask("Width: "));
      const height = isHasty && width < 0 ? 0 : Number(ask("Height: "));
      say(width < 0 || height < 0 ? complaint : `Area: ${width * height}`);
    };
  const inputs = [
    [3, 4],
    [-2, 5],
    [6, -1],
    [7, 8],
    [9, 2],
  ];
  const { verdicts } = simulated(area(false), inputs, ANSWERS);
  expect(verdicts(area(true))).toBe(".?...");
  expect(verdicts(area(true, ""))).toBe(".xx..");
  const lenient = simulated(area(false), inputs, { ...ANSWERS, end: "any" });
  expect(lenient.verdicts(area(true))).toBe(".....");
});

test("a line that confirms an option of a menu is no verdict", () => {
  const shopping =
    (isQuiet) =>
    ({ ask, say }) => {
      const items = new Set();
      for (let option = ask("Option: "); option !== "0"; option = ask("Option: ")) {
        const item = ask("Item: ");
        items[option === "1" ? "add" : "delete"](item);
        if (!isQuiet) say(`${option === "1" ? "Added" : "Removed"} ${item}`);
      }
      say(`List: ${[...items].join(", ")}`);
    };
  const inputs = ["1 milk 0", "1 egg 1 ham 2 egg 0", "1 tea 1 rice 1 jam 2 rice 0"];
  const { verdicts } = simulated(
    shopping(false),
    inputs.map((one) => one.split(" ")),
    ANSWERS,
  );
  expect(verdicts(shopping(true))).toMatch(/^\./);
});

test("a verdict that is also printed before the other one does not pass", () => {
  const loan = (denial) =>
    showing((amount) => (amount > 500 ? denial : `Approved\nMonthly: ${amount / 4}`));
  const { verdicts } = simulated(loan("Denied"), singles(200, 900, 440, 700), ANSWERS);
  expect(verdicts(loan("Approved\nDenied"))).toMatch(/^\.[x?]\.[x?]$/);
});

test("a question that states its rule is no complaint in the runs with good input", () => {
  const travel =
    (question, again) =>
    ({ ask, say }) => {
      let hours = Number(ask(question));
      while (hours < 1) hours = Number(ask(again));
      say(`Distance: ${hours * 70}`);
    };
  const reference = travel("Hours: ", "The time must be at least 1 hour.\nHours: ");
  const { verdicts } = simulated(reference, [[2], [0, 5], [3], [8]], ANSWERS);
  const question = "How long? Type a value of at least 1.\n";
  expect(verdicts(travel(question, question))).not.toContain("x");
});

test("the means in rows with verdicts are not sought among the repeated marks", () => {
  const report =
    (show) =>
    ({ ask, say }) => {
      const marks = [0, 1, 2, 3].map(() => [Number(ask("First: ")), Number(ask("Second: "))]);
      const rows = marks.map(([a, b]) => [(a + b) / 2, a + b >= 14 ? "passed" : "failed"]);
      say(show(rows, marks));
    };
  const inputs = [
    [8, 10, 4, 6, 9, 7, 2, 4],
    [10, 10, 5, 7, 8, 8, 1, 3],
    [3, 5, 9, 9, 6, 10, 7, 9],
  ];
  const numbered = (rows) =>
    rows.map(([mean, end], at) => `Student ${at + 1}: mean ${mean} - ${end}`).join("\n");
  const { verdicts } = simulated(report(numbered), inputs, ANSWERS);
  const withMarks = (rows, marks) =>
    [
      ...[0, 1].map((at) => `Marks = ${marks.map((both) => both[at]).join(" ")}`),
      ...rows.map((row) => row.join(" - ")),
    ].join("\n");
  expect(verdicts(report(withMarks))).not.toContain("x");
});

test("a letter beside a column of them is no item, and one more row is", () => {
  const letterOf = (mark) => (mark >= 80 ? "A" : mark >= 60 ? "B" : "C");
  const grading =
    (row, more = () => "") =>
    ({ ask, say }) => {
      const marks = [1, 2, 3].map(() => Number(ask("Mark: ")));
      say([more(marks), ...marks.map(row)].join("\n"));
    };
  const classes = [
    [95, 64, 42],
    [81, 88, 70],
    [30, 61, 55],
    [77, 20, 99],
  ];
  const reference = grading((mark) => `Mark ${mark}: grade ${letterOf(mark)}`);
  const { verdicts } = simulated(reference, classes, ANSWERS);
  const row = (mark) => `Test with ${mark} earns ${letterOf(mark)}`;
  expect(verdicts(grading(row))).toBe("....");
  expect(verdicts(grading(row, ([a, b, c]) => letterOf((a + b + c) / 3)))).toBe("....");
  expect(verdicts(grading(row, ([first]) => row(first)))).toBe("xxxx");
});
