import { expect, test } from "vitest";
import {
  askingForTwo,
  countingAndSumming,
  showing,
  simulated,
  singles,
} from "../../../test/simulate.ts";

const ANSWERS = { view: "answers" };
const two = askingForTwo("First: ", "Second: ");

test("a value beside another month's name goes to review", () => {
  const MONTHS = ["", "January", "February", "March", "April"];
  const daysIn = (month, year) => [0, 31, year % 4 ? 28 : 29, 31, 30][month];
  const { verdicts } = simulated(
    two((month, year) => `${MONTHS[month]} ${year} has ${daysIn(month, year)} days`),
    [
      [2, 2012],
      [2, 2013],
      [3, 2015],
      [2, 2016],
      [4, 2000],
    ],
    ANSWERS,
  );
  const told = (next) =>
    two(
      (month, year) => `There are ${daysIn(month, year)} days in ${MONTHS[next(month)]} of ${year}`,
    );
  expect(verdicts(told((month) => month))).toBe(".....");
  expect(verdicts(told((month) => (month === 4 ? 2 : month + 1)))).toBe("?????");
});

test("a unit's first letter names it", () => {
  const converting =
    (show) =>
    ({ ask, say }) => {
      const [degrees, toCelsius] = [Number(ask("Degrees: ")), ask("From: ") === "F"];
      say(show(toCelsius ? ((degrees - 32) * 5) / 9 : (degrees * 9) / 5 + 32, toCelsius));
    };
  const { verdicts } = simulated(
    converting((result, isCelsius) => `${result} degrees ${isCelsius ? "Celsius" : "Fahrenheit"}`),
    [
      [100, "C"],
      [50, "F"],
      [20, "C"],
      [212, "F"],
    ],
    ANSWERS,
  );
  const lettered = (letters) =>
    converting((result, isCelsius) => `Result: ${result} ${letters[Number(isCelsius)]}`);
  expect(verdicts(lettered("FC"))).toBe("....");
  expect(verdicts(lettered("CF"))).toBe("????");
});

test("the reference's letter stands for a whole name", () => {
  const converting = (show) =>
    showing((celsius) => show(celsius * 1.8 + 32, Number(celsius) + 273));
  const { verdicts } = simulated(
    converting((f, k) => `${f} F = ${k} K`),
    singles(0, 100, 25),
    ANSWERS,
  );
  expect(verdicts(converting((f, k) => `Kelvin: ${k}\nFahrenheit: ${f}`))).toBe("...");
  expect(verdicts(converting((f, k) => `Kelvin: ${f}\nFahrenheit: ${k}`))).toBe("???");
});

test("the best is not the lowest", () => {
  const ranking =
    (show) =>
    ({ ask, say }) => {
      const entries = [1, 2, 3].map(() => [ask("Name: "), Number(ask("Mark: "))]);
      const [low, , high] = entries
        .sort((a, b) => a[1] - b[1])
        .map(([name, mark]) => `${name} (${mark})`);
      say(show(high, low));
    };
  const { verdicts } = simulated(
    ranking((high, low) => `Highest: ${high}\nLowest: ${low}`),
    ["Ann 7 Bob 9 Cid 5", "Dan 8 Eva 3 Fay 6", "Gus 2 Hal 4 Ivy 10"].map((text) => text.split(" ")),
    ANSWERS,
  );
  expect(verdicts(ranking((high, low) => `Best: ${high}\nWorst: ${low}`))).toBe("...");
  expect(verdicts(ranking((high, low) => `Best: ${low}\nWorst: ${high}`))).toBe("???");
});

test("a numbered player who loses is not the one who wins", () => {
  const playing = (show) => two((a, b) => show(a > b ? 1 : 2));
  const { verdicts } = simulated(
    playing((winner) => `Player ${winner} wins`),
    [
      [7, 4],
      [3, 9],
      [5, 6],
      [8, 3],
    ],
    ANSWERS,
  );
  expect(verdicts(playing((winner) => `Player ${winner} loses`))).toBe("????");
  expect(verdicts(playing((winner) => `Player ${3 - winner} loses`))).toBe("????");
  expect(verdicts(playing((winner) => `Player ${3 - winner} won`))).toBe("xxxx");
});

