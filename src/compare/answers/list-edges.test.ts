import { describe, expect, test } from "vitest";
import { askingForTwo, showing, simulated, singles } from "../../../test/simulate.ts";

const ANSWERS = { view: "answers" };

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, at) => from + at);
const primesTo = (n) => range(2, n).filter((one) => range(2, one - 1).every((by) => one % by));
const two = askingForTwo("First: ", "Second: ");

/** Judges programs that read one number, against the first. */
function against(reference, ...inputs) {
  const program = (show) => showing((typed) => show(Number(typed)));
  const { verdicts } = simulated(program(reference), singles(...inputs), ANSWERS);
  return (show) => verdicts(program(show));
}

test("the bounds in a list's heading are not its items", () => {
  const counting = against((n) => range(1, n).join("\n"), 3, 5, 2, 10);
  expect(counting((n) => `From 1 to ${n}:\n${range(1, n).join("\n")}`)).toBe("....");
  expect(counting((n) => `Contando de 1 até ${n}: ${range(1, n).join(" ")}`)).not.toContain("x");
  const primes = against((n) => `Primes: ${primesTo(n).join(" ")}`, 10, 20, 13, 30);
  expect(primes((n) => `Primes between 2 and ${n}:\n${primesTo(n).join("\n")}`)).toBe("....");
  expect(primes((n) => `Primes from 2 to ${n}: ${primesTo(n).slice(1).join(" ")}`)).toBe("????");
  const evens = (from) => (n) =>
    `From 0 to ${n}:\n${range(from, n)
      .filter((one) => one % 2 === 0)
      .join("\n")}`;
  expect(against(evens(0), 10, 7, 15, 6)(evens(1))).not.toContain(".");
});

test("a sentence that starts with the input is no item of the list above it", () => {
  const divisors = (n) => range(1, n).filter((by) => n % by === 0);
  const verdicts = against((n) => `Divisors: ${divisors(n).join(" ")}`, 12, 7, 36, 15, 10);
  expect(verdicts((n) => `${divisors(n).join(" ")}\n${n} has ${divisors(n).length} divisors`)).toBe(
    ".....",
  );
});

test("a typed 1 that is printed as one term too many still fails", () => {
  const terms = (count) => [0, 1, 1, 2, 3, 5, 8].slice(0, count).join(" -> ");
  expect(against(terms, 7, 1, 2, 5)((count) => terms(Math.max(count, 2)))).toBe(".x..");
});

test("the typed list does not supply an item that the reversed one lacks", () => {
  const reversing =
    (skipped) =>
    ({ ask, say }) => {
      const typed = range(1, 4).map(() => ask("Number: "));
      say(`Original: ${typed.join(" ")}\nReversed: ${typed.toReversed().slice(skipped).join(" ")}`);
    };
  const inputs = [
    [3, 9, 2, 7],
    [10, 4, 6, 1],
    [15, 22, 11, 40],
  ];
  const reference = ({ ask, say }) =>
    say(
      `Reversed: ${range(1, 4)
        .map(() => ask("N: "))
        .reverse()
        .join(" ")}`,
    );
  const { verdicts } = simulated(reference, inputs, ANSWERS);
  expect(verdicts(reversing(0))).toBe("...");
  expect(verdicts(reversing(1))).not.toContain(".");
});

test("a swap is judged by the line after it, and the line before it is optional", () => {
  const pairs = [
    [3, 8],
    [10, 2],
    [6, 15],
    [7, 0],
  ];
  const [before, after] = ["Before", "After"].map(
    (when) => (a, b) => `${when} swap: a = ${a}, b = ${b}`,
  );
  const both = (swap) => two((a, b) => `${before(a, b)}\n${after(...swap(a, b))}`);
  const onlyAfter = two((a, b) => after(b, a));
  const { verdicts } = simulated(onlyAfter, pairs, ANSWERS);
  expect(verdicts(both((a, b) => [b, a]))).toBe("....");
  expect(verdicts(both((_, b) => [b, b]))).toBe("????");
  expect(verdicts(both((a) => [a, a]))).toBe("????");
  expect(verdicts(two((a, b) => `Was: ${a} ${b}\nNow: ${a} ${b}`))).toBe("????");
  expect(
    simulated(
      both((a, b) => [b, a]),
      pairs,
      ANSWERS,
    ).verdicts(onlyAfter),
  ).toBe("????");
});

