import { describe, expect, test } from "vitest";
import { showing, simulated, singles } from "../../../test/simulate.ts";

const ANSWERS = { view: "answers" };

describe("an answer that denies what its rival lists", () => {
  const NUMBERS = [["9271"], ["8812"], ["4545"], ["306"], ["77133"]];
  const twice = (show) =>
    showing((digits) => show([...new Set(digits)].filter((one) => digits.split(one).length > 2)));
  const reference = twice((all) => (all.length ? `Doubles: ${all.join(" ")}` : "No doubles"));
  const { verdicts } = simulated(reference, NUMBERS, ANSWERS);

  test.each([
    ["an empty list", (all) => `Doubles: ${all.join(" ")}`, "....."],
    ["empty brackets", (all) => `Doubles: [${all.join(", ")}]`, "....."],
    ["nothing", (all) => (all.length ? `Doubles: ${all.join(" ")}` : ""), "?..?."],
    ["a zero", (all) => `Doubles: ${all.join(" ") || 0}`, "?..?."],
    ["a wrong item", (all) => `Doubles: ${all.join(" ") || 5}`, "x..x."],
    ["a list that is always empty", () => "Doubles:", "?xx?x"],
  ])("may be given as %s", (_, show, expected) => expect(verdicts(twice(show))).toBe(expected));
});

test("a number in place of every name is a doubt", () => {
  const MONTHS = { 10: "October", 11: "November", 12: "December" };
  const due = (show) => showing((days) => show(10 + Math.floor(days / 31), days * 3));
  const reference = due((month, cost) => `Cost: ${cost}\nDue in ${MONTHS[month]}`);
  const { verdicts } = simulated(reference, [[5], [40], [70], [20]], ANSWERS);
  expect(verdicts(due((month, cost) => `Cost: ${cost}\nMonth: ${month}`))).toBe("????");
  expect(verdicts(due((_, cost) => `Cost: ${cost}`))).toBe("xxxx");
});

test("a count is not taken for a repeat of the input that it happens to equal", () => {
  const poll =
    (row) =>
    ({ ask, say }) => {
      const votes = Array.from({ length: Number(ask("Voters: ")) }, () => Number(ask("Vote: ")));
      for (const one of [1, 2, 3]) say(row(one, votes.filter((vote) => vote === one).length));
    };
  const { verdicts } = simulated(
    poll((one, votes) => `Option ${one} got ${votes} votes`),
    [
      [3, 2, 3, 1],
      [4, 1, 1, 1, 2],
      [5, 3, 3, 2, 2, 2],
      [2, 3, 3],
    ],
    ANSWERS,
  );
  expect(verdicts(poll((one, votes) => `Votes for option ${one}: ${votes}`))).toBe("....");
});

test("the reference's own line is right, however its values were cut", () => {
  const sizes =
    (closing) =>
    ({ ask, say }) => {
      for (const text of [ask("First: "), ask("Second: ")])
        say(`Length of "${text}": ${text.length} letters`);
      say(closing);
    };
  const texts = [
    ["red car 2020", "red! car 2020!"],
    ["cat", "horse"],
    ["sun", "soldier"],
  ];
  expect(simulated(sizes(""), texts, ANSWERS).verdicts(sizes("Bye"))).toBe("...");
});

test("names may follow their values, though only the first is known", () => {
  const energy = (show) => showing((grams) => show(grams * 9, grams * 4));
  const reference = energy((fat, starch) => `From fat: ${fat}\nFrom carbohydrates: ${starch}`);
  const { verdicts } = simulated(reference, [[65], [20], [31]], ANSWERS);
  const sentence = (fat, starch) =>
    `You get ${fat} calories of fat and ${starch} calories of carbs`;
  expect(verdicts(energy(sentence))).toBe("...");
  expect(verdicts(energy((fat, starch) => sentence(starch, fat)))).toBe("???");
});

test("a word may be misspelt or plural where the input could not have made it", () => {
  const verdict = (words) => showing((reply) => words["xyz".indexOf(reply)]);
  const { verdicts } = simulated(
    verdict(["Possessed", "igual", "Innocent"]),
    [["x"], ["y"], ["z"]],
    ANSWERS,
  );
  expect(verdicts(verdict(["Posessed", "iguais", "innocent"]))).toBe("...");
});

