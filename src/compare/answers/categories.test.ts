import { describe, expect, test } from "vitest";
import { simulated, singles } from "../../../test/simulate.ts";

const ANSWERS = { view: "answers" };
const one =
  (show) =>
  ({ ask, say }) =>
    say(show(Number(ask("Number: "))));

describe("a value and its category", () => {
  const celsius = (f) => (f - 32) / 1.8;
  const weather = (names, { limit = 25, value = (c) => `Celsius: ${c.toFixed(1)}\n` } = {}) =>
    one((f) => value(celsius(f)) + names[celsius(f) < 10 ? 0 : celsius(f) < limit ? 1 : 2]);
  const NAMES = ["Cold", "Mild", "Scorching"];
  const INPUTS = singles(33, 45, 60, 74, 80, 99);
  const { verdicts, reason, grade } = simulated(weather(NAMES), INPUTS, ANSWERS);

  test.each([
    ["in sentences", weather(["It is cold today", "A mild day", "Really scorching"]), "......"],
    ["misspelt", weather(["COLD", "mild", "scorchng"]), "......"],
    [
      "with an explanation",
      weather(["Cold\nWait for a mild day", "Mild (10 to 25)", "Scorching"]),
      "......",
    ],
    ["swapped", weather(["Scorching", "Mild", "Cold"]), "xx..xx"],
    ["with a wrong threshold", weather(NAMES, { limit: 20 }), "...x.."],
    ["with no category", weather(["", "", ""]), "xxxxxx"],
    ["with every category", weather(Array(3).fill("Cold Mild Scorching")), "xxxxxx"],
    ["with two categories", weather(["Cold\nMild", "Mild", "Scorching"]), "xx...."],
    ["denied", weather(["Not cold", "Mild", "Scorching"]), "??...."],
    ["in unknown words", weather(["Chilly", "Mild", "Scorching"]), "??...."],
    [
      "in unknown words beside the value",
      weather(["chilly", "mild", "scorching"], { value: (c) => `${c.toFixed(1)} is ` }),
      "??....",
    ],
    ["with no value", weather(NAMES, { value: () => "" }), "??????"],
  ])("%s", (_, program, expected) => {
    expect(verdicts(program)).toBe(expected);
  });

  test("a doubt is one plain question, with the same key for all who raise it", () => {
    expect(reason(weather(["Chilly!", "Mild", "Scorching"]))).toBe('Does "Chilly!" mean "Cold"?');
    const keyOf = (word) => grade(weather([word, "Mild", "Scorching"]))[0].evidence.question.key;
    expect(keyOf("Chilly!")).toBe(keyOf("chilly"));
    expect(keyOf("Chilly")).not.toBe(keyOf("Frosty"));
    expect(reason(weather(NAMES, { limit: 20 }))).toBe(
      'Your program said "Scorching"; the answer is "Mild".',
    );
  });

  describe("declared", () => {
    const answers = (celsiusRule) => ({
      celsius: { line: "Celsius: {}", ...celsiusRule },
      cold: { line: "Cold", says: ["cold", "chilly"] },
      mild: { line: "Mild" },
      hot: { line: "Scorching" },
    });
    const shifted = weather(NAMES, { value: (c) => `Celsius: ${(c + 3).toFixed(1)}\n` });

    test("`says` adds words, and an optional value must be right if it is shown", () => {
      const declared = simulated(weather(NAMES), INPUTS, { answers: answers({ optional: true }) });
      expect(declared.verdicts(weather(["Chilly", "Mild", "Scorching"], { value: () => "" }))).toBe(
        "......",
      );
      expect(declared.verdicts(shifted)).toBe("xxxxxx");
    });

    test("criteria that name their answers charge a value and a category apart", () => {
      const split = simulated(
        weather(NAMES),
        INPUTS.map((stdin) => ({ stdin: stdin.map(String), criteria: ["value", "kind"] })),
        {
          answers: answers(),
          rubric: {
            value: { points: 6, answers: ["celsius"] },
            kind: { points: 4, answers: ["cold", "mild", "hot"] },
          },
        },
      );
      expect(split.verdicts(shifted)).toBe("x.");
      expect(split.verdicts(weather(NAMES, { limit: 20 }))).toBe(".x");
    });
  });

  test("where the reference gives only the category, the quantity behind it may be shown", () => {
    const bare = simulated(weather(NAMES, { value: () => "" }), INPUTS, ANSWERS);
    expect(bare.verdicts(weather(NAMES))).toBe("......");
    expect(
      bare.verdicts(weather(NAMES, { value: (c) => `Code: ${Math.round(c * 77) % 13}.5\n` })),
    ).toBe("??????");
  });
});

