import { expect, test } from "vitest";
import { simulatedAssignment } from "../../test/simulated-runner.ts";
import { typing } from "../../test/support.ts";

// In each pair the two programs agree on legal input only, so any illegal game would accuse one.

/** Adds up all the numbers after the sizes, however many there are. */
const addingAll =
  (sizes) =>
  ({ lines, say }) => {
    const numbers = [...lines()].flatMap((line) => line.split(" ")).slice(sizes);
    say(numbers.reduce((total, n) => total + Number(n), 0));
  };

/** Adds up as many numbers as the sizes announce. */
const addingAnnounced =
  (sizes) =>
  ({ number, say }) => {
    let total = 0;
    for (let left = sizes === 1 ? number() : number() * number(); left > 0; left--)
      total += number();
    say(total);
  };

/** Option 1 deposits a value, 2 shows the balance and 0 quits. */
const bank =
  ({ optionPrompt = "", valuePrompt = "", ignoresOtherOptions = false }) =>
  ({ ask, say }) => {
    let balance = 0;
    for (let option = ask(optionPrompt); option !== "0"; option = ask(optionPrompt))
      if (option === "1") balance += Number(ask(valuePrompt));
      else if (option === "2" || !ignoresOtherOptions) say(`Saldo ${balance}`);
  };
const MENU = { a: ["1", "100", "2", "0"], b: ["2", "1", "30", "1", "100", "2", "0"] };

/** Prints a sum to one decimal place. `nudge` decides which way an exact half goes. */
const rounding =
  (nudge) =>
  ({ number, say }) => {
    const sum = number() + number();
    say((sum + nudge(sum)).toFixed(1));
  };
const toEven = (sum) => (Math.floor(sum * 10) % 2 === 0 ? -1e-9 : 1e-9);

test.each([
  [
    "a count",
    { a: ["1", "5"], b: ["2", "7 8"], c: ["3", "1 2 4"] },
    addingAll(1),
    addingAnnounced(1),
  ],
  [
    "the width of a matrix",
    { a: ["2 2", "1 2", "3 4"], b: ["1 3", "5 6 7"], c: ["2 3", "1 2 3", "9 8 7"] },
    addingAll(2),
    addingAnnounced(2),
  ],
  [
    "a menu's options",
    MENU,
    bank({ optionPrompt: "Opção: ", valuePrompt: "Valor: " }),
    bank({ ignoresOtherOptions: true }),
  ],
  ["the options of a menu without prompts", MENU, bank({}), bank({ ignoresOtherOptions: true })],
  [
    "what rounding allows",
    { a: ["0.25", "0.5"], b: ["0.75", "0.25"] },
    rounding(toEven),
    rounding(() => 1e-9),
  ],
])("games made of the scenarios' lines keep to %s", async (_, inputs, reference, right) => {
  const { hunt } = await simulatedAssignment({ scenarios: typing(inputs) }, reference);
  const { found, games } = await hunt(right, 16);
  expect(found).toBeUndefined();
  expect(games).toBeGreaterThanOrEqual(Object.keys(inputs).length);
});
