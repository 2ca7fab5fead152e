import { describe, expect, test } from "vitest";
import {
  askingForTwo,
  countingAndSumming,
  judging,
  simulated,
  singles,
} from "../../../test/simulate.ts";

const ANSWERS = { view: "answers" };
const two = askingForTwo("First: ", "Second: ");
const one =
  (show) =>
  ({ ask, say }) =>
    say(show(Number(ask("Number: "))));
const word =
  (show) =>
  ({ ask, say }) =>
    say(show(ask("Text: ")));

describe("one value", () => {
  const area = simulated(
    two((w, h) => `Area: ${w * h}`),
    [
      [7, 5],
      [3, 4],
      [6, 6],
      [1, 9],
    ],
    ANSWERS,
  );

  test.each([
    ["in the student's own sentence", (w, h) => `The rectangle covers ${w * h} squares.`, "...."],
    ["bare", (w, h) => w * h, "...."],
    ["beside the inputs", (w, h) => `${w} x ${h} = ${w * h}`, "...."],
    ["said twice", (w, h) => `${w * h}\nArea: ${w * h}`, "...."],
    ["with a unit and a constant", (w, h) => `Version 2.1\nArea = ${w * h}.0m2`, "...."],
    ["with no spaces", (w, h) => `area of ${w}by${h}is${w * h}`, "...."],
    ["after the inputs as decimals", (w, h) => `${w}.0x${h}.0 gives ${w * h}.0m²`, "...."],
    ["padded", (w, h) => `Area: ${String(w * h).padStart(3, "0")}`, "...."],
    ["wrong", (w, h) => `${w} x ${h} = ${w + h}`, "xxxx"],
    ["wrong once", (w, h) => `It is ${w === h ? 12 : w * h}`, "..x."],
    ["missing once", (w, h) => (w === h ? "" : `It is ${w * h}`), "..x."],
    ["with its sign changed", (w, h) => `Area: ${-w * h}`, "xxxx"],
    ["among candidates", (w, h) => `${w + h} ${w * h} ${w - h}`, "????"],
    ["denied", (w, h) => `Not area: ${w * h}`, "????"],
    ["with a complaint", (w, h) => `Area: ${w * h}\nInvalid input`, "????"],
    [
      "with a remark that depends on the data",
      (w, h) => `Area: ${w * h}${w === h ? "\nA square" : ""}`,
      "..?.",
    ],
    ["with garbage", (w, h) => `Area: ${w * h}\nÿÿ`, "????"],
  ])("%s", (_, show, verdicts) => {
    expect(area.verdicts(two(show))).toBe(verdicts);
  });

  test("candidates do not pass even where one scenario is all there is", () => {
    expect(
      simulated(
        two((w, h) => `Area: ${w * h}`),
        [[7, 5]],
        ANSWERS,
      ).verdicts(two(() => "Area: 35 or 12")),
    ).toBe("?");
  });

  test("a failure quotes the student's value and names the answer", () => {
    expect(area.reason(two((w, h) => `${w} by ${h} makes ${w * h - 4}`))).toBe(
      "Your program said 31; the area is 35.",
    );
    expect(area.reason(two(() => "Done"))).toBe("Your program did not give the area, which is 35.");
  });

  test("one more question after the answer is a doubt, unless the answer is wrong", () => {
    const again = (show) => (io) => {
      two(show)(io);
      io.ask("Another? ");
    };
    expect(area.verdicts(again((w, h) => w * h))).toBe("????");
    expect(area.verdicts(again((w, h) => w + h))).toBe("xxxx");
  });

  test("a second answer that comes only at the end of input is a doubt", () => {
    const closing = judging(area.spec, area.goldens, true);
    const thenAtEof =
      (last) =>
      ({ ask, say }) => {
        const [w, h] = [Number(ask("First: ")), Number(ask("Second: "))];
        say(`Area: ${w * h}`);
        ask();
        say(last(w, h));
      };
    expect(closing.verdicts(thenAtEof(() => "Goodbye"))).toBe("....");
    expect(closing.verdicts(thenAtEof((w, h) => `Or ${w * h * 3 + 1}`))).toBe("????");
  });
});

