import { join } from "node:path";
import * as z from "zod";
import { UPLOAD_FILES } from "../course/uploads.ts";
import { GRADES_FILE, PAGE_FILE, RESULTS_FILE, WRITTEN_FILE } from "../model/results-folder.ts";
import { isPresent, readIfFile, readJson } from "../support/files.ts";

export const FEEDBACK_ZIP = "moodle-feedback.zip";
export const UPLOADS = [...Object.values(UPLOAD_FILES), FEEDBACK_ZIP];

const VERSION = 1;

const isOutputName = (name: string): boolean =>
  [RESULTS_FILE, GRADES_FILE, PAGE_FILE, ...UPLOADS].includes(name) ||
  /^feedback\/[^/\\\0]+\.txt$/.test(name);

const shape = z.object({
  version: z.literal(VERSION),
  assignment: z.string(),
  source: z.string().optional(),
  files: z.record(z.string().refine(isOutputName), z.string()),
});

export interface WrittenFiles {
  assignment: string;
  /** The assignment's folder, from the results folder. Two folders may give the same id. */
  source?: string;
  hashes: Map<string, string>;
}

/** Returns undefined if the folder has no usable list, as when an older release wrote it. */
export function readWrittenFiles(folder: string): WrittenFiles | undefined {
  const { data } = shape.safeParse(readJson(join(folder, WRITTEN_FILE)));
  return (
    data && {
      assignment: data.assignment,
      source: data.source,
      hashes: new Map(Object.entries(data.files)),
    }
  );
}

export const writtenFilesText = ({ assignment, source, hashes }: WrittenFiles): string =>
  JSON.stringify(
    { version: VERSION, assignment, source, files: Object.fromEntries(hashes) },
    null,
    2,
  );

const startsWith = (path: string, pattern: RegExp): boolean =>
  pattern.test(readIfFile(path)?.toString("utf8", 0, 200) ?? "");

/** Recognises our table by its header, even after a spreadsheet has saved it again. */
export const holdsOurGrades = (folder: string): boolean =>
  startsWith(join(folder, GRADES_FILE), /^\W*id\W+name\W+grade\W+status\W+pending\W+daysLate\b/);

/** A lone table of grades does not count, since an instructor may have copied it anywhere. */
export const isResultsFolder = (folder: string): boolean =>
  isPresent(join(folder, WRITTEN_FILE)) ||
  startsWith(join(folder, RESULTS_FILE), /^\{\s*"version": ?\d+,\s*"assignment": ?"/) ||
  (holdsOurGrades(folder) && isPresent(join(folder, PAGE_FILE)));
