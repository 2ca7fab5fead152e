import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { isZip } from "../intake/file-kinds.ts";
import { ignoringErrors } from "../support/fault.ts";
import { isFolder } from "../support/files.ts";
import { asOperand } from "../support/paths.ts";
import { removeFolder } from "../support/temporary.ts";
import { bundledIds, holdsSpec, locateAssignment } from "./locate.ts";
import { readSpecFile } from "./spec.ts";

/** The `pack` key of a folder's spec. Only a pack has one. */
export const packKeyIn = (folder: string) =>
  ignoringErrors(() => readSpecFile(folder).data as { pack?: { assignment?: unknown } } | null)
    ?.pack;

/** The id of the assignment that a folder or a ZIP is a pack of, if it is one. */
async function packedId(path: string): Promise<unknown> {
  if (isFolder(path) ? !holdsSpec(path) : !isZip(path)) return undefined;
  let unpacked: string | undefined;
  try {
    const { folder, archive } = await locateAssignment(path);
    unpacked = archive && folder;
    return packKeyIn(folder)?.assignment;
  } catch {
    // Nobody named this file, so one that cannot be read is only passed over.
    return undefined;
  } finally {
    if (unpacked) removeFolder(unpacked);
  }
}

/**
 * Feedback calls a pack `ID.zip`, but the student may have it unpacked or under another name. If
 * `name` is such a file and is missing, this returns what stands for it in the current folder: the
 * newest pack of that assignment, or else the assignment itself.
 */
export async function standInFor(name: string): Promise<string | undefined> {
  const id = basename(name, ".zip");
  if (existsSync(name) || resolve(name) !== resolve(`${id}.zip`)) return undefined;
  const newestFirst = [".", "..", ...readdirSync(".").map(asOperand)]
    .filter(existsSync)
    .map((path) => ({ path, changed: statSync(path).mtimeMs }))
    .sort((a, b) => b.changed - a.changed);
  for (const { path } of newestFirst) if ((await packedId(path)) === id) return path;
  return holdsSpec(id) || bundledIds().includes(id) ? asOperand(id) : undefined;
}
