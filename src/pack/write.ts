import { rmSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import yazl from "yazl";
import { packKeyIn } from "../assignment/nearby-pack.ts";
import { SPEC_FILE } from "../assignment/spec.ts";
import { say } from "../messages/index.ts";
import { Fault } from "../support/fault.ts";
import { isVacant, writeAtomically, writeTree } from "../support/files.ts";
import { displayPath } from "../support/paths.ts";
import type { SourceFile } from "../support/source-file.ts";
import { PACK_PATHS } from "./contents.ts";

export interface PackedFile extends SourceFile {
  executable?: boolean;
}

export async function writeZip(path: string, files: PackedFile[]): Promise<void> {
  const archive = new yazl.ZipFile();
  for (const file of files)
    archive.addBuffer(file.content, file.path, { mode: file.executable ? 0o100755 : 0o100644 });
  archive.end();
  writeAtomically(path, await buffer(archive.outputStream));
}

/**
 * Replaces any earlier pack entirely, or the golden of a newly hidden scenario would remain. So
 * would that scenario's files, which are at the `hidden` paths.
 */
export function writePackFolder(folder: string, files: SourceFile[], hidden: string[]): void {
  if (!isVacant(folder) && !packKeyIn(folder))
    throw new Fault(say.authoring.occupied({ folder: displayPath(folder) }));
  for (const path of [...PACK_PATHS.filter((name) => name !== SPEC_FILE), ...hidden])
    rmSync(join(folder, path), { recursive: true, force: true });
  writeTree(folder, files);
}
