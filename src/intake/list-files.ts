import { existsSync, lstatSync, realpathSync } from "node:fs";
import {
  FEEDBACK_FOLDER,
  MARKS_FILE,
  PAGE_FILE,
  RESULTS_FILE,
  SET_ASIDE_FOLDER,
  WRITTEN_FILE,
} from "../model/results-folder.ts";
import { groupBy } from "../support/collections.ts";
import { collectEntries } from "./collect.ts";
import { type Collector, IntakeError, type IntakeRules } from "./collector.ts";
import { isEditorsScratch, isEnvironmentName } from "./file-kinds.ts";
import { isMoodleName } from "./platforms.ts";
import { collectPath, entriesIn } from "./read-submission.ts";
import { type ArchiveEntry, escapes } from "./zip.ts";

/** A file or folder at the top level of a class's folder or archive. */
export interface TopLevelEntry {
  name: string;
  isFolder: boolean;
  isClone?: boolean;
  /** The size in bytes, if it is a file. */
  size: number;
  /** Adds the entry to a submission. If it is a single file, it is added as `fileName`. */
  collect(collector: Collector, fileName: string): Promise<void>;
}

const isOutput = (name: string): boolean =>
  [RESULTS_FILE, PAGE_FILE, MARKS_FILE, FEEDBACK_FOLDER, SET_ASIDE_FOLDER].includes(name) ||
  /^(grades|moodle-\w+|canvas-\w+)\.(csv|zip)$/.test(name);
/** What an instructor may keep beside the results. */
const NOTES = /^[^.]+\.(md|txt|csv|yaml|xlsx|ods)$/;

/** A folder that holds only the outputs of earlier gradings, at any depth, is not a submission. */
function holdsOnlyResults(path: Buffer): boolean {
  let entries: ReturnType<typeof entriesIn>;
  try {
    entries = lstatSync(path).isDirectory() ? entriesIn(path) : [];
  } catch {
    // Reading the submission reports a folder that cannot be listed.
    return false;
  }
  const names = entries.map(({ name }) => name);
  const isOurs = existsSync(Buffer.concat([path, Buffer.from(`/${WRITTEN_FILE}`)]));
  if (names.includes(RESULTS_FILE) && names.includes(PAGE_FILE))
    return names.every((name) => isOutput(name) || (isOurs && NOTES.test(name)));
  return entries.length > 0 && entries.every((entry) => holdsOnlyResults(entry.path));
}

export function listFolder(folder: string, rules: IntakeRules): TopLevelEntry[] {
  return entriesIn(realpathSync.native(folder, "buffer"))
    .filter(({ name }) => !isEditorsScratch(name))
    .filter(({ path }) => !rules.excluded?.includes(path.toString()) && !holdsOnlyResults(path))
    .map(({ name, path }) => {
      const status = lstatSync(path);
      return {
        name,
        isFolder: status.isDirectory(),
        size: status.size,
        isClone: status.isDirectory() && existsSync(Buffer.concat([path, Buffer.from("/.git")])),
        async collect(collector, fileName) {
          if (status.isSymbolicLink()) throw new IntakeError({ kind: "link", path: name });
          await collectPath(path, fileName, collector);
        },
      };
    });
}

export function listArchive(entries: ArchiveEntry[], mayUnwrap = true): TopLevelEntry[] {
  const groups = [...groupBy(entries, ({ path }) => path.replace(/(?<=.)\/.*/s, ""))].filter(
    ([name]) => !isEnvironmentName(name) && !isEditorsScratch(name),
  );
  const inside = (name: string, own: ArchiveEntry[], fileName = name) =>
    own.map((entry) => ({
      ...entry,
      path: entry.path === name ? fileName : entry.path.slice(name.length + 1),
    }));
  const [only] = groups;
  // A single top-level folder just wraps the class, as when a file manager compresses a folder. The
  // exception is a folder that Moodle named after a student.
  const isWrapped =
    groups.length === 1 && only && only[1][0].path !== only[0] && !isMoodleName(only[0]);
  if (mayUnwrap && isWrapped && !escapes(only[0])) return listArchive(inside(...only), false);
  return groups
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, own]) => ({
      name,
      isFolder: own[0].path !== name,
      size: own[0].size,
      collect: (collector, fileName) =>
        collectEntries(escapes(name) ? own : inside(name, own, fileName), "", collector),
    }));
}