describe("negation", () => {
  const primes = (yes, no, closing = "") =>
    one((n) => ([2, 7, 13].includes(n) ? yes : no).replace("#", n) + closing);
  const { verdicts } = simulated(
    primes("# é primo", "# não é primo"),
    singles(2, 9, 7, 1, 13, 20),
    ANSWERS,
  );

  test.each([
    ["É PRIMO", "NAO E PRIMO", "......"],
    ["Primo: sim", "Primo: não", "......"],
    ["sim", "não", "......"],
    ["Não tem outros divisores, logo # é primo", "O número # não é um número primo", "......"],
    ["Não é primo", "É primo", "xxxxxx"],
    ["É primo", "Não é primo\nÉ primo", ".x.x.x"],
    ["É primo", "É composto", ".?.?.?"],
  ])("%j and %j", (yes, no, expected) => {
    expect(verdicts(primes(yes, no))).toBe(expected);
  });

  test("in a farewell changes nothing", () => {
    expect(verdicts(primes("É primo", "Não é primo", "\nNão deixe de voltar"))).toBe("......");
  });
});

test("an answer whose words are part of another's is told from it", () => {
  const grading = (names) => one((n) => names[n < 30 ? 0 : n < 40 ? 1 : 2]);
  const { verdicts } = simulated(
    grading(["Peso ideal", "Obesidade", "Obesidade mórbida"]),
    singles(22, 31, 45, 24),
    ANSWERS,
  );
  expect(verdicts(grading(["Está no peso ideal", "Caso de obesidade", "OBESIDADE MORBIDA!"]))).toBe(
    "....",
  );
  expect(verdicts(grading(["Peso ideal", "Obesidade", "Obesidade"]))).toBe("..x.");
  expect(verdicts(grading(["Peso ideal", "Obesidade mórbida", "Obesidade mórbida"]))).toBe(".x..");
});

test('answers with different numbers of values need no words, and an English "no" denies', () => {
  const roots = (two, none) =>
    one((n) => (n < 0 ? none : n === 0 ? two(0, 0) : two(n / 2, -n / 2)));
  const reference = roots(
    (a, b) => (a ? `The roots are ${a} and ${b}` : `The only root is ${a}`),
    "There are no real roots",
  );
  const { verdicts } = simulated(reference, singles(6, 14, 0, -3), ANSWERS);
  expect(verdicts(roots((a, b) => `Roots are real: x1 = ${a}, x2 = ${b}`, "No real roots"))).toBe(
    "....",
  );
});

test("a denial may be reworded, but the reference's own sentence with one word changed is a doubt", () => {
  const sides = (no) => one((n) => (n < 0 ? no : "Very good triangle"));
  const { verdicts } = simulated(
    sides("The sides do not form a triangle"),
    singles(3, -1, 5, -2),
    ANSWERS,
  );
  expect(verdicts(sides("Lines like these do not form a triangle"))).toBe("....");
  expect(verdicts(one((n) => (n < 0 ? "Not a triangle" : "Very bad triangle")))).toBe("?.?.");
});

test("a value in place of a message fails, and a message that closes every run is a doubt", () => {
  const radar = (limit, closing = "") =>
    one((speed) => (speed > limit ? `Fine: ${7 * (speed - 80)}${closing}` : "Safe trip"));
  const { verdicts } = simulated(radar(80), singles(50, 80, 81, 120), ANSWERS);
  const silent = one((speed) => (speed > 80 ? `Not safe at all! Pay ${7 * (speed - 80)}` : ""));
  expect(verdicts(silent)).toBe("??..");
  expect(verdicts(radar(79))).toBe(".x..");
  expect(verdicts(radar(80, "\nSafe trip"))).toBe("..??");
});

test("the right word in a sentence that says the opposite does not pass", () => {
  const comparing = (how) => one((n) => `Well, the ${n > 0 ? "first" : "second"} one is ${how}`);
  const { verdicts } = simulated(
    one((n) => `The ${n > 0 ? "first" : "second"} is greater`),
    singles(1, -1, 4),
    ANSWERS,
  );
  expect([verdicts(comparing("larger")), verdicts(comparing("smaller"))]).toEqual(["...", "???"]);
});