describe("decimals", () => {
  const price = (keys) =>
    simulated(
      one((n) => `Price: ${(n * 1.15).toFixed(2)}`),
      singles(11271.74, 6.52, 100.2),
      { ...ANSWERS, ...keys },
    );
  const local = (locale) => (n) =>
    (n * 1.15).toLocaleString(locale, { minimumFractionDigits: 2, maximumFractionDigits: 2 });

  test.each([
    ["unrounded", (n) => n * 1.15, "..."],
    ["with one place", (n) => `R$ ${(n * 1.15).toFixed(1).replace(".", ",")}`, "..."],
    ["grouped in Portuguese", local("pt-BR"), "..."],
    ["grouped in English", local("en"), "..."],
    ["one cent off", (n) => (n * 1.15 + 0.01).toFixed(2), "xxx"],
    ["with a tie rounded the other way", (n) => (n === 6.52 ? "7.49" : n * 1.15).toString(), ".?."],
    ["with no decimals", (n) => Math.floor(n * 1.15), "xx?"],
  ])("%s", (_, show, verdicts) => {
    expect(price().verdicts(one(show))).toBe(verdicts);
  });

  test("a spec may widen the tolerance, or demand the places", () => {
    const declared = (rule) => price({ answers: { price: { line: "Price: {}", ...rule } } });
    expect(declared({ tolerance: 0.02 }).verdicts(one((n) => (n * 1.15 + 0.01).toFixed(2)))).toBe(
      "...",
    );
    expect(declared({ tolerance: 0.02 }).verdicts(one((n) => (n * 1.15 + 0.04).toFixed(2)))).toBe(
      "xxx",
    );
    expect(declared({ decimals: 2 }).verdicts(one((n) => (n * 1.15).toFixed(4)))).toBe("~~~");
  });
});

describe("several values", () => {
  const both = simulated(
    two((a, b) => `Sum: ${a + b}\nProduct: ${a * b}`),
    [
      [7, 5],
      [3, 4],
      [2, 2],
      [10, 9],
    ],
    ANSWERS,
  );

  test.each([
    [
      "merged, in another order",
      (a, b) => `The product is ${a * b} and the sum is ${a + b}`,
      "....",
    ],
    [
      "in one sentence that names only the later",
      (a, b) => `That is ${a + b} and the product is ${a * b}`,
      "....",
    ],
    ["both under one name", (a, b) => `Sum: ${a + b}\nSum: ${a * b}`, "????"],
    [
      "each named after it",
      (a, b) => `There we go: ${a * b} as product and ${a + b} as sum`,
      "....",
    ],
    [
      "each named after it, swapped",
      (a, b) => `There we go: ${a + b} product and ${a * b} sum`,
      "??.?",
    ],
    [
      "with the one name on the other",
      (a, b) => `That is ${a * b} and the product is ${a + b}`,
      "??.?",
    ],
    ["bare, in order", (a, b) => `${a + b}\n${a * b}`, "...."],
    ["bare, swapped", (a, b) => `${a * b}\n${a + b}`, "??.?"],
    ["under each other's names", (a, b) => `Sum: ${a * b}\nProduct: ${a + b}`, "??.?"],
    ["with one left out", (a, b) => `Sum: ${a + b}`, "xxxx"],
  ])("%s", (_, show, verdicts) => {
    expect(both.verdicts(two(show))).toBe(verdicts);
  });

  test("a value that the scenarios make look like an echo must still be right", () => {
    const withGreater = (pick) => two((a, b) => `Greater: ${pick(a, b)}\nSum: ${a + b}`);
    const { verdicts } = simulated(
      withGreater(Math.max),
      [
        [7, 5],
        [9, 4],
        [8, 1],
      ],
      ANSWERS,
    );
    expect(verdicts(withGreater(Math.min))).toBe("???");
  });

  test("a swap's values are required although they were typed", () => {
    const swap = simulated(
      two((a, b) => `first = ${b}\nsecond = ${a}`),
      [
        [7, 5],
        [3, 4],
        [1, 8],
      ],
      ANSWERS,
    );
    expect(swap.verdicts(two((a, b) => `Now the first is ${b} and the second is ${a}`))).toBe(
      "...",
    );
    expect(swap.verdicts(two((a, b) => `first = ${a}\nsecond = ${b}`))).toBe("???");
    expect(swap.verdicts(two((_, b) => `first = ${b}\nsecond = ${b}`))).toBe("xxx");
  });
});

