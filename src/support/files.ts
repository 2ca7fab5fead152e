import { randomBytes } from "node:crypto";
import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import type { SourceFile } from "./source-file.ts";

/** Readers see the old file or the whole new one, even if we are killed half-way. */
export function writeAtomically(path: string, content: Buffer | string | Iterable<string>): void {
  mkdirSync(dirname(path), { recursive: true });
  const temporary = join(dirname(path), `.${randomBytes(6).toString("hex")}.tmp`);
  const parts = typeof content === "string" || Buffer.isBuffer(content) ? [content] : content;
  const file = openSync(temporary, "wx");
  try {
    try {
      for (const part of parts) writeFileSync(file, part);
    } finally {
      closeSync(file);
    }
    renameSync(temporary, path);
  } catch (error) {
    rmSync(temporary, { force: true });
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

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}
