import { describe, expect, test } from "vitest";
import { askingForTwo, listing, showing, simulated, singles } from "../../../test/simulate.ts";

const ANSWERS = { view: "answers" };
const upTo = (n) => Array.from({ length: Number(n) }, (_, i) => i + 1);

describe("a list does not pass", () => {
  test("if it keeps every input, one on each line", () => {
    const picking = (isKept) =>
      listing((typed) =>
        typed
          .filter(isKept)
          .map((n) => `${n} is large`)
          .join("\n"),
      );
    const inputs = [
      [3, 12, 70, 31],
      [2, 55, 8],
      [4, 90, 14, 66, 23],
    ];
    const { verdicts } = simulated(
      picking((n) => n > 50),
      inputs,
      ANSWERS,
    );
    expect(verdicts(picking(() => true))).toBe("???");
  });

  test("if only an echo of the input stands for its last item", () => {
    const divisors = (n) => upTo(n).filter((one) => n % one === 0);
    const reference = showing(
      (n) =>
        `The divisors are ${divisors(n)
          .join(", ")
          .replace(/, (\d+)$/, " and $1")}`,
    );
    const { verdicts } = simulated(reference, singles(28, 13, 45, 6), ANSWERS);
    const upToItem = (end) =>
      showing((n) => `Divisors: ${divisors(n).slice(0, end).join(" ")}\nThat is all for ${n}`);
    expect(verdicts(upToItem())).toBe("....");
    expect(verdicts(upToItem(-1))).toBe("????");
  });

  test("if it always starts with two items", () => {
    const odds = (n) => upTo(n).map((i) => 2 * i - 1);
    const { verdicts } = simulated(
      showing((n) => odds(n).join("\n")),
      singles(5, 1, 8, 3),
      ANSWERS,
    );
    const numbered = (n) =>
      odds(n)
        .map((one, i) => `Term ${i + 1}: ${one}`)
        .join("\n");
    expect(verdicts(showing(numbered))).toBe("....");
    expect(verdicts(showing((n) => odds(Math.max(n, 2)).join(" ")))).toBe(".x..");
  });

  test("if a second copy of it is sometimes short", () => {
    const steps = (n, count) =>
      upTo(count)
        .map((i) => i * n + 1)
        .join(" ");
    const { verdicts } = simulated(
      showing((n) => steps(n, 4)),
      singles(3, 7, 12, 20),
      ANSWERS,
    );
    const twice = (n) => `By a loop:\n${steps(n, 4)}\nBy a formula:\n${steps(n, n > 12 ? 3 : 4)}`;
    expect(verdicts(showing(twice))).toBe("...?");
  });
});

describe("values in one sentence", () => {
  const paying = (show) => showing((gross) => show(gross * 0.15, gross * 0.85));
  const inputs = singles(500, 720, 1300);

  test("are named by the words up to the next comma", () => {
    const { verdicts } = simulated(
      paying((tax, net) => `Tax: ${tax}\nNet: ${net}`),
      inputs,
      ANSWERS,
    );
    const sentence = (tax, net) => `You pay ${tax} in tax, which leaves ${net} net.`;
    expect(verdicts(paying(sentence))).toBe("...");
    expect(verdicts(paying((tax, net) => sentence(net, tax)))).toBe("???");
  });

  test("keep their order, unless known words tell them apart", () => {
    const { verdicts } = simulated(
      paying((tax, net) => `Tax: ${tax}\nNet: ${net}`),
      inputs,
      ANSWERS,
    );
    expect(verdicts(paying((tax, net) => `Levy ${tax}, left ${net}`))).toBe("...");
    expect(verdicts(paying((tax, net) => `Levy ${net}, left ${tax}`))).toBe("???");
  });
});

