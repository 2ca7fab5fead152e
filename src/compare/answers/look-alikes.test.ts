import { describe, expect, test } from "vitest";
import { askingForTwo, showing, simulated, singles } from "../../../test/simulate.ts";

const ANSWERS = { view: "answers" };
/** A program that reads numbers up to a 0, and says what `show` makes of them. */
const reading =
  (show) =>
  ({ ask, say }) => {
    const typed = [];
    for (let n = Number(ask("Next: ")); n !== 0; n = Number(ask("Next: "))) typed.push(n);
    say(show(typed));
  };
const LISTS = [
  [12, 7, 4, 19, 30],
  [5, 11, 8, 33],
  [26, 2, 9, 14, 6, 21],
  [45, 18, 3, 17],
  [40, 22, 13, 10],
].map((list) => [...list, 0]);
const evens = (list) => list.filter((n) => n % 2 === 0);
const odds = (list) => list.filter((n) => n % 2 === 1);
const sum = (list) => list.reduce((a, b) => a + b, 0);
const sorted = (list) => list.toSorted((a, b) => a - b);

describe("answers whose lines share their words", () => {
  const inSentences = (a, b) =>
    `Count of even: ${a.length}\nSum of even: ${sum(a) + 100}\nCount of odd: ${b.length}\nSum of odd: ${sum(b) + 100}`;
  const underHeadings = (a, b) =>
    `Evens:\ncount ${a.length}\nsum ${sum(a) + 100}\nOdds:\ncount ${b.length}\nsum ${sum(b) + 100}`;
  const right = (show) => reading((list) => show(evens(list), odds(list)));
  const { verdicts } = simulated(right(inSentences), LISTS, ANSWERS);

  test.each([
    ["in sentences", (a, b) => `${inSentences(a, b)}\nBye`],
    ["under headings", underHeadings],
  ])("do not pass when they trade places %s", (_, show) => {
    expect(verdicts(right(show))).toBe(".....");
    expect(verdicts(right((a, b) => show(b, a)))).toBe("?????");
  });

  test("a second copy must have them under the right names too", () => {
    const totals = (a, b) => `Gains: ${sum(a) + 100}\nCosts: ${sum(b) + 100}`;
    const table = (a, b) => `* our gains ${sum(a) + 100}\n* our costs ${sum(b) + 100}`;
    const own = simulated(right(totals), LISTS, ANSWERS);
    expect(own.verdicts(right((a, b) => `${totals(a, b)}\n${table(a, b)}`))).toBe(".....");
    expect(own.verdicts(right((a, b) => `${totals(a, b)}\n${table(b, a)}`))).toBe("?????");
  });
});

describe("lists that are picked out of the typed one", () => {
  const lists = (all, even, odd) =>
    `${all ? `All: ${all.join(" ")}\n` : ""}Even: ${even.join(" ")}\nOdd: ${odd.join(" ")}`;
  const reference = reading((list) => lists(list, evens(list), odds(list)));
  const withEvensOnly = [...LISTS, [8, 16, 4, 0]];
  const { verdicts, reason } = simulated(reference, withEvensOnly, ANSWERS);

  test("the typed list may come last, even where an answer equals it", () => {
    const last = reading((list) => `${lists(null, evens(list), odds(list))}\nTyped: ${list}`);
    expect(verdicts(last)).toBe("......");
  });

  test("leaving out the typed list is a doubt, which `optional` settles", () => {
    const without = reading((list) => lists(null, evens(list), odds(list)));
    expect(verdicts(without)).toBe("??????");
    expect(reason(without)).toContain('leave out "All: 12 7 4 19 30"');
    const answers = {
      all: { line: "All: {}", optional: true },
      even: { line: "Even: {}" },
      odd: { line: "Odd: {}" },
    };
    expect(simulated(reference, withEvensOnly, { answers }).verdicts(without)).toBe("......");
  });

  test("another order is a doubt, unless the reference chose the order", () => {
    const inOrder = reading((list) => lists(sorted(list), evens(sorted(list)), odds(sorted(list))));
    expect(verdicts(inOrder)).toBe("??????");
    expect(simulated(inOrder, withEvensOnly, ANSWERS).verdicts(reference)).toMatch(/^x.xxxx$/);
  });
});

