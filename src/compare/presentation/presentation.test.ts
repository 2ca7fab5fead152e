import { describe, expect, test } from "vitest";
import { askingForTwo, simulate, simulated } from "../../../test/simulate.ts";
import { linesOf } from "../segments.ts";
import { summarize } from "../summary.ts";

const rolesIn = ({ goldens }, id = "s1") =>
  linesOf(goldens.get(id).turns).map(({ role, text }) => `${role} ${text}`);
const looping =
  (reply, prompt = "") =>
  ({ ask, say, write }) => {
    for (let line = ask(prompt); line !== "0"; line = ask(prompt)) reply(line, say, write);
  };
const area = askingForTwo("Width: ", "Height: ");
const SIDES = [
  [3, 5],
  [7, 4],
  [6, 6],
];

describe("the reference's lines", () => {
  test("what is computed is an answer, however it begins", () => {
    const kinds = (names) => looping((line, say) => say(`Type: ${names[line % 2]}`));
    const triangles = simulated(kinds(["scalene", "isosceles"]), [
      [1, 2, 0],
      [4, 3, 0],
    ]);
    expect(rolesIn(triangles)).toEqual(["answer Type: isosceles", "answer Type: scalene"]);
    expect(triangles.verdicts(kinds(["isosceles", "scalene"]))).toBe("xx");

    const bank = (refusal) => looping((line, say) => say(line === "1" ? "Saldo: 10" : refusal));
    expect(
      simulated(bank("Escolha invalida"), [
        [1, 9, 0],
        [7, 1, 0],
      ]).verdicts(bank("")),
    ).toBe("xx");
  });

  test("a menu is a prompt in any turn, and a numbered list of results is not", () => {
    const square =
      (menu) =>
      ({ ask, say }) => {
        const side = ask("Side: ");
        say(`Result: ${ask(`${menu}Choice: `) === "1" ? side * side : 4 * side}`);
      };
    const { verdicts } = simulated(square("Pick one\n1 - area\n2 - perimeter\n"), [
      [3, 1],
      [5, 2],
      [7, 1],
    ]);
    expect([verdicts(square("")), verdicts(square("[1] Surface\n[2] Outline\n"))]).toEqual([
      "...",
      "...",
    ]);

    const listing = looping(
      (line, say) => say(["1 - odd", "2 - even", "3 - odd"].slice(0, line).join("\n")),
      "> ",
    );
    expect(
      rolesIn(
        simulated(listing, [
          [2, 0],
          [3, 0],
        ]),
      ),
    ).toEqual(["prompt >", "answer 1 - odd", "answer 2 - even", "prompt >"]);
  });

  test("a prompt may count, or use what was typed, but a computed value makes it an answer", () => {
    const adding =
      (prompt) =>
      ({ ask, say }) => {
        const name = ask("Name: ");
        let total = 0;
        for (const count of [1, 2]) total += Number(ask(prompt(name, count, total)));
        say(`Total: ${total}`);
      };
    const INPUTS = [
      ["Fulano", 4, 5],
      ["Sicrano", 7, 1],
    ];
    expect(
      rolesIn(
        simulated(
          adding((name, count) => `${name}, value ${count}: `),
          INPUTS,
        ),
      ),
    ).toContain("prompt Fulano, value 2:");
    expect(
      rolesIn(
        simulated(
          adding((_, __, total) => `So far ${3 * total}. Next: `),
          INPUTS,
        ),
      ).slice(3, 5),
    ).toEqual(["answer So far 12.", "prompt Next:"]);
  });

  test("text that is the same in every run is doubtful, until the spec says what it is", () => {
    const reference = area((w, h) => `-----\nArea: ${w * h}\nApproved`);
    const [without, altered] = [
      area((w, h) => `Area: ${w * h}`),
      area((w, h) => `Area: ${w * h}\nRejected`),
    ];
    for (const view of ["text", "answers"]) {
      const plain = simulated(reference, SIDES, { view });
      expect(summarize(plain.spec, plain.goldens)).toMatchObject({
        answers: ["Area: {}"],
        presentation: ["Width:", "Height:", "-----"],
        doubtful: ["Approved"],
      });
      expect([plain.verdicts(without), plain.verdicts(altered)]).toEqual(["???", "???"]);
      expect(plain.verdicts(area((w, h) => `Area: ${w * h}\nApproved`))).toBe("...");
      expect(plain.verdicts(area((w, h) => `Area: ${w + h}`))).toBe("xxx");
      expect(simulated(reference, SIDES, { view, prompts: ["Approved"] }).verdicts(without)).toBe(
        "...",
      );
    }
    const answers = { area: { line: "Area: {}" }, ok: { line: "Approved" } };
    expect(simulated(reference, SIDES, { answers }).verdicts(without)).toBe("xxx");
  });

  test("prompts that differ with the data are doubtful", () => {
    const guessing =
      (hint) =>
      ({ ask, say }) => {
        for (let guess = ask("Guess: "); guess !== "5"; ) guess = ask(hint(guess));
        say("Right");
      };
    const { verdicts } = simulated(
      guessing((guess) => `Try a ${guess < 5 ? "higher" : "lower"} one: `),
      [[9, 1, 5], [2, 8, 5], [5]],
    );
    expect(verdicts(guessing((guess) => `Try a ${guess > 5 ? "higher" : "lower"} one: `))).toBe(
      "??.",
    );
  });

  test("a view that cannot see an answer, and a scenario with none, are pointed out", () => {
    const reference = area((w, h) =>
      w < 0 ? "" : `Area: ${w * h}\n${w === h ? "Square" : "Oblong"}`,
    );
    const { spec, goldens } = simulated(reference, [...SIDES, [-1, 2]], { view: "numbers" });
    expect(summarize(spec, goldens)).toMatchObject({
      unseenByNumbers: ["Oblong", "Square"],
      unanswered: ["s4"],
    });
    const declared = simulated(reference, SIDES, {
      answers: { area: { line: "Area: {}" }, side: { line: "Side: {}" } },
    });
    expect(summarize(declared.spec, declared.goldens)).toMatchObject({
      undeclared: ["Oblong", "Square"],
      neverGiven: ["side"],
    });
  });
});

