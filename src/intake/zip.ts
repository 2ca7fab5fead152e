import { buffer } from "node:stream/consumers";
import { promisify } from "node:util";
import type { Entry, Options, ZipFile } from "yauzl";
import { say } from "../messages/index.ts";
import { Fault, messageOf } from "../support/fault.ts";
import { IntakeError } from "./collector.ts";
import { isEnvironmentName, isJunk } from "./file-kinds.ts";
import { decodeName, entryPath } from "./file-names.ts";

const OPTIONS: Options = { lazyEntries: true, autoClose: false, decodeStrings: false };
const UNICODE_PATH_FIELD = 0x7075;
export const LONGEST_LINK = 4096;
const FILE_TYPE = 0o170000;
const SYMBOLIC_LINK = 0o120000;

export interface ArchiveEntry {
  path: string;
  size: number;
  isLink: boolean;
  read(): Promise<Buffer>;
}

export interface Archive {
  /** The archive's files, without folders or junk. */
  entries: ArchiveEntry[];
  close(): void;
}

function entryOf(zip: ZipFile, entry: Entry): ArchiveEntry {
  const unicode = entry.extraFields.find(({ id }) => id === UNICODE_PATH_FIELD)?.data.subarray(5);
  const path = entryPath(decodeName(unicode?.length ? unicode : entry.fileNameRaw));
  return {
    path,
    size: entry.uncompressedSize,
    isLink: ((entry.externalFileAttributes >>> 16) & FILE_TYPE) === SYMBOLIC_LINK,
    async read() {
      if (entry.isEncrypted()) throw new IntakeError({ kind: "encrypted", path });
      // yauzl stops an entry that inflates past its declared size.
      return buffer(
        await promisify<Entry, NodeJS.ReadableStream>(zip.openReadStream.bind(zip))(entry),
      );
    },
  };
}

/** Whether an entry is a file outside junk. The top of a virtual environment may hold work. */
export function isWanted({ path }: ArchiveEntry, isUnwanted = isJunk): boolean {
  const parts = path.split("/");
  if (isEnvironmentName(parts.at(-2) ?? "") && path.endsWith(".py")) parts.splice(-2, 1);
  return !path.endsWith("/") && !parts.some((part) => part !== ".." && isUnwanted(part));
}

export async function openZip(
  source: string | Buffer,
  mostEntries: number,
  isUnwanted = isJunk,
): Promise<Archive> {
  const { default: yauzl } = await import("yauzl");
  const zip = await new Promise<ZipFile>((resolve, reject) => {
    const done = (error: Error | null, opened: ZipFile) =>
      error ? reject(error) : resolve(opened);
    if (typeof source === "string") yauzl.open(source, OPTIONS, done);
    else yauzl.fromBuffer(source, OPTIONS, done);
  });
  const entries: ArchiveEntry[] = [];
  await new Promise((resolve, reject) => {
    if (zip.entryCount > mostEntries)
      return reject(new IntakeError({ kind: "too-many-files", files: mostEntries }));
    zip.on("entry", (raw: Entry) => {
      const entry = entryOf(zip, raw);
      if (isWanted(entry, isUnwanted)) entries.push(entry);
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
export const openGivenZip = (path: string, most: number): Promise<Archive> =>
  openZip(path, most).catch((error) => {
    const reason =
      error instanceof IntakeError ? say.intake.tooManyEntries({ most }) : messageOf(error);
    throw new Fault(say.intake.badZip({ path, reason }));
  });

/** Tells whether a path is absolute or has a `..`, and so could lead outside its folder. */
export const escapes = (path: string): boolean => /^(\/|[a-z]:(\/|$))|(^|\/)\.\.(\/|$)/i.test(path);
