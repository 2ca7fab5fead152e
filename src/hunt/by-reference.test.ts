import { expect, test } from "vitest";
import { assignment, folder, typing } from "../../test/support.ts";
import { huntSubmission } from "../api/hunt.ts";
import { openAssignment } from "../api/open-assignment.ts";
import { defaultSettings } from "../api/settings.ts";

const printing = (value) => `a = int(input())\nb = int(input())\nprint(${value})\n`;

async function huntedInput(reference, program) {
  const scenarios = typing({ wide: ["7", "5"], square: ["6", "6"], large: ["12", "9"] });
  const root = await assignment({ view: "answers", scenarios }, { "r.py": printing(reference) });
  const settings = { ...defaultSettings(), games: 20 };
  using opened = await openAssignment(root, settings);
  const { hunted } = await huntSubmission(opened, folder({ "a.py": printing(program) }), settings);
  return hunted.found?.stdin;
}

test("a failing game counts, even if it would pass with its inputs swapped", async () => {
  expect(await huntedInput("a * b", "a * b if a >= b else a * a")).toEqual(["7", "9"]);
});

test("a program that reads its inputs in another order is not accused", async () => {
  expect(await huntedInput("a * 100 + b", "b * 100 + a")).toBeUndefined();
});

async function hunting(spec, files, program) {
  const settings = { ...defaultSettings(), games: 8 };
  using opened = await openAssignment(await assignment(spec, files), settings);
  return (await huntSubmission(opened, folder({ "a.py": program }), settings)).hunted;
}

const foundIn = async (...args) => (await hunting(...args)).found;

test("a generated game is judged by the view that the scenarios share", async () => {
  const view = { name: "numbers", tolerance: 0.5 };
  const scenarios = { a: { stdin: ["7", "2"], view }, b: { stdin: ["1", "3"], view } };
  const files = {
    "r.py": printing("a / b"),
    "generator.ts": `export default (fc) =>
      fc.integer({ min: 1, max: 99 }).map((a) => ({ stdin: [String(a), "7"] }));`,
  };
  expect(await foundIn({ scenarios }, files, printing("round(a / b, 1)"))).toBeUndefined();
  expect(await foundIn({ scenarios }, files, printing("a / b + (b == 7)"))).toBeDefined();
});

test("a game never types the name of a file that only another scenario has", async () => {
  const scenarios = Object.fromEntries(
    ["a", "b"].map((id) => [id, { stdin: [`${id}.txt`], files: [`${id}.txt`] }]),
  );
  const files = {
    "r.py": "try: print(open(input()).read())\nexcept OSError: print('Erro')",
    ...{ "a.txt": "1", "b.txt": "2" },
  };
  expect(await foundIn({ scenarios }, files, "print(open(input()).read())")).toBeUndefined();
});

test("a game on which the checker refuses the reference does not count as played", async () => {
  const files = {
    "r.py": printing("a + b"),
    "check.py": "exit(42 if input() == '9' else 43)",
    "generator.ts": `export default (fc) => fc.constantFrom("1", "2").map((a) => ({ stdin: [a, "1"] }));`,
  };
  const spec = { checker: "check.py", scenarios: typing({ a: ["7", "2"] }) };
  expect(await hunting(spec, files, printing("b + a"))).toMatchObject({ games: 0, ranOut: true });
});
