import { rankOf } from "../model/feedback.ts";
import type { FailedOutcome, Outcome } from "../model/outcome.ts";
import { hasFailed, isAboutTyping, misspellingsOf, outcomeFinder } from "../model/outcome.ts";
import type { RefereeReport } from "../model/referee.ts";
import type { CriterionResult, NoEffort, ScenarioCounts } from "../model/result.ts";
import type { Criterion, Spec } from "../model/spec.ts";
import { withholdsSome } from "../model/spec.ts";
import { required } from "../support/required.ts";
import { consideringCalls } from "./effort-in-calls.ts";
import { consideringFiles } from "./effort-in-files.ts";
import { byLevel } from "./levels.ts";
import { noEffortIn } from "./no-effort.ts";
import { partialResult } from "./partial.ts";
import { resolvePrerequisites } from "./prerequisites.ts";
import type { Decision } from "./verdicts.ts";
import {
  criterionResult,
  decideByScenarios,
  isDoubtful,
  shareOf,
  withReferee,
} from "./verdicts.ts";

export interface Score {
  /** The results of the behaviour criteria, in rubric order. */
  criteria: CriterionResult[];
  /** Present if the program made no attempt at the assignment, and so earns nothing. */
  noEffort?: NoEffort;
  /**
   * The custom views recognise none of the output, so a wrong answer under them is only a doubt.
   */
  isUnreadable: boolean;
  /** Present if the spec is a pack that cannot decide every criterion. */
  publicScenarios?: ScenarioCounts;
}

export interface ScoreOptions {
  referee?: RefereeReport;
  /**
   * Scores a program that made no attempt like any other. `verify` uses it to find weak criteria.
   */
  ignoreNoEffort?: boolean;
  /** The criteria that pass if the program's unset variables happen to hold the right values. */
  passesByLuck?: string[];
  /** The outcomes of the runs in which the unset variables were left alone. */
  luckyOutcomes?: Outcome[];
}

/** The ids of the criteria that did not pass, apart from those that could not be checked. */
export const failedIds = ({ criteria }: Score): string[] =>
  criteria
    .filter(({ verdict }) => verdict !== "pass" && verdict !== "withheld")
    .map(({ id }) => id);

function asUnsetDoubt(decision: Decision): Decision {
  const { verdict, cause, evidence } = decision;
  if (verdict !== "fail" || cause === "formatting") return decision;
  const question = { kind: "unset-variable", key: "unset-variable" } as const;
  return {
    ...decision,
    verdict: "review",
    cause: "unreadable",
    evidence: evidence && { ...evidence, wrongAnswer: undefined, question },
  };
}

/**
 * Turns the outcomes, and what a referee found, into a verdict and points for each behaviour
 * criterion.
 */
