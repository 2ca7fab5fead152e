import type { Submission } from "../../model/submission.ts";
import { memoize } from "../../support/collections.ts";
import { sum } from "../../support/numbers.ts";
import type { Grader } from "../context.ts";
import type { GradedSubmission, GradeSubmission, SubmissionOptions } from "../graded-submission.ts";
import type { Candidate, Candidates } from "./candidates.ts";
import type { Attempt, Exercise } from "./placement.ts";
import { fitOf, isPromising, type QuickGraders } from "./quick-graders.ts";
import type { namesInFile, Vocabulary } from "./vocabulary.ts";

const READING = ["input", "stdin", "scanf", "fgets", "cin", "scanner", "readline", "readfilesync"];

/** What is worked out once about a part, for all the submissions. */
export interface PreparedPart {
  id: string;
  grader: Grader;
  quick: QuickGraders;
  vocabulary: Vocabulary;
}

/** What all the parts share while one submission is graded. */
export interface Workbench extends Pick<Grader, "store"> {
  submission: Submission;
  candidates: Candidates;
  namesIn(candidate: Candidate): ReturnType<typeof namesInFile>;
  options: SubmissionOptions;
  /** Grades files against one part, as it would against an ordinary assignment. */
  grade: GradeSubmission;
}

export interface PartExercise extends Exercise {
  /** Grades the files in the ordinary way. `rest` adds to the submission that the part sees. */
  gradeFiles(
    some: Candidate[],
    rest?: Partial<Submission>,
    replay?: string,
  ): Promise<GradedSubmission>;
  /** Runs the public scenarios, so that later gradings find their runs remembered. */
  runPublicly(some: Candidate[]): Promise<unknown>;
  /** The result of one scenario, which says whether the file builds and can be run here. */
  gradeOnFirst(candidate: Candidate): Promise<GradedSubmission>;
}

function attemptOf({ result: { criteria }, programs }: GradedSubmission): Attempt {
  const paths = new Set(programs.flatMap(({ files }) => files.map(({ path }) => path)));
  const hasLosses = criteria.some(
    ({ kind, verdict, earned, points }) =>
      kind !== "manual" &&
      verdict !== "withheld" &&
      verdict !== "pass" &&
      (earned < points || kind === "behaviour"),
  );
  return {
    earned: sum(criteria.map(({ earned }) => earned)),
    isPerfect: !hasLosses && fitOf(criteria) === 1,
    uses: ({ file }) => paths.has(file.path),
  };
}

/** Lets the files of one submission be tried on a part, always through the ordinary grading. */
export function exerciseOf(part: PreparedPart, bench: Workbench): PartExercise {
  const { submission, candidates, store, namesIn, options } = bench;
  const { id, grader, quick, vocabulary } = part;
  const { words, called, calledOnlyHere } = vocabulary;

  function run(by: Grader, some: Candidate[], rest?: Partial<Submission>, replay?: string) {
    const files = some.length > 0 ? candidates.filesFor(some, by.spec.build === "make") : [];
    const read = async () => ({
      id: submission.id,
      name: submission.name,
      files,
      others: [],
      ...rest,
    });
    return bench.grade(
      { ...by, store },
      { id: submission.id, read },
      { concurrency: options.concurrency, seed: options.seed, replay, verdictsOnly: by !== grader },
    );
  }
  function remembered(by: Grader) {
    const byIndexes = memoize((key: string) =>
      run(
        by,
        candidates.all.filter((_, index) => JSON.parse(key).includes(index)),
      ),
    );
    return (some: Candidate[]) =>
      byIndexes(JSON.stringify(some.map((one) => candidates.all.indexOf(one))));
  }
  const inFull = remembered(grader);
  const onAll = quick.all ? remembered(quick.all) : inFull;
  const onFirst = quick.first ? remembered(quick.first) : onAll;

  const defines = (candidate: Candidate, names: string[]) =>
    names.some((name) => namesIn(candidate).defined.has(name));
  const isCalledIn = (candidate: Candidate) => defines(candidate, calledOnlyHere);
  /** Each part builds such a file again with its own calls, which is too slow to do in vain. */
  const lacksFunctions = (candidate: Candidate) =>
    called !== undefined &&
    !candidate.named.includes(id) &&
    !defines(candidate, called) &&
    !calledOnlyHere.some((name) => namesIn(candidate).words.has(name));

  return {
    id,
    sharesFiles: called !== undefined,
    isCalledIn,
    seemsToRead: (candidate) => READING.some((word) => namesIn(candidate).words.has(word)),
    resemblance: (candidate) =>
      2 * Number(isCalledIn(candidate)) +
      words.filter((word) => namesIn(candidate).words.has(word)).length / (words.length + 1) +
      Number(candidate.hinted.includes(id)) / 10,
    async isPromising(candidate) {
      if (lacksFunctions(candidate)) return false;
      const { criteria } = (await onFirst([candidate])).result;
      return quick.first ? isPromising(criteria) : fitOf(criteria) > 0;
    },
    fit: async (some) =>
      some.every(lacksFunctions) ? 0 : fitOf((await onAll(some)).result.criteria),
    grade: async (some) => attemptOf(await inFull(some)),
    gradeFiles: (some, rest, replay) =>
      rest || replay !== undefined ? run(grader, some, rest, replay) : inFull(some),
    runPublicly: (some) => run(quick.open, some),
    gradeOnFirst: (candidate) => onFirst([candidate]),
  };
}
