import type { Award, ManualMark, MarkHistory, Marks } from "../model/manual-marks.ts";
import type { CreditInDoubt, PartialCredit } from "../model/partial-credit.ts";
import { criteriaIn, levelsOf } from "../model/parts.ts";
import type { CriterionResult, ResultNote, SubmissionResult } from "../model/result.ts";
import type { Policy } from "../model/spec.ts";
import { hundredths } from "../support/numbers.ts";
import { byLevel } from "./levels.ts";
import { withDoubtsSettled } from "./partial.ts";
import { resolvePrerequisites } from "./prerequisites.ts";
import { couldEarnMore, isUndecided, showsBehaviour, totals } from "./totals.ts";

const TIMING_NOTES: ResultNote["kind"][] = ["closed", "early", "untimed"];
const UNSETTLING_NOTES: ResultNote["kind"][] = ["early", "untimed", "stale-marks", "untried"];

const inDoubt = ({ total, passed, doubted, share }: PartialCredit): CreditInDoubt => ({
  total,
  passed,
  doubted,
  share,
});

export const historyOf = ({
  code,
  criteria,
  override,
  lateMark,
}: Pick<SubmissionResult, "code" | "override" | "lateMark"> & {
  criteria: Pick<CriterionResult, "id" | "mark" | "partial">[];
}): MarkHistory => ({
  code,
  criteria: Object.fromEntries(criteria.map(({ id, mark }) => [id, mark])),
  doubted: criteria.flatMap(({ id, partial }) =>
    partial?.doubted ? [[id, inDoubt(partial)]] : [],
  ),
  grade: override,
  daysLate: lateMark,
});

/**
 * The doubts of a `partial` criterion that a mark answers, if any. A mark keeps the meaning that it
 * had when it was given, though a change to the spec may add or end doubts.
 */
function doubtsAnswered(
  { id, partial }: CriterionResult,
  { award, code }: ManualMark,
  history?: MarkHistory,
): CreditInDoubt | false {
  const before = history?.criteria[id];
  const isSameMark = before?.award === award && before.code === code;
  if (isSameMark && before.settles !== undefined) return before.settles;
  const shown = new Map(history?.code === code ? history.doubted : []);
  return shown.get(id) ?? (partial?.doubted ? inDoubt(partial) : false);
}

function awarded(
  criterion: CriterionResult,
  given: ManualMark,
  history?: MarkHistory,
): CriterionResult {
  const { award } = given;
  const { blockedBy, pending, partial: before, ...rest } = criterion;
  const mark = { ...given, was: criterion.verdict };
  const settles = doubtsAnswered(criterion, given, history);
  if (before && settles && typeof award !== "number") {
    const partial = withDoubtsSettled(before, award, settles);
    const verdict = partial.passed === partial.total ? "pass" : "fail";
    return {
      ...rest,
      verdict,
      earned: criterion.points * partial.share,
      mark: { ...mark, settles },
      partial,
    };
  }
  const earned = award === "pass" ? criterion.points : award === "fail" ? 0 : award;
  const verdict = award !== "fail" && earned >= criterion.points ? "pass" : "fail";
  return { ...rest, verdict, earned, mark: before ? { ...mark, settles: false } : mark };
}

/**
 * A mark can block the criteria that require its criterion, or unblock them. An unblocked criterion
 * was never judged, so it goes to review.
 */
