import fc from "fast-check";
import { expect, test } from "vitest";
import { SEEDED } from "../../../test/support.ts";
import { firstDifference } from "./diff.ts";

const answer = fc.constantFrom("água", "acertou");
const game = fc.array(fc.array(answer, { minLength: 1, maxLength: 3 }), {
  minLength: 2,
  maxLength: 8,
});
const itemsOf = (turns) =>
  turns.flatMap((keys, index) => keys.map((key, line) => ({ key, turn: index + 1, line })));
const diff = (expected, actual) =>
  firstDifference(itemsOf(expected), itemsOf(actual), (a, b) => a.key === b.key);
const heldBack = (turns) => [...turns.map(() => []), turns.flat()];

test("names the turn in which an answer was changed, dropped or added", () => {
  const edit = fc.constantFrom(
    (keys) => ["outro", ...keys.slice(1)],
    (keys) => keys.slice(1),
    (keys) => [...keys, keys[0]],
  );
  fc.assert(
    fc.property(game, fc.nat(), edit, (turns, pick, edited) => {
      const at = pick % turns.length;
      expect(diff(turns, turns.with(at, edited(turns[at])))?.turn).toBe(at + 1);
    }),
    SEEDED,
  );
});

test("agrees with the same answers, whenever they were printed", () => {
  fc.assert(
    fc.property(game, (turns) => !diff(turns, turns) && !diff(turns, heldBack(turns))),
    SEEDED,
  );
});

test("names the golden's turn for a program that printed everything at the end", () => {
  fc.assert(
    fc.property(game, fc.nat(), (turns, pick) => {
      const at = pick % turns.length;
      const wrong = turns.with(at, ["outro", ...turns[at].slice(1)]);
      expect(diff(turns, heldBack(wrong))).toMatchObject({
        turn: at + 1,
        actual: { key: "outro" },
      });
    }),
    SEEDED,
  );
});
