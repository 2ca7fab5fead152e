import type {
  Award,
  Dispute,
  GivenMark,
  MarkHistory,
  MarkSlot,
  Marks,
  StudentMarks,
} from "../model/manual-marks.ts";
import type { SubmissionResult } from "../model/result.ts";
import type { Policy } from "../model/spec.ts";
import { groupBy } from "../support/collections.ts";
import { hundredths } from "../support/numbers.ts";
import { applyMarks } from "./apply-marks.ts";

export const slotKey = ({ criterion, field }: MarkSlot): string =>
  criterion === undefined ? field : `${field} ${criterion}`;

/**
 * Of the marks for one slot, those that nobody has replaced. A mark is replaced only by a change
 * whose author saw it, so the order in which the files were read does not matter.
 */
export function standingMarks(marks: GivenMark[]): GivenMark[] {
  const changes = marks.filter(({ saw }) => saw);
  const seenBy = (some: GivenMark[]) => new Set(some.flatMap(({ saw = [] }) => saw));
  const replaced = seenBy(changes);
  const latest = changes.filter(({ id }) => !replaced.has(id));
  // A written mark's id is its value, which a person may write again after it was replaced.
  const seen = seenBy(latest);
  const standing = marks.filter((mark) => (mark.saw ? latest.includes(mark) : !seen.has(mark.id)));
  const distinct = new Map(standing.map((mark) => [mark.saw ? mark.id : mark, mark]));
  return [...distinct.values()].sort((a, b) => (a.source < b.source ? -1 : 1));
}

/** Marks agree if they have the same meaning, as `pass` and all of the points do. */
function meaningOf({ field, criterion, value }: GivenMark, policy: Policy) {
  const all = policy.criteria.find(({ id }) => id === criterion)?.points;
  const amount = field !== "points" ? value : value === "pass" ? all : value === "fail" ? 0 : value;
  return typeof amount === "number" ? hundredths(amount) : amount?.trim();
}

export interface MergedMarks {
  /** By slot, the marks that count. Where there are several, they agree. */
  agreed: Map<string, GivenMark[]>;
  disputes: Dispute[];
}

/** Decides what counts for one student. Their own marks come before their team's. */
export function mergeMarks({ own, team }: StudentMarks, policy: Policy): MergedMarks {
  const standing = new Map(
    [team, own]
      .flatMap((marks) => [...groupBy(marks, slotKey)])
      .map(([slot, marks]) => [slot, standingMarks(marks)] as const)
      .filter(([, marks]) => marks.some(({ value }) => value !== undefined)),
  );
  const merged: MergedMarks = { agreed: new Map(), disputes: [] };
  for (const [slot, marks] of [...standing].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const [first, ...others] = groupBy(marks, (mark) => meaningOf(mark, policy)).values();
    if (!first || others.length === 0) merged.agreed.set(slot, marks);
    else
      merged.disputes.push({
        criterion: first[0].criterion,
        field: first[0].field,
        marks: marks.map(({ value = null, by, source }) => ({ value, by, source })),
      });
  }
  return merged;
}

export const agreedMark = ({ agreed }: MergedMarks, slot: MarkSlot): GivenMark | undefined =>
  agreed.get(slotKey(slot))?.[0];

function layerOf({ criterion, field, value, code }: GivenMark): Marks {
  if (criterion === undefined) return { code, criteria: {}, [field]: value };
  const mark = field === "points" ? { award: value as Award } : { comment: String(value) };
  return { code, criteria: { [criterion]: mark } };
}

/** Applies the marks that are agreed, and holds the grade while any other is disputed. */
export function withMarks(
  result: SubmissionResult,
  { agreed, disputes }: MergedMarks,
  policy: Policy,
  history?: MarkHistory,
): SubmissionResult {
  // Of equal marks, one that was given to the present code confirms the others.
  const layers = Array.from(agreed.values(), (marks) =>
    marks.toSorted((a, b) => Number(a.code === result.code) - Number(b.code === result.code)),
  );
  const marked = applyMarks(result, layers.flat().map(layerOf), policy, history);
  if (disputes.length === 0) return marked;
  return { ...marked, final: false, notes: [...marked.notes, { kind: "disputed", disputes }] };
}

/** The grade and the comment of a student who handed nothing in. */
export function absenteeMarks(merged: MergedMarks) {
  const { disputes } = merged;
  const grade = agreedMark(merged, { field: "grade" })?.value;
  return {
    grade: grade === undefined || disputes.length > 0 ? null : Number(grade),
    comment: agreedMark(merged, { field: "comment" })?.value?.toString(),
    disputes: disputes.length > 0 ? disputes : undefined,
  };
}
