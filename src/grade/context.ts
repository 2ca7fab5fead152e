import { compareWith } from "../compare/compare.ts";
import { languagesWithFlags } from "../execute/languages/flags.ts";
import type { Language } from "../execute/languages/language.ts";
import type { Runner } from "../execute/runner.ts";
import type { Assignment } from "../model/assignment.ts";
import type { Spec } from "../model/spec.ts";
import type { TestCase } from "../model/test-case.ts";
import { testCasesOf } from "../model/test-case.ts";
import type { Store } from "../support/cache.ts";
import { hashOf } from "../support/hash.ts";
import { type Judge, withCheckers } from "./checker/judge.ts";
import { checkerRunner, type RunCheckers } from "./checker/run.ts";

/** What all the programs that one call builds and runs have in common. */
export interface GradingContext {
  spec: Spec;
  runner: Runner;
  /** Where builds, runs and results are remembered. */
  store: Store;
  languages: Language[];
  /** Part of every cache key. It changes with Gabarito's own code and with the runner. */
  fingerprint: string;
  /** Throws unless the language's toolchain can build and run a correct program. */
  assertToolchainWorks(language: Language): Promise<void>;
  /** Receives whatever a referee prints. */
  log(text: string): void;
  signal?: AbortSignal;
  /** The submission lies in the folder of the pack that checks it. */
  isInsidePack?: boolean;
  /**
   * In a list, the functions that this part calls and those that the others do. A part that runs a
   * whole program calls none.
   */
  functions?: { own: string[]; others: string[] };
}

/** A context that is ready to grade programs against one assignment. */
export interface Grader extends GradingContext {
  assignment: Assignment;
  testCases: TestCase[];
  compare: Judge;
  runCheckers: RunCheckers;
  /** A grader for each part of a list of exercises, by the part's id. The list runs nothing itself. */
  parts?: ReadonlyMap<string, Grader>;
}

export function graderFor(assignment: Assignment, context: GradingContext): Grader {
  const { spec, goldens, views } = assignment;
  const runCheckers = checkerRunner({ ...context, spec });
  if (assignment.parts) {
    const parts = new Map(
      Array.from(assignment.parts, ([id, part]) => {
        const languages = languagesWithFlags(part.spec);
        const fingerprint = hashOf(context.fingerprint, part.spec.customLanguages);
        return [id, graderFor(part, { ...context, languages, fingerprint })];
      }),
    );
    return { ...context, spec, assignment, testCases: [], compare: () => [], runCheckers, parts };
  }
  const testCases = testCasesOf(spec, goldens);
  return {
    ...context,
    spec,
    assignment,
    testCases,
    runCheckers,
    compare: withCheckers(compareWith(testCases, spec, views), runCheckers),
  };
}

export interface GradingOptions {
  /** How many of one program's runs may be under way at a time. */
  concurrency: number;
  /** Seeds the referee's random choices. */
  seed: number;
  /** The id of a scenario or a referee's game that the result must give in full. */
  replay?: string;
  /** Only the verdicts are wanted, so no failure is looked into. */
  verdictsOnly?: boolean;
}