describe("a program need not print", () => {
  test("a rate that the reference has in brackets, though that is a doubt", () => {
    const taxing = (show) =>
      showing((n) => show(n > 900 ? 20 : 10, (n * (n > 900 ? 20 : 10)) / 100));
    const { verdicts } = simulated(
      taxing((rate, tax) => `Tax (${rate}%): ${tax}`),
      singles(530, 1270, 740),
      ANSWERS,
    );
    expect(verdicts(taxing((_, tax) => `Tax: ${tax}`))).toBe("???");
    expect(verdicts(taxing((_, tax) => `Tax: ${tax + 1}`))).toBe("xxx");
  });

  test("a fixed range in a label", () => {
    const { verdicts } = simulated(
      showing((n) => `Low (0-39): ${n * 3}`),
      singles(4, 7, 9),
      ANSWERS,
    );
    expect(verdicts(showing((n) => `Low: ${n * 3}`))).toBe("...");
  });

  test("a heading that counts the values under it, though that is a doubt", () => {
    const roots = (n) => (n > 0 ? [n ** 0.5, -(n ** 0.5)] : [0]);
    const headed = (n) => [n > 0 ? "Two roots:" : "A double root:", ...roots(n)].join("\n");
    const { verdicts } = simulated(showing(headed), singles(49, 0, 144), ANSWERS);
    expect(verdicts(showing((n) => roots(n).join(", ")))).not.toContain("x");
  });
});

describe("a program may also print", () => {
  test("the inputs in a sentence that starts like the answer's", () => {
    const comparing = (equal, larger) =>
      askingForTwo("a: ", "b: ")((a, b) => (a === b ? equal(a) : larger(Math.max(a, b))));
    const inputs = [
      [3, 9],
      [7, 7],
      [12, 5],
      [20, 41],
    ];
    const { verdicts } = simulated(
      comparing(
        () => "Equal numbers",
        (n) => `Larger: ${n}`,
      ),
      inputs,
      ANSWERS,
    );
    expect(
      verdicts(
        comparing(
          (n) => `${n} and ${n} are equal`,
          (n) => `${n} is larger`,
        ),
      ),
    ).toBe("....");
  });

  test("twice an answer that it names, but not twice one that it does not", () => {
    const { verdicts } = simulated(
      showing((n) => `Radius: ${n * 314}`),
      singles(3, 17, 42),
      ANSWERS,
    );
    expect(verdicts(showing((n) => `Diameter: ${n * 628}\nRadius: ${n * 314}`))).toBe("...");
    expect(verdicts(showing((n) => `Size: ${n * 628}\nHalf: ${n * 314}`))).toBe("???");
  });

  test("its balance after a refusal, and leave out a confirmation, though those are doubts", () => {
    const bank =
      (done, refused) =>
      ({ ask, say }) => {
        let balance = 100;
        for (let n = Number(ask("Take: ")); n !== 0; n = Number(ask("Take: "))) {
          const isAllowed = n <= balance;
          if (isAllowed) balance -= n;
          say(isAllowed ? done(balance) : refused(balance));
        }
      };
    const [left, refusal] = [(n) => `Balance: ${n}`, () => "Insufficient funds"];
    const inputs = [
      [30, 45, 0],
      [20, 500, 15, 0],
      [60, 70, 0],
    ];
    const { verdicts } = simulated(bank(left, refusal), inputs, ANSWERS);
    expect(verdicts(bank(left, (n) => `${refusal()}\n${left(n)}`))).toBe(".??");
    const confirming = simulated(
      bank((n) => `Withdrawal done.\n${left(n)}`, refusal),
      inputs,
      ANSWERS,
    );
    expect(confirming.verdicts(bank(left, refusal))).toBe("???");
  });
});

