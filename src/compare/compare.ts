import type { View } from "../kit/index.ts";
import type { ClassifiedRun, Golden } from "../model/golden.ts";
import type { Run } from "../model/run.ts";
import { beforeEof, endsSilentlyAtEof, sawEof } from "../model/run.ts";
import type { Spec, ViewChoice } from "../model/spec.ts";
import { withholdsSome } from "../model/spec.ts";
import type { TestCase } from "../model/test-case.ts";
import { drewFreely, viewKey } from "../model/test-case.ts";
import { memoize, once } from "../support/collections.ts";
import { required } from "../support/required.ts";
import { alignAnswers } from "./answers/align.ts";
import type { Mismatch } from "./answers/exchanges.ts";
import { withoutMisreadings } from "./answers/misreadings.ts";
import { withCallResults } from "./calls/compare.ts";
import { compareByChecker } from "./checker/match.ts";
import { returnedBy, steadyShapes } from "./checker/offers.ts";
import { compareRun } from "./ending.ts";
import { beyondOutput } from "./files/beyond-output.ts";
import { dataAtStart } from "./files/content.ts";
import { masked } from "./mask.ts";
import { type Compare, outcomeOf } from "./outcome.ts";
import type { GoldenReader, Outputs } from "./output.ts";
import { compareAnswers, compareItems } from "./output.ts";
import type { OutputMatch } from "./output-match.ts";
import { isNotSurelyWrong } from "./output-match.ts";
import { classifySubmission } from "./presentation/classify-submission.ts";
import type { Requirements } from "./requirements.ts";
import { requirementsOf } from "./requirements.ts";
import { comparatorFor } from "./views/comparators.ts";

type CompareRules = Pick<Spec, "answers" | "prompts" | "pack" | "formattingCredit" | "criteria">;

/** A test case with the program's run of it. */
interface PairedCase {
  testCase: TestCase;
  run: Run;
  classified: ClassifiedRun;
  /** The output is the golden's, byte for byte. */
  isIdentical: boolean;
}

const hasSameOutput = ({ turns }: Run, golden: Golden): boolean =>
  turns.length === golden.turns.length &&
  turns.every(
    ({ output, raw }, turn) =>
      output === golden.turns[turn]?.output && raw === golden.turns[turn].raw,
  );

/** Finds the prompts and the fixed text of a program, which takes all of its runs together. */
function pair(
  cases: TestCase[],
  runs: ReadonlyMap<string, Run>,
  requirements: () => Requirements,
): PairedCase[] {
  const played = cases.flatMap((testCase) => {
    const run = runs.get(testCase.id);
    return run ? [{ testCase, run: masked(run, testCase.mask) }] : [];
  });
  const classifyAll = once(() =>
    classifySubmission(
      played.map(({ testCase, run }) => ({
        args: dataAtStart(testCase),
        golden: testCase.golden,
        run,
      })),
      requirements().text,
    ),
  );
  return played.map(({ testCase, run }, index) => {
    // Output that equals the golden has the golden's roles, which saves classifying it.
    const isIdentical = hasSameOutput(run, testCase.golden);
    const classified = isIdentical
      ? { ...testCase.golden, ending: run.ending }
      : required(classifyAll()[index], "a classified run");
    return { testCase, run, classified, isIdentical };
  });
}

function withDrawDoubt({ testCase, run }: PairedCase, match: OutputMatch): OutputMatch {
  if (match.passed || !["wrong-output", "waiting", "exit"].includes(match.cause)) return match;
  return drewFreely(testCase, run) ? { ...match, doubt: "draws" } : match;
}

/**
 * Whether the program answered the last line with its input still open, and so does not read ahead.
 */
function answeredLastLine({ testCase, classified }: PairedCase, early: () => OutputMatch): boolean {
  const { stdin, golden } = testCase;
  const lastTurn = stdin.length;
  const match = lastTurn > 0 && !sawEof(golden) && early();
  if (!match || !isNotSurelyWrong(match)) return false;
  if (!match.passed) return classified.ending.kind === "exit" && !sawEof(classified);
  return (
    match.expected.at(-1)?.turn === lastTurn || Boolean(golden.turns[lastTurn]?.doubtful?.length)
  );
}

