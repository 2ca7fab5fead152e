import pLimit from "p-limit";
import { isParsed, PARSED_LANGUAGES } from "../analysis/languages.ts";
import { type Mutant, mutantsOf } from "../analysis/mutations.ts";
import type { HarmlessEntry } from "../assignment/harmless-mutants.ts";
import { mayOverrule } from "../assignment/modules.ts";
import { hasFailed, type Judge, judgeFor } from "../compare/compare.ts";
import type { Program } from "../execute/languages/language.ts";
import { type BuiltProgram, withBuiltProgram } from "../grade/built-program.ts";
import { requestAgainst } from "../grade/run-requests.ts";
import { sourcesOf } from "../grade/source-rules.ts";
import { say } from "../messages/index.ts";
import type { MutationScore, Survivor } from "../model/hunt.ts";
import { beforeEof, isAbnormal, wholeOutput } from "../model/run.ts";
import type { Assignment, Check, Scenario } from "../model/spec.ts";
import { Fault } from "../support/fault.ts";
import type { HuntContext } from "./context.ts";
import { type Budget, search } from "./search.ts";
import { type Target, targetOf } from "./target.ts";

export interface MutationOptions {
  jobs: number;
  seed: number;
  /** Of the hunt for each survivor. */
  budget: Budget;
  harmlessEntries: HarmlessEntry[];
  progress(total: number): { advance(): void; clear(): void };
}

function mutated(program: Program, { file, text }: Mutant): Program {
  const changed = { path: file, content: Buffer.from(text) };
  const swap = (one: Program["entry"]) => (one.path === file ? changed : one);
  return { ...program, entry: swap(program.entry), files: program.files.map(swap) };
}

/**
 * Whether some scenario is failed beyond appeal, which spares playing the rest: an endless loop would
 * cost the time limit in each. The scenario that caught the last mutant goes first.
 */
function quickCatcher({ spec, goldens, refereeCode }: Assignment, judge: Judge) {
  const decisive = new Set(spec.criteria.flatMap(({ checks, wording }) => (wording ? [] : checks)));
  const checked = new Set(Array.from(decisive, ({ scenario }) => scenario));
  let order = spec.scenarios.filter(({ id }) => checked.has(id));
  const mayBeOverruled = mayOverrule(refereeCode);

  async function fails(scenario: Scenario, { execute: play }: BuiltProgram): Promise<boolean> {
    const golden = goldens.get(scenario.id);
    const [run] = golden ? await play([requestAgainst(scenario, golden)]) : [];
    if (!run || isAbnormal(beforeEof(run).ending)) return run !== undefined;
    // Under the other views, prompts learnt from more runs may yet put it right.
    return (
      !mayBeOverruled &&
      [...judge(new Map([[scenario.id, run]])).values()].some(
        ({ check, outcome }) =>
          check.view.name === "custom" &&
          !outcome.passed &&
          !outcome.mayBeHoldingBack &&
          decisive.has(check),
      )
    );
  }

  return async (executable: BuiltProgram): Promise<boolean> => {
    for (const scenario of order) {
      if (!(await fails(scenario, executable))) continue;
      order = [scenario, ...order.filter((other) => other !== scenario)];
      return true;
    }
    return false;
  };
}

/** Its output differs from the goldens, and its answers do not, whatever the spec's own views see. */
function changesOnlyPresentation({ assignment, usual: { trial } }: Target): boolean {
  const judged = [...trial.judged.values()];
  if (
    judged.every(
      ({ run, golden }) => wholeOutput(beforeEof(run)) === wholeOutput(beforeEof(golden)),
    )
  )
    return false;
  // Only the assignment's own code knows what matters under its views.
  if (judged.some(({ check }) => check.view.name === "custom") || assignment.refereeCode)
    return false;
  const { spec } = assignment;
  const criteria = spec.criteria.map((criterion) => ({
    ...criterion,
    checks: criterion.checks.map(
      ({ scenario }): Check => ({ scenario, view: { name: "answers" } }),
    ),
  }));
  const byAnswers = judgeFor({ ...assignment, spec: { ...spec, criteria } })(trial.transcripts);
  return ![...byAnswers.values()].some(hasFailed);
}

/** Grades every mutant of the reference, and hunts each one that loses nothing. */
export async function mutationScore(
  hunt: HuntContext,
  reference: Program,
  options: MutationOptions,
): Promise<MutationScore> {
  const { assignment, context } = hunt;
  const { id, name } = reference.language;
  if (!isParsed(id)) throw new Fault(say.hunting.cannotMutate({ name, known: PARSED_LANGUAGES }));
  const mutants = (
    await Promise.all(sourcesOf(reference).map(({ path, text }) => mutantsOf(id, path, text)))
  ).flat();
  const isCaughtAtOnce = quickCatcher(assignment, judgeFor(assignment));

  async function fateOf(mutant: Mutant): Promise<Survivor | "caught" | "doubted" | "unbuilt"> {
    const fate = await withBuiltProgram(
      context,
      mutated(reference, mutant),
      { concurrency: 1 },
      async (executable) => {
        if (await isCaughtAtOnce(executable)) return "caught" as const;
        const target = await targetOf(assignment, context, [executable], options.seed);
        const verdicts = target.usual.criteria.map(({ verdict }) => verdict);
        if (verdicts.some((verdict) => verdict !== "pass"))
          return verdicts.includes("fail") ? "caught" : "doubted";
        const { text, ...mutation } = mutant;
        const { found: game } = await search(hunt, target, options.budget);
        return {
          ...mutation,
          game,
          isPresentation: (!game && changesOnlyPresentation(target)) || undefined,
          harmless: options.harmlessEntries.find(({ covers }) => covers(mutation))?.reason,
        };
      },
    );
    return typeof fate === "object" && "kind" in fate ? "unbuilt" : fate;
  }

  const [limit, progress] = [pLimit(options.jobs), options.progress(mutants.length)];
  const fates = await Promise.all(
    mutants.map((mutant) => limit(() => fateOf(mutant).finally(progress.advance))),
  ).finally(progress.clear);
  return {
    mutants: fates.filter((fate) => fate !== "unbuilt").length,
    caught: fates.filter((fate) => fate === "caught" || fate === "doubted").length,
    doubted: fates.filter((fate) => fate === "doubted").length,
    survivors: fates.filter((fate) => typeof fate === "object"),
  };
}