describe("an answer that is one of the inputs", () => {
  const greater = simulated(
    two((a, b) => `The greater is ${Math.max(a, b)}`),
    [
      [15, 8],
      [3, 9],
      [20, 4],
      [1, 7],
    ],
    ANSWERS,
  );
  const [max, min] = [Math.max, Math.min];

  test.each([
    ["after both inputs", (a, b) => `Of ${a} and ${b}, it is ${max(a, b)}`, "...."],
    ["compared rightly", (a, b) => `${max(a, b)} is greater than ${min(a, b)}`, "...."],
    ["compared wrongly", (a, b) => `${min(a, b)} is greater than ${max(a, b)}`, "????"],
    ["always the first", (a) => `It is ${a}`, ".x.x"],
    ["never chosen", (a, b) => `You typed ${a} and ${b}`, "????"],
  ])("%s", (_, show, verdicts) => {
    expect(greater.verdicts(two(show))).toBe(verdicts);
  });

  test("an echo does not cover for a wrong choice", () => {
    expect(
      greater.verdicts(
        two((a, b) => `Of ${a} and ${b}, the greater is ${a === 20 ? b : max(a, b)}`),
      ),
    ).toBe("..x.");
    expect(
      greater.verdicts(two((a, b) => `Of ${a} and ${b}, the greater is ${min(a, b)}`)),
    ).not.toContain(".");
  });
});

describe("a list", () => {
  const terms = (n) => Array.from({ length: n }, (_, index) => 4 - 3 * index);
  const reference = one((n) => `Terms: ${terms(n).join(" ")}`);
  const list = simulated(reference, singles(5, 2, 8), ANSWERS);

  test.each([
    ["one item a line", (n) => terms(n).join("\n"), "..."],
    ["in brackets", (n) => `[${terms(n).join(", ")}]`, "..."],
    ["with bare commas", (n) => terms(n).join(","), "..."],
    [
      "numbered",
      (n) =>
        terms(n)
          .map((term, at) => `${at + 1}) ${term}`)
          .join("\n"),
      "...",
    ],
    ["with arrows", (n) => `${terms(n).join(" -> ")} -> END`, "..."],
    ["with hyphens beside negative numbers", (n) => terms(n).join(" - "), "..."],
    ["with bare hyphens", (n) => terms(n).join("-"), "..."],
    ["one too long", (n) => terms(n + 1).join(" "), "xxx"],
    ["one too short", (n) => terms(n - 1).join(" "), "xxx"],
    ["backwards", (n) => terms(n).reverse().join(" "), "xxx"],
  ])("%s", (_, show, verdicts) => {
    expect(list.verdicts(one(show))).toBe(verdicts);
  });

  test("may come in any order if the spec says so", () => {
    const loose = simulated(reference, singles(5, 2, 8), {
      answers: { terms: { line: "Terms: {}", anyOrder: true } },
    });
    expect(loose.verdicts(one((n) => terms(n).reverse().join(" ")))).toBe("...");
    expect(
      loose.verdicts(
        one((n) =>
          terms(n + 1)
            .reverse()
            .join(" "),
        ),
      ),
    ).toBe("xxx");
  });

  test("may follow the list that was typed", () => {
    const sorting =
      (show) =>
      ({ ask, say }) => {
        const typed = Array.from({ length: Number(ask()) }, () => Number(ask()));
        say(
          show(
            typed,
            typed.toSorted((a, b) => a - b),
          ),
        );
      };
    const sorted = simulated(
      sorting((_, all) => `Sorted: ${all.join(" ")}`),
      [
        [3, 9, 4, 7],
        [2, 5, 8],
        [1, 42],
        [4, 6, 1, 8, 2],
      ],
      ANSWERS,
    );
    expect(
      sorted.verdicts(
        sorting((typed, all) => `Before: ${typed.join(" ")}\nAfter: ${all.join(" ")}`),
      ),
    ).toBe("....");
    expect(
      sorted.verdicts(sorting((typed, all) => `${typed.join("\n")}\nSorted:\n${all.join("\n")}`)),
    ).toBe("....");
    expect(
      sorted.verdicts(sorting((typed) => `Before: ${typed.join(" ")}\nAfter: ${typed.join(" ")}`)),
    ).toBe("x..x");
  });

  test("needs no heading, even one with a number", () => {
    const headed = simulated(
      one((n) => `The 3 terms are:\n${n} ${2 * n} ${3 * n}`),
      singles(5, 2, 8),
      ANSWERS,
    );
    expect(headed.verdicts(one((n) => `Terms of ${n}\n${n} -> ${2 * n} -> ${3 * n}`))).toBe("...");
  });

  test("may be given late, or item by item", () => {
    const reading = (each, end) => (io) =>
      end(
        io,
        Array.from({ length: Number(io.ask()) }, () => each(io, Number(io.ask()))),
      );
    const squares = simulated(
      reading(
        ({ say }, n) => say(`Square: ${n * n}`),
        () => {},
      ),
      [
        [2, 3, 4],
        [3, 5, 6, 7],
      ],
      ANSWERS,
    );
    const late = (order) =>
      reading(
        (_, n) => n * n,
        ({ say }, all) => say(order(all).join(", ")),
      );
    expect(squares.verdicts(late((all) => all))).toBe("..");
    expect(squares.verdicts(late((all) => all.reverse()))).toBe("xx");
  });
});

