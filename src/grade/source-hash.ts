import { textOf } from "../execute/languages/source-text.ts";
import { hashOf } from "../support/hash.ts";
import type { SourceFile } from "../support/source-file.ts";

export const normalizedText = (file: SourceFile): string => textOf(file).replace(/\r\n?/g, "\n");

/** Identifies a version of the work. File names, folders and line endings do not change it. */
export const sourceHashOf = (files: SourceFile[]): string =>
  hashOf(files.map(normalizedText).sort()).slice(0, 10);

/** Whether any of the files differs from those that the assignment gave to start from. */
export function hasEdits(files: SourceFile[], starter: SourceFile[]): boolean {
  const given = new Set(starter.map((file) => normalizedText(file).trim()));
  return given.size === 0 || files.some((file) => !given.has(normalizedText(file).trim()));
}
