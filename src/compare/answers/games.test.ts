import { describe, expect, test } from "vitest";
import { askingForTwo, simulated } from "../../../test/simulate.ts";

const ANSWERS = { view: "answers" };

describe("a hint", () => {
  const hinting = ([low, high]) =>
    askingForTwo("Secret: ", "Guess: ")((secret, guess) => (guess < secret ? low : high));
  const GUESSES = [
    [8, 3],
    [2, 15],
    [9, 30],
    [7, 1],
  ];
  const judge = (reference) => {
    const { verdicts } = simulated(hinting(reference), GUESSES, ANSWERS);
    return (hints) => verdicts(hinting(hints));
  };
  const ENGLISH = [
    ["Too low", "Too high"],
    ["Your guess is lower", "Your guess is higher"],
    ["The secret is higher", "The secret is lower"],
    ["The number is higher than your guess", "The number is lower than your guess"],
    ["Higher", "Lower"],
    ["Guess higher", "Guess lower"],
    ["Too low, go higher", "Too high, go lower"],
  ];
  const PORTUGUESE = [
    ["Muito baixo", "Muito alto"],
    ["Seu chute foi menor que o número", "Seu chute foi maior que o número"],
    ["O número secreto é maior", "O número secreto é menor"],
    ["Tente um número mais alto", "Tente um número mais baixo"],
    ["Chute um valor maior", "Chute um valor menor"],
  ];
  const references = [ENGLISH, PORTUGUESE].flatMap((all) => all.map((one) => [one, all]));

  test.each(references)("against %j never fails if right, nor passes if reversed", (own, all) => {
    const verdicts = judge(own);
    for (const hints of all) {
      expect(verdicts(hints), hints[0]).not.toContain("x");
      expect(verdicts(hints.toReversed()), hints[0]).not.toBe("....");
    }
  });

  test("is judged for certain only if it has the reference's subject", () => {
    const verdicts = judge(["The secret is higher", "The secret is lower"]);
    expect(verdicts(["Try a higher number", "Try a lower number"])).toBe("....");
    expect(verdicts(["Lower", "Higher"])).toBe("xxxx");
    expect(verdicts(["Your guess is lower", "Your guess is higher"])).toBe("????");
  });
});

describe("the outcome of a game", () => {
  const HANDS = ["rock", "paper", "scissors"];
  const ROUNDS = HANDS.flatMap((_, theirs) => HANDS.map((_, mine) => [mine, theirs]));
  const playing = (outcomes, show = () => "") =>
    askingForTwo(
      "You: ",
      "Computer: ",
    )((mine, theirs) => show(HANDS[mine], HANDS[theirs]) + outcomes[(mine - theirs + 3) % 3]);
  const [ALL_PASS, ONLY_DRAWS_PASS] = [".........", ".???.???."];

  test("may be in another tense, and goes to review with another subject", () => {
    const { verdicts } = simulated(playing(["Draw", "You win", "You lose"]), ROUNDS, ANSWERS);
    expect(verdicts(playing(["Draw", "You won", "You lost"]))).toBe(ALL_PASS);
    expect(verdicts(playing(["Draw", "You lost", "You won"]))).toBe(".xxx.xxx.");
    expect(verdicts(playing(["Draw", "I win", "I lose"]))).toBe(ONLY_DRAWS_PASS);
    expect(verdicts(playing(["Draw", "Your opponent won", "Player 2 lost"]))).toBe(ONLY_DRAWS_PASS);
    expect(verdicts(playing(["Draw", "Computer loses", "Computer wins"]))).toBe(ONLY_DRAWS_PASS);
  });

  test("does not pass with the right name and the opposite verb", () => {
    const { verdicts } = simulated(playing(["Draw", "Ann wins", "Bob wins"]), ROUNDS, ANSWERS);
    expect(verdicts(playing(["Draw", "Ann won!", "Bob won!"]))).toBe(ALL_PASS);
    expect(verdicts(playing(["Draw", "Ann loses", "Bob loses"]))).toBe(ONLY_DRAWS_PASS);
  });

  test("does not pass if the hands trade places in the reference's sentence", () => {
    const outcomes = ["A draw.", "You won.", "You lost."];
    const told = (mine, theirs) => `The computer has ${theirs}. You have ${mine}. `;
    const { verdicts } = simulated(playing(outcomes, told), ROUNDS, ANSWERS);
    expect(verdicts(playing(outcomes, (a, b) => `You: ${a}. Computer: ${b}. `))).toBe(ALL_PASS);
    expect(verdicts(playing(outcomes, (a, b) => told(b, a)))).toBe(ONLY_DRAWS_PASS);
  });

  test("needs the reference's word, where both typed names are shown", () => {
    const duel =
      (show) =>
      ({ ask, say }) => {
        const [a, b] = [0, 1].map(() => [ask("Name: "), Number(ask("Score: "))]);
        say(a[1] > b[1] ? show(a[0], b[0]) : show(b[0], a[0]));
      };
    const inputs = [
      ["Ann", 5, "Bob", 3],
      ["Carl", 1, "Dora", 7],
      ["Eve", 9, "Fred", 2],
      ["Gil", 4, "Hugo", 6],
    ];
    const { verdicts } = simulated(
      duel((best) => `Champion: ${best}`),
      inputs,
      ANSWERS,
    );
    expect(verdicts(duel((best, other) => `Champion: ${best}\nOut: ${other}`))).toBe("....");
    expect(verdicts(duel((best, other) => `Goes on: ${other}\nOut: ${best}`))).toBe("????");
  });
});