test("a singular in words is its plural's answer, and an option's name is not required", () => {
  const game =
    ({ chosen, left }) =>
    ({ ask, say, write }) => {
      write(chosen(ask("1 - short\n2 - long\n")));
      for (let stones = Number(ask("Stones? ")); stones > 0; stones -= ask("Take? "))
        say(left(stones));
      say("Nobody wins");
    };
  const reference = game({
    chosen: (option) => `You chose a ${option === "1" ? "short" : "long"} game\n`,
    left: (stones) => (stones === 1 ? "Now only one stone remains" : `Now ${stones} stones remain`),
  });
  const { verdicts } = simulated(
    reference,
    [
      [1, 3, 2, 1],
      [1, 5, 1, 4],
      [2, 6, 5, 1],
      [1, 2, 2],
    ],
    ANSWERS,
  );
  const plain = (extra) =>
    game({ chosen: () => "", left: (stones) => `Stones: ${stones + extra}` });
  expect([verdicts(plain(0)), verdicts(plain(1))]).toEqual(["....", "xxxx"]);
});

test("an article is no value because it was also typed", () => {
  const checking =
    (show) =>
    ({ ask, say }) =>
      say(show(ask().endsWith(")") ? "balanced" : "broken"));
  const { verdicts } = simulated(
    checking((kind) => `A formula that is ${kind}`),
    singles("(a)", "(a+b", "(a*a)", "((a"),
    ANSWERS,
  );
  expect(verdicts(checking((kind) => `It is ${kind}`))).toBe("....");
});

test("a remark in a repeated prompt is an answer wherever it stands, and leaving it out is a doubt", () => {
  const insisting =
    (remark) =>
    ({ ask, say }) => {
      let n = Number(ask("Number: "));
      while (n < 0) n = Number(ask(`${remark}Number: `));
      say(n % 2 ? "Odd" : "Even");
    };
  const { verdicts } = simulated(insisting("Try again. "), [[3], [-1, 4], [-2, -5, 7]], ANSWERS);
  expect([verdicts(insisting("Please try again!\n")), verdicts(insisting(""))]).toEqual([
    "...",
    ".??",
  ]);
});

test('"invalid" says the same as "not valid"', () => {
  const checking = (yes, no) => one((n) => (n > 0 ? yes : no));
  const { verdicts } = simulated(
    checking("It is valid", "It is not valid"),
    singles(1, -1, 2, -2),
    ANSWERS,
  );
  expect([verdicts(checking("Valid", "Invalid")), verdicts(checking("Invalid", "Valid"))]).toEqual([
    "....",
    "xxxx",
  ]);
});

test("a typed phrase may be shown backwards", () => {
  const reversed = (text) => [...text].reverse().join("");
  const mirror =
    (echo) =>
    ({ ask, say }) => {
      const text = ask().replaceAll(" ", "");
      say(`${echo(text)}${text === reversed(text) ? "A palindrome" : "Not a palindrome"}`);
    };
  const { verdicts } = simulated(
    mirror(() => ""),
    singles("level", "banana", "top spot", "a window"),
    ANSWERS,
  );
  expect(verdicts(mirror((text) => `${text} backwards is ${reversed(text)}\n`))).toBe("....");
});

test("a letter or a sign may be the answer", () => {
  const marks = (show) => one((n) => show(n >= 9 ? "A" : n >= 7 ? "B" : "E"));
  const { verdicts } = simulated(
    marks((mark) => `Conceito: ${mark}`),
    singles(10, 8, 2, 9),
    ANSWERS,
  );
  expect(verdicts(marks((mark) => `A sua nota é ${mark}.`))).toBe("....");
  expect(verdicts(marks((mark) => `A sua nota é ${mark === "A" ? "B" : mark}.`))).toBe("x..x");

  const signs = (pair) => one((n) => `${n} ${pair[Number(n < 5)]} 5`);
  const compared = simulated(signs("><"), singles(9, 2, 7, 1), ANSWERS);
  expect(compared.verdicts(signs("<>"))).toBe("xxxx");
});

test("words and numbers in one list keep their order", () => {
  const fizz = (show, every = 3) =>
    one((n) => show(Array.from({ length: n }, (_, at) => ((at + 1) % every ? at + 1 : "Fizz"))));
  const { verdicts } = simulated(
    fizz((all) => all.join("\n")),
    singles(4, 7, 10),
    ANSWERS,
  );
  expect(verdicts(fizz((all) => all.join(", ")))).toBe("...");
  expect(verdicts(fizz((all) => all.join("\n"), 4))).toBe("xxx");
  expect(
    verdicts(fizz((all) => all.toSorted((a, b) => (a === "Fizz") - (b === "Fizz")).join("\n"))),
  ).not.toContain(".");
});

