import { describe, expect, test } from "vitest";
import { askingForTwo, listing, showing, simulated, singles } from "../../../test/simulate.ts";

const ANSWERS = { view: "answers" };

describe("names that are picked out of typed records", () => {
  const weighing =
    (show) =>
    ({ ask, say }) => {
      const pets = [];
      do pets.push([ask("Pet: "), Number(ask("Kilos: "))]);
      while (ask("More? ") === "y");
      const [most, least] = [Math.max, Math.min].map((pick) => {
        const kilos = pick(...pets.map(([, own]) => own));
        return pets.flatMap(([name, own]) => (own === kilos ? name : [])).join(", ");
      });
      say(show(most, least, pets));
    };
  const typed = (text) => text.split(" ");
  const { verdicts } = simulated(
    weighing((most, least) => `Heaviest: ${most}\nLightest: ${least}`),
    [
      typed("Rex 12 y Tom 30 y Kiki 4 n"),
      typed("Bolt 25 y Mia 6 y Zeus 25 y Lola 9 n"),
      typed("Nina 3 y Thor 18 y Pipo 3 n"),
      typed("Duke 40 y Fifi 7 n"),
    ],
    ANSWERS,
  );

  test("do not fail for a list of all the records above them", () => {
    const all = (pets) => pets.map(([name, kilos]) => `Pet: ${name}\nKilos: ${kilos}`).join("\n");
    const boxed = (names) => `[${names.replace(", ", "] [")}]`;
    const program = weighing((most, least, pets) => {
      const kilos = pets.map(([, own]) => own);
      const ends = `The most is ${Math.max(...kilos)} kg, the body weight of ${boxed(most)}\nThe least is ${Math.min(...kilos)} kg, the body weight of ${boxed(least)}`;
      return `${all(pets)}\n${ends}`;
    });
    expect(verdicts(program)).not.toContain("x");
  });

  test("fail with one name too many", () => {
    const program = weighing((most, least) => `Top: ${most}, ${least}\nBottom: ${least}`);
    expect(verdicts(program)).toBe("xxxx");
  });

  test("go to review if both ends have the sentence of one", () => {
    const told = (first, second) =>
      weighing((most, least) => `The ${first} is ${most}\nThe ${second} is ${least}`);
    expect(verdicts(told("largest", "smallest"))).toBe("....");
    expect(verdicts(told("largest", "largest"))).toBe("????");
  });
});

test("rows that equal a part of the input are no echo in the middle of the answer", () => {
  const sorted = (items) => items.toSorted((a, b) => a - b);
  const { verdicts } = simulated(
    listing((items) => sorted(items).join("\n")),
    [
      [3, 0, 7, -6],
      [4, -5, 4, -5, 4],
      [4, 9, 2, 8, 1],
    ],
    ANSWERS,
  );
  const twice = listing((items) => `${sorted(items).join("\n")}\n[${sorted(items).join(", [")}]`);
  expect(verdicts(twice)).not.toContain("x");
});

test("an input that once equals a rate does not stand in for that rate", () => {
  const paying = (tax) =>
    askingForTwo(
      "Price: ",
      "Rate: ",
    )((price, rate) => `Price: ${price}\n${tax(price * rate, rate * 100)}`);
  const { verdicts } = simulated(
    paying((tax, percent) => `Tax (${percent}%): ${tax.toFixed(2)}`),
    [
      [25, 0.25],
      [80, 0.5],
      [12, 0.75],
      [300, 0.125],
    ],
    ANSWERS,
  );
  expect(verdicts(paying((tax) => `Tax: ${tax.toFixed(2)}`))).toBe("????");
  expect(verdicts(paying((tax) => `Tax: ${(tax + 1).toFixed(2)}`))).toBe("xxxx");
});

describe("a cipher's text", () => {
  const shifted = (text, by = 1) =>
    text.replace(/[a-w]/gi, (letter) => String.fromCharCode(letter.charCodeAt(0) + by));
  const texts = singles("hello", "night", "CAB", "Meet me at 9, Bob!");
  const { verdicts } = simulated(
    showing((text) => `Secret: ${shifted(text)}`),
    texts,
    ANSWERS,
  );

  test("keeps a typed digit among its words", () => {
    expect(verdicts(showing((text) => `The code is ${shifted(text)}`))).toBe("....");
    expect(verdicts(showing((text) => `The code is ${shifted(text).replace("9", "0")}`))).not.toBe(
      "....",
    );
  });

  test("goes to review with one letter a line", () => {
    expect(verdicts(showing((text) => [...shifted(text)].join("\n")))).toBe("????");
    expect(verdicts(showing((text) => [...shifted(text, 2)].join("\n")))).toBe("xxxx");
  });
});