describe("rows that count each sort", () => {
  const boxes =
    (
      row,
      counts = (amount) => [Math.floor(amount / 20), Math.floor(amount / 10) % 2, amount % 10],
    ) =>
    ({ ask, say }) => {
      for (const [at, count] of counts(Number(ask("Eggs: "))).entries())
        say(row(count, [20, 10, 1][at]));
    };
  const sentence = (count, size) => `${count} boxes of ${size}`;
  const withoutZeros = boxes((count, size) => (count ? sentence(count, size) : ""));
  const { verdicts } = simulated(withoutZeros, [[74], [43], [30], [117], [7], [95]], ANSWERS);

  test("ten of one is not one of ten", () => {
    const loose = (n) =>
      n === 30 ? [1, 0, 10] : [Math.floor(n / 20), Math.floor(n / 10) % 2, n % 10];
    expect(verdicts(boxes(sentence, loose))).toBe("..x...");
  });

  test("a count may stand on the line below its label", () => {
    expect(verdicts(boxes((count, size) => `Boxes of ${size}:\n${count}`))).toBe("......");
    expect(verdicts(boxes((count, size) => `Boxes of ${size}:\n${count + 30}`))).toBe("xxxxxx");
  });
});

describe("a category's word in the line of another answer", () => {
  const game =
    (opening, stop = "") =>
    ({ ask, say }) => {
      const sticks = Number(ask("Sticks: "));
      say(opening(sticks % 2 === 0));
      say(`The robot took ${(sticks % 3) + 2} sticks${stop}`);
    };
  const opening = (isRobot) => (isRobot ? "The robot starts" : "The guest starts");
  const { verdicts } = simulated(game(opening, "."), [[10], [15], [20], [23], [31]], ANSWERS);

  test("does not give that category", () => {
    expect(verdicts(game(opening))).toBe(".....");
    expect(verdicts(game((isRobot) => opening(!isRobot)))).toBe("xxxxx");
    expect(verdicts(game((isRobot) => (isRobot ? "" : opening(false))))).toBe("?.?..");
  });

  test("nor does a word that the program uses for both", () => {
    const trade =
      (show) =>
      ({ ask, say }) =>
        say(show(Number(ask("Price: ")) * 3 - 100));
    const reference = trade((n) => (n > 0 ? `Made a gain of ${n}` : `Took a loss of ${-n}`));
    const own = simulated(reference, [[50], [9], [71], [12]], ANSWERS);
    const made = (words) => trade((n) => `Made a ${words[Number(n > 0)]}: ${Math.abs(n)}`);
    expect(own.verdicts(made(["loss", "gain"]))).toBe("....");
    expect(own.verdicts(made(["gain", "loss"]))).not.toContain(".");
  });
});

describe("the larger of two inputs", () => {
  const two = askingForTwo("A: ", "B: ");
  const pairs = [
    [23, 8],
    [14, 31],
    [9, 13],
    [40, 6],
  ];
  const larger = (a, b) => `The larger is ${Math.max(a, b)}`;
  const { verdicts } = simulated(two(larger), pairs, ANSWERS);

  test.each([
    [
      "a true comparison",
      (a, b) => `${larger(a, b)}\n${Math.max(a, b)} > ${Math.min(a, b)}`,
      "....",
    ],
    ["a false comparison", (a, b) => `${larger(a, b)}\n${a} > ${b}`, ".??."],
    ["both, said to be equal", (a, b) => (a > b ? larger(a, b) : `Equal: ${a} = ${b}`), ".??."],
    ["its position", (a, b) => `num${a > b ? 1 : 2} is the larger: ${Math.max(a, b)}`, "...."],
    ["a wrong position", (a, b) => `num${a > b ? 2 : 1} is the larger: ${Math.max(a, b)}`, "????"],
  ])("with %s", (_, show, expected) => expect(verdicts(two(show))).toBe(expected));
});

