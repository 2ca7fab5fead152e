import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { MarkHistory } from "../model/manual-marks.ts";
import { writeAtomically } from "../support/files.ts";

/**
 * Which version of each student's work the marks were given to. It lies beside the marks, so it
 * holds for any folder of results, and for a student who was left out of one grading.
 */
export type MarkHistories = Map<string, MarkHistory>;

const VERSION = 1;
const fileOf = (marksPath: string): string =>
  join(dirname(marksPath), `.${basename(marksPath)}.seen`);

/** Without one, the last results say the same of everyone who was in them. */
export function readMarkHistories(marksPath: string, assignment: string): MarkHistories {
  try {
    const stored = JSON.parse(readFileSync(fileOf(marksPath), "utf8"));
    return new Map(
      stored.version === VERSION && stored.assignment === assignment ? stored.students : [],
    );
  } catch {
    return new Map();
  }
}

export function writeMarkHistories(
  marksPath: string,
  assignment: string,
  ledger: MarkHistories,
): void {
  try {
    writeAtomically(
      fileOf(marksPath),
      JSON.stringify({ version: VERSION, assignment, students: [...ledger] }),
    );
  } catch {
    // Marks may lie in a folder that is only for reading.
  }
}
