import type { Translations } from "../support/language.ts";
import type { ShownCall } from "./call.ts";
import type { CheckerMessages } from "./checker.ts";
import type { LimitedFeedback } from "./feedback.ts";
import type { EvidenceBeyondOutput, FileExcerpt } from "./files.ts";
import type { Finding } from "./finding.ts";
import type { Inspection, MemoryKind } from "./inspection.ts";
import type { Dispute, ManualMark } from "./manual-marks.ts";
import type { PartialCredit } from "./partial-credit.ts";
import type { Ending } from "./run.ts";
import type { RuleMatches } from "./source-rule.ts";

/** The JSON that `check` prints and `grade` stores. It holds facts; report/ puts them in words. */
export const RESULTS_VERSION = 1;

export interface SubmissionResult {
  id: string;
  name: string;
  group?: string;
  /**
   * The id of the submission that was graded, if it was handed in by a team or by another member.
   */
  submission?: string;
  /** The points earned so far, after any late penalty. It is null if an error prevented grading. */
  grade: number | null;
  maxGrade: number;
  /** The points that wait for a person's decision. */
  pending: number;
  /** Nothing is left for a person to decide, so the grade may be exported. */
  final: boolean;
  daysLate: number;
  /** Present if a person set `daysLate`. */
  lateMark?: ManualMark;
  /** The points taken off for being late. */
  penalty?: number;
  /** This and `due` are ISO times in the course's zone. `due` includes the student's extension. */
  handedIn?: string;
  due?: string;
  /** A person's grade, which replaced the computed one. */
  override?: ManualMark;
  comment?: string;
  /** A hash that changes when the submission's source does. */
  code: string;
  /** The hash without the recovered sources, if there are any. Marks that have it are not stale. */
  codeAsSent?: string;
  /** Present for a resubmission: the version that it replaced, and that version's grade. */
  earlier?: { code: string; grade: number | null };
  /** Who is to mark it, if the class is split among assistants. */
  assistant?: string;
  criteria: CriterionResult[];
  /** Present if the program was run against a pack that cannot decide every criterion. */
  publicScenarios?: ScenarioCounts;
  /** With `standalone`, the file that was handed in as `entry` is the whole program. */
  program?: { language: string; entry: string; build?: string[]; standalone?: true };
  /** Present for a list of exercises, which has a program for each part and none of its own. */
  parts?: PartResult[];
  notes: ResultNote[];
  error?: string;
  /** The rest of the error's text, kept apart because it may quote a hidden scenario. */
  hiddenError?: string;
  errorTranslations?: Translations<string>;
  protection: Protection;
  runner: RunnerKind;
}

export interface PartResult extends Pick<SubmissionResult, "program" | "publicScenarios"> {
  id: string;
  title: string;
}

export interface ScenarioCounts {
  total: number;
  passed: number;
  /** Those that neither passed nor failed, because a person would have to decide. */
  review: number;
}

export type Protection = "bubblewrap" | "landlock" | "unprivileged" | "none";
export type CriterionKind = "behaviour" | "source" | "manual";

export type RunnerKind = "supervisor" | "plain" | "browser";
export type Verdict = "pass" | "fail" | "blocked" | "review" | "withheld" | "error";

export type Cause =
  | "wrong-output"
  | "wrong-result"
  | "uncallable"
  | "formatting"
  | "unreadable"
  | "no-program"
  | "build"
  | "missing-library"
  | Ending["kind"];

/** Whether the cause is that the program was never run, which holds for all criteria alike. */
export const isNotRun = (cause?: Cause): cause is "build" | "no-program" | "missing-library" =>
  cause === "build" || cause === "no-program" || cause === "missing-library";

export interface CriterionResult {
  id: string;
  /** In a list of exercises, the id of its part. */
  part?: string;
  title?: string;
  kind: CriterionKind;
  verdict: Verdict;
  points: number;
  earned: number;
  /**
   * The points that a review could add. It is present only under levels or `partial`, where they
   * differ from `points`.
   */
  pending?: number;
  cause?: Cause;
  hint?: string;
  blockedBy?: string[];
  /** The criterion is withheld, and the part of it that could be checked passed. */
  passesSoFar?: true;
  /** The failure comes from a hidden scenario or a hidden game. */
  hidden?: true;
  /** How much of the evidence students may see, if not all of it. */
  feedback?: LimitedFeedback;
  /** Only the public tests were graded, and the hidden ones may change the points. */
  provisional?: true;
  evidence?: Evidence;
  /** The questions that the review also depends on, besides the one in `evidence`. */
  otherQuestions?: (Question & { evidence: Evidence })[];
  /** What the referee saw that made the criterion pass. */
  observation?: Observation;
  source?: SourceEvidence;
  inspection?: Inspection;
  partial?: PartialCredit;
  /** A person's decision, and the verdict that it replaced. */
  mark?: ManualMark & { was: Verdict };
  comment?: string;
}

/** The points of a criterion that only the full spec, or another machine, can decide. */
export function uncheckedPoints({
  verdict,
  points,
  earned,
  partial,
  mark,
}: CriterionResult): number {
  if (verdict === "withheld") return points - earned;
  return partial && !mark && verdict !== "blocked"
    ? (points * partial.unchecked) / partial.total
    : 0;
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
  /** It was made in a hidden game. */
  hidden?: true;
  translations?: Translations<Pick<Observation, "message" | "drawing">>;
}

