import type { CreditInDoubt } from "./partial-credit.ts";

export const MARKS_VERSION = 1;

export const MOST_DAYS_LATE = 1000;
/** Stands for the hash of the source in a mark for a student who handed nothing in. */
export const NO_CODE = "none";

export const MARK_FIELDS = ["points", "comment", "grade", "daysLate", "extension"] as const;

/** One place for a mark. `points` belongs to a criterion, and `comment` may. */
export interface MarkSlot {
  criterion?: string;
  field: (typeof MARK_FIELDS)[number];
}

export type MarkValue = number | string;

/** What one person put in one slot, in a marks file or in the report. */
export interface GivenMark extends MarkSlot {
  id: string;
  /** Absent if the person removed the mark. */
  value?: MarkValue;
  /** The hash of the source that it was given to. */
  code?: string;
  /** Present for a change made in the report: the ids of the slot's marks that the report had. */
  saw?: string[];
  by?: string;
  /** The file and the line that it was read from. */
  source: string;
}

/** All the marks that were given for a student, including those since replaced. */
export interface StudentMarks {
  own: GivenMark[];
  team: GivenMark[];
}

/** Marks for one slot that differ, and whose authors did not see each other's. */
export interface Dispute extends MarkSlot {
  marks: ({ value: MarkValue | null } & Pick<GivenMark, "by" | "source">)[];
}

/** Points, or a verdict that stands for all of them or none. */
export type Award = number | "pass" | "fail";

export interface CriterionMark {
  award?: Award;
  comment?: string;
}

/** Marks to apply, all given to the same source. */
export interface Marks {
  /** The hash of the source that the marks were given to. */
  code?: string;
  criteria: Record<string, CriterionMark>;
  comment?: string;
  /** A grade that replaces the computed one. No late penalty is taken from it. */
  grade?: number;
  daysLate?: number;
}

/** An award, and the hash of the source that it was given to. */
export interface ManualMark {
  award: Award;
  code: string;
  /** On a `partial` criterion, the doubts that it answered, or false if it was about all the scenarios. */
  settles?: CreditInDoubt | false;
}

/**
 * The marks in the last results. They show which source a mark is about, if the mark does not say.
 */
export interface MarkHistory {
  code: string;
  criteria: Record<string, ManualMark | undefined>;
  /** The `partial` criteria that had some scenario in doubt. */
  doubted?: [id: string, credit: CreditInDoubt][];
  grade?: ManualMark;
  daysLate?: ManualMark;
  /** The comments that went into an upload, which a later worksheet may bring back. */
  comments?: string[];
}
