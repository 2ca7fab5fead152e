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