export interface Evidence extends EvidenceBeyondOutput {
  scenario: string;
  args: string[];
  /** The path of the driver that ran the scenario. */
  driver?: string;
  /** The first turn that went wrong; 0 is before any input. */
  turn: number;
  /** The input up to that turn. If it is long, only its last lines are kept. */
  input: string[];
  inputOmitted?: number;
  /** This and `actual` are short excerpts of the output in that turn. */
  expected: string;
  actual: string;
  /** All that tells of the right result was removed for a student, so `expected` is empty. */
  ownOutputOnly?: true;
  expectedMark?: Highlight;
  actualMark?: Highlight;
  cell?: Cell;
  /** The wrong answer without its prompts, so that it is equal for all students who give it. */
  answer?: string;
  /** Whether the right output stops short, goes on too long, or differs. */
  difference?: "missing" | "extra" | "different";
  /**
   * The answer that is wrong, under `view: answers`. `said` is absent if the program never gave it.
   */
  wrongAnswer?: { id: string; expected: string; said?: string; isValue: boolean };
  /** The answers are right, and `view: answers` would accept their wording. */
  reworded?: true;
  /** What a person must decide, if the verdict is `review`. */
  question?: Question;
  ending: Ending;
  /** The turn in which the run ended. */
  lastTurn: number;
  finding?: Finding;
  /** Present if a checker judged the output. `expected` is then only one of the right answers. */
  checker?: CheckerMessages;
  /** No game got far enough to try the criterion. This evidence shows what stopped them. */
  unreached?: true;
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
  | "input-layout"
  | "draws"
  | "call-form"
  | "call-value"
  | "call-error"
  | "call-setup"
  | "unfinished"
  | "unset-variable";

export interface Question {
  kind: QuestionKind;
  /** This is equal for all students who raise the same question. */
  key: string;
  /** The student's line or value. `expected` is the reference's. */
  said?: string;
  expected?: string;
  /** The id of the answer that it is about. */
  answer?: string;
}

/**
 * Matches a line that stands for omitted output in an excerpt. `⋮ 120` means that 120 lines are
 * left out, and `⋮ 3 × 500` that the 3 lines above come 500 times.
 */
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

/** In a list of exercises, a note that is about one part has that part's id. */
export type ResultNote = Note & { part?: string };

type Note =
  | { kind: "placed"; entry: string; by: "name" | "behaviour" }
  | { kind: "passed-over"; files: string[] }
  | { kind: "unplaced"; files: string[]; example: string }
  | { kind: "missing-part" }
  | { kind: "refused"; refusal: Refusal }
  | { kind: "no-program"; found: string[]; expected: string[]; unopened?: true }
  | { kind: "untried"; files: Untried[]; count: number }
  | { kind: "build-failed"; finding?: Finding; limit?: Ending; log: string; make?: MakeFailure }
  | { kind: "missing-library"; name: string }
  | { kind: "chosen"; entry: string; among: string[]; reason: "best-grade" | "likeliest" }
  | { kind: "joined"; run: string[]; unbuilt: string[] }
  | { kind: "unplayable"; why: "reads-ahead" | "runner" }
  | { kind: "memory-unchecked"; kinds: MemoryKind[] }
  | { kind: "portability"; features: string[] }
  | { kind: "no-effort"; how: NoEffort }
  | { kind: "replaced" | "only-provided"; files: string[] }
  | { kind: "starter"; skipped: string[] }
  | { kind: "copy"; entry: string; fixture?: string }
  | { kind: "stale-marks"; criteria: string[]; code: string; override?: true; daysLate?: true }
  | { kind: "disputed"; disputes: Dispute[] }
  | { kind: "closed" | "early"; limit: string }
  | { kind: "untimed" | "unlisted" | "draft" | "without-referee" };

export type MakeFailure = "no-makefile" | "failed" | "no-program";

/** Why the files of a submission were not read. */
export type Refusal =
  | { kind: "too-large"; megabytes: number }
  | { kind: "too-many-files"; files: number }
  | { kind: "too-many-archives"; archives: number }
  | { kind: "too-deep"; levels: number }
  | { kind: "link" | "escape" | "encrypted" | "bad-name" | "not-zip"; path: string }
  | { kind: "unreadable"; path: string; reason: string };

/** A file that may hold the student's work, and that was not run, or only as a guess. */
export interface Untried {
  path: string;
  why:
    | "archive"
    | "document"
    | "link"
    | "language"
    | "program"
    | "guessed"
    | "data"
    | "library"
    | "rival"
    | "replaced"
    | "course-language"
    | "unplaced"
    | "misnamed"
    | "unknown";
  /** Why an archive was not opened. It is absent if the archive is damaged. */
  refusal?: Refusal;
}

export type NoEffort = "silent" | "echo" | "fixed" | "constant";

/**
 * The turns of a run that the class report can show. A long run has only those around its failures.
 */
export interface Playback extends Pick<Evidence, "scenario" | "args" | "ending" | "lastTurn"> {
  turns: { turn: number; input?: string; output: string }[];
  given?: FileExcerpt[];
  written?: FileExcerpt[];
  call?: ShownCall;
  /** The run is of a hidden game. */
  hidden?: true;
}

/** One scenario in full, for `check --scenario`. */
export interface Replay extends Playback, Pick<CriterionResult, "feedback"> {
  failure?: { cause: Cause; evidence: Evidence };
}