describe("a game", () => {
  const guessing =
    (reply) =>
    ({ ask, say }) => {
      let tries = 1;
      for (let guess = Number(ask("Guess: ")); guess !== 5; tries++) {
        say(reply(guess));
        guess = Number(ask("Guess: "));
      }
      say(`Tries: ${tries}`);
    };
  const INPUTS = [[9, 1, 5], [2, 5], [5], [8, 7, 3, 5]];

  test("a hint that the reference does not give is a doubt", () => {
    const { verdicts } = simulated(
      guessing(() => "Wrong"),
      INPUTS,
      ANSWERS,
    );
    expect(verdicts(guessing(() => "Wrong guess, sorry"))).toBe("....");
    expect(verdicts(guessing((guess) => `Wrong, go ${guess < 5 ? "higher" : "lower"}`))).toBe(
      "??.?",
    );
  });

  test("hints are judged turn by turn", () => {
    const hints = (low, high) => guessing((guess) => (guess < 5 ? low : high));
    const { verdicts } = simulated(hints("Higher", "Lower"), INPUTS, ANSWERS);
    expect(verdicts(hints("Try a higher one", "Try a lower one"))).toBe("....");
    expect(verdicts(hints("Lower", "Higher"))).toBe("xx.x");
  });
});

describe("a menu", () => {
  const menu =
    ({
      sum = "Sum:",
      product = "Product:",
      refusal = "Invalid option",
      heading = () => "",
      bye = "",
    }) =>
    ({ ask, say, write }) => {
      const [a, b] = [Number(ask("a: ")), Number(ask("b: "))];
      for (;;) {
        const option = ask("[1] sum\n[2] product\n[3] quit\nOption: ");
        if (option === "3") return write(bye);
        write(heading(option));
        say(option === "1" ? `${sum} ${a + b}` : option === "2" ? `${product} ${a * b}` : refusal);
      }
    };
  const INPUTS = [
    [1, 1, 1, 3],
    [6, 9, 2, 3],
    [4, 7, 9, 1, 2, 3],
    [5, 8, 3],
  ];
  const { verdicts } = simulated(menu({ bye: "The end\n" }), INPUTS, ANSWERS);

  test.each([
    ["with one wording for every result", { sum: "It makes", product: "It makes" }, "...."],
    [
      "with headings",
      { heading: (option) => `--- ${{ 1: "Adding", 2: "Times" }[option] ?? "Hm"} ---\n` },
      "....",
    ],
    ["with the names swapped", { sum: "Product:", product: "Sum:" }, "???."],
    ["with no refusal", { refusal: "" }, "..x."],
  ])("%s", (_, options, expected) => {
    expect(verdicts(menu(options))).toBe(expected);
  });
});

test("a complaint in other words goes to review, since it may be about something else", () => {
  const seasons = (refusal) => one((n) => ["Spring", "Summer", "Autumn"][n - 1] ?? refusal);
  const { verdicts } = simulated(seasons("Invalid season"), singles(1, 2, 3, 5, 9), ANSWERS);
  expect(verdicts(seasons("Error"))).toBe("...??");
});

test("a hyphen may part a category's word", () => {
  const weighing = (light) => one((n) => (n < 50 ? light : n < 90 ? "Normal" : "Overweight"));
  const { verdicts } = simulated(weighing("Underweight"), singles(40, 60, 95, 30), ANSWERS);
  expect(verdicts(weighing("You are under-weight"))).toBe("....");
  expect(verdicts(weighing("You are over-weight"))).toBe("x..x");
});

test("a category after a complaint goes to review, even if no scenario has it", () => {
  const DAYS = ["Monday", "Tuesday", "Wednesday"];
  const naming = (more) => one((n) => (DAYS[n] ? `The day is ${DAYS[n]}` : `Invalid day\n${more}`));
  const { verdicts } = simulated(naming(""), singles(0, 1, 2, 8, 9), ANSWERS);
  expect(verdicts(naming("The day is Sunday"))).toBe("...??");
  expect(verdicts(naming("The day is a number up to 2"))).toBe(".....");
});

describe("a category that comes with a value", () => {
  const fining = (within, over, limit = 80) =>
    one((speed) => (speed > limit ? `${over}\nAmount: ${7 * (speed - 80)}` : within));
  const { verdicts } = simulated(
    fining("Speed within the limit. Safe journey!", "You were fined"),
    singles(45, 79, 80, 83, 100, 235),
    ANSWERS,
  );

  test("gives the other one if it is denied", () => {
    expect(verdicts(fining("You were not fined", "Fined"))).toBe("......");
    expect(verdicts(fining("You were not fined", "Fined", 90))).toBe("...x..");
  });

  test("is not failed for one word of the other", () => {
    expect(verdicts(fining("Go on", "You broke the limit"))).toBe("??????");
  });
});
