import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { SEEDED } from "../../../test/support.ts";
import { comparatorFor } from "./comparators.ts";
import { firstDifference } from "./diff.ts";

function agree(view, expected, actual) {
  const comparator = comparatorFor(typeof view === "string" ? { name: view } : view);
  const read = (output) => comparator.read([{ output, prompts: [] }]);
  return firstDifference(read(expected), read(actual), comparator.same) === undefined;
}

const token = fc.oneof(
  fc.constantFrom("Você", "água", "total:", "fim.", "ação"),
  fc.integer().map(String),
);
const lines = fc.array(fc.array(token, { minLength: 1, maxLength: 6 }), {
  minLength: 1,
  maxLength: 6,
});
const plain = (rows) => `${rows.map((row) => row.join(" ")).join("\n")}\n`;

const presentation = fc.record({
  gap: fc.constantFrom(" ", "   ", "\t", " \x1b[1;31m"),
  end: fc.constantFrom("\n", "\r\n", "  \n\n", "\x1b[0m\n\x1b[2J\x1b[H"),
  indent: fc.constantFrom("", "  "),
  encode: fc.constantFrom(String, (text) => text.normalize("NFD")),
});
const presented = (rows, { gap, end, indent, encode }) =>
  encode(rows.map((row) => indent + row.join(gap)).join(end));

describe("properties", () => {
  test("text, words and numbers forgive any presentation", () => {
    fc.assert(
      fc.property(
        lines,
        presentation,
        fc.constantFrom("text", "words", "numbers"),
        (rows, style, view) => agree(view, plain(rows), presented(rows, style)),
      ),
      SEEDED,
    );
  });

  test("no view forgives a changed digit or sign", () => {
    const change = fc.constantFrom(
      (n) => `16${n}`,
      (n) => `-${n}`,
      (n) => `${n}0`,
      (n) => `${n + 1}`,
      (n) => `${n}.5`,
    );
    const view = fc.constantFrom("exact", "text", "words", "tokens", "numbers");
    fc.assert(
      fc.property(lines, fc.integer({ min: 1 }), change, view, (rows, number, changed, name) => {
        const ending = (last) => plain([...rows.slice(1), [...rows[0], last]]);
        return !agree(name, ending(number), ending(changed(number)));
      }),
      SEEDED,
    );
  });

  test("no view forgives a changed board cell", () => {
    const glyph = fc.constantFrom(..."XOxo.*-bBpQ#~0");
    const board = fc.array(fc.array(glyph, { minLength: 4, maxLength: 4 }), {
      minLength: 3,
      maxLength: 3,
    });
    fc.assert(
      fc.property(
        board,
        fc.nat(11),
        glyph,
        fc.constantFrom("text", "words"),
        (rows, at, other, view) => {
          fc.pre(rows.flat()[at] !== other);
          const changed = rows.map((row, r) =>
            row.map((cell, column) => (r * 4 + column === at ? other : cell)),
          );
          return !agree(view, plain(rows), plain(changed));
        },
      ),
      SEEDED,
    );
  });

  test("exact agrees only with the very same text", () => {
    const text = fc.string({ unit: fc.constantFrom("a", " ", "\n", "\r"), maxLength: 4 });
    fc.assert(
      fc.property(text, text, (a, b) => agree("exact", a, b) === (a === b)),
      SEEDED,
    );
  });
});

test.each([
  ["words", "Você venceu!", "voce VENCEU", true],
  ["words", "Soma = 5.", "soma=5", true],
  ["words", "1, 2, 3.", "1 2 3", true],
  ["words", "Nota: 7.5", "Nota 7 5", false],
  ["words", "a != b", "a = b", false],
  ["words", "Saldo: +5", "Saldo: 5", false],
  ["text", "  *\n ***\n", "    *\n   ***\n", true],
  ["text", "X\n X\n  X\n", "X\n  X\n X\n", false],
  ["numbers", "Média: 7.50 e 3", "7.5, 003", true],
  ["numbers", "3-4", "3 4", true],
  ["numbers", "9007199254740993", "9007199254740992", false],
  [{ name: "numbers", tolerance: 0.01 }, "1.10", "1.11", true],
  [{ name: "numbers", tolerance: 0.01 }, "1.10", "1.12", false],
  [{ name: "numbers", decimalComma: true }, "7.5", "R$ 7,50", true],
  ["tokens", "Hello  world\n", "hello\nWORLD", true],
  ["tokens", "Água", "água", false],
  ["tokens", "1", "1.0", false],
  [{ name: "tokens", case_sensitive: true }, "a", "A", false],
  [{ name: "tokens", space_change_sensitive: true }, "a b\n", "a b", false],
  [{ name: "tokens", float_tolerance: 1e-3 }, "1000", "1.0005e3", true],
  [{ name: "tokens", float_absolute_tolerance: 1e-3 }, "1000", "1000.5", false],
  [{ name: "tokens", float_tolerance: 1 }, "1", "one", false],
  [{ name: "tokens", float_tolerance: 1 }, "inf", "INF", true],
])("%j: %j against %j is %s", (view, expected, actual, verdict) => {
  expect(agree(view, expected, actual)).toBe(verdict);
});
