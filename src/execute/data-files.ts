import { posix } from "node:path";
import type { Spec } from "../model/spec.ts";
import { mentionTest, stringsOf } from "../support/mentioned-files.ts";
import { baseName, foldersOf } from "../support/paths.ts";
import type { SourceFile } from "../support/source-file.ts";
import type { Program } from "./languages/language.ts";
import { textOf } from "./languages/source-text.ts";

export const stringsIn = ({ files }: Pick<Program, "files">): string[] =>
  files.map(textOf).flatMap(stringsOf);

/** Whether the source has the file's whole name in a string. */
export const isNamedIn = ({ files }: Pick<Program, "files">, path: string): boolean =>
  files.some(({ content }) =>
    ['"', "'"].some((quote) => content.includes(posix.basename(path) + quote)),
  );

/** The data files that a program may open. */
export function dataFor(program: Pick<Program, "files">, data: SourceFile[]): SourceFile[] {
  if (data.length === 0) return [];
  const isMentioned = mentionTest(program.files.map(textOf));
  return data.filter(({ path }) => isMentioned(path));
}

/**
 * Drops the data files that are named like one that some scenario gives or judges. Otherwise a
 * student's sample would be there in the scenario that tests what happens without it.
 */
export function withoutScenarioFiles(program: Program, { scenarios }: Spec): Program {
  if (!program.data?.length) return program;
  const names = new Set(
    scenarios
      .flatMap(({ files = [], writes = [] }) => [...files.map(({ path }) => path), ...writes])
      .map(baseName),
  );
  const data = program.data.filter(({ path }) => !names.has(baseName(path)));
  return data.length < program.data.length ? { ...program, data } : program;
}

/** The files that each run starts with, and the folder among them in which it starts. */
export interface WorkingFiles {
  files: SourceFile[];
  folder: string;
}

/**
 * Lays the data files out as they were handed in, with the program starting in its own folder. The
 * student may have started it elsewhere, or on Windows, so each file is also put under its path from
 * the top folder, and under any path with its name that the source spells out.
 */
export function workingFilesOf(program: Program): WorkingFiles {
  const { data = [], entry } = program;
  if (data.length === 0) return { files: [], folder: "." };
  const folder = posix.dirname(entry.path);
  const spelled = stringsIn(program).filter((text) => !posix.isAbsolute(text));
  const files = new Map<string, Buffer>();
  const folders = new Set(foldersOf(entry.path));

  function place(path: string, content: Buffer): void {
    const parents = foldersOf(path);
    const isTaken = files.has(path) || folders.has(path) || parents.some((one) => files.has(one));
    if (isTaken || path.startsWith("../") || path.endsWith("/") || path.includes("\0")) return;
    files.set(path, content);
    for (const parent of parents) folders.add(parent);
  }
  for (const { path, content } of data) place(path, content);
  // Each outer folder may be the top one, since an archive often wraps the project in another.
  for (const top of foldersOf(entry.path).reverse().slice(1).concat("."))
    for (const { path, content } of data)
      if (top === "." || path.startsWith(`${top}/`))
        place(posix.join(folder, posix.relative(top, path)), content);
  for (const { path, content } of data)
    for (const text of spelled.filter((one) => baseName(one) === baseName(path)))
      place(posix.join(folder, text), content);
  return { files: Array.from(files, ([path, content]) => ({ path, content })), folder };
}
