import { describe, expect, test } from "vitest";
import { listing, simulated } from "../../../test/simulate.ts";

const ANSWERS = { view: "answers" };
const LISTS = [
  [72, 45, 88, 61],
  [57, 30, 95],
  [64, 81, 12, 49, 77],
  [70, 15],
].map((list) => [list.length, ...list]);
const sum = (list) => list.reduce((a, b) => a + b, 0);

/**
 * Each layout is tried as the reference, against every layout. A right program must pass, and each
 * mistake must lose points.
 */
function judgesEveryPair(results, layouts, mistakes) {
  const program = (layout, change = (...same) => same) =>
    listing((typed) => layout(...change(...results(typed))));
  test.each(Object.keys(layouts))("with the reference as %s", (name) => {
    const { verdicts } = simulated(program(layouts[name]), LISTS, ANSWERS);
    for (const [other, layout] of Object.entries(layouts)) {
      expect(verdicts(program(layout)), other).toBe("....");
      for (const [mistake, change] of Object.entries(mistakes))
        expect(verdicts(program(layout, change)), `${other}, ${mistake}`).toMatch(/[x?]/);
    }
  });
}

describe("two lists", () => {
  judgesEveryPair(
    (typed) => [typed.filter((n) => n % 2 === 0), typed.filter((n) => n % 2 === 1)],
    {
      "labelled lines": (even, odd) => `Even: ${even.join(" ")}\nOdd: ${odd.join(" ")}`,
      "rows under headings": (even, odd) => `Even:\n${even.join(" ")}\nOdd:\n${odd.join(" ")}`,
      "columns, the odd ones first": (even, odd) => ["Odd:", ...odd, "Even:", ...even].join("\n"),
      "indexed items": (even, odd) =>
        [...even.map((n, i) => `even[${i}] = ${n}`), ...odd.map((n, i) => `odd[${i}] = ${n}`)].join(
          "\n",
        ),
    },
    {
      swapped: (even, odd) => [odd, even],
      "one item in the other list": (even, [first, ...odd]) => [[...even, first], odd],
    },
  );
});

describe("the count and the sum of two kinds", () => {
  judgesEveryPair(
    (typed) =>
      [typed.filter((n) => n < 60), typed.filter((n) => n >= 60)].flatMap((own) => [
        own.length,
        sum(own),
      ]),
    {
      "four lines": (a, b, c, d) =>
        `Count of low: ${a}\nSum of low: ${b}\nCount of high: ${c}\nSum of high: ${d}`,
      sentences: (a, b, c, d) =>
        `There are ${a} low marks, whose sum is ${b}.\nThere are ${c} high marks, whose sum is ${d}.`,
      sections: (a, b, c, d) =>
        `== High ==\nCount: ${c}\nSum: ${d}\n== Low ==\nCount: ${a}\nSum: ${b}`,
    },
    {
      "the kinds swapped": (a, b, c, d) => [c, d, a, b],
      "the sums swapped": (a, b, c, d) => [a, d, c, b],
      "each count swapped with its sum": (a, b, c, d) => [b, a, d, c],
    },
  );
});

describe("two values with their positions", () => {
  judgesEveryPair(
    (typed) => [Math.max(...typed), Math.min(...typed)].flatMap((n) => [n, typed.indexOf(n) + 1]),
    {
      "four lines": (a, p, b, q) => `Largest: ${a}\nPosition: ${p}\nSmallest: ${b}\nPosition: ${q}`,
      sentences: (a, p, b, q) =>
        `The smallest is ${b}, at position ${q}.\nThe largest is ${a}, at position ${p}.`,
      "a table": (a, p, b, q) =>
        `          Mark  Position\nLargest  ${a}  ${p}\nSmallest  ${b}  ${q}`,
    },
    { "the positions swapped": (a, p, b, q) => [a, q, b, p] },
  );
});

describe("a table", () => {
  const rows = (show) => (list) => list.map((row) => show(...row)).join("\n");
  judgesEveryPair(
    (typed) => [typed.map((n) => [n, n * n, 3 * n + 1])],
    {
      "titled columns": (list) => `Input Square Fee\n${rows((...row) => row.join("  "))(list)}`,
      "other columns in a frame": (list) =>
        `+-----+--------+\n| fee | square |\n+-----+--------+\n${rows((_, a, b) => `| ${b} | ${a} |`)(list)}`,
      sentences: rows((n, a, b) => `For ${n} the fee is ${b} and the square is ${a}`),
    },
    {
      "the columns swapped": (list) => [list.map(([n, a, b]) => [n, b, a])],
      "the last row missing": (list) => [list.slice(0, -1)],
    },
  );
});

