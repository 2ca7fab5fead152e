import { posix } from "node:path";
import { IntakeError } from "../intake/collector.ts";
import { isJunk } from "../intake/file-kinds.ts";
import { decodeName } from "../intake/file-names.ts";
import { type Archive, type ArchiveEntry, escapes, LONGEST_LINK, openZip } from "../intake/zip.ts";
import { say } from "../messages/index.ts";
import { Fault, messageOf } from "../support/fault.ts";
import { type Listing, MOST_FILES, WANTED_DOT_NAMES } from "./listing.ts";

const MOST_HOPS = 8;

/** Three formats keep their settings under a name that starts with a dot. */
const isUnwanted = (name: string): boolean => isJunk(name) && !WANTED_DOT_NAMES.test(name);

const contentOf = ({ path, read }: ArchiveEntry): Promise<Buffer> =>
  read().catch((error) => {
    throw new Fault(say.importing.badZip({ path, reason: messageOf(error) }));
  });

/** Kattis packages share a test between groups by linking to it. */
async function followed(start: ArchiveEntry, entries: Map<string, ArchiveEntry>) {
  let entry: ArchiveEntry | undefined = start;
  for (let hops = 0; entry?.isLink; hops++) {
    if (hops === MOST_HOPS || entry.size > LONGEST_LINK) return undefined;
    const target: string = decodeName(await contentOf(entry));
    if (posix.isAbsolute(target)) return undefined;
    entry = entries.get(posix.join(posix.dirname(entry.path), target));
  }
  return entry;
}

async function filesOf(all: ArchiveEntry[]): Promise<Listing["files"]> {
  const entries = new Map<string, ArchiveEntry>();
  for (const entry of all) {
    const { path } = entry;
    if (escapes(path)) throw new Fault(say.importing.escapes({ path }));
    if (entries.has(path)) throw new Fault(say.importing.twice({ path }));
    entries.set(path, entry);
  }
  const files: Listing["files"] = new Map();
  for (const entry of all) {
    const real = await followed(entry, entries);
    files.set(entry.path, real && { size: real.size, read: () => contentOf(real) });
  }
  return files;
}

export async function listZip(path: string): Promise<Listing> {
  let zip: Archive | undefined;
  try {
    zip = await openZip(path, MOST_FILES, isUnwanted);
    return { files: await filesOf(zip.entries), close: zip.close };
  } catch (error) {
    zip?.close();
    if (error instanceof Fault) throw error;
    throw new Fault(
      error instanceof IntakeError
        ? say.importing.tooManyFiles({ path, files: MOST_FILES })
        : say.importing.notZip({ path, reason: messageOf(error) }),
    );
  }
}