test("a quoted phrase is no part of the text that is made from it", () => {
  const reversed = (text) => [...text].reverse().join("");
  const texts = singles("hello", "Anna", "good morning", "python 3");
  const { verdicts } = simulated(
    showing((text) => `Reversed: ${reversed(text)}`),
    texts,
    ANSWERS,
  );
  expect(
    verdicts(showing((text) => `The reverse of "${text}" is "${reversed(text)}".`)),
  ).not.toContain("x");
});

test("a last name with the middle names before it goes to review", () => {
  const naming = (last) =>
    showing((name) => `First: ${name.split(" ")[0]}\nLast: ${last(name.split(" "))}`);
  const names = singles("Ana Maria Silva", "Bia Reis", "Luiz Carlos Lima", "Eva Ortiz");
  const { verdicts } = simulated(
    naming((words) => words.at(-1)),
    names,
    ANSWERS,
  );
  expect(verdicts(naming((words) => words.slice(1).join(" ")))).toBe("?.?.");
});

test("initials with other dots, or without their capitals, go to review", () => {
  const initials = (show) =>
    showing((name) => show(name.split(" ").map(([letter]) => letter.toUpperCase())));
  const names = singles("john smith", "ana maria silva", "bob dylan", "carl sagan");
  const dotted = (letters) => `${letters.join(".")}.`;
  const { verdicts } = simulated(
    initials((letters) => `Initials: ${dotted(letters)}`),
    names,
    ANSWERS,
  );
  expect(verdicts(initials(dotted))).toBe("....");
  expect(verdicts(initials((letters) => `Yours are ${letters.join("")}`))).toBe("????");
  expect(verdicts(initials((letters) => dotted(letters).toLowerCase()))).toBe("????");
});

test("a zero may stand for words in a program that never has those words", () => {
  const total = (price) => `Total: ${price < 75 ? price + 7.5 : price}`;
  const verdicts = against(
    (price) => `${price < 75 ? "Shipping: 7.50" : "Free shipping"}\n${total(price)}`,
    20,
    100,
    50,
    75,
  );
  expect(verdicts((price) => `Shipping: ${price < 75 ? "7.50" : "0.00"}\n${total(price)}`)).toBe(
    ".?.?",
  );
});

test("an unrounded value may lie on the tie", () => {
  const verdicts = against((years) => `Balance: ${(1000 * 1.05 ** years).toFixed(2)}`, 3, 4, 5);
  expect(verdicts((years) => `You have ${1000 * 1.05 ** years}`)).toBe("...");
});

test("a count and a banknote that always trade places go to review", () => {
  const paying = (row) => (amount) =>
    [100, 50, 20, 10, 5, 2]
      .flatMap((note, at, notes) => {
        const count = Math.floor(notes.slice(0, at).reduce((left, by) => left % by, amount) / note);
        return count > 0 ? row(count, note) : [];
      })
      .join("\n");
  const verdicts = against(
    paying((count, note) => `${count} nota(s) de R$ ${note}`),
    187,
    50,
    372,
    15,
    240,
    99,
  );
  expect(verdicts(paying((count, note) => `R$ ${note}: ${count} cédulas`))).toBe("......");
  expect(verdicts(paying((count, note) => `${note} cédulas de R$ ${count}`))).toBe("??????");
});

test("ñ is short for não", () => {
  const verdict = (no) => (n) => `${n} ${primesTo(n).includes(n) ? "" : `${no} `}é primo`;
  expect(against(verdict("não"), 7, 9, 2, 15)(verdict("ñ"))).toBe("....");
});

