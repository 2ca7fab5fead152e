import { existsSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import * as z from "zod";
import { say } from "../messages/index.ts";
import type { MarkHistory } from "../model/manual-marks.ts";
import { readJson, writeAtomically } from "../support/files.ts";
import { displayPath } from "../support/paths.ts";
import type { FilesRead } from "./lost-marks.ts";

/**
 * Records, by student id, which version of the code each mark was given to. It is stored beside the
 * marks file, so it survives a change of results folder, or a run that leaves a student out.
 */
export type MarkHistories = Map<string, MarkHistory>;

const VERSION = 1;
const inDoubt = z.object({
  total: z.number(),
  passed: z.number(),
  doubted: z.number(),
  share: z.number(),
});
const mark = z.looseObject({
  award: z.union([z.number(), z.enum(["pass", "fail"])]),
  code: z.string(),
  settles: z.union([inDoubt, z.literal(false)]).optional(),
});
const history = z.object({
  code: z.string(),
  criteria: z.record(z.string(), mark),
  doubted: z.array(z.tuple([z.string(), inDoubt])).optional(),
  grade: mark.optional(),
  daysLate: mark.optional(),
  comments: z.array(z.string()).optional(),
});
const shape = z.object({
  version: z.literal(VERSION),
  assignment: z.string(),
  students: z.array(z.tuple([z.string(), history])),
  files: z.array(z.tuple([z.string(), z.array(z.string())])).optional(),
});

export const markHistoryFile = (marksPath: string): string =>
  join(dirname(marksPath), `.${basename(marksPath)}.seen`);

/**
 * Reads the histories beside these marks files, of which the newest counts. For a student who is in
 * none, the previous results are the fallback.
 */
export function readMarkHistories(
  marksPaths: string[],
  assignment: string,
): { histories: MarkHistories; warnings: string[] } {
  const files = marksPaths
    .map(markHistoryFile)
    .filter(existsSync)
    .sort((a, b) => statSync(a).mtimeMs - statSync(b).mtimeMs)
    .map((path) => ({ path, data: shape.safeParse(readJson(path)).data }));
  return {
    histories: new Map(
      files.flatMap(({ data }) => (data?.assignment === assignment ? data.students : [])),
    ),
    warnings: files.flatMap(({ path, data }) =>
      data ? [] : say.marks.damagedHistory({ file: displayPath(path) }),
    ),
  };
}

/** The marks files that were read by the last grading into the folder of this marks.yaml. */
export function readFilesRead(marksPath: string | undefined, assignment: string): FilesRead {
  if (!marksPath || !existsSync(markHistoryFile(marksPath))) return [];
  const { data } = shape.safeParse(readJson(markHistoryFile(marksPath)));
  const files = (data?.assignment === assignment && data.files) || [];
  return files.map(([path, ids]) => [resolve(dirname(marksPath), path), ids]);
}

export function writeMarkHistories(
  marksPath: string,
  assignment: string,
  histories: MarkHistories,
  read: FilesRead,
): void {
  // Relative paths stay true when the folder is moved.
  const files = read.map(([path, ids]) => [relative(dirname(marksPath), path), ids]);
  try {
    writeAtomically(
      markHistoryFile(marksPath),
      JSON.stringify({ version: VERSION, assignment, students: [...histories], files }),
    );
  } catch {
    // The marks file may be in a read-only folder.
  }
}