function withPrerequisites(criteria: CriterionResult[], policy: Policy): CriterionResult[] {
  const rubric = criteria.map((criterion) => ({
    id: criterion.id,
    requires: policy.criteria.find(({ id }) => id === criterion.id)?.requires ?? [],
    criterion,
  }));
  const verdictsBefore = new Map(criteria.map(({ id, verdict }) => [id, verdict]));
  return resolvePrerequisites(rubric, ({ criterion }, { results, blockedBy }) => {
    if (criterion.mark || criterion.verdict === "error") return criterion;
    if (blockedBy.length > 0) {
      const isChanged = results.some(
        (one) => one.mark || one.verdict !== verdictsBefore.get(one.id),
      );
      return isChanged
        ? {
            ...criterion,
            verdict: "blocked",
            earned: 0,
            blockedBy,
            ...(criterion.partial && { pending: undefined }),
          }
        : criterion;
    }
    const isFreed =
      criterion.verdict === "blocked" &&
      (criterion.kind !== "source" || showsBehaviour(criteriaIn(criteria, criterion.part)));
    return isFreed ? { ...criterion, verdict: "review", blockedBy: undefined } : criterion;
  });
}

/**
 * Applies a person's marks and the late penalty to a result. Later `layers` win.
 */
export function applyMarks(
  result: SubmissionResult,
  layers: Marks[],
  policy: Policy,
  history?: MarkHistory,
): SubmissionResult {
  const latest = <Value>(read: (marks: Marks) => Value | undefined) =>
    layers.map(read).findLast((value) => value !== undefined);
  function given(
    read: (marks: Marks) => Award | undefined,
    before?: ManualMark,
  ): ManualMark | undefined {
    const layer = layers.findLast((marks) => read(marks) !== undefined);
    const award = layer && read(layer);
    if (award === undefined) return undefined;
    // A mark that does not name its source was given to the source that the last report showed.
    const remembered = before?.award === award ? before.code : history?.code;
    return { award, code: layer?.code ?? remembered ?? result.code };
  }

  let criteria = result.criteria.map((criterion) => {
    const { id } = criterion;
    const mark = given((marks) => marks.criteria[id]?.award, history?.criteria[id]);
    const comment = latest((marks) => marks.criteria[id]?.comment);
    return {
      ...(mark ? awarded(criterion, mark, history) : criterion),
      ...(comment && { comment }),
    };
  });
  if (criteria.some(({ mark }) => mark)) {
    criteria = withPrerequisites(criteria, policy);
    for (const levels of levelsOf(policy)) criteria = byLevel(levels, criteria);
  }

  const override = given((marks) => marks.grade, history?.grade);
  const lateMark = given((marks) => marks.daysLate, history?.daysLate);
  const daysLate = Number(lateMark?.award ?? result.daysLate);
  const isHeld = (part?: string) => !override && couldEarnMore(criteriaIn(criteria, part));
  const notes = result.notes
    .filter(({ kind }) => !lateMark || !TIMING_NOTES.includes(kind))
    .filter(({ kind, part }) => kind !== "untried" || isHeld(part))
    .filter(({ kind }) => kind !== "unplaced" || (!override && isUndecided(criteria)));
  const isStale = (mark?: ManualMark) =>
    mark !== undefined && mark.code !== result.code && mark.code !== result.codeAsSent;
  const stale = criteria.filter(({ mark }) => isStale(mark)).map(({ id }) => id);
  const others = {
    ...(isStale(override) && { override: true as const }),
    ...(isStale(lateMark) && { daysLate: true as const }),
  };
  if (stale.length > 0 || Object.keys(others).length > 0)
    notes.push({ kind: "stale-marks", criteria: stale, code: result.code, ...others });

  const settled = {
    ...result,
    criteria,
    notes,
    daysLate,
    lateMark,
    comment: latest((marks) => marks.comment),
  };
  if (typeof override?.award === "number")
    return { ...settled, override, grade: override.award, pending: 0, final: !isStale(override) };
  if (notes.some(({ kind }) => kind === "closed"))
    return { ...settled, grade: 0, pending: 0, final: true };
  const { grade, pending } = totals(criteria);
  const penalty = hundredths(daysLate * policy.latePenalty);
  return {
    ...settled,
    grade: grade === null ? null : hundredths(Math.max(grade - penalty, 0)),
    pending,
    penalty: penalty || undefined,
    final: !isUndecided(criteria) && !notes.some(({ kind }) => UNSETTLING_NOTES.includes(kind)),
  };
}