describe("a time", () => {
  const clock = (show) => showing((total) => show(Math.floor(total / 60), total % 60));
  const TOTALS = [[150], [437], [1275], [68]];

  test("has each value named by the unit after it", () => {
    const sentence = (m, s) => `That takes ${m} minutes and ${s} seconds`;
    const { verdicts } = simulated(clock(sentence), TOTALS, ANSWERS);
    expect(verdicts(clock((m, s) => `Minutes: ${m}\nSeconds: ${s}`))).toBe("....");
    const echoing = clock((m, s) => `${m * 60 + s} seconds make\n${m} minutes\n${s} seconds`);
    expect(verdicts(echoing)).toBe("....");
    expect(verdicts(clock((m, s) => `Minutes: ${s}\nSeconds: ${m}`))).toBe("????");
  });

  test("in minutes and seconds is a doubt where the reference has decimals", () => {
    const reference = clock((m, s) => `Minutes: ${(m + s / 60).toFixed(2)}`);
    const { verdicts } = simulated(reference, TOTALS, ANSWERS);
    expect(verdicts(clock((m, s) => `${m} min ${s} s`))).toBe("????");
    expect(verdicts(clock((m, s) => `${m + 1} min ${s} s`))).toBe("xxxx");
  });
});

test("a rival's words in another order may mean the opposite", () => {
  const race = (words) => showing((lead) => words[Number(lead > 5)]);
  const reference = race([
    "The hare is not faster than the fox",
    "The hare is faster than the fox",
  ]);
  const { verdicts } = simulated(reference, [[2], [9], [4], [7]], ANSWERS);
  expect(verdicts(race(["Fox faster than hare", "Hare faster than fox"]))).toBe("?.?.");
  expect(verdicts(race(["Hare faster than fox", "Hare faster than fox"]))).toBe("x.x.");
});

test("a value that every run shows in the answer's place is a doubt, and a rare one fails", () => {
  const triple = (more) => showing((n) => `${more(n)}Triple: ${n * 3}`);
  const { verdicts } = simulated(
    triple(() => ""),
    [[4], [9], [15], [22]],
    ANSWERS,
  );
  expect(verdicts(triple((n) => `Triple: ${n * 2}\n`))).toBe("????");
  expect(verdicts(triple((n) => (n > 20 ? `Triple: ${n * 2}\n` : "")))).toBe("...x");
});

describe("rows that end in a word or a letter", () => {
  const SCORES = [["40 55 70 58"], ["98 83 72 61 35"], ["50 60 70 80 90"], ["64"], ["77 20 77"]];
  const rows = (label, lead = "Pupil") =>
    showing((line) =>
      line
        .split(" ")
        .map((score, at) => `${lead} ${at} scored ${score * 2} and gets ${label(Number(score))}`)
        .join("\n"),
    );

  test.each([
    ["letter", (cut) => (score) => "FDCBA"[Math.floor((score - cut) / 20)]],
    [
      "word",
      (cut) => (score) => (score - cut > 70 ? "gold" : score - cut > 36 ? "silver" : "nothing"),
    ],
  ])("must each have the right %s", (_, labelFor) => {
    const { verdicts } = simulated(rows(labelFor(0)), SCORES, ANSWERS);
    expect(verdicts(rows(labelFor(0), "Student"))).toBe(".....");
    expect(verdicts(rows(labelFor(15), "Student"))).toMatch(/^[x?]{3}.[x?]$/);
  });
});

test("what the grader misreads in the reference's own output costs a program nothing", () => {
  const cipher = (label, step = 1) =>
    showing(
      (text) =>
        label + text.replace(/[a-y]/g, (one) => String.fromCharCode(one.charCodeAt(0) + step)),
    );
  const texts = [["room 42 is open!"], ["go ahead now"], ["meet me at dawn"], ["hello there"]];
  const { verdicts } = simulated(cipher("Coded: "), texts, ANSWERS);
  expect(verdicts(cipher(""))).toBe("....");
  expect(verdicts(cipher("", 2))).toMatch(/^[x?]xxx$/);
});

test.each([
  ["a letter", [["N"], ["S"], ["X"], ["Q"]], { N: "North", S: "South" }],
  [
    "a square",
    [["a1"], ["d5"], ["h8"], ["c2"]],
    { a1: "Black", h8: "Black", d5: "White", c2: "White" },
  ],
])("%s that the reference repeats beside its category is not required", (_, inputs, names) => {
  const reference = showing((typed) => (names[typed] ? `${typed} - ${names[typed]}` : "Unknown"));
  const { verdicts } = simulated(reference, inputs, ANSWERS);
  expect(verdicts(showing((typed) => names[typed] ?? "Unknown"))).toBe("....");
});

test("a refusal in other words is a doubt, though it is the only answer", () => {
  const asking =
    (refusal) =>
    ({ ask, say }) => {
      while (Number(ask("Mark: ")) > 10) say(refusal);
    };
  const { verdicts } = simulated(asking("Invalid mark."), [[15, 8], [11, 12, 3], [7]], ANSWERS);
  expect(verdicts(asking("Too big!"))).toBe("??.");
  expect(verdicts(asking(""))).toMatch(/^xx/);
});