test("a heading that repeats the input is optional, although one run has a complaint instead", () => {
  const halving = (heading) =>
    showing((typed) => {
      const halves = [];
      for (let n = Number(typed); n > 1; n >>= 1) halves.push(n >> 1);
      return halves.length > 0 ? heading(typed) + halves.join("\n") : "Invalid number";
    });
  const { verdicts } = simulated(
    halving((n) => `The halves of ${n} are:\n`),
    singles(40, 9, 100, 0),
    ANSWERS,
  );
  expect(verdicts(halving(() => ""))).toBe("....");
});

test("a prompt may number its cells with a comma and no brackets", () => {
  const adding =
    (prompt) =>
    ({ ask, say }) => {
      const cells = [0, 1].flatMap((row) => [0, 1, 2].map((at) => Number(ask(prompt(row, at)))));
      say(`Sum: ${cells.reduce((a, b) => a + b)}`);
    };
  const grids = [
    [4, 8, 15, 16, 23, 42],
    [9, 7, 5, 3, 20, 6],
    [30, 50, 70, 90, 40, 60],
  ];
  const { verdicts } = simulated(
    adding(() => "Cell: "),
    grids,
    ANSWERS,
  );
  expect(verdicts(adding((row, at) => `Value at ${row},${at}: `))).toBe("...");
});

describe("rows about typed records", () => {
  const recording =
    (show) =>
    ({ ask, say }) => {
      const rows = [1, 2].map(() => [
        ask("Name: "),
        Number(ask("First: ")),
        Number(ask("Second: ")),
      ]);
      say(rows.map((row) => show(...row, rows)).join("\n"));
    };
  const records = [
    ["Ann", 8, 9, "Bob", 4, 5],
    ["Cid", 9, 8, "Dan", 7, 7],
    ["Eva", 10, 7, "Fay", 6, 4],
    ["Gus", 2, 5, "Hal", 9, 6],
  ];

  test("may show the marks that a mean equals", () => {
    const status = (a, b) => (a + b >= 14 ? "Approved" : "Rejected");
    const { verdicts } = simulated(
      recording((name, a, b) => `${name}: mean ${(a + b) / 2} - ${status(a, b)}`),
      records,
      ANSWERS,
    );
    expect(
      verdicts(recording((name, a, b) => `${name} ${a} ${b} ${(a + b) / 2} ${status(a, b)}`)),
    ).toBe("....");
  });

  test("go to review without the typed columns of a table that has no titles", () => {
    const { verdicts } = simulated(
      recording((name, a, b) => `${name} ${a} ${b} ${a * b}`),
      records,
      ANSWERS,
    );
    expect(verdicts(recording((name, a, b) => `${name}: ${a * b}`))).toBe("????");
    expect(verdicts(recording((name, a, b) => `${name}: ${a * b + 1}`))).toBe("xxxx");
  });

  test("need the right name, however few columns they have", () => {
    const { verdicts } = simulated(
      recording((name, a, b) => `${name} bought ${a} at ${b}, and pays ${a * b}`),
      records,
      ANSWERS,
    );
    expect(verdicts(recording((name, a, b) => `${name}: ${a * b}`))).toBe("....");
    expect(verdicts(recording((_, a, b, rows) => `${rows[1][0]}: ${a * b}`))).toBe("????");
  });
});

test("a choice between two records may follow both names", () => {
  const choosing =
    (show) =>
    ({ ask, say }) => {
      const [a, b] = [1, 2].map(() => [ask("Name: "), Number(ask("Age: "))]);
      say(show(...(a[1] > b[1] ? a : b), a[0], b[0]));
    };
  const { verdicts } = simulated(
    choosing((name, age) => `Older: ${name} at ${age}`),
    [
      ["Ann", 20, "Bob", 30],
      ["Cid", 41, "Dan", 18],
      ["Eva", 9, "Fay", 12],
      ["Gus", 50, "Hal", 49],
    ],
    ANSWERS,
  );
  expect(
    verdicts(choosing((name, age, a, b) => `Of ${a} and ${b}, the older is ${name}, ${age} years`)),
  ).toBe("....");
});

test("the day and the year of a typed date are required, although they stand together", () => {
  const MONTHS = ["", "January", "February", "March", "April"];
  const dating = (show) =>
    showing((typed) => {
      const [month, day, year] = typed.split("/").map(Number);
      return show(MONTHS[month], day, year);
    });
  const dates = singles("03/12/2018", "01/25/1999", "04/30/2020", "02/14/1989");
  const { verdicts } = simulated(
    dating((month, day, year) => `${month} ${day}, ${year}`),
    dates,
    ANSWERS,
  );
  expect(verdicts(dating((month, day, year) => `It is ${day} ${month} ${year}`))).toBe("....");
  expect(verdicts(dating((month, _, year) => `${month} ${year}, ${year}`))).not.toContain(".");
});

