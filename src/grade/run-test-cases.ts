import type { Executable, RunRequest } from "../execute/runner.ts";
import type { Outcome } from "../model/outcome.ts";
import type { Run } from "../model/run.ts";
import type { TestCase } from "../model/test-case.ts";
import type { CodePage } from "../support/decode.ts";
import { required } from "../support/required.ts";
import { type Judge, requireRulings } from "./checker/judge.ts";
import { codePageOf, inCodePage } from "./code-page.ts";
import { inOtherSurroundings } from "./other-surroundings.ts";
import { withRetypedInputDoubts } from "./retyped-input.ts";
import { executeById, probeFor, requestAgainst, withProbedAsks } from "./run-requests.ts";

export interface TestResults {
  /** The request behind each test case's final run, by the test case's id. */
  requests: Map<string, RunRequest>;
  runs: ReadonlyMap<string, Run>;
  outcomes: Outcome[];
  /** Present if the program does not print in UTF-8 or in the usual code page. */
  codePage?: CodePage;
}

/**
 * Executes the test cases and compares the runs with the goldens. Where a failure may come from
 * the way that the input was typed, the test case is run again in another way.
 */
export async function runTestCases(
  testCases: TestCase[],
  execute: Executable["execute"],
  compare: Judge,
  { retypesInput = true } = {},
): Promise<TestResults> {
  const checked = testCases.filter(({ views }) => views.length > 0);
  const requests = new Map(checked.map((testCase) => [testCase.id, requestAgainst(testCase)]));
  const runs = await executeById(execute, requests);
  const compareDecoded: Judge = (some) =>
    compare(inCodePage(some, codePageOf(some.values(), testCases)));
  let outcomes = await compareDecoded(runs);
  outcomes = await inOtherSurroundings(
    checked,
    { requests, runs, outcomes },
    execute,
    compareDecoded,
  );

  function failingWith(hint: "mayBeHoldingBack" | "mayHidePrompts"): TestCase[] {
    const ids = new Set(
      outcomes.filter(({ failure }) => failure?.[hint]).map((one) => one.scenario),
    );
    return checked.filter(({ id }) => ids.has(id));
  }

  // A program that reads ahead answers only once its input is closed.
  const closing = new Map(
    failingWith("mayBeHoldingBack")
      .filter(({ id }) => requests.get(id)?.atEnd !== "close")
      .map((testCase) => [testCase.id, requestAgainst(testCase, "close")]),
  );
  if (closing.size > 0) {
    for (const [id, request] of closing) requests.set(id, request);
    for (const [id, run] of await executeById(execute, closing)) runs.set(id, run);
    outcomes = await compareDecoded(runs);
  }

  // Typing a line in pieces shows the prompts between the reads that share it.
  const probes = new Map(
    failingWith("mayHidePrompts").flatMap((testCase) => {
      const probe = probeFor(testCase);
      return probe ? [[testCase.id, probe] as const] : [];
    }),
  );
  if (probes.size > 0) {
    for (const [id, probe] of await executeById(execute, probes))
      runs.set(id, withProbedAsks(required(runs.get(id), `the run of ${id}`), probe));
    outcomes = await compareDecoded(runs);
  }

  if (retypesInput)
    outcomes = await withRetypedInputDoubts(checked, outcomes, execute, compareDecoded);
  requireRulings(outcomes, checked);
  const codePage = codePageOf(runs.values(), testCases);
  return { requests, runs: inCodePage(runs, codePage), outcomes, codePage };
}