test("a constant of three digits is a doubt", () => {
  const circle = (pi) => showing((radius) => `Area: ${(pi * radius * radius).toFixed(2)}`);
  const { verdicts } = simulated(circle(Math.PI), [[5], [12], [30]], ANSWERS);
  expect([verdicts(circle(3.14)), verdicts(circle(3.1))]).toEqual(["???", "xxx"]);
});

describe("the largest and the smallest", () => {
  const ends = (show) =>
    showing((line) => show(Math.max(...line.split(" ")), Math.min(...line.split(" "))));
  const both = (most, least) => `The largest is ${most}\nThe smallest is ${least}`;
  const { verdicts } = simulated(
    ends(both),
    [["7 7 7"], ["3 9 5"], ["8 2 4"], ["6 1 12"]],
    ANSWERS,
  );

  test("may be given by one value where they are equal", () => {
    const once = (most, least) =>
      most > least ? both(most, least) : `Largest and smallest: ${most}`;
    expect(verdicts(ends(once))).toBe("....");
  });

  test("may not both be called the largest", () => {
    expect(
      verdicts(ends((most, least) => `The largest is ${most}\nThe largest is ${least}`)),
    ).not.toContain(".");
  });
});

test("a.m. and AM are one word", () => {
  const hour = (words) => showing((h) => `It is ${h % 12} ${words[Number(h >= 12)]}`);
  const { verdicts } = simulated(hour(["a.m.", "p.m."]), [[9], [15], [4], [22]], ANSWERS);
  expect(verdicts(hour(["AM", "PM"]))).toBe("....");
  expect(verdicts(hour(["PM", "AM"]))).not.toContain(".");
});

test("a row of a table must be true as arithmetic", () => {
  const table = (first) =>
    showing((n) => [2, 3, 4].map((row) => `${first(n, row)} x ${row} = ${n * row}`).join("\n"));
  const { verdicts } = simulated(
    table((n) => n),
    [[7], [9], [12]],
    ANSWERS,
  );
  expect(verdicts(table((n, row) => (row === 3 && n > 10 ? 4 : n)))).toBe("..?");
});

test("a part of the input may be listed again before the answer, under the same label", () => {
  const ages = (show) => showing((line) => show(line.split(" ").filter((_, at) => at % 2 === 0)));
  const reversed = (all) => `Ages: ${all.toReversed().join(", ")}`;
  const people = [["25 170 41 162 33 181"], ["19 158 57 169 30 175"], ["8 120 64 166 12 140"]];
  const { verdicts } = simulated(ages(reversed), people, ANSWERS);
  expect(verdicts(ages((all) => `Ages: ${all.join(", ")}\n${reversed(all)}`))).toBe("...");
  expect(verdicts(ages((all) => `Ages: ${all.join(", ")}`))).toBe("xxx");
});

test("rows that are always printed may be named by other bounds, which is a doubt", () => {
  const bands = (starts) =>
    showing((line) =>
      [25, 50, 75]
        .map(
          (end, at) =>
            `${starts[at]} to ${end}: ${line.split(" ").filter((n) => n <= end && n > end - 25).length * 100} cases`,
        )
        .join("\n"),
    );
  const { verdicts } = simulated(
    bands([1, 26, 51]),
    [["10 30 35"], ["60 70 3"], ["44 74 75"]],
    ANSWERS,
  );
  expect(verdicts(bands([0, 25, 50]))).toBe("???");
});

test("the punctuation of a name with its initial counts", () => {
  const cited = (show) => showing((name) => show(name.split(" ")[1], name[0]));
  const names = [["Lloyd Stone"], ["Ann Baker"], ["Joe Miller"]];
  const { verdicts } = simulated(
    cited((last, first) => `${last}, ${first}.`),
    names,
    ANSWERS,
  );
  expect(verdicts(cited((last, first) => `Cite as ${last}, ${first}.`))).toBe("...");
  expect(verdicts(cited((last, first) => `${last} ${first}.`))).toBe("???");
  expect(verdicts(cited((last, first) => `${last}, ${first}`))).toBe("???");
});

test("a row of a table is no repeat of two inputs that it happens to hold", () => {
  const tables =
    (sign) =>
    ({ ask, say }) => {
      for (let n = Number(ask("Table: ")); n > 0; n = Number(ask("Table: ")))
        for (const row of [1, 2, 3, 4]) say(`${n} ${sign} ${row} = ${n * row}`);
    };
  const { verdicts } = simulated(
    tables("x"),
    [
      [3, 9, -5],
      [7, -1],
      [12, 5, -2],
    ],
    ANSWERS,
  );
  expect(verdicts(tables("*"))).toBe("...");
});

