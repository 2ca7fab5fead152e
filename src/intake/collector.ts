import type { Refusal, Untried } from "../model/result.ts";
import type { SubmittedFile } from "../model/submission.ts";
import { extensionOf, foldersOf } from "../support/paths.ts";
import type { SourceFile } from "../support/source-file.ts";

/**
 * The limits on one submission. Data and other files over their limits are left out. Exceeding any
 * other limit refuses the archive in which it happens, or else the submission.
 */
export const INTAKE_LIMITS = {
  sourceMegabytes: 8,
  dataMegabytes: 2,
  archiveMegabytes: 64,
  /** The files that are read only to find out what they are. */
  otherMegabytes: 64,
  /** The pictures and the like that are read in case a program opens them. */
  attachmentMegabytes: 16,
  /** This and `wholeArchives` limit the archives that must be unpacked whole: all but ZIPs. */
  unpackedMegabytes: 256,
  wholeArchives: 32,
  files: 5000,
  folderDepth: 24,
  archiveDepth: 3,
};

type Budget = Extract<keyof typeof INTAKE_LIMITS, `${string}Megabytes`>;

export interface IntakeRules {
  /** The extensions of source files. */
  extensions: string[];
  /** Real paths that are never part of a submission, such as the assignment's own files. */
  excluded?: string[];
  /** The handout and the starter. A copy of one of their files is not the student's work. */
  given?: () => SourceFile[];
  /** Keeps Makefiles, and the scripts that they may use. */
  keepsBuildScripts?: boolean;
  /** Reads only sources, data files and ZIPs, and looks for work in nothing else. */
  isLiteral?: boolean;
}

const OTHERS_NAMED = 8;

/** Thrown to stop reading an archive or a submission. */
export class IntakeError extends Error {
  readonly refusal: Refusal;
  constructor(refusal: Refusal) {
    super(refusal.kind);
    this.refusal = refusal;
  }
}

/** Gathers one submission's files within the limits. */
export class Collector {
  readonly rules: IntakeRules;
  readonly files: SubmittedFile[] = [];
  readonly others: string[] = [];
  readonly untried: Untried[] = [];
  readonly byproducts = new Set<string>();
  /** Files that may be data or code, to examine once the sources are known. Some are too large to read. */
  readonly unexplained: { path: string; content?: Buffer }[] = [];
  /** Pictures, sounds and empty files, which matter only if a program opens them. */
  readonly attachments: { path: string; content?: Buffer }[] = [];
  wholeArchives = 0;
  /** The first file at each path, or below it if the path is a folder. */
  readonly #firstFileAt = new Map<string, SourceFile>();
  readonly #spent = new Map<Budget, number>();
  #entries = 0;

  constructor(rules: IntakeRules) {
    this.rules = rules;
  }

  bytesLeft(budget: Budget): number {
    return INTAKE_LIMITS[budget] * 2 ** 20 - (this.#spent.get(budget) ?? 0);
  }

  /** Takes the bytes from a budget if they fit in it, and says whether they did. */
  spend(budget: Budget, bytes: number): boolean {
    if (bytes > this.bytesLeft(budget)) return false;
    this.#spent.set(budget, (this.#spent.get(budget) ?? 0) + bytes);
    return true;
  }

  spendOrRefuse(budget: Budget, bytes: number): void {
    if (!this.spend(budget, bytes))
      throw new IntakeError({ kind: "too-large", megabytes: INTAKE_LIMITS[budget] });
  }

  countEntry(path: string): void {
    if (++this.#entries > INTAKE_LIMITS.files)
      throw new IntakeError({ kind: "too-many-files", files: INTAKE_LIMITS.files });
    if (path.split("/").length > INTAKE_LIMITS.folderDepth)
      throw new IntakeError({ kind: "too-deep", levels: INTAKE_LIMITS.folderDepth });
  }

  hasNoSource(): boolean {
    return !this.files.some(({ path }) => this.rules.extensions.includes(extensionOf(path)));
  }

  skip(path: string): void {
    if (this.others.length < OTHERS_NAMED) this.others.push(path);
  }

  add(file: SubmittedFile): void {
    const name = file.path.normalize("NFC");
    const isWritable =
      !name.includes("\0") &&
      name.split("/").every((part) => Buffer.byteLength(part) <= 255) &&
      name.length < 1024;
    if (!isWritable) throw new IntakeError({ kind: "bad-name", path: name.slice(0, 80) });
    const folders = foldersOf(name);
    // A path clashes with a file or a folder of the same name, and with a file where it needs a folder.
    const existing =
      this.#firstFileAt.get(name) ??
      folders
        .map((folder) => this.#firstFileAt.get(folder))
        .find((first, at) => first?.path === folders[at]);
    if (!existing) {
      const added = { ...file, path: name };
      this.files.push(added);
      for (const taken of [name, ...folders])
        if (!this.#firstFileAt.has(taken)) this.#firstFileAt.set(taken, added);
    } else if (!existing.content.equals(file.content)) {
      // Two different files with one name are both kept, so that the better one can be graded.
      this.add({ ...file, path: `(${this.files.length + 1})/${name}` });
    }
  }
}
