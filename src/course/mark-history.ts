import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { MarkHistory } from "../model/manual-marks.ts";
import { writeAtomically } from "../support/files.ts";

/**
 * Records, by student id, which version of the code each mark was given to. It is stored beside the
 * marks file, so it survives a change of results folder, or a run that leaves a student out.
 */
export type MarkHistories = Map<string, MarkHistory>;

const VERSION = 1;
const fileOf = (marksPath: string): string =>
  join(dirname(marksPath), `.${basename(marksPath)}.seen`);

/**
 * Returns an empty map if the file is missing or unusable. The previous results are then the
 * fallback, for the students who were in them.
 */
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
  histories: MarkHistories,
): void {
  try {
    writeAtomically(
      fileOf(marksPath),
      JSON.stringify({ version: VERSION, assignment, students: [...histories] }),
    );
  } catch {
    // The marks file may be in a read-only folder.
  }
}
