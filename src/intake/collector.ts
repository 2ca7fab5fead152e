import { posix } from "node:path";
import type { Refusal } from "../model/result.ts";
import type { SourceFile } from "../support/source-file.ts";

/**
 * The limits on one submission. Data files over their limit are left out, and exceeding any other
 * limit refuses the submission. Only sources, data files and ZIPs are ever read.
 */
export const INTAKE_LIMITS = {
  sourceMegabytes: 8,
  dataMegabytes: 2,
  archiveMegabytes: 64,
  files: 5000,
  folderDepth: 24,
  archiveDepth: 3,
};

const JUNK_FOLDERS =
  /^(__MACOSX|__pycache__|node_modules|venv|site-packages|CMakeFiles|cmake-build-.*)$/;
/** This file identifies a Python virtual environment, whatever its folder is called. */
export const ENVIRONMENT_MARKER = "pyvenv.cfg";
const DATA_FILE = /\.(txt|csv|dat|json)$/i;
const OTHERS_NAMED = 8;

/** Recognises the files of editors and operating systems, and folders of third-party code. */
export const isJunk = (name: string): boolean =>
  name.startsWith(".") ||
  JUNK_FOLDERS.test(name) ||
  /^(Thumbs\.db|desktop\.ini|tempCodeRunnerFile\..*)$/i.test(name);

export const isZip = (name: string): boolean => /\.zip$/i.test(name);

/** Thrown to stop reading a submission. `gather` turns it into the submission's `refusal`. */
export class Refused extends Error {
  readonly refusal: Refusal;
  constructor(refusal: Refusal) {
    super(refusal.kind);
    this.refusal = refusal;
  }
}

/** Gathers one submission's files within the limits. */
export class Collector {
  readonly files: SourceFile[] = [];
  readonly others: string[] = [];
  readonly #extensions: string[];
  /** The first file at each path, or below it if the path is a folder. */
  readonly #firstFileAt = new Map<string, SourceFile>();
  #entries = 0;
  #dataBytes = 0;
  #bytes = { sourceMegabytes: 0, archiveMegabytes: 0 };

  constructor(extensions: string[]) {
    this.#extensions = extensions;
  }

  /** Counts an entry, and says whether its content is wanted. */
  admit(path: string, bytes: number): boolean {
    this.countEntry(path);
    const isSource = this.#extensions.includes(posix.extname(path).toLowerCase());
    if (!isSource && !isZip(path)) {
      this.skip(path);
      const isKept =
        DATA_FILE.test(path) && this.#dataBytes + bytes <= INTAKE_LIMITS.dataMegabytes * 2 ** 20;
      if (isKept) this.#dataBytes += bytes;
      return isKept;
    }
    const budget = isSource ? "sourceMegabytes" : "archiveMegabytes";
    this.#bytes[budget] += bytes;
    if (this.#bytes[budget] > INTAKE_LIMITS[budget] * 2 ** 20)
      throw new Refused({ kind: "too-large", megabytes: INTAKE_LIMITS[budget] });
    return true;
  }

  countEntry(path: string): void {
    if (++this.#entries > INTAKE_LIMITS.files)
      throw new Refused({ kind: "too-many-files", files: INTAKE_LIMITS.files });
    if (path.split("/").length > INTAKE_LIMITS.folderDepth)
      throw new Refused({ kind: "too-deep", levels: INTAKE_LIMITS.folderDepth });
  }

  skip(path: string): void {
    if (this.others.length < OTHERS_NAMED) this.others.push(path);
  }

  add(path: string, content: Buffer): void {
    const name = path.normalize("NFC");
    const isWritable =
      !name.includes("\0") &&
      name.split("/").every((part) => Buffer.byteLength(part) <= 255) &&
      name.length < 1024;
    if (!isWritable) throw new Refused({ kind: "bad-name", path: name.slice(0, 80) });
    const folders = Array.from(name.matchAll(/\//g), ({ index }) => name.slice(0, index));
    // A path clashes with a file or a folder of the same name, and with a file where it needs a folder.
    const existing =
      this.#firstFileAt.get(name) ??
      folders
        .map((folder) => this.#firstFileAt.get(folder))
        .find((file, at) => file?.path === folders[at]);
    if (!existing) {
      const file = { path: name, content };
      this.files.push(file);
      for (const taken of [name, ...folders])
        if (!this.#firstFileAt.has(taken)) this.#firstFileAt.set(taken, file);
    } else if (!existing.content.equals(content)) {
      // Two different files with one name are both kept, so that the better one can be graded.
      this.add(`(${this.files.length + 1})/${name}`, content);
    }
  }
}