describe("a typed phrase under a heading", () => {
  const describing = (show) =>
    showing((name) => show(name.toUpperCase(), name.toLowerCase(), name.replace(/ /g, "").length));
  const reference = describing(
    (upper, lower, letters) =>
      `Em maiúsculas:\n${upper}\nEm minúsculas:\n${lower}\nTotal de letras: ${letters}`,
  );
  const names = singles("Ana Maria Silva", "beatriz de souza", "PEDRO ALVES", "Mariana");
  const { verdicts } = simulated(reference, names, ANSWERS);
  const labelled = (change) =>
    describing(
      (upper, lower, letters) =>
        `Maiúsculo: ${change(upper)}\nMinúsculo: ${lower}\nLetras: ${letters}`,
    );

  test("may hold a word of the reference's own sentences", () => {
    expect(verdicts(labelled((upper) => upper))).toBe("....");
  });

  test("needs that word too", () => {
    expect(verdicts(labelled((upper) => upper.replace(" DE", "")))).toMatch(/^\.[x?]\.\.$/);
  });
});

test("each of two lists of a word's letters is checked", () => {
  const spelling = (change) =>
    showing((word) => `Forward: ${[...word].join(" ")}\nBackward: ${change([...word]).join(" ")}`);
  const reference = spelling((letters) => letters.reverse());
  const { verdicts } = simulated(reference, singles("banana", "house", "orange", "music"), ANSWERS);
  expect(verdicts(reference)).toBe("....");
  expect(verdicts(spelling((letters) => letters))).not.toContain(".");
});

test("a surname is required beside an initial that two scenarios share", () => {
  const citing = (show) => showing((name) => show(...name.split(" ")));
  const reference = citing((first, last) => `${last}, ${first[0]}.`);
  const names = singles("Lloyd Fosdick", "Al Wu", "Grace Hopper", "Alan Turing");
  const { verdicts } = simulated(reference, names, ANSWERS);
  expect(verdicts(citing((first, last) => `Name: ${last}, ${first[0]}.`))).toBe("....");
  expect(verdicts(citing((first) => `, ${first[0]}.`))).toBe("xxxx");
});

test("a list may end in the input that its label repeats before a comma", () => {
  const divisors = (n) =>
    Array.from({ length: n }, (_, at) => at + 1).filter((divisor) => n % divisor === 0);
  const reference = showing((n) => `Divisors: ${divisors(n).join(" ")}`);
  const { verdicts } = simulated(reference, singles(12, 13, 2, 36, 45), ANSWERS);
  const worded = (end) =>
    showing((n) => `The divisors of ${n}, are: ${divisors(n).slice(0, end).join(", ")}`);
  expect(verdicts(worded())).toBe(".....");
  expect(verdicts(worded(-1))).not.toContain(".");
});

test("the input in a heading is not required where one scenario's list is empty", () => {
  const squares = (heading, isWithin = (square, n) => square <= n) =>
    showing((n) => [heading(n), ...[4, 16, 36, 64].filter((one) => isWithin(one, n))].join("\n"));
  const reference = squares((n) => `Even squares up to ${n}:`);
  const { verdicts } = simulated(reference, [[64], [3], [50], [20]], { view: "answers" });
  expect(verdicts(squares(() => ""))).toBe("....");
  expect(
    verdicts(
      squares(
        () => "",
        (square, n) => square < n,
      ),
    ),
  ).toBe("x...");
});

test("a word that the reference repeats in another sentence is no wrong answer", () => {
  const checking = (show) => showing((word) => show(word, [...word].reverse().join("")));
  const reference = checking((word, back) =>
    word === back ? `Palindrome\nIt reads ${word} both ways` : `Ordinary\nBackwards: ${back}`,
  );
  const words = [["level"], ["stone"], ["noon"], ["plum"], ["river"]];
  const { verdicts } = simulated(reference, words, { view: "answers" });
  const always = checking((word, back) => `${word === back ? "Palindrome" : "Ordinary"}\n${back}`);
  expect(verdicts(always)).not.toContain("x");
});

test("a sentence for one number may be given as that number", () => {
  const earning = (show) => showing((books) => show([0, 5, 5, 15, 30][books]));
  const reference = earning((n) =>
    n === 5 ? "You have won 5 points" : `You have earned ${n} points`,
  );
  const { verdicts } = simulated(reference, [[0], [1], [2], [3], [4]], { view: "answers" });
  expect(verdicts(earning((n) => `+${n} points`))).toBe(".??..");
  expect(verdicts(earning((n) => `+${n === 5 ? 6 : n} points`))).toBe(".xx..");
});

test("a greeting with the typed name is required where it is some run's only line", () => {
  const welcoming =
    (nameOf) =>
    ({ ask, say }) => {
      const [name, age] = [ask("Name: "), Number(ask("Age: "))];
      say(`Welcome, ${nameOf(name)}!\n${age < 18 ? `Years to wait: ${18 - age}` : ""}`);
    };
  const people = [
    ["Ann", 12],
    ["Bob", 30],
    ["Eve", 5],
    ["Joe", 41],
  ];
  const { verdicts } = simulated(welcoming(String), people, { view: "answers" });
  expect(verdicts(welcoming(() => "{name}"))).toBe("xxxx");
});
