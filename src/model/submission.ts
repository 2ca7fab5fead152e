import type { SourceFile } from "../support/source-file.ts";
import type { Refusal } from "./result.ts";

export interface Submission {
  id: string;
  name: string;
  /** Files in a known language, and data that a program might open. */
  files: SourceFile[];
  /** Names of the other files, to say what was found instead. */
  others: string[];
  /** Present if the submission could not be read. */
  refusal?: Refusal;
}