describe("one computed number", () => {
  const one =
    (show) =>
    ({ ask, say }) =>
      say(show(Number(ask("N: "))));
  const upTo = (n) => Array.from({ length: n }, (_, at) => at + 1);
  const { verdicts } = simulated(
    one((n) => `Double total: ${2 * sum(upTo(n))}`),
    [[5], [4], [7], [10]],
    ANSWERS,
  );
  const doubled = (n) => upTo(n).map((term) => 2 * term);

  test.each([
    ["true working", (n) => `${upTo(n).join(" x 2 + ")} x 2 = ${sum(doubled(n))}`, "...."],
    ["false working", (n) => `${doubled(n + 1).join(" + ")} = ${sum(doubled(n))}`, "????"],
    ["its half", (n) => `The total is ${sum(upTo(n))}, its double ${sum(doubled(n))}`, "...."],
    ["a slip before a backspace", (n) => `Double total: ${sum(doubled(n))}, \b\b.`, "...."],
    ["a digit typed over", (n) => `Double total: ${sum(doubled(n))}\b7`, "xxxx"],
  ])("with %s", (_, show, expected) => expect(verdicts(one(show))).toBe(expected));

  test("may have more decimals where the reference rounds, but not where it drops them", () => {
    const sevenths = (round) => one((n) => `Weeks: ${round(n / 7)}`);
    const exact = sevenths((weeks) => weeks.toFixed(2));
    const days = [[15], [27], [44], [69]];
    expect(simulated(sevenths(Math.round), days, ANSWERS).verdicts(exact)).toBe("....");
    expect(simulated(sevenths(Math.floor), days, ANSWERS).verdicts(exact)).toBe("?x?x");
  });

  test("two of the reference's words may be written as one", () => {
    const load = (words) => one((n) => words[Number(n > 6)]);
    const own = simulated(load(["light load", "heavy load"]), [[5], [4], [7], [10]], ANSWERS);
    expect(own.verdicts(load(["Lightload", "Heavyload"]))).toBe("....");
    expect(own.verdicts(load(["Heavyload", "Lightload"]))).toBe("xxxx");
  });
});

describe("a mark with its letter and its result", () => {
  const marks =
    (show) =>
    ({ ask, say }) => {
      const [a, b] = [Number(ask("First: ")), Number(ask("Second: "))];
      const mean = (a + b) / 2;
      say(show({ a, b, mean, letter: mean >= 9 ? "A" : mean >= 6 ? "B" : "E", isUp: mean >= 6 }));
    };
  const results = ({ mean, letter, isUp }) =>
    `Mean: ${mean}\nLetter: ${letter}\n${isUp ? "Promoted" : "Retained"}`;
  const { verdicts } = simulated(
    marks((one) => `Marks: ${one.a} and ${one.b}\n${results(one)}`),
    [
      [9, 10],
      [6, 8],
      [2, 5],
      [10, 8.5],
      [1, 4],
      [7, 6],
    ],
    ANSWERS,
  );
  const sentence = (words) => (one) =>
    `From ${one.a} and ${one.b} comes ${one.mean}, so you get ${one.letter} and are ${words[Number(one.isUp)]}`;

  test.each([
    ["a letter inside a sentence", sentence(["retained", "promoted"]), "......"],
    ["unknown words in the letter's line", sentence(["held", "advanced"]), "??????"],
    ["the opposite words", sentence(["promoted", "retained"]), "xxxxxx"],
    ["no line for the typed marks", results, "??????"],
  ])("with %s", (_, show, expected) => expect(verdicts(marks(show))).toBe(expected));
});