describe("the default view", () => {
  const { verdicts, grade } = simulated(
    area((w, h) => `Area: ${w * h}`),
    SIDES,
  );

  test.each([
    ["a farewell", (w, h) => `Area: ${w * h}\nSee you!`, "..."],
    ["a ruler and a heading", (w, h) => `-=-=-=-=\nWorking...\nArea: ${w * h}`, "..."],
    ["a NUL byte", (w, h) => `\0Area: ${w * h}`, "..."],
    ["a farewell after a wrong value", (w, h) => `Area: ${w + h}\nSee you!`, "xxx"],
    ["other words", (w, h) => `It covers ${w * h}`, "~~~"],
    ["other words and a wrong value", (w, h) => `It covers ${w + h}`, "xxx"],
    ["the inputs echoed", (w, h) => `Read ${w} and ${h}\nArea: ${w * h}`, "~~~"],
    ["a complaint", (w, h) => `Area: ${w * h}\nError`, "???"],
    ["garbage", (w, h) => `Area: ${w * h}\nÿÿ`, "???"],
    ["another value", (w, h) => `Area: ${w * h}\nPerimeter: ${2 * (w + h)}`, "???"],
    ["a line that looks like the answer", (w, h) => `Area: 99\nArea: ${w * h}`, "???"],
    [
      "a remark that depends on the data",
      (w, h) => `Area: ${w * h}${w === h ? "\nA square" : ""}`,
      "..?",
    ],
  ])("%s", (_, show, expected) => {
    expect(verdicts(area(show))).toBe(expected);
  });

  test("right answers in other words keep the formatting credit", () => {
    const [first] = grade(area((w, h) => `It covers ${w * h}`));
    expect([first.earned / first.points, first.evidence.reworded]).toEqual([0.5, true]);
  });

  test("a wait for input is not a line break", () => {
    const squares = (ending) => looping((line, _, write) => write(line * line + ending));
    const lines = simulated(squares("\n"), [
      [3, 4, 0],
      [5, 6, 7, 0],
    ]);
    expect([lines.verdicts(squares(" ")), lines.verdicts(squares(""))]).toEqual(["~~", "xx"]);
    const late = ({ ask, say }) => {
      const all = [];
      for (let line = ask(); line !== "0"; line = ask()) all.push(line * line);
      say(all.join(" "));
    };
    expect(
      simulated(late, [
        [3, 4, 0],
        [5, 6, 7, 0],
      ]).verdicts(squares(" ")),
    ).toBe("..");
  });

  test.each([
    ["digits", (k) => `${k} `],
    ["wide numbers", (k) => `${k + 8} `],
    ["letters", (k) => "ABCDE"[k - 1]],
  ])("columns matter in a figure of %s", (_, cell) => {
    const stairs =
      (indent) =>
      ({ ask, say }) => {
        const rows = Number(ask());
        for (let row = 1; row <= rows; row++)
          say(
            " ".repeat(cell(1).length * indent(row, rows)) +
              Array.from({ length: row }, (_, at) => cell(at + 1)).join(""),
          );
      };
    const figure = simulated(
      stairs((row, rows) => rows - row),
      [[3], [5]],
    );
    expect(figure.verdicts(stairs((row, rows) => rows - row + 2))).toBe("..");
    expect([figure.verdicts(stairs(() => 0)), figure.verdicts(stairs((row) => row))]).toEqual([
      "xx",
      "xx",
    ]);
  });

  test("numbers padded to one width are no figure", () => {
    const padded =
      (width) =>
      ({ ask, say }) => {
        const n = Number(ask());
        say([1, 3, 40, 50].map((k) => String(k * n).padStart(width)).join("\n"));
      };
    expect(simulated(padded(5), [[2], [3]]).verdicts(padded(0))).toBe("..");
  });
});

