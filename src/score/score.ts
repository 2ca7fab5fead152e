import { hasFailed, type Judged } from "../compare/compare.ts";
import type { Cause, CriterionResult, NoEffort } from "../model/result.ts";
import type { Check, Criterion, Spec } from "../model/spec.ts";
import type { RefereeReport } from "../referee/findings.ts";
import { byLevel } from "./levels.ts";
import { noEffortIn } from "./no-effort.ts";
import { blockersAmong } from "./totals.ts";
import { misspelling, type Ruling, ruleOn, withReferee } from "./verdicts.ts";

export const blankResult = (
  { id, title, kind, points }: Criterion,
  verdict: CriterionResult["verdict"],
  cause?: Cause,
): CriterionResult => ({
  id,
  title,
  kind,
  verdict,
  points,
  earned: 0,
  cause,
});

/** The program answers, and the assignment's own views recognise none of it. */
function isUnreadable(all: Judged[]): boolean {
  const viewed = all.filter(({ check }) => check.view.name === "custom");
  const isBlank = ({ comparator, run }: Judged) =>
    comparator &&
    [comparator.read, ...comparator.alternatives].every((read) => read(run.turns).length === 0);
  return viewed.length > 0 && viewed.every(isBlank);
}

export interface Score {
  /** The views recognise nothing, so a wrong answer under them is only a doubt. */
  unreadable: boolean;
  criteria: CriterionResult[];
  noEffort?: NoEffort;
}

/** Turns judged checks into a verdict and points for each criterion of behaviour. */
export function score(
  spec: Spec,
  judged: ReadonlyMap<Check, Judged>,
  { guarded = true, report }: { guarded?: boolean; report?: RefereeReport } = {},
): Score {
  const all = [...judged.values()];
  const anyFailure = all.filter(hasFailed).filter(({ outcome }) => outcome.cause !== "formatting");
  const runs = [...new Map(all.map((one) => [one.scenario, one])).values()];
  const noEffort = guarded && anyFailure.length > 0 ? noEffortIn(runs, spec.hasRubric) : undefined;
  const unreadable = anyFailure.length > 0 && !noEffort && isUnreadable(all);
  // The scenarios that a pack lacks might show the effort that the others do not.
  const isPartial = (spec.pack?.withheld.length ?? 0) > 0;
  const results = new Map<string, CriterionResult>();

  function rule(criterion: Criterion): Ruling {
    const own = criterion.checks.flatMap((check) => judged.get(check) ?? []);
    const prerequisites = spec.criteria
      .filter(({ id }) => criterion.requires.includes(id))
      .map(resultOf);
    const blockedBy = blockersAmong(prerequisites);
    if (blockedBy.length > 0) return { verdict: "blocked", share: 0, blockedBy };
    // Where there is input, an opening screen alone shows too little.
    const firstTurn = Number(own.some(({ scenario }) => scenario.stdin.length > 0));
    const hasEvidence = own.some(
      ({ outcome }) => outcome.passed && outcome.expected.some(({ turn }) => turn >= firstTurn),
    );
    const failures =
      criterion.wording && hasEvidence ? own.flatMap(misspelling) : own.filter(hasFailed);
    const byScenarios = ruleOn(failures, spec, unreadable);
    const ruling = report ? withReferee(byScenarios, criterion, report, spec) : byScenarios;
    if (noEffort && (ruling.share > 0 || ruling.verdict === "review"))
      return isPartial ? { verdict: "withheld", share: 0 } : ruleOn(anyFailure, spec, false);
    const isWithheld = ruling.verdict === "pass" && spec.pack?.withheld.includes(criterion.id);
    return isWithheld
      ? { verdict: "withheld", share: 0, ...(own.length > 0 && { passesSoFar: true }) }
      : ruling;
  }

  function resultOf(criterion: Criterion): CriterionResult {
    const known = results.get(criterion.id);
    if (known) return known;
    const { share, ...ruling } = rule(criterion);
    const hint = ruling.verdict === "fail" ? criterion.hint : undefined;
    const result = {
      ...blankResult(criterion, ruling.verdict),
      earned: criterion.points * share,
      hint,
      ...ruling,
    };
    results.set(criterion.id, result);
    return result;
  }

  const criteria = spec.criteria.filter(({ kind }) => kind === "behaviour").map(resultOf);
  return {
    criteria: spec.levels ? byLevel(spec.levels, criteria) : criteria,
    noEffort: isPartial ? undefined : noEffort,
    unreadable,
  };
}
