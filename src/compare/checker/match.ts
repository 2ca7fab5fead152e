import type { CheckerView, Ruling } from "../../model/checker.ts";
import { filesIn, type PresentFile } from "../../model/files.ts";
import type { ClassifiedRun } from "../../model/golden.ts";
import type { Evidence } from "../../model/result.ts";
import { beforeEof, isAbnormal, lastTurnOf, type Run, wholeOutput } from "../../model/run.ts";
import type { TestCase } from "../../model/test-case.ts";
import { required } from "../../support/required.ts";
import { inputUpTo, printedLines } from "../evidence/evidence.ts";
import { excerpt } from "../evidence/excerpt.ts";
import type { Outputs } from "../output.ts";
import type { OutputMatch, OutputMismatch } from "../output-match.ts";
import { type Offer, offersOf, returnedBy, withoutPrompts } from "./offers.ts";

/** Asks whether a checker accepts a run, or the part of it before the end of input. */
export interface RulingRequest {
  testCase: TestCase;
  view: CheckerView;
  /** How many of the run's turns it is about. */
  turns: number;
  written: PresentFile[];
  offers(): Offer[];
}

/** Comparing runs no program, so whoever compares supplies what the checkers said. */
export type Rulings = (question: RulingRequest) => Ruling;

const PASSED: OutputMatch = { passed: true, expected: [], actual: [] };

const isBlank = (run: ClassifiedRun): boolean => wholeOutput(run).trim() === "";

/** Output that is cut short often breaks a checker, and it cannot pass anyway. */
const isCutShort = ({ run, golden, asPrefix }: Outputs): boolean =>
  isAbnormal(run.ending)
    ? !asPrefix
    : run.ending.kind === "waiting" && isBlank(run) && !isBlank(golden);

export function compareByChecker(
  outputs: Outputs,
  { testCase, view, run: whole }: Pick<RulingRequest, "testCase" | "view"> & { run: Run },
  steady: () => ReadonlySet<string>,
  rulings?: Rulings,
): OutputMatch {
  const { run, golden } = outputs;
  const written = filesIn(whole);
  const wanted = returnedBy(golden);
  const returned = wanted && returnedBy(whole);
  // The missing value or file is the failure to report, and the checker would only break on it.
  if (wanted && !returned) return PASSED;
  if (view.reads?.some((name) => !written.some((file) => file.name === name))) return PASSED;
  const offers = () =>
    returned || view.verbatim
      ? [{ text: returned ?? wholeOutput(run) }]
      : offersOf(run, testCase, steady);
  const ruling = isCutShort(outputs)
    ? undefined
    : required(
        rulings,
        "the checkers' rulings",
      )({ testCase, view, written, turns: run.turns.length, offers });
  if (ruling?.kind === "accepted" && ruling.without === undefined) return PASSED;
  const turn = lastTurnOf(run);
  const wording = ruling?.kind === "accepted" ? ruling.without : undefined;
  const actual = isBlank(run) ? undefined : { key: "", turn, line: 0, wording };
  return {
    ...{ passed: false, cause: "wrong-output", turn, ruling },
    difference: { turn, actual },
    doubt: wording === undefined ? undefined : "extra",
    // A checker does not say whether the rest of the output could have made it right.
    isUnfinished: true,
  };
}

/** Input is not echoed, so each turn starts a line of its own. */
const shown = ({ turns }: ClassifiedRun): string =>
  excerpt(
    turns.flatMap(({ output }) => printedLines(output, false)),
    undefined,
  ).text;

/** A checker judges the output as a whole, so the evidence is of the whole run and highlights nothing. */
export function withRuling(
  evidence: Evidence,
  { stdin, golden }: TestCase,
  run: ClassifiedRun,
  { cause, ruling, ignoresEof }: OutputMismatch,
): Evidence {
  // What a call printed beside its value is compared as text.
  if (returnedBy(golden) && !ruling) return evidence;
  const { expectedMark, actualMark, cell, answer, difference, inputOmitted, ...rest } = evidence;
  const expected = excerpt(printedLines(withoutPrompts(golden), false), undefined).text;
  if (cause !== "wrong-output") return { ...rest, inputOmitted, expected, checker: {} };
  return {
    ...rest,
    ...inputUpTo(stdin),
    expected,
    actual: shown(ignoresEof ? beforeEof(run) : run),
    checker: ruling?.kind === "refused" ? ruling.messages : {},
  };
}
