import type { Criterion, Spec } from "./spec.ts";

export const MARKS_VERSION = 1;

/** Points, or a verdict that stands for all of them or none. */
export type Award = number | "pass" | "fail";

export interface CriterionMark {
  award?: Award;
  comment?: string;
}

/** What a person decided about one student, or about a team. */
export interface Marks {
  /** Of the code that the marks were given to. */
  code?: string;
  criteria: Record<string, CriterionMark>;
  comment?: string;
  /** Replaces the grade, penalty included. */
  grade?: number;
  daysLate?: number;
}

/** An award, and the code that it was given to. */
export interface ManualMark {
  award: Award;
  code: string;
}

/** What of a spec decides a grade once the programs have run. The report page applies it too. */
export interface Policy extends Pick<Spec, "levels" | "latePenalty"> {
  criteria: Pick<Criterion, "id" | "requires">[];
}

/** The marks as the last results had them, for those that do not say which code they are about. */
export interface MarkHistory {
  code: string;
  criteria: Record<string, ManualMark | undefined>;
  grade?: ManualMark;
}
