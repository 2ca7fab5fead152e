import type { AnswerRule } from "./answer-rule.ts";
import type { BadCall, CallEvidence } from "./call.ts";
import type { AbsentFile } from "./files.ts";
import type { Finding } from "./finding.ts";
import type { ResultNote } from "./result.ts";
import type { Ending } from "./run.ts";

/** The JSON that `record` prints. Each list holds ids of scenarios. */
export interface RecordResult {
  assignment: string;
  new: string[];
  changed: string[];
  /** The output is the same, and only the hash of the scenario or of the reference has changed. */
  restamped: string[];
  /** Goldens whose scenario is no longer in the spec. */
  removed: string[];
  requires?: RequirementSummary;
  /** What each call must give. It is absent if the spec has none. */
  calls?: CallEvidence[];
  /** For a list of exercises, the result of each part. Its `assignment` is the part's id. */
  parts?: RecordResult[];
}

/** What `record` shows of what the reference requires. Each text stands for one kind of line. */
export interface RequirementSummary {
  answers: string[];
  /** How many rows of boards and drawings are required as well. */
  figures: number;
  presentation: string[];
  doubtful: string[];
  /**
   * The inferred answers, ready to be declared in the spec. Present only if the spec declares none.
   */
  inferred?: AnswerRule[];
  /** The ids of the scenarios in which nothing is required. */
  unanswered: string[];
  /** Lines that depend on the input, and that no declared answer covers. */
  undeclared: string[];
  /** Answers in words that nothing checks, because only `view: numbers` judges their scenarios. */
  unseenByNumbers: string[];
  /** The ids of the declared answers that no golden gives. */
  neverGiven: string[];
  /** The names of the files that a program must write, if there are any. */
  written?: string[];
}

/** Why a reference cannot be recorded. */
export type RecordingFault =
  | BadCall
  | Extract<ResultNote, { kind: "build-failed" }>
  | { kind: "ended-badly"; scenario: string; turn: number; ending: Ending; finding?: Finding }
  | { kind: "failed-silently"; scenario: string; code: number; stderr: string }
  | { kind: "unsteered" | "unfinished" | "unsteady-status"; scenario: string }
  | { kind: "not-written"; scenario: string; file: AbsentFile; stderr: string }
  | {
      kind: "unrepeatable";
      scenario: string;
      turn: number;
      file?: string;
      first: string;
      second: string;
    };