test("a program that prints every answer, and is misread in most runs, goes to review", () => {
  const parts = (n) => [
    [Math.floor(n / 100), "hundreds"],
    [Math.floor(n / 10) % 10, "tens"],
    [n % 10, "units"],
  ];
  const reference = (n) =>
    parts(n)
      .filter(([count]) => count > 0)
      .map((part) => part.join(" "))
      .join(" and ");
  const { verdicts } = simulated(showing(reference), singles(326, 305, 400, 72, 9), ANSWERS);
  const labelled = (n) =>
    parts(n)
      .map(([count, name]) => `${name}: ${count}`)
      .join("\n");
  expect(verdicts(showing(labelled))).not.toContain("x");
  expect(verdicts(showing((n) => labelled(Number(n) + 1)))).toContain("x");
});

test.each([
  ["a function's None where the reference is silent", (n) => (n > 9 ? "Large" : "None"), ".?."],
  ["the bytes of an unset array", (n) => (n > 9 ? "þþþþ Large" : ""), "?.?"],
])("%s goes to review", (_, show, expected) => {
  const { verdicts } = simulated(
    showing((n) => (n > 9 ? "Large" : "")),
    singles(12, 3, 40),
    ANSWERS,
  );
  expect(verdicts(showing(show))).toBe(expected);
});

test("a calendar's first week must end in the last column", () => {
  const calendar = (pad, indent) =>
    showing((start) => {
      const cells = [...Array(Number(start)).fill(""), ...upTo(20)].map(pad);
      const weeks = upTo(4).map((week) => cells.slice(7 * week - 7, 7 * week).join(""));
      return indent(weeks.join("\n"));
    });
  const [right, tabbed] = [(day) => String(day).padStart(3), (day) => `${day}\t`];
  const { verdicts } = simulated(
    calendar(right, (text) => text),
    singles(2, 0, 5),
    ANSWERS,
  );
  expect(verdicts(calendar(tabbed, (text) => text))).toBe("...");
  expect(verdicts(calendar(right, (text) => text.replace(/^ {3}(?= )/, "")))).toBe("?.?");
});

test("a second value with part of the answer's label is a doubt, whatever its formula", () => {
  const { verdicts } = simulated(
    showing((n) => `Value: ${n ** 3}`),
    singles(12, 7, 25),
    ANSWERS,
  );
  const twice = (n) => `Solution: ${n ** 3 + Number(n)}\nFaster solution: ${n ** 3}`;
  expect(verdicts(showing(twice))).toBe("???");
});

test.each([
  ["Friday", "Saturday"],
  ["Sexta-feira", "Sábado"],
])("a missing break, which joins %s to %s, loses points", (...last) => {
  const days = ["Segunda-feira", "Quarta-feira", ...last];
  const { verdicts } = simulated(
    showing((n) => `The day of the week is ${days[n]}.`),
    singles(0, 1, 2, 3),
    ANSWERS,
  );
  expect(verdicts(showing((n) => days[n] + (n === "2" ? days[3] : "")))).toBe("..?.");
});

test("a sentence whose words are moved keeps the mark that was typed", () => {
  const reversing = (markOf) =>
    showing(
      (text) => `Reversed: ${text.slice(0, -1).split(" ").reverse().join(" ")}${markOf(text)}`,
    );
  const inputs = singles("cats chase mice!", "dogs bark loudly.", "who goes there?");
  const { verdicts } = simulated(
    reversing((text) => text.at(-1)),
    inputs,
    ANSWERS,
  );
  expect(verdicts(reversing((text) => text.at(-1)))).toBe("...");
  expect(verdicts(reversing(() => "."))).toBe("?.?");
});

test("a result that is printed as zero before the first read goes to review", () => {
  const area = askingForTwo("Width: ", "Height: ");
  const sides = [
    [2, 3],
    [4, 5],
    [7, 6],
  ];
  const { verdicts } = simulated(
    area((a, b) => `Area: ${a * b}`),
    sides,
    ANSWERS,
  );
  const opening = (line) => (terminal) => {
    terminal.say(line);
    area((a, b) => `The surface is ${a * b}`)(terminal);
  };
  expect(verdicts(opening("The surface is 0"))).toBe("???");
  expect(verdicts(opening("The surface is 100"))).toBe("...");
});
