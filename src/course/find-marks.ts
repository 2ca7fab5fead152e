import { existsSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { say } from "../messages/index.ts";
import { MARKS_FILE } from "../model/results-folder.ts";
import { Fault } from "../support/fault.ts";
import { isPresent, namesIn } from "../support/files.ts";
import { displayPath } from "../support/paths.ts";
import { marksIn } from "./marks-file.ts";

export interface MarksSources {
  /** The results folder. */
  out: string;
  /** This assignment's marks.yaml, which need not exist. */
  own?: string;
  /** The files that the instructor named. */
  named: string[];
}

/** A browser or a mail program may add `.txt` to a type that it does not know. */
const YAML = /^[^.].*\.ya?ml(\.txt)?$/i;
/** A browser numbers a download whose name is taken. */
const SECOND_DOWNLOAD = /^marks ?\(\d+\)\.ya?ml$/i;
const SAVED_BY_REPORT = /^marks-.+-[a-z\d]{6}( ?\(\d+\))?\.ya?ml(\.txt)?$/i;

/**
 * Finds every marks file that counts. A whole marks file under any other name may be a backup, whose
 * marks were since removed, so it gets a warning and is not read.
 */
export function findMarks({ out, own, named }: MarksSources, assignment: string) {
  // A broken link may stand for marks on a drive that is not connected.
  const expected = [...(own && isPresent(own) ? [own] : []), ...named];
  const absent = expected.find((path) => !existsSync(path));
  if (absent) throw new Fault(say.marks.absent({ file: displayPath(absent) }));
  const paths = new Map(expected.map((path) => [realpathSync(path), path]));
  const warnings: string[] = [];
  for (const name of namesIn(out).filter((one) => YAML.test(one))) {
    const path = join(out, name);
    if (name === MARKS_FILE || !existsSync(path) || paths.has(realpathSync(path))) continue;
    const { assignment: id = assignment, kind } = marksIn(path);
    const file = displayPath(path);
    const isOurs =
      SECOND_DOWNLOAD.test(name) || (kind ? kind === "changes" : SAVED_BY_REPORT.test(name));
    if (statSync(path).size === 0) warnings.push(say.marks.empty({ file }));
    else if (isOurs && id === assignment) paths.set(realpathSync(path), path);
    else if (isOurs) warnings.push(say.marks.savedForOther({ file, id }));
    else if (kind && id === assignment) warnings.push(say.marks.notRead({ file }));
  }
  return { paths: [...paths.values()].sort(), warnings };
}
