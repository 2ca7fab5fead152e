import { required } from "../support/required.ts";
import { asLines, matching, nearlyExact } from "./expectations.ts";
import { type ImportNote, isNote, note, quoted } from "./notes.ts";
import type { Expectation } from "./suite.ts";

const TOLERANCE = 0.0001;
const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;

const endingWith = (whole: Expectation): Expectation => ({
  ...whole,
  caveats: [note("ends-with"), ...whole.caveats],
  isFragment: true,
});

/**
 * VPL compares integers exactly, and reals with a relative tolerance, or an absolute one at zero.
 */
function ofNumbers(text: string, numbers: string[]): Expectation {
  const reals = numbers.filter((number) => /[.e]/i.test(number)).map(Number);
  const hasWhole = reals.length < numbers.length;
  const hasZero = reals.includes(0);
  const isWidened =
    (hasWhole && reals.length > 0) ||
    (hasZero && reals.some((real) => real !== 0 && Math.abs(real) < 1));
  return {
    output: asLines(text.replaceAll("*", " ").trim()),
    view: {
      name: "numbers",
      ...(reals.length > 0 && { relativeTolerance: TOLERANCE }),
      ...(hasZero && { tolerance: TOLERANCE }),
    },
    caveats: [
      ...(hasWhole ? [note("whole-numbers")] : []),
      ...(isWidened ? [note("shared-tolerance")] : []),
    ],
  };
}

/** VPL picks one of its four comparisons from the way that the expected output is written. */
function ofOutput(written: string): Expectation | ImportNote {
  const text = written.trim();
  const [, star, exact] = /^(\*?)"(.*)"$/s.exec(text) ?? [];
  if (exact !== undefined) {
    if (star)
      return endingWith({
        output: asLines(exact),
        view: { name: "text" },
        caveats: [note("spacing")],
      });
    return exact.endsWith("\n")
      ? { output: exact, view: { name: "exact" }, caveats: [] }
      : nearlyExact(exact);
  }
  const [, pattern, flags = ""] = /^\/(.*)\/(.*)$/s.exec(text) ?? [];
  if (pattern !== undefined)
    return /^[im ]*$/.test(flags)
      ? matching(pattern, flags)
      : note("regex", { pattern: quoted(text) });
  const tokens = text.split(/[\s*]+/).filter(Boolean);
  if (tokens.every((token) => NUMBER.test(token)))
    return text.startsWith("*") ? endingWith(ofNumbers(text, tokens)) : ofNumbers(text, tokens);
  return {
    output: asLines(text),
    view: { name: "words" },
    caveats: [note("words")],
    isFragment: true,
  };
}

/** Converts the first of a case's alternative outputs that can be imported. */
export function expectationOf(outputs: string[]): Expectation | ImportNote {
  const distinct = [...new Set(outputs.map((output) => output.trim()))];
  const options = distinct.map(ofOutput);
  const index = Math.max(
    options.findIndex((option) => !isNote(option)),
    0,
  );
  const chosen = options[index] ?? note("no-expected-output");
  if (!isNote(chosen) && options.length > 1)
    chosen.caveats.push(
      note("alternatives", { kept: quoted(required(distinct[index], "the chosen output")) }),
    );
  return chosen;
}
