import { readFileSync, statSync } from "node:fs";
import { basename, dirname } from "node:path";
import { say } from "../messages/index.ts";
import { refusalPhrase } from "../messages/refusal.ts";
import { Fault } from "../support/fault.ts";
import { isFolder } from "../support/files.ts";
import { extensionOf } from "../support/paths.ts";
import type { SourceFile } from "../support/source-file.ts";
import { INTAKE_LIMITS } from "./collector.ts";
import { entriesIn, readSubmission } from "./read-submission.ts";

export interface ReferenceSources {
  files: SourceFile[];
  /** The file that the spec names, unless it names a folder. */
  entry?: SourceFile;
}

/** The other sources in a file's folder. */
export const sourcesBeside = (path: string, extensions: string[]): SourceFile[] =>
  entriesIn(Buffer.from(dirname(path)))
    .filter(({ name }) => name !== basename(path).normalize("NFC"))
    .filter(({ name }) => extensions.includes(extensionOf(name)))
    .filter((sibling) => {
      const status = statSync(sibling.path, { throwIfNoEntry: false });
      return status?.isFile() && status.size <= INTAKE_LIMITS.sourceMegabytes * 2 ** 20;
    })
    .map((sibling) => ({ path: sibling.name, content: readFileSync(sibling.path) }));

/** Reads a folder's sources, or a file and the sources beside it, which it may import. */
export async function readReferenceSources(
  path: string,
  extensions: string[],
): Promise<ReferenceSources> {
  if (isFolder(path)) {
    const { files, refusal } = await readSubmission(path, { extensions, isLiteral: true });
    if (refusal)
      throw new Fault(say.spec.referenceTooLarge({ path, limit: refusalPhrase(refusal) }));
    // The reference's tests are not part of the program, and a published package omits them.
    return { files: files.filter((file) => !/\.test\.\w+$/.test(file.path)) };
  }
  const entry = { path: basename(path).normalize("NFC"), content: readFileSync(path) };
  return { entry, files: [entry, ...sourcesBeside(path, extensions)] };
}
