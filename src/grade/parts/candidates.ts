import { posix } from "node:path";
import { entriesAmong, extensionsOf, programAt } from "../../execute/find-programs.ts";
import type { Language } from "../../execute/languages/language.ts";
import type { Submission, SubmittedFile } from "../../model/submission.ts";
import { memoize } from "../../support/collections.ts";
import { isMakefile } from "../../support/makefiles.ts";
import { extensionOf } from "../../support/paths.ts";
import type { SourceFile } from "../../support/source-file.ts";
import { normalizedText } from "../source-hash.ts";
import type { Naming } from "./names.ts";

/** A source file that may be the answer to a part. */
export interface Candidate extends Naming {
  file: SubmittedFile;
  /** The file and those that it depends on. */
  files: SourceFile[];
  /** No program starts at it, and another file depends on it. */
  isModule: boolean;
}

export interface CandidateRules {
  languages: Language[];
  /** The texts of the files that the course provides. */
  provided: ReadonlySet<string>;
  /** The texts of the files that students start from, by their part. */
  starters: ReadonlyMap<string, ReadonlySet<string>>;
  /** In a pack, the student may have edited the starters themselves. */
  mayEditStarters: boolean;
  namingsOf(paths: string[]): Naming[];
  most: number;
}

export interface Candidates {
  all: Candidate[];
  /** The files past the limit, which are never run. */
  surplus: SubmittedFile[];
  /** What one part gets to see of the submission, if these are its candidates. */
  filesFor(some: Candidate[], usesMake: boolean): SubmittedFile[];
  /** Whether the Makefile that builds these may be meant for other parts too. */
  sharesMakefile(some: Candidate[]): boolean;
}

export const comparableText = (file: SourceFile): string => normalizedText(file).trim();

const folderOf = ({ path }: SourceFile): string => posix.dirname(path);
const isInside = (path: string, folder: string): boolean =>
  folder === "." || path.startsWith(`${folder}/`);

/** Finds the files of a submission that may answer a part, and what each of them needs. */
export function candidatesIn({ files, wrapping }: Submission, rules: CandidateRules): Candidates {
  const { languages, provided, starters } = rules;
  const textOf = memoize(comparableText);
  const known = extensionsOf(languages);
  const sources = files.filter(({ path }) => known.includes(extensionOf(path)));
  const entries = new Set(entriesAmong(sources, languages));
  // Every file is linked in turn, so each must be parsed only once.
  const linkers = languages.map((language) => ({
    ...language,
    links: memoize(language.links),
    entries: (some: SourceFile[]) => some.filter((file) => entries.has(file)),
  }));
  const own = sources.flatMap((file) => {
    const language = linkers.find(({ extensions }) => extensions.includes(extensionOf(file.path)));
    return language && !provided.has(textOf(file)) ? { file, language } : [];
  });
  // The folder around several programs is the student's, and that around one may be the part's.
  const isOneProgram = own.filter(({ file }) => entries.has(file)).length <= 1;
  const namings = rules.namingsOf(own.map(({ file }) => file.path));
  const isUnnamed = namings.every(({ named }) => named.length === 0);
  const outer = wrapping && isOneProgram && isUnnamed && rules.namingsOf([`${wrapping}/_`])[0];
  const ranked = own
    .map((one, index) => ({ ...one, naming: outer || namings[index] || { named: [], hinted: [] } }))
    .sort(
      (a, b) =>
        Math.sign(b.naming.named.length) - Math.sign(a.naming.named.length) ||
        Number(entries.has(b.file)) - Number(entries.has(a.file)) ||
        a.file.path.localeCompare(b.file.path, "en", { numeric: true }),
    );
  const linked = ranked.slice(0, rules.most).map(({ file, language, naming }) => {
    const pool = file.guessedFrom ? sources : sources.filter(({ guessedFrom }) => !guessedFrom);
    return { ...naming, file, files: programAt(file, language, pool).files };
  });
  const needed = new Set(linked.flatMap((one) => one.files.slice(1)));
  const isWritten = (file: SourceFile) => textOf(file) !== "" && !provided.has(textOf(file));
  // One part may start from the solution to another.
  const isStarter = (file: SourceFile, named: string[] = []) =>
    [...starters].some(
      ([part, texts]) => texts.has(textOf(file)) && (named.length === 0 || named.includes(part)),
    );
  const isWork = (file: SourceFile, named?: string[]) => isWritten(file) && !isStarter(file, named);
  const edited = linked.filter(({ files, named }) => files.some((file) => isWork(file, named)));
  const mayBeEditedInPlace = edited.length === 0 && rules.mayEditStarters;
  const all = (
    mayBeEditedInPlace ? linked.filter(({ files }) => files.some(isWritten)) : edited
  ).map((one) => ({ ...one, isModule: needed.has(one.file) && !entries.has(one.file) }));

  const programFolders = [
    ...new Set(all.filter((one) => !one.isModule).map(({ file }) => folderOf(file))),
  ];
  // Links miss some files, such as a package's `__init__.py`, so those that nothing claims go along.
  const loose = sources.filter(
    (file) =>
      !entries.has(file) &&
      !needed.has(file) &&
      !provided.has(textOf(file)) &&
      !all.some((one) => one.file === file && one.named.length > 0),
  );
  const others = files.filter((file) => !sources.includes(file));

  const makefileFolderOf = (some: Candidate[]): string | undefined =>
    others
      .filter(({ path }) => isMakefile(path))
      .map(folderOf)
      .filter((folder) => some.some(({ file }) => isInside(file.path, folder)))
      .sort((a, b) => Number(a === ".") - Number(b === ".") || b.length - a.length)[0];

  function sharesMakefile(some: Candidate[]): boolean {
    const folder = makefileFolderOf(some);
    const isOthers = ({ file }: Candidate) => !some.some(({ files }) => files.includes(file));
    return (
      folder === "." ||
      (folder !== undefined && all.some((one) => isOthers(one) && isInside(one.file.path, folder)))
    );
  }

  /** The nearest Makefile may name any file below it, and those further out are left behind. */
  function withMakefile(some: Candidate[], kept: Set<SourceFile>): void {
    const nearest = makefileFolderOf(some);
    if (nearest === undefined) return;
    for (const file of files)
      if (isInside(file.path, nearest)) kept.add(file);
      else if (isMakefile(file.path)) kept.delete(file);
  }

  function filesFor(some: Candidate[], usesMake: boolean): SubmittedFile[] {
    const heads = new Set(some.map(({ file }) => file));
    const own = new Set(some.flatMap((one) => one.files));
    // What lies in another program's folder, such as its data or its Makefile, is that program's.
    const foreign = programFolders.filter(
      (folder) =>
        ![...own].some(({ path }) => isInside(path, folder)) &&
        !some.some(({ file }) => folderOf(file) !== "." && isInside(folder, folderOf(file))),
    );
    const extra = new Set<SourceFile>(
      [...others, ...loose].filter(({ path }) => !foreign.some((folder) => isInside(path, folder))),
    );
    if (usesMake) withMakefile(some, extra);
    return files
      .filter((file) => own.has(file) || extra.has(file))
      .map((file) => (heads.has(file) ? file : { ...file, isSupporting: true }));
  }

  const surplus = ranked.slice(rules.most).map(({ file }) => file);
  return {
    all,
    filesFor,
    sharesMakefile,
    surplus: surplus.filter((file) => isWork(file) && !needed.has(file)),
  };
}