test("the counter of a prompt does not give a position that the program left out", () => {
  const finding =
    (showsAll) =>
    ({ ask, say }) => {
      const values = range(0, 4).map((at) => Number(ask(`Value for position ${at}: `)));
      const at = (wanted) =>
        values.flatMap((value, index) => (value === wanted ? index : [])).join(" ");
      const [most, least] = [Math.max(...values), Math.min(...values)];
      say(`The largest is ${most}, at positions ${at(most)}`);
      say(`The smallest is ${least}, at positions ${showsAll ? at(least) : ""}`);
    };
  const inputs = [
    [14, 27, 9, 35, 18],
    [90, 41, 33, 25, 12],
    [6, 15, 22, 37, 48],
    [30, 7, 30, 16, 7],
    [8, 8, 8, 8, 8],
  ];
  expect(simulated(finding(true), inputs, ANSWERS).verdicts(finding(false))).toBe("xxxxx");
});

test("a bound that is printed as one more item does not pass for a repeated input", () => {
  const bounds = [
    [1, 6],
    [3, 10],
    [10, 15],
    [20, 23],
  ];
  const { verdicts } = simulated(
    two((a, b) => range(a + 1, b - 1).join(" ")),
    bounds,
    ANSWERS,
  );
  expect(verdicts(two((a, b) => `Between ${a} and ${b}: ${range(a + 1, b - 1).join(", ")}`))).toBe(
    "....",
  );
  expect(verdicts(two((a, b) => range(a + 1, b).join(" ")))).toBe("xxxx");
  expect(verdicts(two((a, b) => `[${range(a, b - 1).join(", ")}]`))).toBe("????");
  const dividing = (last) => (n) =>
    `Proper: ${range(1, n + last)
      .filter((by) => n % by === 0)
      .join(" ")}`;
  expect(against(dividing(-1), 12, 28, 30, 16)(dividing(0))).toBe("xxxx");
});

test("terms may be numbered from 0, although the first ones equal their numbers", () => {
  const terms = (count) => [0, 1, 1, 2, 3, 5, 8, 13, 21, 34].slice(0, count);
  const verdicts = against((count) => terms(count).join(" "), 5, 1, 8, 2, 10, 7);
  expect(
    verdicts((count) =>
      terms(count)
        .map((term, at) => `F(${at}) = ${term}`)
        .join("\n"),
    ),
  ).toBe("......");
});

test("a small word of the program's sentence is no item, although it was typed too", () => {
  const reversed = (text) => text.split(" ").reverse().join(" ");
  const texts = singles("hello world", "coding is fun", "the quick brown fox");
  const { verdicts } = simulated(
    showing((text) => `Reversed: ${reversed(text)}`),
    texts,
    ANSWERS,
  );
  expect(verdicts(showing((text) => `The new sentence is ${reversed(text)}`))).toBe("...");
  expect(verdicts(showing((text) => `Reversed: ${reversed(text)} ${text.split(" ").at(-1)}`))).toBe(
    "xxx",
  );
});

describe("a list after a label with numbers", () => {
  const down = (from, to = 1) => range(to, from).reverse();
  const counting = against((n) => range(1, n).join(" "), 5, 8, 3, 10);

  test("passes on the label's line, or under it", () => {
    expect(counting((n) => `From 1 to ${n}: ${range(1, n).join(" ")}`)).toBe("....");
    const labelled = against((n) => `From 1 to ${n}: ${range(1, n).join(", ")}`, 5, 8, 3, 10);
    expect(labelled((n) => `From 1 to ${n}:\n${range(1, n).join("\n")}`)).toBe("....");
  });

  test("takes no item from the label", () => {
    const countdown = against((n) => down(n).join(" "), 5, 8, 4, 10);
    expect(countdown((n) => `Down from ${n}: ${down(n).join(" ")}`)).toBe("....");
    expect(countdown((n) => `Down from ${n}: ${down(n - 1).join(", ")}`)).toBe("????");
    const table = against(
      (n) =>
        range(1, 9)
          .map((by) => `${n} x ${by} = ${n * by}`)
          .join("\n"),
      5,
      8,
      3,
    );
    expect(
      table(
        (n) =>
          `Table of ${n}\n${range(2, 9)
            .map((by) => `${by} * ${n} = ${n * by}`)
            .join("\n")}`,
      ),
    ).toBe("???");
  });

  test("may not start early behind an arrow", () => {
    expect(counting((n) => `${n} -> ${range(1, n).join(", ")}`)).toBe("....");
    expect(counting((n) => range(0, n).join(" -> "))).toBe("????");
  });

  test("is no drawing for the dots after each item", () => {
    const dotted = against((n) => `${down(n).join("...\n")}...\nGo!`, 5, 8, 4, 10);
    expect(dotted((n) => `${down(n).join("\n")}\nGo!`)).toBe("....");
    expect(dotted((n) => `${down(n, 0).join("...\n")}...\nGo!`)).toBe("xxxx");
  });
});

