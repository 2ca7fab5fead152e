import type { Lang } from "../support/language.ts";
import type { DateOrder } from "./formats.ts";

/**
 * The options that `check`, `grade` and `record` share. Most stand for the flag of the same name.
 */
export interface Options {
  /** How many programs or scenarios may run at a time. */
  jobs?: number;
  /** Seeds the referee's random choices. The default is 0. */
  seed?: number;
  /** `false` builds and runs everything again, like `--no-cache`. */
  cache?: boolean;
  /** `false` runs programs without the sandbox, like `--no-sandbox`. */
  sandbox?: boolean;
  /** The language of errors, warnings, feedback and the report. The default is English. */
  lang?: Lang;
  /** Aborting it ends the programs that are running, and rejects the call with its reason. */
  signal?: AbortSignal;
  /** Receives each warning that the command would print. */
  onWarning?(text: string): void;
}

export interface CheckOptions extends Options {
  /** Includes the evidence from hidden scenarios. */
  showHidden?: boolean;
}

export interface GradeOptions extends Options, ClassOptions {
  /** Called each time that a submission has been graded. */
  onProgress?(done: number, total: number): void;
}

/** What a class file can also say. docs/classes.md describes each key. */
export interface ClassOptions {
  /** The results folder. The default is `gabarito-results`. */
  out?: string;
  roster?: string[];
  /** Marks files to merge with those in the results folder. */
  marks?: string | string[];
  /** The people among whom the marking is split. */
  assistants?: string[];
  /** Compares the students' code with each other's. */
  similarity?: boolean;
  opens?: string;
  due?: string;
  closes?: string;
  timezone?: string;
  dateOrder?: DateOrder;
  column?: string;
}

export interface RecordOptions extends Options {
  /** Reports what would change, and writes nothing. */
  check?: boolean;
}
