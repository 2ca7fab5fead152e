import { compareWith } from "../src/compare/compare.ts";
import { classifyGoldens } from "../src/compare/requirements.ts";
import { rawOutput } from "../src/model/run.ts";
import { testCasesOf } from "../src/model/test-case.ts";
import { explanation } from "../src/report/phrases.ts";
import { score } from "../src/score/score.ts";
import { decodeOutput } from "../src/support/decode.ts";
import { inMemorySpec } from "./specs.ts";

const WAITING = Symbol("waiting");

/**
 * The run of a program that is a plain function, so that judging is tested with no process. It gets
 * `ask(prompt)`, `say(line)` and `write(text)`. With `closes`, a read past the input gives nothing.
 */
export function simulate(program, stdin, closes = false) {
  const turns = [{ output: "" }];
  const write = (text) => {
    // The runner decodes output in the same way, so a program may write raw bytes.
    Object.assign(turns.at(-1), decodeOutput(rawOutput(turns.at(-1)) + text));
  };
  function ask(prompt = "") {
    write(prompt);
    const input = stdin[turns.length - 1];
    if (input === undefined && !closes) throw WAITING;
    if (!turns.at(-1).eof)
      turns.push(input === undefined ? { eof: true, output: "" } : { input, output: "" });
    return input;
  }
  try {
    program({ ask, write, say: (line) => write(`${line}\n`) });
    return { turns, ending: { kind: "exit", code: 0 }, stderr: "" };
  } catch (error) {
    if (error !== WAITING) throw error;
    return { turns, ending: { kind: "waiting" }, stderr: "" };
  }
}

/**
 * An assignment whose reference is such a function. `inputs` has each scenario's lines, or all of
 * its keys.
 */
export function simulated(reference, inputs, keys = {}, closes = false) {
  const scenarios = Object.fromEntries(
    inputs.map((one, index) => [
      `s${index + 1}`,
      Array.isArray(one) ? { stdin: one.map(String) } : one,
    ]),
  );
  const spec = inMemorySpec({ ...keys, scenarios });
  const runs = spec.scenarios.map(({ args, stdin }) => ({
    args,
    run: simulate(reference, stdin, closes),
  }));
  const classified = classifyGoldens(spec, runs);
  const goldens = new Map(spec.scenarios.map(({ id }, index) => [id, classified[index]]));
  return { spec, goldens, ...judging(spec, goldens, closes) };
}

export function judging(spec, goldens, closes = false) {
  const compare = compareWith(testCasesOf(spec, goldens), spec, new Map());
  const grade = (program) =>
    score(
      spec,
      compare(
        new Map(spec.scenarios.map(({ id, stdin }) => [id, simulate(program, stdin, closes)])),
      ),
    ).criteria;
  const letterOf = ({ verdict, cause }) =>
    cause === "formatting" ? "~" : ({ pass: ".", fail: "x", review: "?" }[verdict] ?? "-");
  return {
    grade,
    /**
     * A sign for each criterion: `.` pass, `x` fail, `~` formatting only, `?` review, `-` any
     * other.
     */
    verdicts: (program) => grade(program).map(letterOf).join(""),
    /** What the report says of the first criterion that does not pass. */
    reason(program) {
      const { cause, evidence } = grade(program).find(({ verdict }) => verdict !== "pass");
      return explanation(cause, evidence).join(" ");
    },
  };
}

/** A program that reads numbers up to a 0, and says what `show` makes of their count and sum. */
export const countingAndSumming =
  (show) =>
  ({ ask, say }) => {
    const typed = [];
    for (let n = Number(ask()); n !== 0; n = Number(ask())) typed.push(n);
    say(
      show(
        typed.length,
        typed.reduce((a, b) => a + b),
      ),
    );
  };

/** A program that reads a count and that many numbers, and says what `show` makes of them. */
export const listing =
  (show) =>
  ({ ask, say }) =>
    say(show(Array.from({ length: Number(ask("How many? ")) }, () => Number(ask("Number: ")))));

/** Scenarios that each type one value. */
export const singles = (...values) => values.map((value) => [value]);

/** A program that reads one line, and says what `show` makes of it. */
export const showing =
  (show) =>
  ({ ask, say }) =>
    say(show(ask("Input: ")));

/**
 * Makes programs that ask for two numbers with these prompts, and say what `show` makes of them.
 */
export const askingForTwo =
  (first, second) =>
  (show) =>
  ({ ask, say }) =>
    say(show(Number(ask(first)), Number(ask(second))));