function compareOutputWith(
  cases: TestCase[],
  rules: CompareRules,
  customViews: ReadonlyMap<string, View>,
): Compare {
  const goldens = cases.map((one) => ({ args: dataAtStart(one), run: one.golden }));
  const requirements = once(() => requirementsOf(rules, goldens, customViews));
  // Each view has one comparator, because the readings of a golden are remembered by comparator.
  const comparators = memoize((key: string) => comparatorFor(JSON.parse(key), customViews));
  const comparatorOf = (view: ViewChoice) =>
    view.name === "answers" || view.name === "checker" ? undefined : comparators(viewKey(view));
  const readerOf = memoize((golden: Golden): GoldenReader => memoize((read) => read(golden.turns)));
  const checksWording = rules.criteria.some(({ wording }) => wording);
  // A pack lacks the hidden runs, which might explain what looks like a mistake in the public ones.
  const lacksRuns = withholdsSome(rules);
  const leniency = { hasCredit: rules.formattingCredit > 0, lacksRuns };
  const doubtedInPack = (mismatch: Mismatch): Mismatch =>
    lacksRuns && mismatch.isLearnt ? { ...mismatch, doubt: "extra" } : mismatch;

  const misreadings = once(() => {
    const asRuns = goldens.map((one) => ({ ...one, golden: one.run }));
    const mismatches = alignAnswers(asRuns, requirements().key());
    return new Map(goldens.map(({ run }, index) => [run, mismatches[index]]));
  });
  const trusted = (mismatches: Mismatch[], golden: Golden, run: ClassifiedRun): Mismatch[] =>
    mismatches.length > 0
      ? withoutMisreadings(mismatches, misreadings().get(golden) ?? [], golden, run)
      : [];

  const readGoldens = once(() => {
    requirements();
    for (const { golden, views } of cases)
      for (const comparator of views.flatMap((view) => comparatorOf(view) ?? []))
        readerOf(golden)(comparator.read);
  });

  return (runs, rulings) => {
    if (runs.size === 0) readGoldens();
    const paired = pair(cases, runs, requirements);
    const steady = once(() => steadyShapes(paired));
    const alignAll = memoize((isWhole: boolean) =>
      alignAnswers(
        paired.map(({ testCase, classified }) => {
          const { golden, draws } = testCase;
          const answersAtEof = sawEof(golden) && !endsSilentlyAtEof(golden);
          return {
            args: dataAtStart(testCase),
            golden,
            draws,
            run: isWhole || answersAtEof ? classified : beforeEof(classified),
          };
        }),
        requirements().key(),
      ),
    );

    const comparisons = paired.flatMap((one, index) =>
      one.testCase.views.map((view) => {
        const { testCase, classified, isIdentical } = one;
        const comparator = comparatorOf(view);
        function compareOutput(isWhole: boolean, asPrefix: boolean): OutputMatch {
          const mismatches = () =>
            isIdentical && (isWhole || !sawEof(classified))
              ? []
              : required(alignAll(isWhole && sawEof(classified))[index], "an aligned run");
          const outputs: Outputs = {
            golden: testCase.golden,
            expectedBy: readerOf(testCase.golden),
            run: isWhole ? classified : beforeEof(classified),
            mismatches: () =>
              trusted(mismatches(), testCase.golden, classified)
                .filter(({ doubt }) => doubt !== "quits" || testCase.end !== "any")
                .map(doubtedInPack),
            asPrefix,
          };
          if (view.name === "checker") {
            const ruled = compareByChecker(outputs, { ...one, view }, steady, rulings);
            return ruled.passed && returnedBy(testCase.golden)
              ? compareItems(outputs, comparators(viewKey({ name: "text" })), leniency)
              : ruled;
          }
          return comparator
            ? compareItems(outputs, comparator, leniency)
            : compareAnswers(outputs, view.name === "answers" ? view.only : undefined);
        }
        const early = once(() => compareOutput(false, false));
        const whole = (asPrefix: boolean) => compareOutput(true, asPrefix);
        return { one, view, comparator, early, whole };
      }),
    );
    const answersAsItGoes = once(() =>
      comparisons.some(({ one, early }) => answeredLastLine(one, early)),
    );

    return comparisons.map(({ one, view, comparator, early, whole }) => {
      const match = compareRun({
        golden: one.testCase.golden,
        run: one.classified,
        end: one.testCase.end,
        early,
        whole,
        mayReadAhead: () => !answersAsItGoes(),
        forgivesQuestion: view.name === "answers",
      });
      return outcomeOf({ ...one, view, comparator, checksWording }, withDrawDoubt(one, match));
    });
  };
}

/**
 * Does the work on the goldens once, and returns a function that compares any program with them.
 */
export const compareWith = (
  cases: TestCase[],
  rules: CompareRules,
  customViews: ReadonlyMap<string, View>,
): Compare =>
  withCallResults(
    beyondOutput(compareOutputWith(cases, rules, customViews), cases, rules, (files) =>
      compareOutputWith(files.cases, { ...rules, ...files.rules }, customViews),
    ),
    cases,
  );
