import { posix } from "node:path";
import { courseCodeOf } from "../execute/course-code/course-code.ts";
import { needsNoMain } from "../execute/course-code/find.ts";
import { entriesAmong, extensionsOf } from "../execute/find-programs.ts";
import type { Language, Program } from "../execute/languages/language.ts";
import { textOf } from "../execute/languages/source-text.ts";
import type { ResultNote, Untried } from "../model/result.ts";
import type { Submission } from "../model/submission.ts";
import { extensionOf } from "../support/paths.ts";
import type { SourceFile } from "../support/source-file.ts";
import type { Grader } from "./context.ts";
import { hasEdits } from "./source-hash.ts";

const MOST_NAMED = 8;

/** Whether a file could have been linked in place of one beside it, as an older version could. */
function isRivalIn({ language, entry, files, spare }: Program, file: SourceFile): boolean {
  if (!spare.some(({ path }) => path === file.path)) return false;
  const needed = new Set(files.flatMap((one) => language.links(one).needs));
  const provides = language.links(file).provides.filter((name) => needed.has(name));
  return files.some(
    (linked) =>
      linked !== entry &&
      posix.dirname(linked.path) === posix.dirname(file.path) &&
      language.links(linked).provides.some((name) => provides.includes(name)),
  );
}

/** Lists what may be the student's work, apart from the programs that were tried as they came. */
export function untriedWork(
  { spec, languages, assignment }: Grader,
  accepted: Language[],
  { files, untried = [], byproducts = [] }: Submission,
  tried: Program[],
): Untried[] {
  const isWork = (file: SourceFile) =>
    textOf(file).trim() !== "" && hasEdits([file], assignment.starter);
  const [known, allowed] = [extensionsOf(languages), extensionsOf(accepted)];
  const sources = files.filter(
    (file) => known.includes(extensionOf(file.path)) && isWork(file) && !file.isSupporting,
  );
  const triedFiles = tried.flatMap((program) => program.files);
  const course = courseCodeOf(spec);
  // Where the course's code starts the program, a student's own main is only their test of it.
  const selfStarting = accepted.filter((language) => !(course && needsNoMain(course, language)));
  const entries = new Set(entriesAmong(files, selfStarting));
  const hasWork = triedFiles.some(isWork);

  const amongSources = sources.flatMap((file): Untried | [] => {
    const { path, guessedFrom, content } = file;
    if (!allowed.includes(extensionOf(path))) return { path: guessedFrom ?? path, why: "language" };
    if (guessedFrom) return { path: guessedFrom, why: "guessed" };
    if (triedFiles.some((other) => other.content.equals(content))) return [];
    if (entries.has(file)) return { path, why: "program" };
    if (tried.some((program) => isRivalIn(program, file))) return { path, why: "rival" };
    return hasWork ? [] : { path, why: "unknown" };
  });
  // A screenshot or a binary is clutter beside a program, but alone it is all that there is.
  const alone = hasWork || untried.length + amongSources.length > 0 ? [] : byproducts;
  return [...untried, ...amongSources, ...alone.map((path) => ({ path, why: "unknown" as const }))];
}

export const untriedNotes = (untried: Untried[]): ResultNote[] =>
  untried.length > 0
    ? [{ kind: "untried", files: untried.slice(0, MOST_NAMED), count: untried.length }]
    : [];
