import { filesIn, type PresentFile } from "../../model/files.ts";
import type { Failure } from "../../model/outcome.ts";
import { gravityOf } from "../../model/outcome.ts";
import type { QuestionKind } from "../../model/result.ts";
import { isAbnormal, lastTurnOf, type Run, sawEof, type WrittenFile } from "../../model/run.ts";
import { drewFreely, type TestCase, viewKey } from "../../model/test-case.ts";
import { groupBy, memoize, once } from "../../support/collections.ts";
import { required } from "../../support/required.ts";
import { inputUpTo } from "../evidence/evidence.ts";
import { masked } from "../mask.ts";
import type { Compare } from "../outcome.ts";
import type { Declaring } from "../requirements.ts";
import { excerptsOfGiven, isBinary } from "./content.ts";
import { absenceOf, differingBytes, EXCERPT_LINES, type Flaw, inFile } from "./evidence.ts";
import { asRun, type FileGroup, fileGroupsOf, viewForFiles } from "./groups.ts";
import { statusFlaws, wroteToStderr } from "./status.ts";

const leftBy = ({ written }: Run, name: string): WrittenFile =>
  written?.find((file) => file.name === name) ?? { name, kind: "missing" };

const asDoubt = (flaw: Flaw, kind: QuestionKind): Flaw => ({
  ...flaw,
  doubt: kind,
  evidence: { ...flaw.evidence, wrongAnswer: undefined, question: { kind, key: kind } },
});

/** Takes into account how the run went. A program that did not end may not have saved its files. */
function inRun(flaw: Flaw, testCase: TestCase, run: Run): Flaw {
  const { ending } = run;
  if (ending.kind === "exit") return drewFreely(testCase, run) ? asDoubt(flaw, "draws") : flaw;
  if (!sawEof(testCase.golden)) return asDoubt(flaw, "unfinished");
  return isAbnormal(ending) ? { cause: ending.kind, evidence: flaw.evidence } : flaw;
}

/** Compares the files of one group that are there, and names each outcome's file. */
function outcomesIn({ names }: FileGroup, compare: Compare, runs: ReadonlyMap<string, Run>) {
  const posing = [...names].flatMap(([id, name]) => {
    const run = runs.get(id);
    const file = run && leftBy(run, name);
    return file?.kind === "file" ? [[id, asRun(file)] as const] : [];
  });
  return compare(new Map(posing)).map((outcome) => ({
    ...outcome,
    name: required(names.get(outcome.scenario), "a file's name"),
  }));
}

/**
 * Extends a comparison of output to the files that a program writes, its exit status and its
 * stderr. Each outcome keeps its gravest failure. A text file goes through `compareOutput` as if it
 * had been printed, and so gets the same leniency.
 */
export function beyondOutput(
  compare: Compare,
  cases: TestCase[],
  spec: Declaring,
  compareOutput: (group: FileGroup) => Compare,
): Compare {
  if (!cases.some(({ files, writes, alsoJudge }) => files || writes || alsoJudge)) return compare;
  const byId = new Map(cases.map((testCase) => [testCase.id, testCase]));
  const groups = once(() =>
    fileGroupsOf(cases, spec).map((group) => ({ group, compare: compareOutput(group) })),
  );
  const givenIn = memoize(({ files }: TestCase) => files && excerptsOfGiven(files, EXCERPT_LINES));

  return (runs, rulings) => {
    const ofFiles = groupBy(
      groups().flatMap((one) => outcomesIn(one.group, one.compare, runs)),
      ({ scenario, view }) => `${scenario} ${viewKey(view)}`,
    );
    return compare(runs, rulings).map((outcome) => {
      const { scenario, view } = outcome;
      const testCase = required(byId.get(scenario), "a test case");
      const { args, stdin, golden, mask } = testCase;
      const run = required(runs.get(scenario), "a run");
      const texts = ofFiles.get(`${scenario} ${viewKey(viewForFiles(view))}`) ?? [];
      const isForSomeAnswers = view.name === "answers" && view.only !== undefined;

      function flawIn(expected: PresentFile): Flaw | undefined {
        const { name } = expected;
        const file = leftBy(run, name);
        if (file.kind !== "file") return absenceOf(expected, file);
        if (view.name === "checker" && view.reads?.includes(name)) return undefined;
        if (isBinary(expected.raw) && !isForSomeAnswers)
          return differingBytes(expected, leftBy(masked(run, mask), name) as PresentFile);
        const failure = texts.find((one) => one.name === name)?.failure;
        return failure && inFile(name, failure);
      }
      const placed = (flaw: Flaw): Failure => ({
        ...flaw,
        evidence: {
          ...flaw.evidence,
          ...{ scenario, args, turn: lastTurnOf(golden), ...inputUpTo(stdin) },
          ...{ ending: run.ending, lastTurn: lastTurnOf(run) },
        },
      });
      const withGiven = (failure: Failure): Failure => ({
        ...failure,
        evidence: { ...failure.evidence, given: givenIn(testCase) },
      });

      const flaws = [
        ...filesIn(golden).flatMap((expected) => flawIn(expected) ?? []),
        ...statusFlaws(testCase, run),
      ];
      const failure = flaws
        .map((flaw) => placed(inRun(flaw, testCase, run)))
        .reduce((worst, one) => (gravityOf(one) > gravityOf(worst) ? one : worst), outcome.failure);
      const misspellings = [
        ...outcome.misspellings,
        ...texts.flatMap((one) => one.misspellings.map((slip) => placed(inFile(one.name, slip)))),
      ];
      const filesAnswer = texts.some(({ lastAnswerTurn }) => lastAnswerTurn !== undefined);
      return {
        ...outcome,
        run: {
          ...outcome.run,
          written: run.written,
          wroteToStderr: wroteToStderr(run),
        },
        failure: failure && withGiven(failure),
        misspellings: failure ? [] : misspellings.map(withGiven),
        lastAnswerTurn: failure ? undefined : filesAnswer ? stdin.length : outcome.lastAnswerTurn,
        isUnrecognised:
          outcome.isUnrecognised && texts.every(({ isUnrecognised }) => isUnrecognised),
      };
    });
  };
}
