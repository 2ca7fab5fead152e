import fc from "fast-check";
import { expect, test } from "vitest";
import { judging, simulated } from "../../test/simulate.ts";
import { inMemorySpec } from "../../test/specs.ts";
import { SEEDED } from "../../test/support.ts";
import { packedRequirements } from "../pack/requirements.ts";
import { classifyGoldens } from "./requirements.ts";

const RUNS = { ...SEEDED, numRuns: 80 };
const KINDS = ["small", "medium", "enormous"];

/** What the reference computes from two numbers: a whole value, a decimal, a category and a list. */
const answersTo = (a, b) => ({
  total: 1000 + a * b,
  ratio: 200 + a / b,
  kind: KINDS[(a + b) % 3],
  steps: Array.from({ length: 2 + (a % 3) }, (_, at) => 5000 + a * (at + 1) + b),
});

const PLAIN = {
  banner: "",
  prompts: ["a: ", "b: "],
  echo: () => "",
  total: (value) => `Total: ${value}`,
  ratio: (value) => `Ratio: ${value.toFixed(2)}`,
  kind: (name) => `Kind: ${name}`,
  steps: (list) => `Steps: ${list.join(" ")}`,
  order: ["total", "ratio", "kind", "steps"],
  gap: "\n",
  farewell: "",
};

const style = fc.record({
  banner: fc.constantFrom("", "=== Calculator 2.0 ===\n", "Welcome!\n1 - start\n2 - help\n"),
  prompts: fc.constantFrom(
    ["", ""],
    ["a: ", "b: "],
    ["Number 1 ", "Number 2 "],
    ["Type the first\n", "And the second\n> "],
  ),
  echo: fc.constantFrom(
    () => "",
    (a, b) => `You typed ${a} and ${b}\n`,
    () => "----------\n",
  ),
  total: fc.constantFrom(
    PLAIN.total,
    (value) => `the total comes to ${value} units`,
    (value) => `TOTAL = ${value}.0`,
  ),
  ratio: fc.constantFrom(
    PLAIN.ratio,
    (value) => `ratio ${value}`,
    (value) => `A ratio of ${value.toFixed(3).replace(".", ",")}`,
  ),
  kind: fc.constantFrom(
    PLAIN.kind,
    (name) => `That is ${name.toUpperCase()}!`,
    (name) => name,
  ),
  steps: fc.constantFrom(
    PLAIN.steps,
    (list) => `steps [${list.join(", ")}]`,
    (list) => `Steps:\n${list.join("\n")}`,
  ),
  order: fc.oneof(fc.constant(PLAIN.order), fc.shuffledSubarray(PLAIN.order, { minLength: 4 })),
  gap: fc.constantFrom("\n", "\n\n", "; "),
  farewell: fc.constantFrom("", "Goodbye\n", "Do not forget to come back\n"),
});
const anyStyle = fc.oneof(fc.constant(PLAIN), style);

const program =
  (own, change = (answers) => answers) =>
  ({ ask, write }) => {
    write(own.banner);
    const [a, b] = own.prompts.map((prompt) => Number(ask(prompt)));
    const answers = change(answersTo(a, b), a);
    write(
      `${own.echo(a, b)}${own.order.map((name) => own[name](answers[name])).join(own.gap)}\n${own.farewell}`,
    );
  };

/** Scenarios that differ in their first number, and show more than one category. */
const inputs = fc
  .uniqueArray(fc.tuple(fc.integer({ min: 3, max: 60 }), fc.integer({ min: 3, max: 60 })), {
    minLength: 4,
    maxLength: 8,
    selector: ([a]) => a,
  })
  .filter((all) =>
    ["kind", "total", "ratio"].every(
      (name) => new Set(all.map(([a, b]) => answersTo(a, b)[name])).size > 2,
    ),
  );

const MISTAKES = {
  total: (answers) => ({ ...answers, total: answers.total + 1 }),
  sign: (answers) => ({ ...answers, total: -answers.total }),
  ratio: (answers) => ({ ...answers, ratio: answers.ratio + 0.3 }),
  item: (answers) => ({ ...answers, steps: answers.steps.with(-1, 7) }),
  short: (answers) => ({ ...answers, steps: answers.steps.slice(1) }),
  long: (answers) => ({ ...answers, steps: [...answers.steps, 9000] }),
  kind: (answers) => ({ ...answers, kind: KINDS[(KINDS.indexOf(answers.kind) + 1) % 3] }),
};
const mistake = fc.constantFrom(...Object.keys(MISTAKES));
const assignment = (all, view) => simulated(program(PLAIN), all, { view });

test("changing an answer never passes, under any view that reads it", () => {
  const view = fc.constantFrom("answers", "text", "words", "numbers", "tokens", "exact");
  fc.assert(
    fc.property(inputs, anyStyle, view, mistake, (all, own, name, wrong) => {
      fc.pre(name !== "numbers" || wrong !== "kind");
      expect(assignment(all, name).verdicts(program(own, MISTAKES[wrong]))).not.toContain(".");
    }),
    RUNS,
  );
});

test("changing only presentation never gives a final zero, and under `answers` costs nothing", () => {
  fc.assert(
    fc.property(
      inputs,
      style,
      fc.constantFrom("answers", "text", "words", "numbers"),
      (all, own, view) => {
        expect(assignment(all, view).verdicts(program(own))).toMatch(
          view === "answers" ? /^\.+$/ : /^[.~]+$/,
        );
      },
    ),
    RUNS,
  );
});

test("a mistake in one scenario fails that one and no other", () => {
  fc.assert(
    fc.property(
      inputs,
      anyStyle,
      fc.constantFrom("answers", "text"),
      mistake,
      fc.nat(),
      (all, own, view, wrong, pick) => {
        const at = pick % all.length;
        const { verdicts } = assignment(all, view);
        const once = (answers, a) => (a === all[at][0] ? MISTAKES[wrong](answers) : answers);
        expect(verdicts(program(own, once))).toBe(
          [...verdicts(program(own))].with(at, "x").join(""),
        );
      },
    ),
    RUNS,
  );
});

test("a pack never fails a scenario that the full spec passes", () => {
  const view = fc.constantFrom("answers", "text", "words", "numbers");
  fc.assert(
    fc.property(inputs, anyStyle, view, fc.integer({ min: 1, max: 3 }), (all, own, name, shown) => {
      const { spec, goldens, verdicts } = assignment(all, name);
      const scenarios = spec.scenarios.slice(0, shown);
      const { answers, prompts } = packedRequirements(spec, goldens, scenarios);
      const packed = inMemorySpec({
        ...{ view: name, prompts },
        scenarios: Object.fromEntries(scenarios.map(({ id, stdin }) => [id, { stdin }])),
        pack: {
          ...{ version: 1, assignment: "test", withheld: ["hidden"] },
          answers: Object.fromEntries(answers.map(({ id, ...rule }) => [id, rule])),
        },
      });
      const reread = classifyGoldens(
        packed,
        scenarios.map(({ id, args }) => ({ args, run: goldens.get(id) })),
      );
      const inPack = judging(
        packed,
        new Map(scenarios.map(({ id }, at) => [id, reread[at]])),
      ).verdicts(program(own));
      const inFull = verdicts(program(own));
      for (const at of scenarios.keys()) if (inFull[at] === ".") expect(inPack[at]).toMatch(/[.?]/);
    }),
    RUNS,
  );
});
