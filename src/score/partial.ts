import type { CreditInDoubt, PartialCredit } from "../model/partial-credit.ts";
import type { CriterionResult } from "../model/result.ts";
import type { Criterion, Spec } from "../model/spec.ts";
import { clamp, sum } from "../support/numbers.ts";
import { criterionResult, type Decision, questionsBesides, shareOf } from "./verdicts.ts";

const isSureFailure = ({ verdict, cause }: Decision): boolean =>
  verdict === "fail" && cause !== "formatting";

function creditFor(id: string, decisions: Decision[], spec: Spec): PartialCredit {
  const count = (test: (decision: Decision) => boolean) => decisions.filter(test).length;
  const leftOut = spec.pack?.leftOut?.[id] ?? 0;
  const total = decisions.length + leftOut;
  const failed = count(isSureFailure);
  const passed = count(({ verdict }) => verdict === "pass");
  // The pack withholds this criterion for a reason other than hidden scenarios, so it awards nothing.
  if (leftOut === 0 && spec.pack?.withheld.includes(id))
    return { total, passed, failed, doubted: 0, unchecked: total - failed, share: 0 };
  const doubted = count(({ verdict }) => verdict === "review");
  const share = sum(decisions.map((decision) => shareOf(decision, spec))) / total;
  return { total, passed, failed, doubted, unchecked: leftOut, share };
}

/**
 * Scores a `partial` criterion from the decision on each of its scenarios. `whole` is the decision
 * that the criterion would get otherwise. A doubt is shown first, since a person must see it.
 */
export function partialResult(
  criterion: Criterion,
  whole: Decision,
  decisions: Decision[],
  spec: Spec,
): CriterionResult {
  const partial = creditFor(criterion.id, decisions, spec);
  const doubts = partial.doubted > 0 ? decisions.filter(({ verdict }) => verdict === "review") : [];
  const shown = doubts.find(({ hidden }) => !hidden) ?? doubts[0] ?? whole;
  return {
    ...criterionResult(criterion, shown, partial.share),
    ...(doubts.length > 0 && { pending: (criterion.points * partial.doubted) / partial.total }),
    ...questionsBesides(shown, doubts),
    hint: decisions.some(({ verdict }) => verdict === "fail") ? criterion.hint : undefined,
    partial,
  };
}

/**
 * The credit once a person has passed or failed the scenarios in doubt. Such a mark answers the
 * review's question, so it must not undo what the other scenarios showed. If the spec has since
 * decided some of the doubts that the person saw, their answer still stands.
 */
export function withDoubtsSettled(
  credit: PartialCredit,
  award: "pass" | "fail",
  seen: CreditInDoubt,
): PartialCredit {
  const { passed, failed, doubted, total, share } = credit;
  const ended = Math.max(seen.doubted - doubted, 0);
  /** How much of a difference, in scenarios, the doubts that have ended can explain. */
  const byEnded = (difference: number) => clamp(difference, 0, ended);
  const [earned, earnedThen] = [share * total, seen.share * seen.total];
  if (award === "fail") {
    const undone = byEnded(passed - seen.passed);
    return {
      ...{ ...credit, doubted: 0, passed: passed - undone, failed: failed + doubted + undone },
      share: share - byEnded(earned - earnedThen) / total,
    };
  }
  const undone = byEnded(Math.min(seen.passed + seen.doubted, total) - passed - doubted);
  const owed = byEnded(Math.min(earnedThen + seen.doubted, total) - earned - doubted);
  return {
    ...{ ...credit, doubted: 0, passed: passed + doubted + undone },
    failed: Math.max(failed - undone, 0),
    share: share + (doubted + owed) / total,
  };
}