describe("rows", () => {
  const boxes = (show, keepsZeros = false, sizes = [12, 6, 1], gap = "\n") =>
    one((eggs) => {
      const counts = { 12: Math.floor(eggs / 12), 6: Math.floor((eggs % 12) / 6), 1: eggs % 6 };
      return sizes
        .filter((size) => keepsZeros || counts[size] > 0)
        .map((size) => show(counts[size], size))
        .join(gap);
    });
  const plain = (count, size) => `${count} boxes of ${size}`;

  test.each([
    ["inferred", ANSWERS],
    ["declared", { answers: { boxes: { line: "{} boxes of {}", omitZero: true } } }],
  ])("%s", (_, keys) => {
    const { verdicts } = simulated(boxes(plain), singles(31, 24, 9, 43), keys);
    expect(verdicts(boxes((count, size) => `Boxes of ${size}: ${count}`))).toBe("....");
    expect(verdicts(boxes((count, size) => `${size} -> ${count}`))).toBe("....");
    expect(verdicts(boxes(plain, true))).toBe("....");
    expect(verdicts(boxes(plain, true, [12, 6, 1], ", "))).toBe("....");
    const noDozens = (count, size) => `Size ${size} - ${size === 12 ? 0 : count}`;
    expect(verdicts(boxes(noDozens, true))).toMatch(/^[x?][x?]\.[x?]$/);
    expect(verdicts(boxes(plain, false, [1, 6, 12]))).toBe("?.??");
    expect(verdicts(boxes((count, size) => plain(size === 6 ? 1 : count, size), true))).toBe(
      ".x..",
    );
  });

  test("a table's counter and its input need not be repeated", () => {
    const table = (show) => one((n) => [1, 2, 3, 4, 5].map((k) => show(n, k)).join("\n"));
    const { verdicts } = simulated(
      table((n, k) => `${n} x ${k} = ${n * k}`),
      singles(7, 3, 1),
      ANSWERS,
    );
    expect(verdicts(table((n, k) => `${k} * ${n} is ${n * k}`))).toBe("...");
    expect(verdicts(table((n, k) => `${n} x ${k + 1} = ${n * k}`))).not.toContain(".");
    expect(verdicts(table((n, k) => n * k))).toBe("...");
    expect(verdicts(table((n, k) => `${n} x ${k} = ${n + k}`))).toBe("xxx");
  });
});

