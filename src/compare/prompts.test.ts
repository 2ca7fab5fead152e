import { describe, expect, test } from "vitest";
import { simulatedAssignment } from "../../test/simulated-runner.ts";
import { allAt, firstFailure, gradesOf, SOMA, typing } from "../../test/support.ts";

describe("a submission's prompts", () => {
  const adding =
    (prompt = "", answer = (sum) => `Soma: ${sum}`) =>
    ({ ask, say }) => {
      const [a, b] = ask(prompt).split(" ").map(Number);
      say(answer(a + b));
    };

  test("may be in any style", async () => {
    const { gradeAll } = await simulatedAssignment(SOMA.spec, adding());
    const graded = await gradeAll({
      none: adding(),
      digits: adding("Digite 2 números (de -100 a 100): "),
      "own-line": adding("Os dois números\n"),
      banner: adding("=== SOMA 2.0 ===\n\n1) digite\n2) aguarde\n>>> "),
      coloured: adding("\x1b[2J\x1b[H\x1b[1;32mNúmeros:\x1b[0m "),
    });
    expect(gradesOf(graded)).toEqual(allAt(10, graded));
  });

  test("do not hide a wrong, repeated or premature answer", async () => {
    const { gradeAll } = await simulatedAssignment(SOMA.spec, adding());
    const graded = await gradeAll({
      substring: adding("> ", (sum) => `Soma: 16${sum}`),
      negated: adding("> ", (sum) => `Soma: ${-sum}`),
      prefix: adding("> ", (sum) => `Nao e Soma: ${sum}`),
      twice: adding("> ", (sum) => `Soma: ${sum}\nSoma: ${sum + 1}`),
      "answer-as-prompt": adding("Soma: 4\n> "),
    });
    expect(gradesOf(graded)).toEqual(allAt(0, graded));
  });

  test("may share a line with an answer, which is never taken for a prompt", async () => {
    const game =
      (odd, even, { prompt = "", title = "" } = {}) =>
      ({ ask, write }) => {
        write(title);
        for (let n = Number(ask(prompt)); n !== 0; n = Number(ask(prompt)))
          write(n % 2 ? odd : even);
      };
    const { gradeAll } = await simulatedAssignment(
      { scenarios: typing({ a: ["1", "3", "2", "0"], b: ["5", "4", "4", "0"] }) },
      game("Água\n", "Fogo\n"),
    );
    const graded = await gradeAll({
      glued: game("Água", "Fogo", { prompt: "Tiro: " }),
      unfinished: game("Água", "Fogo"),
      "extra-answer": game("Água\nÁgua\n", "Fogo\n"),
      "extra-glued": game("Água", "Fogo\nÁgua", { prompt: "Tiro: " }),
      "extra-line": game("Água\n", "Fogo\nnavio\n", { title: "Jogo\n" }),
    });
    expect(gradesOf(graded)).toEqual({
      glued: 10,
      unfinished: 5,
      "extra-answer": 0,
      "extra-glued": 0,
      "extra-line": 10,
    });
  });
});

describe("the reference's prompts", () => {
  test("include a menu, but not the balance or the board shown with it", async () => {
    const bank =
      ({ menu = "", start = 0, row = ". . ." }) =>
      ({ ask, say }) => {
        for (let balance = start; ; ) {
          say(`Saldo: ${balance}\n${row}`);
          const deposit = Number(ask(menu));
          if (deposit === 0) return;
          balance += deposit;
        }
      };
    const { gradeAll } = await simulatedAssignment(
      { scenarios: typing({ a: ["1", "2", "0"], b: ["0"] }) },
      bank({ menu: "1 - Depositar\n0 - Sair\nEscolha uma opção:\n" }),
    );
    const graded = await gradeAll({
      "no-menu": bank({}),
      "other-menu": bank({ menu: "[1] por\n[0] fim\nE agora? " }),
      "wrong-start": bank({ start: 7 }),
      "wrong-board": bank({ row: ". ." }),
    });
    expect(gradesOf(graded)).toEqual({
      "no-menu": 10,
      "other-menu": 10,
      "wrong-start": 0,
      "wrong-board": 0,
    });
    expect(firstFailure(graded.of["wrong-start"]).evidence.turn).toBe(0);
  });

  test("do not include answers that share a line across reads", async () => {
    const multiplying =
      (factor) =>
      ({ ask, write }) => {
        for (let count = 0; count < 3; count++) write(`${ask() * factor} `);
      };
    const { gradeAll } = await simulatedAssignment(
      { scenarios: typing({ a: ["1", "2", "0"], b: ["4", "5", "0"] }) },
      multiplying(2),
    );
    const graded = await gradeAll({
      "at-once": ({ ask, say }) => say([ask(), ask(), ask()].map((n) => n * 2).join(" ")),
      triples: multiplying(3),
    });
    expect(gradesOf(graded)).toEqual({ "at-once": 10, triples: 0 });
  });
});

test("an answer on the line of a prompt is still judged", async () => {
  const guessing =
    (promptAfter, isHigh = (guess) => guess > 5) =>
    ({ ask, say }) => {
      let guess = Number(ask("Palpite: "));
      while (guess !== 5)
        guess = Number(ask(promptAfter(isHigh(guess) ? "Muito alto!" : "Muito baixo!")));
      say("Acertou");
    };
  const tryAgain = (hint) => `${hint} Tente de novo: `;
  const { gradeAll } = await simulatedAssignment(
    { scenarios: typing({ a: ["9", "1", "5"], b: ["2", "5"] }) },
    guessing(tryAgain),
  );
  const graded = await gradeAll({
    "own-line": guessing((hint) => `${hint}\n`),
    "own-words": guessing((hint) => `${hint} Outro palpite? `),
    swapped: guessing(tryAgain, (guess) => guess < 5),
    "no-hint": guessing(() => "Tente de novo: "),
  });
  expect(gradesOf(graded)).toEqual({ "own-line": 10, "own-words": 10, swapped: 0, "no-hint": 0 });
});