test("an input that the reference repeats in each row is no item", () => {
  const divisors = (n, last) => range(1, n + last).filter((by) => n % by === 0);
  const verdicts = against(
    (n) =>
      divisors(n, -1)
        .map((by) => `${by} divides ${n}`)
        .join("\n"),
    6,
    12,
    28,
    15,
  );
  expect(verdicts((n) => divisors(n, -1).join(" "))).toBe("....");
  expect(verdicts((n) => divisors(n, 0).join(" "))).toBe("xxxx");
});

describe("the letters of a typed word", () => {
  const words = singles("banana", "hello", "orange", "education");
  const vowels = (word) => word.match(/[aeiou]/g);

  test("go to review in another layout, and fail with one missing", () => {
    const { verdicts } = simulated(
      showing((word) => [...word].join(" ")),
      words,
      ANSWERS,
    );
    expect(verdicts(showing((word) => [...word].join("\n")))).toBe("????");
    expect(verdicts(showing((word) => `Letters: ${[...word].join(", ")}`))).toBe("????");
    expect(verdicts(showing((word) => [...word].slice(1).join(" ")))).toBe("xxxx");
    const backwards = (join) => showing((word) => [...word].reverse().join(join));
    expect(simulated(backwards("\n"), words, ANSWERS).verdicts(backwards(""))).toBe("????");
  });

  test("do not pass after a label with one too few or too many", () => {
    const listed = (pick) => showing((word) => `Letters of ${word}: ${pick(word).join(", ")}`);
    const all = simulated(
      listed((word) => [...word]),
      words,
      ANSWERS,
    );
    expect(all.verdicts(listed((word) => [...word]))).toBe("....");
    expect(all.verdicts(listed((word) => [...word].slice(0, -1)))).not.toContain(".");
    const picked = simulated(listed(vowels), words, ANSWERS);
    expect(picked.verdicts(listed((word) => [...word]))).not.toContain(".");
  });
});

test("divisors in another order go to review, and a count in another order fails", () => {
  const divisors = (n) => range(1, n).filter((by) => n % by === 0);
  const dividing = against((n) => divisors(n).join(" "), 12, 28, 15);
  expect(dividing((n) => divisors(n).reverse().join(" "))).toBe("???");
  const counting = against((n) => range(1, n).join(" "), 5, 8, 3);
  expect(counting((n) => range(1, n).reverse().join(" "))).toBe("xxx");
});

test("a typed letter may start each row", () => {
  const place = (letter) => letter.charCodeAt(0) - 96;
  const rows = (row) => showing((word) => [...word].map(row).join("\n"));
  const { verdicts } = simulated(
    rows((letter) => `${letter} has position ${place(letter)}`),
    singles("cat", "dog", "zebra"),
    ANSWERS,
  );
  expect(verdicts(rows((letter) => `${letter}: ${place(letter)}`))).toBe("...");
  expect(verdicts(rows((letter) => `${letter}: ${place(letter) + 2}`))).toBe("xxx");
  expect(verdicts(rows(place))).toBe("???");
});