test("an answer needs no name where the sign that was typed chooses it", () => {
  const NAMES = { "+": "sum", "-": "difference", "*": "product" };
  const calculator =
    (show) =>
    ({ ask, say }) => {
      const [sign, a, b] = [ask("Operation (+, -, *): "), Number(ask("A: ")), Number(ask("B: "))];
      say(show(sign, { "+": a + b, "-": a - b, "*": a * b }[sign]));
    };
  const { verdicts } = simulated(
    calculator((sign, value) => `The ${NAMES[sign]} is ${value}`),
    [
      ["+", 12, 7],
      ["-", 30, 4],
      ["*", 6, 9],
    ],
    ANSWERS,
  );
  expect(verdicts(calculator((_, value) => `Got ${value}`))).toBe("...");
  expect(verdicts(calculator((_, value) => `Got ${value + 1}`))).toBe("xxx");
});

describe("a series", () => {
  const series =
    (show) =>
    ({ ask, say }) =>
      say(show(Number(ask("How many? "))));
  const squares = (count) => Array.from({ length: count }, (_, at) => at * at).join(" ");
  const { verdicts } = simulated(
    series((n) => `Squares: ${squares(n)}`),
    [[1], [4], [6], [3]],
    ANSWERS,
  );

  test.each([
    ["a last item that equals the input", (n) => squares(Math.max(n, 2)), "x..."],
    ["a second copy in every run", (n) => `${squares(n)}\nAgain ${squares(n)}`, "...."],
    ["a second copy in some runs", (n) => `${squares(n)}\n${n > 3 ? squares(n) : ""}`, ".xx."],
  ])("with %s", (_, show, expected) => expect(verdicts(series(show))).toBe(expected));

  test("of rows may have a title, and a row of zero is a doubt", () => {
    const table = (rows) =>
      series((n) =>
        [`Table of ${n}`, ...rows.map((row) => `${n} x ${row} = ${n * row}`)].join("\n"),
      );
    const own = simulated(table([1, 2, 3, 4, 5]), [[7], [9], [12]], ANSWERS);
    expect(own.verdicts(table([0, 1, 2, 3, 4, 5]))).toBe("???");
    expect(own.verdicts(table([1, 2, 3, 4, 5, 6]))).toBe("xxx");
  });
});

test("a raise may be shown under the words of the new salary's sentence", () => {
  const raise =
    (show) =>
    ({ ask, say }) => {
      const pay = Number(ask("Pay: "));
      const rate = pay > 1000 ? 10 : 15;
      say(show((pay + (pay * rate) / 100).toFixed(2), ((pay * rate) / 100).toFixed(2), rate));
    };
  const { verdicts } = simulated(
    raise((total) => `With the raise, the salary is ${total}`),
    [[900], [1500], [640], [2300]],
    ANSWERS,
  );
  expect(verdicts(raise((total, _, rate) => `You now get ${total}\nRaise of ${rate}%`))).toBe(
    "....",
  );
  expect(verdicts(raise((total, more) => `The salary, with a raise of ${more}, is ${total}`))).toBe(
    "....",
  );
  expect(verdicts(raise((total, _, rate) => `You now get ${total}\nRaise of ${rate + 1}%`))).toBe(
    "????",
  );
});

test("values in one sentence are told apart by their units", () => {
  const paint =
    (show) =>
    ({ ask, say }) => {
      const cans = Math.ceil(Number(ask("Area: ")) / 54);
      say(show(cans, cans * 80));
    };
  const reference = paint((cans, price) => `Buy ${cans} cans of paint.\nThe price is $${price}`);
  const { verdicts } = simulated(reference, [[30], [100], [250], [400]], ANSWERS);
  const sentence = (cans, price) => `Buy ${cans} cans of paint and pay $${price}`;
  expect(verdicts(paint(sentence))).toBe("....");
  expect(verdicts(paint((cans, price) => sentence(price, cans)))).toBe("????");
});

