import { randomBytes } from "node:crypto";
import {
  closeSync,
  existsSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { ignoringErrors } from "./fault.ts";
import type { SourceFile } from "./source-file.ts";

/** A file's content, whole or in parts. */
export type Content = Buffer | string | Iterable<string>;

export const chunksOf = (content: Content): Iterable<Buffer | string> =>
  typeof content === "string" || Buffer.isBuffer(content) ? [content] : content;

/** Whether this is the name of a file that `writeAtomically` leaves when it is killed. */
export const isTemporaryName = (name: string): boolean => /^\.[0-9a-f]{12}\.tmp$/.test(name);

/** Readers see the old file or the whole new one, even if we are killed half-way. */
export function writeAtomically(path: string, content: Content): void {
  mkdirSync(dirname(path), { recursive: true });
  const temporary = join(dirname(path), `.${randomBytes(6).toString("hex")}.tmp`);
  try {
    const file = openSync(temporary, "wx");
    try {
      for (const part of chunksOf(content)) writeFileSync(file, part);
    } finally {
      closeSync(file);
    }
    renameSync(temporary, path);
  } catch (error) {
    rmSync(temporary, { force: true });
    // The system's message names the temporary file, or no file at all.
    if (error instanceof Error) error.message = `${path}: ${error.message}`;
    throw error;
  }
}

/** Every regular file below a folder of our own, in a stable order. Links are not followed. */
export function readTree(root: string, prefix = ""): SourceFile[] {
  return readdirSync(join(root, prefix), { withFileTypes: true })
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const path = prefix + entry.name;
      if (entry.isDirectory()) return readTree(root, `${path}/`);
      return entry.isFile() ? [{ path, content: readFileSync(join(root, path)) }] : [];
    });
}

export function writeTree(root: string, files: SourceFile[]): void {
  for (const { path, content } of files) writeAtomically(join(root, path), content);
}

/**
 * Whether a folder is absent or empty. Hidden entries do not count, so a fresh repository is empty.
 */
export const isVacant = (folder: string): boolean =>
  !existsSync(folder) ||
  (isFolder(folder) && readdirSync(folder).every((name) => name.startsWith(".")));

export const isFolder = (path: string): boolean =>
  ignoringErrors(() => statSync(path))?.isDirectory() ?? false;

const entryAt = (path: string) => ignoringErrors(() => lstatSync(path, { throwIfNoEntry: false }));

/** Whether this is a folder, and not a link to one. */
export const isRealFolder = (path: string): boolean => entryAt(path)?.isDirectory() ?? false;

/** Whether anything has this name, even a broken link. */
export const isPresent = (path: string): boolean => entryAt(path) !== undefined;

/** The names in a folder, or none if it cannot be listed. */
export const namesIn = (folder: string): string[] =>
  ignoringErrors(() => readdirSync(folder)) ?? [];

/** Returns undefined if there is no regular file to read. A named pipe would block for ever. */
export const readIfFile = (path: string): Buffer | undefined =>
  ignoringErrors(() => (statSync(path).isFile() ? readFileSync(path) : undefined));

/** Returns undefined if the file is missing or is not JSON. */
export const readJson = (path: string): unknown =>
  ignoringErrors(() => JSON.parse(String(readIfFile(path))));

/** The first bytes of a file, which may be too large to read whole. */
export function readStart(path: string, length: number): Buffer {
  const [file, start] = [openSync(path, "r"), Buffer.alloc(length)];
  try {
    return start.subarray(0, readSync(file, start));
  } finally {
    closeSync(file);
  }
}
