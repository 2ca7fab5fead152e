import { isParsed, PARSED_LANGUAGES } from "../analysis/languages.ts";
import { type Mutant, mutantsOf } from "../analysis/mutations.ts";
import type { HarmlessEntry } from "../assignment/harmless-mutants.ts";
import { compareWith } from "../compare/compare.ts";
import type { Program } from "../execute/languages/language.ts";
import type { Behaviour } from "../grade/behaviour.ts";
import { withBuiltProgram } from "../grade/build.ts";
import type { BuiltProgram } from "../grade/built-program.ts";
import { isBreakdown } from "../grade/checker/faults.ts";
import type { Grader } from "../grade/context.ts";
import { executeById, requestAgainst } from "../grade/run-requests.ts";
import { sourcesOf } from "../grade/source-rules.ts";
import { say } from "../messages/index.ts";
import type { MutationScore, Survivor } from "../model/hunt.ts";
import { hasFailed, outcomeFinder } from "../model/outcome.ts";
import { beforeEof, isAbnormal, wholeOutput } from "../model/run.ts";
import type { TestCase } from "../model/test-case.ts";
import type { Progress } from "../support/concurrency.ts";
import { mapConcurrently } from "../support/concurrency.ts";
import { Fault } from "../support/fault.ts";
import type { HuntContext } from "./context.ts";
import { type Budget, search } from "./search.ts";
import { targetOf } from "./target.ts";

export interface MutationOptions {
  jobs: number;
  seed: number;
  /** The budget of the hunt for each survivor. */
  budget: Budget;
  harmlessEntries: HarmlessEntry[];
  progress(total: number): Progress;
}

function mutated(program: Program, { file, text }: Mutant): Program {
  const changed = { path: file, content: Buffer.from(text) };
  const swap = (one: Program["entry"]) => (one.path === file ? changed : one);
  return { ...program, entry: swap(program.entry), files: program.files.map(swap) };
}

/**
 * Returns a quick test of whether a mutant surely fails some scenario. Stopping at that scenario
 * matters, because an endless loop would cost the time limit in each of the others.
 */
function quickCatcher({ spec, testCases, compare }: Grader) {
  const checks = spec.criteria.flatMap((criterion) => (criterion.wording ? [] : criterion.checks));
  let order = testCases.filter(({ id }) => checks.some(({ scenario }) => scenario === id));

  async function fails(testCase: TestCase, { execute }: BuiltProgram): Promise<boolean> {
    const runs = await executeById(execute, new Map([[testCase.id, requestAgainst(testCase)]]));
    if ([...runs.values()].some((run) => isAbnormal(beforeEof(run).ending))) return true;
    if (spec.referee?.overrules) return false;
    // Under the built-in views, prompts that are learnt from more runs may still clear a failure.
    const decisive = checks.filter(
      ({ scenario, view }) => scenario === testCase.id && view.name === "custom",
    );
    return (
      decisive.length > 0 &&
      outcomeFinder(await compare(runs))(decisive).some(
        ({ failure }) => failure && !failure.mayBeHoldingBack,
      )
    );
  }

  return async (built: BuiltProgram): Promise<boolean> => {
    for (const testCase of order) {
      if (!(await fails(testCase, built))) continue;
      // The scenario that caught this mutant is likely to catch the next one too.
      order = [testCase, ...order.filter((other) => other !== testCase)];
      return true;
    }
    return false;
  };
}

/**
 * Returns a test of whether a mutant prints something else than the reference, with the same
 * answers.
 */
function presentationTest({ spec, assignment, testCases }: Grader) {
  // Only the assignment's own code knows what matters to its views, checkers and referee.
  const hasOwnRules =
    assignment.refereeCode !== undefined ||
    spec.checkers !== undefined ||
    testCases.some(({ views }) => views.some(({ name }) => name === "custom"));
  const byAnswers = compareWith(
    testCases.map((testCase) => ({ ...testCase, views: [{ name: "answers" }] })),
    spec,
    assignment.views,
  );
  const goldens = new Map(testCases.map(({ id, golden }) => [id, wholeOutput(beforeEof(golden))]));
  return ({ outcomes, runs }: Behaviour): boolean =>
    !hasOwnRules &&
    outcomes.some(({ scenario, run }) => wholeOutput(beforeEof(run)) !== goldens.get(scenario)) &&
    !byAnswers(runs).some(hasFailed);
}

/** Grades every mutant of the reference, and hunts each one that loses nothing. */
export async function mutationScore(
  hunt: HuntContext,
  reference: Program,
  options: MutationOptions,
): Promise<MutationScore> {
  const { grader } = hunt;
  const { id, name } = reference.language;
  if (!isParsed(id)) throw new Fault(say.hunting.cannotMutate({ name, known: PARSED_LANGUAGES }));
  const mutants = (
    await Promise.all(sourcesOf(reference).map(({ path, text }) => mutantsOf(id, path, text)))
  ).flat();
  const isCaughtAtOnce = quickCatcher(grader);
  const changesOnlyPresentation = presentationTest(grader);

  async function fateOf(mutant: Mutant): Promise<Survivor | "caught" | "doubted" | "unbuilt"> {
    const fate = await withBuiltProgram(
      grader,
      mutated(reference, mutant),
      { concurrency: 1 },
      async (built) => {
        if (await isCaughtAtOnce(built)) return "caught" as const;
        const target = await targetOf(grader, [built], options.seed);
        const verdicts = target.usual.criteria.map(({ verdict }) => verdict);
        if (verdicts.some((verdict) => verdict !== "pass"))
          return verdicts.includes("fail") ? "caught" : "doubted";
        const { text, ...mutation } = mutant;
        const { found: game } = await search(hunt, target, options.budget);
        return {
          ...mutation,
          game,
          isPresentation: (!game && changesOnlyPresentation(target.usual)) || undefined,
          harmless: options.harmlessEntries.find(({ covers }) => covers(mutation))?.reason,
        };
      },
    ).catch((error) => {
      // A mutant that breaks the checker would get no grade, so a person would look at it.
      if (isBreakdown(error)) return "doubted" as const;
      throw error;
    });
    return typeof fate === "object" && "kind" in fate ? "unbuilt" : fate;
  }

  const progress = options.progress(mutants.length);
  const fates = await mapConcurrently(mutants, options.jobs, (mutant) =>
    fateOf(mutant).finally(progress.advance),
  ).finally(progress.clear);
  return {
    mutants: fates.filter((fate) => fate !== "unbuilt").length,
    caught: fates.filter((fate) => fate === "caught" || fate === "doubted").length,
    doubted: fates.filter((fate) => fate === "doubted").length,
    survivors: fates.filter((fate) => typeof fate === "object"),
  };
}
