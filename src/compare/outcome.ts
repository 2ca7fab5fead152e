import { words } from "../kit/text.ts";
import type { ClassifiedRun } from "../model/golden.ts";
import type { Failure, Outcome } from "../model/outcome.ts";
import { isAbnormal, type Run } from "../model/run.ts";
import type { ViewChoice } from "../model/spec.ts";
import type { TestCase } from "../model/test-case.ts";
import { groupBy } from "../support/collections.ts";
import { type Rulings, withRuling } from "./checker/match.ts";
import { evidenceOf } from "./evidence/evidence.ts";
import type { OutputMatch, OutputMismatch } from "./output-match.ts";
import type { Comparator, Item } from "./views/comparators.ts";

/** Everything that was compared to get one match. */
interface Compared {
  testCase: TestCase;
  view: ViewChoice;
  run: Run;
  classified: ClassifiedRun;
  /** Absent under `view: answers` and under a checker, which compare no items. */
  comparator?: Comparator;
  /** Some criterion charges misspellings, so their evidence is needed. */
  checksWording: boolean;
}

function mayHidePrompts(
  { run, view, comparator }: Compared,
  { difference }: OutputMismatch,
): boolean {
  if (view.name === "checker" && view.verbatim) return false;
  const isSlowToRepeat = isAbnormal(run.ending) && run.ending.kind !== "crash";
  const promptsMatter =
    !comparator || comparator.ignoresPrompts || comparator.relaxed !== undefined;
  return difference !== undefined && promptsMatter && !run.batchInput && !isSlowToRepeat;
}

function failureOf(compared: Compared, mismatch: OutputMismatch): Failure {
  const { cause, doubt, difference, ignoresEof, mayBeHoldingBack, ruling } = mismatch;
  const { testCase, view, classified } = compared;
  const evidence = evidenceOf(testCase, view, classified, mismatch);
  return {
    cause,
    doubt,
    ignoresEof,
    mayBeHoldingBack,
    mayHidePrompts: mayHidePrompts(compared, mismatch),
    items: difference && { expected: difference.expected?.key, actual: difference.actual?.key },
    evidence:
      view.name === "checker" ? withRuling(evidence, testCase, classified, mismatch) : evidence,
    ...(cause === "wrong-output" && ruling?.kind === "broken" && { breakdown: ruling.breakdown }),
  };
}

/**
 * The first right answer that is in other words, and the first that is only spelled differently.
 */
function misspelled(expected: Item[], actual: Item[]): OutputMismatch[] {
  const all = expected.flatMap((want, index): OutputMismatch[] => {
    const got = actual[index];
    if (got?.wording === undefined || want.wording === undefined || got.wording === want.wording)
      return [];
    const cause = words(got.wording) === words(want.wording) ? "formatting" : "wrong-output";
    const difference = { turn: want.turn, expected: want, actual: got };
    return [{ passed: false, cause, turn: want.turn, difference }];
  });
  return Array.from(groupBy(all, ({ cause }) => cause).values(), ([first]) => first);
}

function isUnrecognised({ view, comparator, classified }: Compared, match: OutputMatch): boolean {
  if (view.name !== "custom" || !comparator || (match.passed && match.actual.length > 0))
    return false;
  return [comparator.read, ...comparator.alternatives].every(
    (read) => read(classified.turns).length === 0,
  );
}

/** Turns a match into plain data, with all the evidence that a report may show. */
export function outcomeOf(compared: Compared, match: OutputMatch): Outcome {
  const outcome: Outcome = {
    scenario: compared.testCase.id,
    view: compared.view,
    run: compared.classified,
    misspellings: [],
    isUnrecognised: isUnrecognised(compared, match),
  };
  if (!match.passed) return { ...outcome, failure: failureOf(compared, match) };
  const misspellings = compared.checksWording ? misspelled(match.expected, match.actual) : [];
  return {
    ...outcome,
    misspellings: misspellings.map((mismatch) => failureOf(compared, mismatch)),
    lastAnswerTurn: match.expected.at(-1)?.turn,
  };
}

/**
 * Compares a program's runs, given by the id of their test case. It gives an outcome for each view.
 * Given no runs, it does the work on the goldens that later calls would have to do.
 */
export type Compare = (runs: ReadonlyMap<string, Run>, rulings?: Rulings) => Outcome[];
