import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { isJunk } from "../intake/file-kinds.ts";
import { say } from "../messages/index.ts";
import { FEEDBACK_FOLDER } from "../model/results-folder.ts";
import { isResultsFolder } from "../publish/written-files.ts";
import { Fault } from "../support/fault.ts";
import { isFolder, isRealFolder, namesIn } from "../support/files.ts";
import { displayPath, isWithin } from "../support/paths.ts";

/** Resolves the links in a path whose last parts may not exist yet. */
const resolved = (path: string): string =>
  existsSync(path) ? realpathSync(path) : join(resolved(dirname(path)), basename(path));

/**
 * If the results folder is inside the class's folder, returns the entry of the class that leads to
 * it, which is then no student. It refuses an entry that may hold a student's work. `own` has the
 * real paths of the instructor's other files.
 */
export function entryOfResults(
  submissions: string,
  out: string,
  own: string[],
): string | undefined {
  if (!isFolder(submissions)) return undefined;
  const [root, results] = [realpathSync(submissions), resolved(out)];
  const feedback = resolved(join(out, FEEDBACK_FOLDER));
  const isInside = isWithin(results, root);
  if (results === root || (isWithin(feedback, root) && !(isInside && isWithin(feedback, results))))
    throw new Fault(say.grade.sharedFolder());
  if (!isInside) return undefined;

  const holdsNoWork = (path: string): boolean =>
    own.includes(path) ||
    (isRealFolder(path)
      ? isResultsFolder(path) ||
        namesIn(path).every((name) => isJunk(name) || holdsNoWork(join(path, name)))
      : /^marks.*\.yaml$/.test(basename(path)) || !existsSync(path));
  const entry = join(root, ...relative(root, results).split(sep, 1));
  if (!holdsNoWork(entry)) throw new Fault(say.grade.insideWork({ entry: displayPath(entry) }));
  return entry;
}