describe("values that are not decimal numbers", () => {
  test("hexadecimal", () => {
    const { verdicts } = simulated(
      one((n) => `Hex: ${n.toString(16)}`),
      singles(171, 205, 64, 31),
      ANSWERS,
    );
    expect(verdicts(one((n) => `0x${n.toString(16).toUpperCase()}`))).toBe("....");
    expect(verdicts(one((n) => `Hex: ${n.toString(16).replace("b", "c").replace("f", "e")}`))).toBe(
      "x..x",
    );
  });

  test("a word made from the input, in which every letter counts", () => {
    const reversed = (text) => [...text].reverse().join("");
    const { verdicts } = simulated(
      word((text) => `Reversed: ${reversed(text)}`),
      singles("window", "lantern", "sunshine"),
      ANSWERS,
    );
    expect(verdicts(word((text) => `${text} backwards is ${reversed(text)}`))).toBe("...");
    expect(verdicts(word((text) => `Reversed: ${reversed(text).slice(0, -1)}`))).toBe("xxx");
  });

  test("a change of case", () => {
    const { verdicts } = simulated(
      word((text) => `Upper: ${text.toUpperCase()}`),
      singles("window", "Lantern"),
      ANSWERS,
    );
    expect(verdicts(word((text) => `${text} becomes ${text.toUpperCase()}`))).toBe("..");
    expect(verdicts(word((text) => `Upper: ${text}`))).toBe("xx");
  });

  test("a number in words", () => {
    const weeks = (first) => one((days) => (days === 7 ? `${first} week` : `${days / 7} weeks`));
    const { verdicts } = simulated(weeks("one"), singles(7, 21, 35), ANSWERS);
    expect(verdicts(weeks("1"))).toBe("...");
    expect(verdicts(weeks("just one"))).not.toContain("x");
    expect(verdicts(weeks("two"))).toMatch(/^[x?]\.\.$/);
  });

  test("a drawing", () => {
    const stairs = (row, title = "") =>
      one((n) => title + Array.from({ length: n }, (_, at) => row(at + 1, n)).join("\n"));
    const right = (width, n) => " ".repeat(n - width) + "*".repeat(width);
    const { verdicts } = simulated(stairs(right), singles(3, 5), ANSWERS);
    expect(verdicts(stairs(right, "Here it is\n"))).toBe("..");
    expect(verdicts(stairs((width) => "*".repeat(width)))).toBe("xx");
    expect(verdicts(stairs((width, n) => right(Math.min(width, 4), n)))).toBe(".x");
  });
});

describe("statistics of a typed list", () => {
  const stats =
    (show) =>
    ({ ask, say }) => {
      const typed = Array.from({ length: Number(ask()) }, () => Number(ask()));
      say(show(Math.min(...typed), Math.max(...typed), typed));
    };
  const { verdicts } = simulated(
    stats((min, max) => `Minimum: ${min}\nMaximum: ${max}`),
    [
      [3, 5, 9, 7],
      [3, -2, -7, -4],
      [2, 10, 55],
    ],
    ANSWERS,
  );

  test("values under each other's names, in other words, do not pass", () => {
    expect(verdicts(stats((min, max) => `The smallest is ${min} and the largest is ${max}`))).toBe(
      "...",
    );
    expect(verdicts(stats((min, max) => `The largest is ${min} and the smallest is ${max}`))).toBe(
      "???",
    );
  });

  test("the echoed list does not stand in for an answer", () => {
    expect(
      verdicts(
        stats(
          (min, _, typed) => `You typed [${typed.join(", ")}]\nmin = ${min} max = ${typed.at(-1)}`,
        ),
      ),
    ).toBe("xx.");
  });
});

test("a table keeps its shape, and may follow the one that was typed", () => {
  const table =
    (show) =>
    ({ ask, say }) => {
      const rows = Array.from({ length: Number(ask()) }, () => ask().split(" "));
      say(
        show(
          rows,
          rows[0].map((_, at) => rows.map((row) => row[at])),
        )
          .map((row) => row.join(" "))
          .join("\n"),
      );
    };
  const { verdicts } = simulated(
    table((_, turned) => turned),
    [
      [2, "1 2 3", "4 5 6"],
      [2, "7 9 8", "3 2 5"],
    ],
    ANSWERS,
  );
  expect(verdicts(table((rows, turned) => [...rows, ["becomes"], ...turned]))).toBe("..");
  expect(verdicts(table((_, turned) => [turned.flat().slice(0, 3), turned.flat().slice(3)]))).toBe(
    "??",
  );
});