describe("the end of input", () => {
  const months =
    (insists) =>
    ({ ask, say }) => {
      let age = ask("Age: ");
      while (insists && age < 0) age = ask("Age: ");
      if (age >= 0) say(`Months: ${12 * age}`);
    };

  test("quitting where the reference asks again is a doubt, and under `end: waiting` a failure", () => {
    const auto = simulated(months(true), [[20], [7], [-3]]);
    expect(auto.verdicts(months(false))).toBe("..?");
    const strict = simulated(months(true), [[20], [7], { stdin: ["-3"], end: "waiting" }]);
    expect(strict.verdicts(months(false))).toBe("..x");
    expect(strict.reason(months(false))).toBe("The program should have gone on reading here.");
  });

  test("is not closed to get an answer from a program that asked again", () => {
    const hours =
      (least) =>
      ({ ask, say }) => {
        let minutes = ask("Minutes: ") ?? 1;
        while (minutes < least) minutes = ask("Minutes: ") ?? 1;
        say(Math.floor(minutes / 60));
      };
    expect(simulate(hours(1), ["0"], true).turns.at(-1)).toEqual({ eof: true, output: "0\n" });
    expect(simulated(hours(0), [[130], [-5, 200], [0]], {}, true).verdicts(hours(1))).toBe("..x");
  });

  test("what follows it counts if the reference read that far", () => {
    const doubling =
      (isLate, tail) =>
      ({ ask, say, write }) => {
        const all = [];
        for (let line = ask(); line !== undefined; line = ask())
          isLate ? all.push(2 * line) : say(2 * line);
        all.forEach((value) => void say(value));
        write(tail);
      };
    const { verdicts } = simulated(
      doubling(false, ""),
      [
        [1, 4],
        [5, 7, 10],
      ],
      {},
      true,
    );
    expect([verdicts(doubling(true, "")), verdicts(doubling(false, "Goodbye\n"))]).toEqual([
      "..",
      "..",
    ]);
    expect([verdicts(doubling(false, "-999\n")), verdicts(doubling(true, "0\n0\n0\n0\n"))]).toEqual(
      ["xx", "xx"],
    );
    expect(verdicts(doubling(true, "ÿÿ"))).toBe("??");
  });
});
