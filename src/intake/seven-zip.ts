import { once } from "node:events";
import { join, posix } from "node:path";
import { Worker } from "node:worker_threads";
import { say } from "../messages/index.ts";
import { Fault, messageOf } from "../support/fault.ts";
import { sum } from "../support/numbers.ts";
import { packageRoot } from "../support/package-root.ts";
import { type Collector, INTAKE_LIMITS, IntakeError } from "./collector.ts";
import { withoutExtension } from "./file-kinds.ts";
import { decodeName, entryPath } from "./file-names.ts";
import type { UnpackReply, UnpackRequest } from "./seven-zip-worker.ts";
import type { ArchiveEntry } from "./zip.ts";

const MOST_SECONDS = 120;

/** 7-Zip blocks its thread, and this thread has the clocks of running programs to keep. */
async function inWorker(workerData: UnpackRequest): Promise<UnpackReply> {
  const script = join(packageRoot, "dist", "seven-zip-worker.js");
  const worker = new Worker(script, { workerData, execArgv: [] });
  try {
    const [reply] = await once(worker, "message", {
      signal: AbortSignal.timeout(MOST_SECONDS * 1000),
    });
    return reply;
  } catch (error) {
    throw new Fault(() => say.intake.cannotUnpack({ reason: messageOf(error) }));
  } finally {
    await worker.terminate();
  }
}

/** The listing has a paragraph for each entry, with lines such as `Size = 12`. */
function parseListing(listing: string) {
  return listing.split(/^(?=Path = )/m).flatMap((paragraph) => {
    const field = (name: string) =>
      decodeName(
        Buffer.from(new RegExp(`^${name} = (.*)`, "m").exec(paragraph)?.[1] ?? "", "latin1"),
      );
    if (!paragraph.startsWith("Path = ")) return [];
    const attributes = field("Attributes");
    return {
      path: entryPath(field("Path")),
      size: Number(field("Size")),
      isFolder: field("Folder") === "+" || /^[A-Z]*D/.test(attributes),
      isLink: field("Symbolic Link") !== "" || /\bl[-rwx]{9}/.test(attributes),
      sameAs: entryPath(field("Hard Link")),
    };
  });
}

function entriesOf(listing: string, contents: Uint8Array): ArchiveEntry[] {
  const listed = parseListing(listing).filter(({ isFolder }) => !isFolder);
  if (sum(listed.map(({ size }) => size)) !== contents.length)
    throw new Error(say.intake.damaged());
  const earlier = new Map<string, Uint8Array>();
  let end = 0;
  return listed.map(({ path, size, isLink, sameAs }) => {
    end += size;
    const content = (sameAs && earlier.get(sameAs)) || contents.subarray(end - size, end);
    earlier.set(path, content);
    return { path, isLink, size: content.length, read: async () => Buffer.from(content) };
  });
}

/** Unpacks a 7z, a RAR, a tar or a compressed file in memory, within the collector's limits. */
export async function unpackWhole(
  archive: Buffer,
  path: string,
  collector: Collector,
): Promise<ArchiveEntry[]> {
  if (++collector.wholeArchives > INTAKE_LIMITS.wholeArchives)
    throw new IntakeError({ kind: "too-many-archives", archives: INTAKE_LIMITS.wholeArchives });
  const mostBytes = collector.bytesLeft("unpackedMegabytes");
  const { bytes, failure, listing, contents } = await inWorker({ archive, mostBytes });
  collector.spend("unpackedMegabytes", bytes);
  if (failure === "too-large")
    throw new IntakeError({ kind: failure, megabytes: INTAKE_LIMITS.unpackedMegabytes });
  if (failure === "encrypted") throw new IntakeError({ kind: failure, path });
  if (failure) throw new Error(say.intake.damaged());
  if (listing !== undefined) return entriesOf(listing, contents);
  const name = withoutExtension(posix.basename(path));
  const read = async () => Buffer.from(contents);
  return [{ path: name, isLink: false, size: contents.length, read }];
}