test("in a text made from the input, case, spaces and punctuation count", () => {
  const shifted = (text) =>
    text.replace(/[a-y]/gi, (letter) => String.fromCharCode(letter.charCodeAt(0) + 1));
  const { verdicts } = simulated(
    word((text) => `Secret: ${shifted(text)}`),
    singles("Hello World", "stop now!", "abc"),
    ANSWERS,
  );
  expect(verdicts(word((text) => `${text} -> ${shifted(text)}`))).toBe("...");
  expect(verdicts(word((text) => shifted(text).toLowerCase()))).toBe("x..");
  expect(verdicts(word((text) => shifted(text).replace("!", "")))).toBe(".?.");
});

test("letters that head the rows of a count are values", () => {
  const counting = (show) =>
    word((text) =>
      [...new Set(text)]
        .sort()
        .map((letter) => show(letter, text.split(letter).length - 1))
        .join("\n"),
    );
  const { verdicts } = simulated(
    counting((letter, count) => `${letter}: ${count}`),
    singles("banana", "level", "moon"),
    ANSWERS,
  );
  expect(
    verdicts(
      counting((letter, count) => `'${letter}' appears ${count} time${count > 1 ? "s" : ""}`),
    ),
  ).toBe("...");
  expect(
    verdicts(
      counting((letter, count) => `${String.fromCharCode(letter.charCodeAt(0) + 1)}: ${count}`),
    ),
  ).toBe("xxx");
});

test("named lists are found by their names, even after all the values together", () => {
  const split =
    (lead) =>
    ({ ask, say }) => {
      const typed = [ask(), ask(), ask(), ask()].map(Number).sort((a, b) => a - b);
      const [even, odd] = [0, 1].map(
        (rest) => `[${typed.filter((n) => n % 2 === rest).join(", ")}]`,
      );
      say(`${lead(even, odd)}Even: ${even}\nOdd: ${odd}`);
    };
  const { verdicts } = simulated(
    split(() => ""),
    [
      [8, 3, 12, 7],
      [10, 11, 12, 13],
      [5, 9, 1, 4],
    ],
    ANSWERS,
  );
  expect(verdicts(split((even, odd) => `All of them: [${even}, ${odd}]\n`))).toBe("...");
});

test("a program may say how many values it has read", () => {
  const adding = countingAndSumming;
  const { verdicts } = simulated(
    adding((_, sum) => `Sum: ${sum}`),
    [
      [40, 0],
      [10, 20, 0],
      [9, 8, 7, 0],
    ],
    ANSWERS,
  );
  expect(verdicts(adding((count, sum) => `You typed ${count} and the sum is ${sum}`))).toBe("...");
});

test("a word that is picked out of a typed phrase is required", () => {
  const naming = (show) => word((text) => show(text.split(" ")[0], text.split(" ").at(-1)));
  const names = singles("Fulano de Tal", "Sicrana Beltrana", "Zutano Mengano Perengano Citano");
  const { verdicts } = simulated(
    naming((first, last) => `First: ${first}\nLast: ${last}`),
    names,
    ANSWERS,
  );
  expect(verdicts(naming((first, last) => `The first is ${first} and the last is ${last}`))).toBe(
    "...",
  );
  expect(verdicts(naming((_, last) => `Last: ${last}`))).toBe("xxx");
});

test("an empty list is an answer too, and each value may be named before or after it", () => {
  const parity = (rest) =>
    two((a, b) => `Even: [${[a, b].filter((n) => n % 2 === rest).join(", ")}]`);
  expect(
    simulated(
      parity(0),
      [
        [2, 4],
        [1, 3],
        [8, 5],
      ],
      ANSWERS,
    ).verdicts(parity(1)),
  ).not.toContain(".");
  const clock = (show) => one((t) => show(t, Math.floor(t / 60), t % 60));
  const { verdicts } = simulated(
    clock((_, m, s) => `${m} minutes, ${s} seconds`),
    singles(125, 245, 3599),
    ANSWERS,
  );
  expect(verdicts(clock((t, m, s) => `${t} seconds is ${m}m ${s}s`))).toBe("...");
  expect(verdicts(clock((_, m, s) => `Min: ${m} Seconds: ${s}`))).toBe("...");
});
