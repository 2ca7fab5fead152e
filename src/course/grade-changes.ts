import type { Absentee, Change, Reason } from "../model/class.ts";
import { NO_CODE } from "../model/manual-marks.ts";
import type { CriterionResult, SubmissionResult } from "../model/result.ts";
import { hundredths } from "../support/numbers.ts";
import { uploadComment } from "./gradebook.ts";

/** The parts of a result that explain its grade. Thousands of these fit in memory. */
export interface GradeSnapshot
  extends Pick<
    SubmissionResult,
    | "id"
    | "name"
    | "grade"
    | "code"
    | "daysLate"
    | "penalty"
    | "override"
    | "lateMark"
    | "earlier"
    | "assistant"
  > {
  hasStaleMarks: boolean;
  /** The text of the comments, as an upload has it. */
  comment: string;
  isClosed: boolean;
  criteria: Pick<CriterionResult, "id" | "verdict" | "earned" | "mark" | "partial">[];
}

export function snapshotOf(result: SubmissionResult): GradeSnapshot {
  const { id, name, grade, code, daysLate, penalty, override, notes, criteria } = result;
  const { lateMark, earlier, assistant } = result;
  return {
    ...{ id, name, grade, code, daysLate, penalty, override, lateMark, earlier, assistant },
    hasStaleMarks: notes.some(({ kind }) => kind === "stale-marks"),
    comment: uploadComment(result),
    isClosed: notes.some(({ kind }) => kind === "closed"),
    criteria: criteria.map((one) => ({
      id: one.id,
      verdict: one.verdict,
      earned: one.earned,
      mark: one.mark,
      partial: one.partial,
    })),
  };
}

/** A student who handed nothing in has a snapshot only if a person gave them a grade. */
export function absenteeSnapshots(absentees: Absentee[]): GradeSnapshot[] {
  return absentees.flatMap(({ id, name, grade, comment = "" }) =>
    grade === null
      ? []
      : {
          ...{ id, name, grade, comment, code: NO_CODE, override: { award: grade, code: NO_CODE } },
          ...{ daysLate: 0, criteria: [], isClosed: false, hasStaleMarks: false },
        },
  );
}

function criterionReasons(before: GradeSnapshot, after: GradeSnapshot): Reason[] {
  const ids = new Set([...after.criteria, ...before.criteria].map(({ id }) => id));
  return [...ids].flatMap((id): Reason[] => {
    const [old, now] = [before, after].map(({ criteria }) => criteria.find((one) => one.id === id));
    const [from, to] = [hundredths(old?.earned ?? 0), hundredths(now?.earned ?? 0)];
    if (from === to) return [];
    const by = old?.mark?.award === now?.mark?.award ? "grader" : "mark";
    const removed = (old?.mark && !now?.mark) || undefined;
    return [{ kind: "criterion", id, by, before: from, after: to, verdict: now?.verdict, removed }];
  });
}

function reasonsFor(before: GradeSnapshot, after: GradeSnapshot): Reason[] {
  if (before.override?.award !== after.override?.award)
    return [{ kind: "override", removed: after.override ? undefined : true }];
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
    const kind = after.code === NO_CODE ? "override" : "new";
    if (!before) return [{ id, name, before: null, after: grade, reasons: [{ kind }] }];
    if (before.grade === grade) return [];
    return [{ id, name, before: before.grade, after: grade, reasons: reasonsFor(before, after) }];
  });
  const gone = [...earlier.values()]
    .filter(({ id }) => !ids.has(id))
    .map(
      ({ id, name, grade, code }): Change => ({
        ...{ id, name, before: grade, after: null },
        reasons: [code === NO_CODE ? { kind: "override", removed: true } : { kind: "gone" }],
      }),
    );
  return [...changed, ...gone];
}
