import { existsSync, statSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { SPEC_FILE } from "../assignment/spec.ts";
import { readEarlierResults } from "../course/earlier-results.ts";
import type { GradeSnapshot } from "../course/grade-changes.ts";
import { marksIn } from "../course/marks-file.ts";
import { say } from "../messages/index.ts";
import {
  FEEDBACK_FOLDER,
  GRADES_FILE,
  MARKS_FILE,
  PAGE_FILE,
  RESULTS_FILE,
} from "../model/results-folder.ts";
import { Fault } from "../support/fault.ts";
import { isFolder, isPresent, readIfFile } from "../support/files.ts";
import { displayPath } from "../support/paths.ts";
import { feedbackFiles } from "./feedback.ts";
import { lastSetAsideWith } from "./set-aside.ts";
import { finishKilledRuns } from "./staging.ts";
import { holdsOurGrades, isResultsFolder, readWrittenFiles } from "./written-files.ts";

/** What the results folder holds before a grading. Names are relative to `path`. */
export interface ResultsFolder {
  path: string;
  assignment: string;
  /** The assignment's own folder. */
  source?: string;
  /** The assignment whose results are there now. */
  holder: string;
  /** The hashes of the last grading's outputs. It is absent if that grading left no list. */
  hashes?: ReadonlyMap<string, string>;
  /** The last grading's grades, if it was of this assignment. */
  earlier?: ReadonlyMap<string, GradeSnapshot>;
  /** The folder's marks file belongs to the holder, which is another assignment. */
  hasOthersMarks: boolean;
  /** The folder in which this assignment's marks were set aside, if they are to come back. */
  marksReturnFrom?: string;
  warnings: string[];
  /** Whether the file of this name is one that the grading reads. */
  isInput(name: string): boolean;
  /** The earlier outputs that are still there, given the names of the new ones. */
  earlierOutputs(names: string[]): string[];
}

/** Tells files apart whatever their names, since links and case give one file several. */
function identityOf(path: string): string | undefined {
  if (!existsSync(path)) return undefined;
  const { dev, ino } = statSync(path, { bigint: true });
  return `${dev}:${ino}`;
}

function sameFileAsAny(paths: string[]): (path: string) => boolean {
  const identities = new Set(paths.flatMap((path) => identityOf(path) ?? []));
  return (path) => identities.has(identityOf(path) ?? "");
}

/** Refuses to take the results and the marks of `lab1/ex1` for those of `lab2/ex1`. */
function requireSameSpec(out: string, earlier: string, current: string): void {
  const [before, now] = [earlier, current].map((folder) => readIfFile(join(folder, SPEC_FILE)));
  if (before && now && !before.equals(now))
    throw new Fault(say.grade.namesake({ out: displayPath(out), other: displayPath(earlier) }));
}

/** Looks at the results folder, after putting right what a killed run left in it. */
export function openResultsFolder(
  path: string,
  assignment: string,
  inputs: string[],
  specFolder?: string,
): ResultsFolder {
  finishKilledRuns(path);
  const stored = readEarlierResults(join(path, RESULTS_FILE));
  const results = stored === "damaged" ? undefined : stored;
  const written = readWrittenFiles(path);
  const holder = results?.assignment ?? written?.assignment ?? assignment;
  const hashes = written?.assignment === holder ? written.hashes : undefined;
  if (specFolder && written?.assignment === assignment && written.source !== undefined)
    requireSameSpec(path, resolve(path, written.source), specFolder);
  const isAmongInputs = sameFileAsAny(inputs);
  const isInput = (name: string) => isAmongInputs(join(path, name));

  // With no list, the outputs are known by their names alone. They are then never deleted.
  const unlisted = (names: string[]) =>
    isResultsFolder(path)
      ? [RESULTS_FILE, PAGE_FILE, GRADES_FILE, ...names]
          .concat(feedbackFiles([...(results?.grades.keys() ?? [])]))
          .filter((name) => name !== GRADES_FILE || holdsOurGrades(path))
      : [];
  const earlierOutputs = (names: string[]) =>
    [...new Set(hashes?.keys() ?? unlisted(names))].filter(
      (name) => isPresent(join(path, name)) && !isFolder(join(path, name)) && !isInput(name),
    );

  const isOthers = holder !== assignment;
  const ownMarks = join(path, MARKS_FILE);
  const hasOthersMarks =
    isOthers &&
    isPresent(ownMarks) &&
    !isInput(MARKS_FILE) &&
    marksIn(ownMarks).assignment !== assignment;
  const needsMarks = isOthers && (hasOthersMarks || !isPresent(ownMarks));
  const file = displayPath(join(path, RESULTS_FILE));
  return {
    ...{ path, assignment, holder, hashes, hasOthersMarks, isInput, earlierOutputs },
    source: specFolder && relative(path, specFolder),
    earlier: isOthers ? undefined : results?.grades,
    marksReturnFrom: needsMarks ? lastSetAsideWith(path, assignment, MARKS_FILE) : undefined,
    warnings: stored === "damaged" ? [say.grade.damagedResults({ file })] : [],
  };
}

/** Refuses to go on if an output of one of these names would replace a file that is not ours. */
export function requireRoomFor(folder: ResultsFolder, names: string[]): void {
  const pathOf = (name: string) => join(folder.path, name);
  const input = names.find(folder.isInput);
  if (input) throw new Fault(say.grade.wouldReplaceInput({ file: displayPath(pathOf(input)) }));
  const earlier = new Set(folder.earlierOutputs(names));
  const isEarlier = sameFileAsAny([...earlier].map(pathOf));
  const taken = [
    ...(isFolder(pathOf(FEEDBACK_FOLDER)) ? [] : [FEEDBACK_FOLDER]),
    ...names.filter((name) => !earlier.has(name) && !isEarlier(pathOf(name))),
  ].filter((name) => isPresent(pathOf(name)));
  if (taken.length === 0) return;
  throw new Fault(say.grade.wouldReplace({ files: fewPaths(taken.map(pathOf)) }));
}

const MOST_PATHS = 5;

/** Paths for a message, which counts those that it has no room for. */
export const fewPaths = (paths: string[]): string[] => [
  ...paths.slice(0, MOST_PATHS).map(displayPath),
  ...(paths.length > MOST_PATHS ? [say.grade.andMore({ count: paths.length - MOST_PATHS })] : []),
];
