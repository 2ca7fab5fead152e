export interface SourceFile {
  /** Relative, with forward slashes. */
  path: string;
  content: Buffer;
}

export interface Submission {
  id: string;
  name: string;
  /** Files in a known language, and data that a program might open. */
  files: SourceFile[];
  /** Names of the other files, to say what was found instead. */
  others: string[];
  /** Why it could not be read, if so. */
  refusal?: Refusal;
}

export type Refusal =
  | { kind: "too-large"; megabytes: number }
  | { kind: "too-many-files"; files: number }
  | { kind: "too-deep"; levels: number }
  | { kind: "link" | "escape" | "encrypted" | "bad-name"; path: string }
  | { kind: "unreadable"; path: string; reason: string };
