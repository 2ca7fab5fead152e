import { rmSync } from "node:fs";
import { join } from "node:path";
import { markHistoryFile } from "../course/mark-history.ts";
import { say } from "../messages/index.ts";
import {
  FEEDBACK_FOLDER,
  MARKS_FILE,
  RESULTS_FILE,
  WRITTEN_FILE,
} from "../model/results-folder.ts";
import { type Content, isPresent, isTemporaryName, namesIn } from "../support/files.ts";
import { displayPath } from "../support/paths.ts";
import { fewPaths, type ResultsFolder, requireRoomFor } from "./results-folder.ts";
import { nextSetAside } from "./set-aside.ts";
import { hashOfFile, type Move, type Staging, withStaging } from "./staging.ts";
import { UPLOADS, writtenFilesText } from "./written-files.ts";

export type WriteOutput = (name: string, content: Content) => void;

interface Replacement {
  /** Where earlier files were kept, if any were. It is relative to the results folder. */
  setAside?: string;
  warnings: string[];
}

const MARKS_FILES = [MARKS_FILE, markHistoryFile(MARKS_FILE)];

/**
 * Decides where each earlier output goes. One is deleted only if its hash shows that nobody has
 * changed it, or that the new file is the same. Another assignment's files are all kept.
 */
function departures(folder: ResultsFolder, hashes: Map<string, string>, staging: Staging) {
  const { path, holder, assignment } = folder;
  const aside = nextSetAside(path, holder);
  const present = (names: string[]) => names.filter((name) => isPresent(join(path, name)));
  // results.json leaves first and arrives last, so it is there only when all the others are.
  const names = [
    ...folder
      .earlierOutputs([...hashes.keys()])
      .sort((a, b) => Number(b === RESULTS_FILE) - Number(a === RESULTS_FILE)),
    ...present([...(folder.hasOthersMarks ? MARKS_FILES : []), WRITTEN_FILE]),
  ];
  const kept: string[] = [];
  const moves = names.map((name): Move => {
    const hash = holder === assignment ? hashOfFile(join(path, name)) : undefined;
    const expected = [folder.hashes?.get(name), hashes.get(name)];
    if (hash && (name === WRITTEN_FILE || expected.includes(hash)))
      return staging.removal(name, hash);
    kept.push(name);
    return { from: name, to: join(aside, name) };
  });
  return { moves, kept, aside };
}

/** Brings back the marks that were set aside, or starts a marks file if there is none. */
function marksArrivals(folder: ResultsFolder, staging: Staging, template?: string): Move[] {
  const { path, hasOthersMarks, marksReturnFrom } = folder;
  if (!hasOthersMarks && isPresent(join(path, MARKS_FILE))) return [];
  if (marksReturnFrom) return [{ from: join(marksReturnFrom, MARKS_FILE), to: MARKS_FILE }];
  if (template === undefined) return [];
  staging.write(MARKS_FILE, template);
  return [staging.arrival(MARKS_FILE)];
}

function announcements(folder: ResultsFolder, kept: string[], aside: string): string[] {
  const { path, holder, assignment, hashes, marksReturnFrom } = folder;
  const [out, to] = [displayPath(path), displayPath(join(path, aside))];
  if (holder !== assignment)
    return [
      say.grade.otherResults({ out, id: holder, to }),
      ...(marksReturnFrom
        ? [say.grade.marksReturned({ from: displayPath(join(path, marksReturnFrom)) })]
        : []),
    ];
  // With no list of hashes, files are kept as a precaution, and nothing is known to be amiss.
  if (!hashes || kept.length === 0) return [];
  return [say.grade.editedOutputs({ files: fewPaths(kept.map((name) => join(path, name))), to })];
}

/**
 * Replaces the folder's outputs with those that `writeAll` writes, all of them or none. Its
 * `newMarks` is the text to start a marks file with, if one is wanted.
 */
export function replaceOutputs<Written extends { newMarks?: string }>(
  folder: ResultsFolder,
  writeAll: (write: WriteOutput) => Written,
): Written & Replacement {
  const { path, assignment } = folder;
  return withStaging(path, (staging) => {
    const hashes = new Map<string, string>();
    const written = writeAll((name, content) => hashes.set(name, staging.write(name, content)));
    const names = [...hashes.keys()];
    staging.write(WRITTEN_FILE, writtenFilesText({ assignment, source: folder.source, hashes }));
    // Grading takes a while, and the folder may have changed since it was first checked.
    requireRoomFor(folder, names);
    const { moves, kept, aside } = departures(folder, hashes, staging);
    // Every earlier file leaves before a new one arrives, so the two never stand side by side.
    staging.commit([
      ...moves,
      ...marksArrivals(folder, staging, written.newMarks),
      ...[WRITTEN_FILE, ...names].map(staging.arrival),
    ]);

    const feedback = join(path, FEEDBACK_FOLDER);
    for (const name of namesIn(feedback).filter(isTemporaryName))
      rmSync(join(feedback, name), { force: true });
    const strays = UPLOADS.filter(
      (name) => !hashes.has(name) && isPresent(join(path, name)) && !folder.isInput(name),
    );
    return {
      ...written,
      setAside: kept.length > 0 ? aside : undefined,
      warnings: [
        ...announcements(folder, kept, aside),
        ...strays.map((name) => say.grade.strayUpload({ file: displayPath(join(path, name)) })),
      ],
    };
  });
}
