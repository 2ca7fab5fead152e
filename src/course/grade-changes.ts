import type { Change, Reason } from "../model/class.ts";
import type { CriterionResult, SubmissionResult } from "../model/result.ts";
import { hundredths } from "../support/numbers.ts";

/** The parts of a result that explain its grade. Thousands of these fit in memory. */
export interface GradeSnapshot
  extends Pick<
    SubmissionResult,
    "id" | "name" | "grade" | "code" | "daysLate" | "penalty" | "override"
  > {
  isClosed: boolean;
  criteria: Pick<CriterionResult, "id" | "verdict" | "earned" | "mark">[];
}

export function snapshotOf(result: SubmissionResult): GradeSnapshot {
  const { id, name, grade, code, daysLate, penalty, override, notes, criteria } = result;
  return {
    ...{ id, name, grade, code, daysLate, penalty, override },
    isClosed: notes.some(({ kind }) => kind === "closed"),
    criteria: criteria.map((one) => ({
      id: one.id,
      verdict: one.verdict,
      earned: one.earned,
      mark: one.mark,
    })),
  };
}

function criterionReasons(before: GradeSnapshot, after: GradeSnapshot): Reason[] {
  const ids = new Set([...after.criteria, ...before.criteria].map(({ id }) => id));
  return [...ids].flatMap((id): Reason[] => {
    const [old, now] = [before, after].map(({ criteria }) => criteria.find((one) => one.id === id));
    const [from, to] = [hundredths(old?.earned ?? 0), hundredths(now?.earned ?? 0)];
    if (from === to) return [];
    const by = old?.mark?.award === now?.mark?.award ? "grader" : "mark";
    return [{ kind: "criterion", id, by, before: from, after: to, verdict: now?.verdict }];
  });
}

function reasonsFor(before: GradeSnapshot, after: GradeSnapshot): Reason[] {
  if (before.override?.award !== after.override?.award) return [{ kind: "override" }];
  if (before.grade === null || after.grade === null) return [{ kind: "error" }];
  if (before.isClosed !== after.isClosed) return [{ kind: "closed" }];
  const reasons: Reason[] = before.code === after.code ? [] : [{ kind: "code" }];
  if (before.daysLate !== after.daysLate)
    reasons.push({ kind: "late", before: before.daysLate, after: after.daysLate });
  else if (before.penalty !== after.penalty)
    reasons.push({ kind: "penalty", before: before.penalty ?? 0, after: after.penalty ?? 0 });
  return [...reasons, ...criterionReasons(before, after)];
}

/** Lists the students whose grade changed in a regrade, with the reasons. */
export function changesBetween(
  earlier: ReadonlyMap<string, GradeSnapshot>,
  now: GradeSnapshot[],
): Change[] {
  const ids = new Set(now.map(({ id }) => id));
  const changed = now.flatMap((after): Change[] => {
    const { id, name, grade } = after;
    const before = earlier.get(id);
    if (!before) return [{ id, name, before: null, after: grade, reasons: [{ kind: "new" }] }];
    if (before.grade === grade) return [];
    return [{ id, name, before: before.grade, after: grade, reasons: reasonsFor(before, after) }];
  });
  const gone = [...earlier.values()]
    .filter(({ id }) => !ids.has(id))
    .map(
      ({ id, name, grade }): Change => ({
        ...{ id, name, before: grade, after: null },
        reasons: [{ kind: "gone" }],
      }),
    );
  return [...changed, ...gone];
}
