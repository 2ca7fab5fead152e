/** What runtime/supervisor/files.c does, for the plain runner. */

import {
  chownSync,
  closeSync,
  constants,
  fstatSync,
  lstatSync,
  openSync,
  readSync,
  type Stats,
} from "node:fs";
import { join } from "node:path";
import { ignoringErrors } from "../../support/fault.ts";
import { isPresent, isRealFolder, namesIn } from "../../support/files.ts";
import { foldersOf } from "../../support/paths.ts";
import type { ProcessRequest, RawFile } from "../process/session.ts";
import { makeFolder, writeFiles } from "./write-files.ts";

const LISTED_NAMES = 200;

export function placeFiles(
  scratch: string,
  { files = [], folders = [] }: Pick<ProcessRequest, "files" | "folders">,
  uid?: number,
): void {
  for (const folder of folders) makeFolder(join(scratch, folder));
  writeFiles(scratch, files);
  if (uid === undefined) return;
  const placed = [...folders, ...files.map(({ path }) => path)];
  for (const path of new Set(placed.flatMap((one) => [...foldersOf(one), one])))
    chownSync(join(scratch, path), uid, uid);
}

function kindOf(status: Stats, mostBytes: number): RawFile["kind"] {
  if (status.isSymbolicLink()) return "link";
  if (status.isDirectory()) return "folder";
  if (!status.isFile()) return "special";
  if (status.nlink > 1) return "link";
  return status.size > mostBytes ? "too-large" : "file";
}

/** A process may have outlived the run, so what is opened must be the file that was looked at. */
function contentOf(path: string, seen: Stats): Buffer | undefined {
  const file = openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    if (fstatSync(file).ino !== seen.ino) return undefined;
    const content = Buffer.alloc(seen.size);
    return content.subarray(0, readSync(file, content));
  } finally {
    closeSync(file);
  }
}

function missingFrom(folder: string): RawFile {
  const names = namesIn(folder).slice(0, LISTED_NAMES);
  const files = names.filter((name) => !isRealFolder(join(folder, name)));
  return { kind: "missing", pieces: [Buffer.from(files.join("\0"))] };
}

/** Takes one step along the path at a time, so that no link is followed. */
export function readBack(folder: string, path: string, mostBytes: number): RawFile {
  const [first = "", ...rest] = path.split("/");
  const name = isPresent(join(folder, first))
    ? first
    : namesIn(folder).find((one) => one.toLowerCase() === first.toLowerCase());
  const entry = join(folder, name ?? first);
  const status = ignoringErrors(() => lstatSync(entry));
  if (!status) return missingFrom(folder);
  if (rest.length > 0 && !status.isSymbolicLink())
    return status.isDirectory() ? readBack(entry, rest.join("/"), mostBytes) : missingFrom(folder);
  const kind = kindOf(status, mostBytes);
  if (kind !== "file") return { kind, pieces: [] };
  const content = ignoringErrors(() => contentOf(entry, status));
  return content ? { kind, pieces: [content] } : { kind: "special", pieces: [] };
}
