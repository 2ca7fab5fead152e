import { posix } from "node:path";
import { buffer } from "node:stream/consumers";
import { promisify } from "node:util";
import type { Entry, Options, ZipFile } from "yauzl";
import { say } from "../messages/index.ts";
import { Fault, messageOf } from "../support/fault.ts";
import {
  type Collector,
  ENVIRONMENT_MARKER,
  INTAKE_LIMITS,
  isJunk,
  isZip,
  Refused,
} from "./collector.ts";
import { decodeName } from "./file-names.ts";

const OPTIONS: Options = { lazyEntries: true, autoClose: false, decodeStrings: false };
const UNICODE_PATH_FIELD = 0x7075;
export const LONGEST_LINK = 4096;
const FILE_TYPE = 0o170000;
const SYMBOLIC_LINK = 0o120000;

export interface ZipEntry {
  path: string;
  size: number;
  isLink: boolean;
  read(): Promise<Buffer>;
}

export interface Zip {
  /** The archive's files, without folders or junk. */
  entries: ZipEntry[];
  close(): void;
}

function entryOf(zip: ZipFile, entry: Entry): ZipEntry {
  const unicode = entry.extraFields.find(({ id }) => id === UNICODE_PATH_FIELD)?.data.subarray(5);
  const path = decodeName(unicode?.length ? unicode : entry.fileNameRaw)
    .replaceAll("\\", "/")
    .replace(/^(\.\/)+/, "");
  return {
    path,
    size: entry.uncompressedSize,
    isLink: ((entry.externalFileAttributes >>> 16) & FILE_TYPE) === SYMBOLIC_LINK,
    async read() {
      if (entry.isEncrypted()) throw new Refused({ kind: "encrypted", path });
      // yauzl stops an entry that inflates past its declared size.
      return buffer(
        await promisify<Entry, NodeJS.ReadableStream>(zip.openReadStream.bind(zip))(entry),
      );
    },
  };
}

export async function openZip(
  source: string | Buffer,
  mostEntries: number,
  isUnwanted = isJunk,
): Promise<Zip> {
  const { default: yauzl } = await import("yauzl");
  const zip = await new Promise<ZipFile>((resolve, reject) => {
    const done = (error: Error | null, opened: ZipFile) =>
      error ? reject(error) : resolve(opened);
    if (typeof source === "string") yauzl.open(source, OPTIONS, done);
    else yauzl.fromBuffer(source, OPTIONS, done);
  });
  const entries: ZipEntry[] = [];
  await new Promise((resolve, reject) => {
    if (zip.entryCount > mostEntries)
      return reject(new Refused({ kind: "too-many-files", files: mostEntries }));
    zip.on("entry", (raw: Entry) => {
      const entry = entryOf(zip, raw);
      const isWanted =
        !entry.path.endsWith("/") &&
        !entry.path.split("/").some((part) => part !== ".." && isUnwanted(part));
      if (isWanted) entries.push(entry);
      zip.readEntry();
    });
    zip.on("end", resolve).on("error", reject).readEntry();
  }).catch((error) => {
    zip.close();
    throw error;
  });
  return { entries, close: () => zip.close() };
}

/** Opens a ZIP that the user named. A failure is an error for the user, not a student's refusal. */
export const openGivenZip = (path: string, most: number): Promise<Zip> =>
  openZip(path, most).catch((error) => {
    const reason =
      error instanceof Refused ? say.intake.tooManyEntries({ most }) : messageOf(error);
    throw new Fault(say.intake.badZip({ path, reason }));
  });

const unreadable = (path: string, error: unknown): Refused =>
  error instanceof Refused
    ? error
    : new Refused({ kind: "unreadable", path, reason: messageOf(error) });

/** Tells whether a path is absolute or has a `..`, and so could lead outside its folder. */
export const escapes = (path: string): boolean => /^(\/|[a-z]:(\/|$))|(^|\/)\.\.(\/|$)/i.test(path);

/**
 * Refuses a link that points outside the archive. A link's content is its target's path. Other
 * links can be skipped, since their targets are collected anyway.
 */
async function requireInside(link: ZipEntry, path: string): Promise<void> {
  const target = link.size <= LONGEST_LINK ? String(await link.read().catch(() => "/")) : "/";
  if (posix.isAbsolute(target) || escapes(posix.join(posix.dirname(link.path), target)))
    throw new Refused({ kind: "link", path });
}

export async function collectEntries(
  entries: ZipEntry[],
  prefix: string,
  collector: Collector,
  depth: number,
): Promise<void> {
  const environments = entries
    .filter(({ path }) => path.endsWith(`/${ENVIRONMENT_MARKER}`))
    .map(({ path }) => path.slice(0, -ENVIRONMENT_MARKER.length));
  const isInEnvironment = ({ path }: ZipEntry) => environments.some((one) => path.startsWith(one));
  for (const entry of entries) {
    if (escapes(entry.path)) throw new Refused({ kind: "escape", path: entry.path });
    const path = posix.join(prefix, entry.path);
    if (isInEnvironment(entry)) continue;
    if (entry.isLink) await requireInside(entry, path);
    if (entry.isLink || !collector.admit(path, entry.size)) continue;
    const content = await entry.read().catch((error) => Promise.reject(unreadable(path, error)));
    if (isZip(path)) await collectZip(content, path, collector, depth + 1);
    else collector.add(path, content);
  }
}

/** Collects a ZIP's files under a folder named after it. A corrupt ZIP is listed as skipped. */
export async function collectZip(
  content: Buffer,
  path: string,
  collector: Collector,
  depth = 1,
): Promise<void> {
  if (depth > INTAKE_LIMITS.archiveDepth)
    throw new Refused({ kind: "too-deep", levels: INTAKE_LIMITS.archiveDepth });
  // The limit is higher here because junk, such as a project's libraries, is not yet filtered out.
  const zip = await openZip(content, 10 * INTAKE_LIMITS.files).catch((error) => {
    if (error instanceof Refused) throw error;
    collector.skip(path);
  });
  if (zip)
    await collectEntries(zip.entries, path.slice(0, -".zip".length), collector, depth).finally(
      zip.close,
    );
}