test("the fixed end of an address is a part of it", () => {
  const addressing = (end) => showing((name) => `Email: ${name[0]}${name.split(" ")[1]}${end}`);
  const { verdicts } = simulated(
    addressing("@example.org"),
    singles("ann reis", "bob lima", "eva ortiz"),
    ANSWERS,
  );
  expect(verdicts(addressing("@example.org."))).toBe("...");
  expect(verdicts(addressing(""))).toBe("???");
});

test("a row in the reference's words, or under its titles, keeps its columns", () => {
  const listed = (head, row) =>
    showing((last) =>
      [...head, ...Array.from({ length: last }, (_, at) => row(at + 1))].join("\n"),
    );
  const sizes = singles(3, 5, 4, 7);
  const titled = (row) => listed(["Number\tSquare\tCube"], (n) => row(n).join("\t"));
  const table = simulated(
    titled((n) => [n, n ** 2, n ** 3]),
    sizes,
    ANSWERS,
  );
  expect(table.verdicts(titled((n) => [n, n ** 3, n ** 2]))).toBe("????");
  const told = (row) => listed([], (n) => `The square of ${row(n).join(" is ")}`);
  const sentences = simulated(
    told((n) => [n, n * n]),
    sizes,
    ANSWERS,
  );
  expect(sentences.verdicts(told((n) => [n * n, n]))).toBe("????");
  expect(sentences.verdicts(listed([], (n) => `${n * n} is the square of ${n}`))).toBe("....");
});

test("the sum of so many values is named by its sum", () => {
  const { verdicts } = simulated(
    countingAndSumming((count, sum) => `The sum of the ${count} values is ${sum}`),
    [
      [4, 9, 12, 0],
      [15, 8, 0],
      [5, 11, 14, 20, 0],
    ],
    ANSWERS,
  );
  expect(verdicts(countingAndSumming((count, sum) => `Count: ${count}\nSum: ${sum}`))).toBe("...");
  expect(verdicts(countingAndSumming((count, sum) => `Count: ${sum}\nSum: ${count}`))).toBe("???");
});

test("a name may follow a word that labels some number", () => {
  const surveying =
    (show) =>
    ({ ask, say }) => {
      const people = [1, 2, 3].map(() => [ask("Name: "), Number(ask("Age: "))]);
      const [oldest] = people.sort((a, b) => b[1] - a[1]);
      say(show(...oldest, people.filter(([, age]) => age < 20).length));
    };
  const { verdicts } = simulated(
    surveying((name, _, minors) => `Oldest: ${name}\nUnder 20 years: ${minors}`),
    ["Ann 17 Bob 39 Cid 15", "Dan 48 Eva 33 Fay 16", "Gus 22 Hal 24 Ivy 70"].map((text) =>
      text.split(" "),
    ),
    ANSWERS,
  );
  const told = (name, age, minors) =>
    `The oldest is ${age} years old and is ${name}\nMinors: ${minors}`;
  expect(verdicts(surveying(told))).toBe("...");
});

test("an ordinal in the answer shares no slot with those of the prompts", () => {
  const comparing =
    (show) =>
    ({ ask, say }) => {
      const [a, b] = ["First", "Second"].map((which) => Number(ask(`${which} box: `)) * 3);
      say(show(a > b ? 0 : 1, Math.max(a, b)));
    };
  const { verdicts } = simulated(
    comparing((at) => `Box ${at + 1} is heavier`),
    [
      [7, 4],
      [3, 9],
      [5, 6],
      [8, 2],
    ],
    ANSWERS,
  );
  const told = (at, grams) => `${["First", "Second"][at]} box is heavier with ${grams}`;
  expect(verdicts(comparing(told))).not.toContain("x");
});

test("the bounds in a request for another input are no result", () => {
  const choosing =
    (complaint) =>
    ({ ask, say }) => {
      let choice = Number(ask("Choice: "));
      while (choice > 5) choice = Number(ask(complaint));
      say(`Pay: ${choice * 35}`);
    };
  const { verdicts } = simulated(
    choosing("Please enter a choice from 1 to 5.\nChoice: "),
    [[2], [4], [3], [7, 5]],
    ANSWERS,
  );
  expect(verdicts(choosing("Invalid number! Try again: "))).toBe("...?");
});
