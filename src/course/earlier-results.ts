import { existsSync, readFileSync } from "node:fs";
import { say } from "../messages/index.ts";
import { RESULTS_VERSION, type SubmissionResult } from "../model/result.ts";
import { Fault } from "../support/fault.ts";
import { displayPath } from "../support/paths.ts";
import { type GradeSnapshot, snapshotOf } from "./grade-changes.ts";

interface Stored {
  version: number;
  assignment: string;
  submissions: SubmissionResult[];
}

/**
 * Reads the grades that this run will replace. Returns undefined if there are none for this
 * assignment, and "damaged" if the file cannot be read.
 */
export function readEarlierGrades(
  path: string,
  assignment: string,
): Map<string, GradeSnapshot> | "damaged" | undefined {
  if (!existsSync(path)) return undefined;
  try {
    const stored: Stored = JSON.parse(readFileSync(path, "utf8"));
    if (stored.version > RESULTS_VERSION)
      throw new Fault(say.grade.newerResults({ file: displayPath(path), version: stored.version }));
    if (stored.assignment !== assignment) return undefined;
    return new Map(stored.submissions.map((result) => [result.id, snapshotOf(result)]));
  } catch (error) {
    if (error instanceof Fault) throw error;
    return "damaged";
  }
}