describe("rows that differ in a word", () => {
  const rows = (show) => (list) => list.map(([n, word], i) => show(i, n, word)).join("\n");
  const marked = (typed) => [typed.map((n) => [n, n < 60 ? "failed" : "passed"])];
  const layouts = {
    "numbered from 1": rows((i, n, word) => `Student ${i + 1} scored ${n} and ${word}`),
    "numbered from 0": rows((i, n, word) => `Student ${i}: ${n} - ${word}`),
    "not numbered": rows((_, n, word) => `${n}: ${word}`),
  };
  judgesEveryPair(marked, layouts, {
    "every row passed": (list) => [list.map(([n]) => [n, "passed"])],
  });

  const printing = (show) => listing((typed) => show(...marked(typed)));
  const onlyWords = rows((_, __, word) => word);

  test("go to review in unknown words, or without the typed values", () => {
    const renamed = rows((_, __, word) => (word === "passed" ? "approved" : "rejected"));
    expect(simulated(printing(onlyWords), LISTS, ANSWERS).verdicts(printing(renamed))).toBe("????");
    const { verdicts } = simulated(printing(layouts["not numbered"]), LISTS, ANSWERS);
    expect(verdicts(printing(rows((i, _, word) => `Student ${i + 1} ${word}`)))).toBe("????");
  });

  test("may not be followed by more of those words", () => {
    const { verdicts } = simulated(printing(onlyWords), LISTS, ANSWERS);
    const more = (list) => onlyWords(list) + (list.length === 3 ? "\npassed, passed" : "");
    expect(verdicts(printing(more))).toBe(".x..");
  });
});

test("a list under another heading is no part of the answer", () => {
  const indexed = (list) => list.map((n, i) => `v[${i}] = ${n}`).join("\n");
  const sorted = (typed) => typed.toSorted((a, b) => a - b);
  const { verdicts } = simulated(
    listing((typed) => sorted(typed).join(" < ")),
    LISTS,
    ANSWERS,
  );
  const both = (change) =>
    listing((typed) => `Typed\n${indexed(typed)}\nSorted\n${indexed(change(typed))}`);
  expect(verdicts(both(sorted))).toBe("....");
  expect(verdicts(both((typed) => sorted(typed).slice(0, -1)))).toBe("xxxx");
});

describe("a list before and after it is sorted", () => {
  const sorted = (typed) => typed.toSorted((a, b) => a - b);
  const showingBoth = (lines) => listing((typed) => lines(typed, sorted(typed)).flat().join("\n"));
  const { verdicts } = simulated(
    showingBoth((typed, all) => ["Original:", typed, "Sorted:", all]),
    LISTS,
    ANSWERS,
  );

  test("may have no headings, and indexes that equal some items", () => {
    const indexed = (list) => list.map((n, i) => `v[${i}] = ${n}`);
    expect(verdicts(showingBoth((typed, all) => [indexed(typed), "", indexed(all)]))).toBe("....");
    const small = simulated(
      showingBoth((typed, all) => ["Original:", typed, "Sorted:", all]),
      [
        [4, 3, 8, 5, 12],
        [3, 7, 2, 9],
        [2, 6, 1],
      ],
      ANSWERS,
    );
    expect(small.verdicts(showingBoth((typed, all) => [indexed(typed), "", indexed(all)]))).toBe(
      "...",
    );
  });

  test("may not trade its headings, or be sorted under both", () => {
    expect(verdicts(showingBoth((typed, all) => ["Original:", all, "Sorted:", typed]))).toBe(
      "????",
    );
    expect(verdicts(showingBoth((_, all) => ["Original:", all, "Sorted:", all]))).toBe("????");
  });
});

test("a heading with as many words as the list has items gives no columns", () => {
  const ranking = (end) =>
    listing((typed) => `In rising order\n${typed.toSorted().join(" ")}${end}`);
  const { verdicts } = simulated(
    ranking(""),
    [
      [3, 5, 2, 8],
      [3, 9, 4, 1],
      [3, 6, 7, 3],
    ],
    ANSWERS,
  );
  expect(verdicts(ranking(" 0"))).toBe("xxx");
});

test("rows are about their numbers, if they show no typed value", () => {
  const rows = (first) =>
    listing(({ length }) =>
      Array.from({ length }, (_, i) => `${i + first} is ${i % 2 ? "even" : "odd"}`).join("\n"),
    );
  expect(simulated(rows(1), LISTS, ANSWERS).verdicts(rows(0))).not.toContain(".");
});

test("the items at even positions are results, though they are typed at a regular step", () => {
  const rows = (item) =>
    listing((typed) =>
      typed.flatMap((n, i) => (i % 2 ? [] : `Position ${i}: ${item(n, i)}`)).join("\n"),
    );
  expect(
    simulated(
      rows((n) => n),
      LISTS,
      ANSWERS,
    ).verdicts(rows((_, i) => i)),
  ).not.toContain(".");
});

test("a list beside a table is not read as one of its rows", () => {
  const high = (typed) => typed.filter((n) => n > 40);
  const table = (typed) => typed.map((n, i) => `${i + 1}  ${n}  ${n * n}`).join("\n");
  const reference = (typed) =>
    `High:\n${high(typed).join(" ")}\nDay  Mark  Square\n${table(typed)}`;
  const { verdicts } = simulated(listing(reference), LISTS, ANSWERS);
  const own = (pick) => (typed) =>
    [...typed.map((n) => `${n} has the square ${n * n}`), "High", ...pick(typed)].join("\n");
  expect(verdicts(listing(own(high)))).toBe("....");
  expect(verdicts(listing(own((typed) => high(typed).slice(1))))).not.toContain(".");
});