test("all the rows may share a line, even where a count equals its row's name", () => {
  const notes = (show) =>
    showing((n) =>
      show([
        [100, Math.floor(n / 100)],
        [10, Math.floor(n / 10) % 10],
        [1, n % 10],
      ]),
    );
  const reference = notes((rows) =>
    rows.map(([size, count]) => (count ? `${count} notes of ${size}` : "")).join("\n"),
  );
  const { verdicts } = simulated(reference, [[231], [47], [508], [362]], ANSWERS);
  expect(
    verdicts(
      notes((rows) => rows.map(([size, count]) => `notes of ${size} = ${count}`).join(", ")),
    ),
  ).toBe("....");
});

test("asking again without a word, and spelling out a reply, are doubts", () => {
  const choosing =
    (again, show) =>
    ({ ask, say }) => {
      let side = ask("Side [L/R]: ");
      while (!"LR".includes(side)) side = ask(`${again}Side [L/R]: `);
      say(show(side));
    };
  const noted = (side) => `Side ${side} noted.`;
  const { verdicts } = simulated(
    choosing("Invalid reply. ", noted),
    [["L"], ["X", "R"], ["R"], ["Q", "Z", "L"]],
    ANSWERS,
  );
  expect(verdicts(choosing("", noted))).toBe(".?.?");
  expect(
    verdicts(choosing("Invalid reply. ", (side) => `Going ${side === "L" ? "left" : "right"}`)),
  ).toBe("????");
});

test("a list that equals the input is still the answer", () => {
  const falling = (label) =>
    showing(
      (line) =>
        `${label}${line
          .split(" ")
          .sort((a, b) => b - a)
          .join(", ")}\n5 and 3 are numbers`,
    );
  const { verdicts } = simulated(
    falling("Falling: "),
    [["5 5 3"], ["2 8 4"], ["1 9 7 6"]],
    ANSWERS,
  );
  expect(verdicts(falling("In order: "))).toBe("...");
});

test("the times table of zero is not hexadecimal, on either side", () => {
  const table = (times) =>
    showing((n) => [1, 2, 3].map((row) => `${n}${times}${row} = ${n * row}`).join("\n"));
  const judge = (reference, program) =>
    simulated(table(reference), singles(7, 0, 12), ANSWERS).verdicts(table(program));
  expect(judge(" x ", "X")).toBe("...");
  expect(judge("x", " * ")).toBe("...");
});

describe("a list of factors", () => {
  const FACTORS = { 12: [2, 2, 3], 13: [13], 60: [2, 2, 3, 5], 49: [7, 7], 210: [2, 3, 5, 7] };
  const factoring = (separator, more = []) =>
    showing((n) => [...more, ...FACTORS[n]].join(separator));
  const SEPARATORS = [", ", " x ", "*", "\n"];

  test("with a star between its items is no drawing", () => {
    const { verdicts } = simulated(factoring("*"), singles(...Object.keys(FACTORS)), ANSWERS);
    expect(verdicts(factoring(", "))).not.toContain("x");
    expect(verdicts(factoring("*", [1]))).not.toBe(".....");
  });

  test.each([", ", "\n"])("joined by %j may be joined otherwise, but not start with 1", (own) => {
    const { verdicts } = simulated(factoring(own), singles(...Object.keys(FACTORS)), ANSWERS);
    for (const separator of SEPARATORS) {
      expect(verdicts(factoring(separator)), separator).toBe(".....");
      expect(verdicts(factoring(separator, [1])), separator).not.toBe(".....");
    }
  });
});

test("a discount with a minus goes to review, and a lone result with one fails", () => {
  const bill = (sign) =>
    showing((n) => `Subtotal: ${n * 3}\nDiscount: ${sign}${n / 2}\nTotal: ${n * 2.5}`);
  const inputs = singles(10, 14, 50);
  expect(simulated(bill(""), inputs, ANSWERS).verdicts(bill("-"))).toBe("???");
  const half = (sign) => showing((n) => `Half: ${sign}${n / 2}`);
  expect(simulated(half(""), inputs, ANSWERS).verdicts(half("-"))).toBe("xxx");
});

test("a typed phrase is only repeated, even if it has words of the reference's sentence", () => {
  const counting = (show) =>
    showing((text) => show(text.match(/[aeiou]/g).length, text.split(" ").length, text));
  const { verdicts } = simulated(
    counting((vowels, words, text) => `There are ${vowels} vowels and ${words} words in ${text}`),
    singles("banana split", "apple", "cats are in hats today", "there we go"),
    ANSWERS,
  );
  expect(verdicts(counting((vowels, words) => `Words: ${words}\nVowels: ${vowels}`))).toBe("....");
  expect(verdicts(counting((vowels, words) => `Words: ${vowels}\nVowels: ${words}`))).toBe("????");
});
