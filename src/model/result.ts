import type { Translations } from "../support/language.ts";
import type { ManualMark } from "./manual-marks.ts";
import type { Ending } from "./run.ts";
import type { RuleMatches } from "./source-rule.ts";
import type { CriterionKind } from "./spec.ts";

/** The JSON that `check` prints and `grade` stores. It holds facts; report/ puts them in words. */
export const RESULTS_VERSION = 1;

export interface SubmissionResult {
  id: string;
  name: string;
  group?: string;
  /** The id of the submission, if it is a team's or another member's. */
  submission?: string;
  /** What has been earned so far, after any late penalty; null after an error of ours. */
  grade: number | null;
  maxGrade: number;
  /** Points that await a person. */
  pending: number;
  /** Nothing is left for a person to decide, so the grade may be exported. */
  final: boolean;
  daysLate: number;
  /** Points taken off for those days. */
  penalty?: number;
  /** ISO times in the course's zone, with this student's extension applied. */
  handedIn?: string;
  due?: string;
  /** A person's grade, which replaced the computed one. */
  override?: ManualMark;
  comment?: string;
  /** Changes when the submission's files do. */
  code: string;
  criteria: CriterionResult[];
  program?: { language: string; entry: string; build?: string[] };
  notes: ResultNote[];
  error?: string;
  /** The rest of `error`, where it may quote a hidden scenario. */
  hiddenError?: string;
  errorTranslations?: Translations<string>;
  protection: Protection;
  runner: RunnerKind;
}

export type Protection = "bubblewrap" | "landlock" | "unprivileged" | "none";
export type RunnerKind = "supervisor" | "plain";
export type Verdict = "pass" | "fail" | "blocked" | "review" | "withheld" | "error";

export type Cause =
  "wrong-output" | "formatting" | "unreadable" | "no-program" | "build" | Ending["kind"];

export interface CriterionResult {
  id: string;
  title?: string;
  kind: CriterionKind;
  verdict: Verdict;
  points: number;
  earned: number;
  /** What a review could add, where levels make that differ from `points`. */
  pending?: number;
  cause?: Cause;
  hint?: string;
  blockedBy?: string[];
  /** It is withheld, and all of it that could be checked passed. */
  passesSoFar?: true;
  /** The failure comes from a hidden scenario. */
  hidden?: true;
  evidence?: Evidence;
  /** What a referee saw that made it pass. */
  observation?: Observation;
  source?: SourceEvidence;
  /** A person's decision, and the verdict that it replaced. */
  mark?: ManualMark & { was: Verdict };
  comment?: string;
}

/** `found` holds the first few of `count` matches. */
export interface SourceEvidence extends RuleMatches {
  count: number;
  atLeast?: number;
  forbidden?: true;
}

export interface Observation {
  message: string;
  drawing?: string;
  translations?: Translations<Pick<Observation, "message" | "drawing">>;
}

export interface Evidence {
  scenario: string;
  args: string[];
  /** The first turn that went wrong; 0 is before any input. */
  turn: number;
  /** The input up to that turn: its last lines, if it is long. */
  input: string[];
  inputOmitted?: number;
  /** Bounded excerpts of that turn's output. */
  expected: string;
  actual: string;
  expectedMark?: Highlight;
  actualMark?: Highlight;
  cell?: Cell;
  /** The wrong answer as the view read it: without prompts, and alike for all who give it. */
  answer?: string;
  /** Whether the right output stops short, goes on too long, or differs. */
  difference?: "missing" | "extra" | "different";
  /** Which answer is wrong, where the run was judged by its answers. `said` is absent if it never came. */
  wrongAnswer?: { id: string; expected: string; said?: string; isValue: boolean };
  /** The answers are right, and `view: answers` would accept their wording. */
  reworded?: true;
  /** What a person must decide, if the verdict is `review`. */
  question?: Question;
  ending: Ending;
  /** The turn in which the run ended. */
  lastTurn: number;
  finding?: Finding;
  /** Present if `scenario` names a referee's game. `input` is then that whole game. */
  referee?: Partial<Observation> & { program: string; input: string[] };
}

export type QuestionKind =
  | "meaning"
  | "which-value"
  | "rounding"
  | "order"
  | "omitted"
  | "doubtful-line"
  | "extra"
  | "complaint"
  | "asks-more"
  | "quits"
  | "input-order"
  | "draws";

export interface Question {
  kind: QuestionKind;
  /** The same for all students who raise the same question. */
  key: string;
  /** The student's line or value, and the reference's. */
  said?: string;
  expected?: string;
  /** The id of the answer that it is about. */
  answer?: string;
}

/** In an excerpt: `⋮ 120` for lines left out, and `⋮ 3 × 500` if the 3 lines above come 500 times. */
export const OMISSION = /^⋮ (\d+)(?: × (\d+))?$/;

/** A line of an excerpt and the UTF-16 offsets of the part that differs. */
export interface Highlight {
  line: number;
  start: number;
  end: number;
}

export interface Cell {
  row: number;
  column: number;
  expected: string;
  actual: string;
}

/** A fault in the source, as a compiler, an interpreter or a sanitizer found it. */
export interface Finding {
  file?: string;
  line?: number;
  /** That line of the source. */
  code?: string;
  problem: SourceProblem;
}

export type SourceProblem =
  | { kind: "compiler" | "exception" | "undefined-behaviour"; message: string }
  | { kind: "index"; access: "read" | "write"; array: string; index: number; length: number }
  | { kind: "overrun"; access: "read" | "write"; variable?: string }
  | { kind: "null-pointer" | "bad-pointer" | "freed-memory" | "bad-free" | "stack-overflow" }
  | { kind: "division-by-zero" | "integer-overflow" };

export type ResultNote =
  | { kind: "refused"; refusal: Refusal }
  | { kind: "no-program"; found: string[]; expected: string[]; unopened?: true }
  | { kind: "build-failed"; finding?: Finding; limit?: Ending; log: string }
  | { kind: "chosen"; entry: string; among: string[]; reason: "best-grade" | "likeliest" }
  | { kind: "joined"; run: string[]; unbuilt: string[] }
  | { kind: "unplayable"; why: "reads-ahead" | "runner" }
  | { kind: "portability"; features: string[] }
  | { kind: "no-effort"; how: NoEffort }
  | { kind: "starter"; skipped: string[] }
  | { kind: "copy"; entry: string; fixture?: string }
  | { kind: "stale-marks"; criteria: string[]; code: string }
  | { kind: "closed" | "early"; limit: string }
  | { kind: "untimed" | "unlisted" | "draft" | "without-referee" };

/** Why the files of a submission were not read. */
export type Refusal =
  | { kind: "too-large"; megabytes: number }
  | { kind: "too-many-files"; files: number }
  | { kind: "too-deep"; levels: number }
  | { kind: "link" | "escape" | "encrypted" | "bad-name"; path: string }
  | { kind: "unreadable"; path: string; reason: string };

export type NoEffort = "silent" | "echo" | "fixed";

/** A run's turns, or those around its failures. */
export interface Playback extends Pick<Evidence, "scenario" | "args" | "ending" | "lastTurn"> {
  turns: { turn: number; input?: string; output: string }[];
}

/** One scenario in full, for `check --scenario`. */
export interface Replay extends Playback {
  failure?: { cause: Cause; evidence: Evidence };
}