describe("the drawn number", () => {
  // The simulated programs read the secret from a table, since they cannot draw it.
  const SECRET_FOR = { 3: 3, 0: 0, 1: 4, 4: 2, 5: 1 };
  const game =
    (lost, opening = () => "") =>
    ({ ask, say }) => {
      const guess = Number(ask("Guess: "));
      say(opening(SECRET_FOR[guess]));
      ask("Sure? ");
      say(guess === SECRET_FOR[guess] ? "You won" : lost(SECRET_FOR[guess]));
    };
  const scenarios = Object.entries(SECRET_FOR).map(([guess, secret]) => ({
    stdin: [guess, "y"],
    draws: [{ pick: secret + 1, of: 6 }],
  }));
  const { verdicts } = simulated(
    game(() => "You lost"),
    scenarios,
    ANSWERS,
  );

  test("may be revealed at the end", () => {
    expect(verdicts(game((secret) => `You lost. I thought of ${secret}`))).toBe(".....");
  });

  test("goes to review if it is wrong, or comes before the end", () => {
    expect(verdicts(game((secret) => `You lost. I thought of ${secret + 7}`))).toBe(".?.??");
    const leaky = game(
      () => "You lost",
      (secret) => `Secret: ${secret}`,
    );
    expect(verdicts(leaky)).toBe(".?.??");
  });
});

describe("a line that names an option of the menu", () => {
  const HANDS = ["rock", "paper", "scissors"];
  const ROUNDS = HANDS.flatMap((_, theirs) => HANDS.map((_, mine) => [mine, theirs]));
  const MENU = "0 rock, 1 paper, 2 scissors: ";
  const RIGHT = ["Draw", "You win", "You lose"];
  const playing = (show, outcomes = RIGHT) =>
    askingForTwo(
      MENU,
      MENU,
    )((mine, theirs) => show(HANDS[mine], HANDS[theirs]) + outcomes[(mine - theirs + 3) % 3]);
  const LAYOUTS = [
    () => "",
    (_, theirs) => `Computer: ${theirs}\n`,
    (mine, theirs) => `You: ${mine}\nComputer: ${theirs}\n`,
    (mine, theirs) => `The computer played ${theirs}\nThe player played ${mine}\n`,
    (mine, theirs) => `${mine} against ${theirs}\n`,
  ];

  test.each(LAYOUTS.map((layout) => [layout("paper", "rock"), layout]))(
    "fails no right game and passes no wrong one, against %j",
    (_, reference) => {
      const { verdicts } = simulated(playing(reference), ROUNDS, ANSWERS);
      for (const layout of LAYOUTS) {
        const name = layout("paper", "rock");
        expect(verdicts(playing(layout)), name).not.toContain("x");
        const wrong = playing(layout, ["Draw", "You lose", "You win"]);
        expect(verdicts(wrong), name).toMatch(/^.[x?]{3}.[x?]{3}.$/);
      }
    },
  );
});

test("a count of wrong replies after a quiz is not one more wrong reply", () => {
  const quiz =
    (summary) =>
    ({ ask, say }) => {
      const marks = ["a", "b"].map((due) => {
        const isRight = ask("Reply: ") === due;
        say(isRight ? "Correct" : "Wrong");
        return isRight;
      });
      say(summary(marks.filter(Boolean).length));
    };
  const replies = ["ab", "aa", "bb", "ba"].map((both) => [...both]);
  const { verdicts } = simulated(
    quiz((score) => `Score: ${score}`),
    replies,
    ANSWERS,
  );
  expect(verdicts(quiz((score) => `Score: ${score}\nWrong: ${2 - score}`))).not.toContain("x");
});

test("a program's first guess may be in its first prompt", () => {
  const guessing =
    (asking) =>
    ({ ask, say }) => {
      let [guess, step, tries] = [50, 25, 1];
      for (let reply = ask(asking(guess)); reply !== "right"; reply = ask(asking(guess)), tries++)
        [guess, step] = [reply === "high" ? guess - step : guess + step, step >> 1];
      say(`Tries: ${tries}`);
    };
  const replies = ["right", "high right", "low low right", "high low high right"];
  const { verdicts } = simulated(
    guessing((guess) => `Is it ${guess}?\n`),
    replies.map((all) => all.split(" ")),
    ANSWERS,
  );
  expect(verdicts(guessing((guess) => `My guess is ${guess}. Your reply: `))).toBe("....");
});