export function score(spec: Spec, outcomes: Outcome[], options: ScoreOptions = {}): Score {
  const scenarios = new Map(spec.scenarios.map((scenario) => [scenario.id, scenario]));
  const scenarioOf = (id: string) => required(scenarios.get(id), `the scenario ${id}`);
  const isHidden = (id: string) => scenarioOf(id).hidden;
  const rankIn = ({ scenario }: Outcome) => rankOf(scenarioOf(scenario).feedback);
  const mostShownFirst = (some: FailedOutcome[]) => some.toSorted((a, b) => rankIn(a) - rankIn(b));
  const outcomesOf = outcomeFinder(outcomes);

  const wrong = outcomesOf(spec.criteria.flatMap(({ checks }) => checks))
    .filter(hasFailed)
    .filter(({ failure }) => failure.cause !== "formatting");
  const runs = new Map(
    outcomes.map(({ scenario, run }) => [scenario, { stdin: scenarioOf(scenario).stdin, run }]),
  );
  // A program that reads its input in another way may crash before it answers anything.
  const answersIfRetyped = wrong.some(({ failure }) => isAboutTyping(failure));
  const noEffort =
    wrong.length > 0 && !answersIfRetyped && !options.ignoreNoEffort
      ? consideringCalls(
          consideringFiles(noEffortIn([...runs.values()], spec.hasRubric), outcomes, spec),
          outcomes,
          spec.hasRubric,
        )
      : undefined;
  const custom = outcomes.filter(({ view }) => view.name === "custom");
  const isUnreadable =
    wrong.length > 0 && !noEffort && custom.length > 0 && custom.every((one) => one.isUnrecognised);
  // The hidden scenarios that a pack lacks might show an effort that the public ones do not.
  const lacksScenarios = withholdsSome(spec);

  function failuresOf({ checks, wording }: Criterion): FailedOutcome[] {
    const own = outcomesOf(checks);
    // Wording is judged only if some answer was right. Where there is input, that answer must
    // come after the opening screen.
    const firstTurn = Number(checks.some(({ scenario }) => scenarioOf(scenario).stdin.length > 0));
    const hasAnswers = own.some(({ lastAnswerTurn = -1 }) => lastAnswerTurn >= firstTurn);
    return wording && hasAnswers ? own.flatMap(misspellingsOf) : own.filter(hasFailed);
  }

  function decide(criterion: Criterion): Decision {
    const byScenarios = decideByScenarios(
      mostShownFirst(failuresOf(criterion)),
      isHidden,
      isUnreadable,
    );
    const decision = options.referee
      ? withReferee(byScenarios, criterion, options.referee, spec)
      : byScenarios;
    if (noEffort && (shareOf(decision, spec) > 0 || decision.verdict === "review"))
      return lacksScenarios ? { verdict: "withheld" } : decideByScenarios(wrong, isHidden, false);
    if (decision.verdict === "pass" && spec.pack?.withheld.includes(criterion.id))
      return { verdict: "withheld", ...(criterion.checks.length > 0 && { passesSoFar: true }) };
    return decision;
  }

  /** Decides each scenario of a `partial` criterion. It gives nothing if the program made no
   * attempt, or if the referee decided the criterion. */
  function decideEach(criterion: Criterion, whole: Decision): Decision[] | undefined {
    const { id, checks, partial } = criterion;
    const { overruled, failure, doubt } = options.referee?.opinions.get(id) ?? {};
    if (!partial || noEffort || overruled || failure || doubt || checks.length === 0)
      return undefined;
    if (whole.verdict === "withheld" && !spec.pack?.leftOut?.[id]) return undefined;
    const lucky = options.luckyOutcomes && outcomeFinder(options.luckyOutcomes)(checks);
    return outcomesOf(checks).map((outcome, index) => {
      const decision = decideByScenarios([outcome].filter(hasFailed), isHidden, isUnreadable);
      const cause = lucky?.[index]?.failure?.cause ?? "formatting";
      return lucky && cause === "formatting" ? asUnsetDoubt(decision) : decision;
    });
  }

  const behaviour = spec.criteria.filter(({ kind }) => kind === "behaviour");

  function countScenarios(): ScenarioCounts {
    const { opinions, unplayable } = options.referee ?? {};
    const failures = behaviour
      .filter(({ id }) => unplayable || !opinions?.get(id)?.overruled)
      .flatMap(failuresOf);
    const count = (some: Outcome[]) => new Set(some.map(({ scenario }) => scenario)).size;
    const failed = count(failures.filter((one) => !isDoubtful(one, isUnreadable)));
    const [total, unpassed] = [count(outcomes), count(failures)];
    return { total, passed: total - unpassed, review: unpassed - failed };
  }

  const criteria = resolvePrerequisites(behaviour, (criterion, { blockedBy }) => {
    if (blockedBy.length > 0) return criterionResult(criterion, { verdict: "blocked", blockedBy });
    const own = decide(criterion);
    const each = decideEach(criterion, own);
    if (each) return partialResult(criterion, own, each, spec);
    const decision = options.passesByLuck?.includes(criterion.id) ? asUnsetDoubt(own) : own;
    const hint = decision.verdict === "fail" ? criterion.hint : undefined;
    return { ...criterionResult(criterion, decision, shareOf(decision, spec)), hint };
  });
  return {
    criteria: spec.levels ? byLevel(spec.levels, criteria) : criteria,
    noEffort: lacksScenarios ? undefined : noEffort,
    isUnreadable,
    publicScenarios: lacksScenarios ? countScenarios() : undefined,
  };
}