describe("the number of a row", () => {
  const saving =
    (row) =>
    ({ ask, say }) => {
      const [years, amount] = [Number(ask("Years: ")), Number(ask("Amount: "))];
      for (let year = 1; year <= years; year++)
        say(row(year, (amount * 1.1 ** year).toFixed(2), years));
    };
  const plans = [
    [3, 100],
    [4, 250],
    [2, 80],
  ];
  const reference = saving((year, amount) => `Year ${year}: ${amount}`);
  const { verdicts } = simulated(reference, plans, ANSWERS);

  test.each([
    ["may be left out", (_, amount) => `After another year at 10%: ${amount}`, "..."],
    ["may come with the last one", (year, amount, n) => `Year ${year} of ${n}: ${amount}`, "..."],
    ["may not stand still", (_, amount) => `In year 1 you have ${amount}`, "???"],
    ["may not be an input", (_, amount, n) => `Year ${n}: ${amount}`, "???"],
  ])("%s", (_, row, expected) => expect(verdicts(saving(row))).toBe(expected));
});

test("of two equal answers, the one that is missing is blamed", () => {
  const square = (lines) => showing((side) => lines(`Area: ${side * side}`, 4 * side).join("\n"));
  const reference = square((area, around) => [area, `Perimeter: ${around}`]);
  const { reason } = simulated(reference, singles(4, 3, 7, 5), ANSWERS);
  expect(reason(square((_, around) => [`The perimeter is ${around}`]))).toContain("area");
});

describe("a verdict that the program marks in its own way", () => {
  const judging = (yes, no) =>
    showing((word) => `Letters: ${word.length}\n${word[0] === word.at(-1) ? yes : no}`);
  const reference = judging("It is a palindrome", "It is not a palindrome");
  const { verdicts } = simulated(reference, [["radar"], ["hello"], ["sky"], ["noon"]], ANSWERS);

  test.each([
    ["Palindrome: ✅", "Palindrome: ❌", ".??."],
    ["eh palindromo", "n eh palindromo", ".??."],
    ["\ufffd pal\ufffdndromo", "N\ufffdo \ufffd pal\ufffdndromo", "????"],
    ["? pal?ndromo", "N?o ? pal?ndromo", "????"],
    ["Palindrome ✅", "Palindrome ✅", ".xx."],
    ["Done", "Done", "xxxx"],
  ])("as %j and %j", (yes, no, expected) => expect(verdicts(judging(yes, no))).toBe(expected));
});

test("a banknote that trades places with its count goes to review", () => {
  const paying = (row) =>
    showing((typed) =>
      [100, 20, 5]
        .map((note, at, all) => row(note, Math.floor((typed % (all[at - 1] ?? 1e9)) / note)))
        .join("\n"),
    );
  const reference = paying((note, count) => `Notas de ${note}: ${count}`);
  const { verdicts } = simulated(reference, [[375], [190], [1245], [730]], ANSWERS);
  expect(verdicts(paying((note, count) => `${count} notas de ${note}`))).toBe("....");
  expect(verdicts(paying((note, count) => `${note}: total de ${count}`))).toBe("....");
  expect(verdicts(paying((note, count) => `${note} nota(s) de R$ ${count}`))).toBe("????");
});

test("extremes that trade labels go to review, in other words too", () => {
  const extremes = (top, bottom) =>
    showing((line) => {
      const marks = line.split(" ").map(Number);
      return `${top}: ${Math.max(...marks)}\n${bottom}: ${Math.min(...marks)}`;
    });
  const marks = [["70 85 92"], ["98 55 61"], ["33 80 18"], ["12 40 25"]];
  const { verdicts } = simulated(extremes("Highest", "Lowest"), marks, ANSWERS);
  expect(verdicts(extremes("Nota mais alta", "Nota mais baixa"))).toBe("....");
  expect(verdicts(extremes("Nota mais baixa", "Nota mais alta"))).toBe("????");
  expect(verdicts(extremes("Bottom score", "Top score"))).toBe("????");
});

test("a number of payments comes before each payment", () => {
  const paying = (row) =>
    showing((price) => [2, 4, 5].map((n) => row(n, (price / n).toFixed(2))).join("\n"));
  const { verdicts } = simulated(
    paying((n, each) => `Em ${n} vezes: ${each}`),
    [[100], [90], [330]],
    ANSWERS,
  );
  expect(verdicts(paying((n, each) => `${n} parcelas de R$ ${each}`))).toBe("...");
});
