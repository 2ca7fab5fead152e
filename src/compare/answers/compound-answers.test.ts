import { describe, expect, test } from "vitest";
import { askingForTwo, showing, simulated, singles } from "../../../test/simulate.ts";

const ANSWERS = { view: "answers" };

describe("a line with two categories", () => {
  const SIZES = { S: "Small", M: "Medium", X: "Extra large" };
  const DRINKS = ["", "tea", "coffee", "juice", "milk"];
  const ordering = (show) =>
    showing(([size, drink]) =>
      SIZES[size] && DRINKS[drink] ? show(SIZES[size], DRINKS[drink]) : "Invalid code",
    );
  const plain = (size, drink) => `${size} ${drink}`;
  const apart = (size, drink) => `Size: ${size}\nDrink: ${drink}`;
  const codes = singles("S1", "X3", "M2", "S4", "T3", "X7");
  const { verdicts } = simulated(ordering(plain), codes, ANSWERS);
  const swapped = (drink) => ({ coffee: "juice", juice: "coffee" })[drink] ?? drink;

  test("may be split, or given in the other order", () => {
    expect(verdicts(ordering(apart))).toBe("......");
    expect(verdicts(ordering((size, drink) => `One ${drink}, ${size}`))).toBe("......");
  });

  test("fails with another category in the place of one", () => {
    expect(verdicts(ordering((size, drink) => plain(size, swapped(drink))))).toBe(".xx...");
  });

  test("goes to review with a rival's word that may be the program's synonym", () => {
    const small = (size) => (size === "Medium" ? "Small" : size);
    expect(verdicts(ordering((size, drink) => plain(small(size), drink)))).toBe("..?...");
  });

  test("does not pass with a wrong one in a line of its own", () => {
    expect(verdicts(ordering((size, drink) => apart(size, swapped(drink))))).toBe(".??...");
  });

  test("goes to review if its valid half stands beside a complaint", () => {
    const halves = showing(
      ([size, drink]) => `${SIZES[size] ?? "Invalid size"}\n${DRINKS[drink] ?? "Invalid code"}`,
    );
    expect(verdicts(halves)).toBe("....??");
  });
});

describe("a line with two words of one kind", () => {
  const DAYS = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ");
  const travelling = (show, delay = 0) =>
    askingForTwo(
      "Day: ",
      "Nights: ",
    )((day, nights) => show(DAYS[day], DAYS[(day + nights + delay) % 7]));
  const told = (first, last) => `Departure on ${first} and return on ${last}`;
  const trips = [
    [1, 3],
    [0, 31],
    [5, 4],
    [6, 1],
    [4, 100],
    [3, 2],
    [2, 7],
  ];
  const { verdicts } = simulated(travelling(told), trips, ANSWERS);

  test("needs both of them", () => {
    expect(verdicts(travelling((first, last) => `From ${first} until ${last}`))).toBe(".......");
    expect(verdicts(travelling(told, 1))).not.toContain(".");
    expect(verdicts(travelling((first, last) => `Out: ${first}\nBack: ${last}`, 1))).not.toContain(
      ".",
    );
    expect(verdicts(travelling((_, last) => last))).toBe("??????.");
  });

  test("needs them in their order, unless their labels move with them", () => {
    expect(verdicts(travelling((first, last) => `From ${last} until ${first}`))).toBe("??????.");
    expect(verdicts(travelling((first, last) => `Return: ${last}. Departure: ${first}`))).toBe(
      ".......",
    );
  });
});

describe("a grade with its status", () => {
  const letterOf = (mark) => "ABCDF"[[90, 80, 70, 60, 0].findIndex((least) => mark >= least)];
  const grading = (show) => showing((mark) => show(letterOf(mark), Number(mark)));
  const { verdicts } = simulated(
    grading((letter, mark) => `Grade: ${letter} - ${mark >= 70 ? "Passed" : "Failed"}`),
    singles(95, 85, 72, 60, 40),
    ANSWERS,
  );
  const passingFrom = (least) =>
    grading((letter, mark) => `You got a ${letter}\nStatus: ${mark >= least ? "PASS" : "FAIL"}`);

  test("needs the status, although the letter implies it", () => {
    expect(verdicts(passingFrom(70))).toBe(".....");
    expect(verdicts(passingFrom(60))).toBe("...?.");
    expect(verdicts(grading((letter) => `Grade: ${letter}`))).toBe("?????");
  });
});

test("a word that every category has in its own place is only wording", () => {
  const fining = (fine, none) =>
    showing((speed) => (speed <= 60 ? none : fine(speed > 80 ? "serious" : "minor", speed * 3)));
  const { verdicts } = simulated(
    fining((kind, amount) => `Offence ${kind}: fine of ${amount}`, "Without fine"),
    singles(50, 70, 120, 95, 65),
    ANSWERS,
  );
  expect(verdicts(fining((kind, amount) => `Fine: ${amount} (${kind})`, "Without fine"))).toBe(
    ".....",
  );
});

test("a greeting or an explanation that several categories share may be left out", () => {
  const saying = (texts) => showing((kind) => texts[kind]);
  const judge = (reference, own) =>
    simulated(saying(reference), singles(0, 1, 2), ANSWERS).verdicts(saying(own));
  const greeted = ["Congratulations, you passed", "Sorry, you failed", "Sorry, you retake"];
  expect(judge(greeted, ["Passed", "Failed", "Retake"])).toBe("...");
  const explained = [
    "Equilateral: three equal sides",
    "Isosceles: two equal sides",
    "Scalene: three different sides",
  ];
  expect(judge(explained, ["Equilateral", "Isosceles", "Scalene"])).toBe("...");
});

test("a rival's word that the program always prints is no mere label", () => {
  const DAYS = ["Sunday", "Monday", "Tuesday", "Friday", "Saturday"];
  const telling = (kind) => showing((day) => `${DAYS[day]} is a ${kind(Number(day))}`);
  const reference = telling((day) => (day % 4 === 0 ? "weekend" : "weekday"));
  const { verdicts } = simulated(reference, singles(0, 1, 2, 3, 4), ANSWERS);
  expect(verdicts(telling(() => "weekday"))).toBe("?...?");
});

test("a spelled number goes to review with one more word in the next line", () => {
  const WORDS = { 23: "twenty three", 45: "forty five", 11: "eleven" };
  const spelling = (more) => showing((number) => `You typed ${WORDS[number]}${more[number] ?? ""}`);
  const { verdicts } = simulated(spelling({}), singles(23, 45, 11), ANSWERS);
  expect(verdicts(spelling({ 23: ".\nfour." }))).toBe("?..");
});

test("both of two joined categories are required, even if the scenarios never part them", () => {
  const sign = (n) => (n > 0 ? "positive" : "negative");
  const parity = (n) => (n % 2 ? "odd" : "even");
  const reference = showing((n) => `It is ${sign(n)} and ${parity(n)}`);
  const { verdicts } = simulated(reference, singles(1, -2, 3, -4), ANSWERS);
  expect(verdicts(showing(sign))).toBe("????");
  expect(verdicts(showing((n) => `Parity: ${parity(n)}\nSign: ${sign(n)}`))).toBe("....");
});

test.each([
  ["You are an adult and can vote", "You are a minor and must wait", "Adult", "Minor"],
  ["A água é líquida", "O gelo é sólido", "Líquida", "Sólido"],
])("%s is one category", (high, low, ...short) => {
  const choosing = (first, second) => showing((n) => (n > 17 ? first : second));
  const { verdicts } = simulated(choosing(high, low), singles(30, 5, 18, 17), ANSWERS);
  expect(verdicts(choosing(...short))).toBe("....");
});
