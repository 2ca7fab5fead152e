import type { CriterionResult } from "../model/result.ts";
import type { RuleMatches } from "../model/source-rule.ts";
import type { Criterion, SourceDemand, Spec } from "../model/spec.ts";
import { blankResult } from "./score.ts";
import { blockersAmong, showsBehaviour } from "./totals.ts";

const CITED = 3;

function verdictOn({ atLeast, forbid }: SourceDemand, { found, doubt }: RuleMatches) {
  if (found.length >= atLeast) return forbid ? "fail" : "pass";
  if (doubt) return "review";
  return forbid ? "pass" : "fail";
}

/** Whether the source is worth reading: its points need some behaviour, or at least a doubt about it. */
export const meritsReading = (behaviour: CriterionResult[]): boolean =>
  showsBehaviour(behaviour) ||
  behaviour.some(({ verdict }) => verdict === "review" || verdict === "withheld");

/** Every criterion in the rubric's order: those of behaviour as they are, and the rest beside them. */
export function wholeRubric(
  spec: Spec,
  behaviour: CriterionResult[],
  matchesById: ReadonlyMap<string, RuleMatches>,
): CriterionResult[] {
  function resultOf(criterion: Criterion): CriterionResult {
    const { id, source, points, hint, requires } = criterion;
    const known = behaviour.find((result) => result.id === id);
    if (known) return known;
    const blockedBy = blockersAmong(
      spec.criteria.filter((other) => requires.includes(other.id)).map(resultOf),
    );
    const matches = matchesById.get(id);
    if (blockedBy.length > 0 || (source && !matches))
      return { ...blankResult(criterion, "blocked"), blockedBy };
    if (!source || !matches) return blankResult(criterion, "review");
    const found = verdictOn(source, matches);
    const unproven = behaviour.some((one) => one.verdict === "review") ? "review" : "withheld";
    const passed = spec.pack?.withheld.includes(id)
      ? "withheld"
      : showsBehaviour(behaviour)
        ? "pass"
        : unproven;
    const verdict = found === "pass" ? passed : found;
    return {
      ...blankResult(criterion, verdict),
      earned: verdict === "pass" ? points : 0,
      hint: verdict === "fail" ? hint : undefined,
      source: {
        found: matches.found.slice(0, CITED),
        count: matches.found.length,
        ...(source.forbid ? { forbidden: true } : { atLeast: source.atLeast }),
        doubt: found === "review" ? matches.doubt : undefined,
      },
    };
  }
  return spec.criteria.map(resultOf);
}
