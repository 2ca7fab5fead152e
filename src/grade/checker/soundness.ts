import { say } from "../../messages/index.ts";
import { isCheckerView, type Ruling } from "../../model/checker.ts";
import { filesIn } from "../../model/files.ts";
import { wholeOutput } from "../../model/run.ts";
import type { Check } from "../../model/spec.ts";
import type { TestCase } from "../../model/test-case.ts";
import { groupBy, spread } from "../../support/collections.ts";
import { inertLines } from "../../support/inert.ts";
import type { Phrase } from "../../support/language.ts";
import { required } from "../../support/required.ts";
import { breakdownFault, howItEnded } from "./faults.ts";
import { expectedFor } from "./judge.ts";
import type { CheckerInput, RunCheckers } from "./run.ts";

const words = say.checker;
/** This many scenarios are enough to see how a checker takes nonsense. */
const MOST_PROBED = 4;

/** Whether nothing compares these checks with the golden, so that any right answer will do. */
export const onlyCheckersJudge = (checks: Pick<Check, "view">[]): boolean =>
  checks.length > 0 && checks.every(({ view }) => isCheckerView(view));

/** For each checker of each test case, an input with the golden's own output. */
async function goldenInputs(testCases: TestCase[], run: RunCheckers): Promise<CheckerInput[]> {
  const asked = testCases.flatMap((testCase) =>
    testCase.views.filter(isCheckerView).map((view) => ({ testCase, view })),
  );
  const forms = await expectedFor(asked, run);
  return asked.map(({ testCase, view }, index) => {
    const expected = forms[index] ?? wholeOutput(testCase.golden);
    return {
      scenario: testCase,
      view,
      expected,
      output: expected,
      written: filesIn(testCase.golden),
    };
  });
}

async function tried(
  inputs: CheckerInput[],
  run: RunCheckers,
): Promise<(CheckerInput & { ruling: Ruling })[]> {
  const rulings = await run(inputs);
  return inputs.map((input, index) => ({ ...input, ruling: required(rulings[index], "a ruling") }));
}

/** The ids of the test cases whose golden a checker does not accept, each with the reason. */
export async function refusedGoldens(
  testCases: TestCase[],
  run: RunCheckers,
): Promise<Map<string, Phrase>> {
  const inputs = await tried(await goldenInputs(testCases, run), run);
  return new Map(
    inputs.flatMap(({ scenario, view, ruling }): [string, Phrase][] => {
      if (ruling.kind === "accepted") return [];
      const { id } = scenario;
      if (ruling.kind === "broken")
        return [[id, breakdownFault(ruling.breakdown, scenario).phrase]];
      const said = Object.values(ruling.messages)
        .flatMap(inertLines)
        .map((line) => `\n│ ${line}`);
      return [[id, () => words.refusesGolden({ checker: view.program, id }) + said.join("")]];
    }),
  );
}

/** Tries each checker on outputs that students do give, and that no assignment wants. */
export async function checkerWarnings(testCases: TestCase[], run: RunCheckers): Promise<Phrase[]> {
  const byChecker = groupBy(await goldenInputs(testCases, run), ({ view }) => view.program);
  const warnings: Phrase[] = [];
  for (const [checker, own] of byChecker) {
    // A checker that judges files may rightly ignore what is printed.
    const ofOutput = own.filter(({ view }) => !view.reads?.length);
    const inputs = spread(ofOutput, MOST_PROBED).flatMap((input) => {
      const [firstWord = ""] = input.expected.trim().split(/\s/);
      const outputs = { empty: "", words: "no answer ?\n", cut: `${firstWord}\n` };
      return Object.entries(outputs).map(([kind, output]) => ({
        ...input,
        output,
        kind: kind as keyof typeof outputs,
      }));
    });
    const rulings = await run(inputs);
    if (rulings.length > 0 && rulings.every(({ kind }) => kind === "accepted"))
      warnings.push(() => words.acceptsAnything({ checker }));
    const index = rulings.findIndex(({ kind }) => kind === "broken");
    const [ruling, input] = [rulings[index], inputs[index]];
    if (ruling?.kind === "broken" && input)
      warnings.push(() =>
        words.fragile({
          checker,
          id: input.scenario.id,
          output: words.probes[input.kind](),
          how: howItEnded(ruling.breakdown.ending),
        }),
      );
  }
  return warnings;
}
