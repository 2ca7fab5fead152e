import { posix } from "node:path";
import type { Limits, WrittenFile } from "../../model/run.ts";
import { contentOf, decodeRaw, rawText } from "../../support/decode.ts";
import { foldersOf } from "../../support/paths.ts";
import { bytesIn, type ProcessRequest, type RawFile } from "./session.ts";

/** The supervisor counts a file as its pages, and one more for its entry. */
const PAGE_BYTES = 4096;
/** Some machines have pages this large. */
const LARGEST_PAGE_BYTES = 65_536;
const MOST_OTHERS = 5;

type Layout = Pick<ProcessRequest, "files" | "folders">;

/** The disk that a run may use: its limit, and what the files that it was given take up. */
export function diskBytesFor({ limits, files = [] }: Layout & { limits: Limits }): number {
  const page = process.arch === "x64" ? PAGE_BYTES : LARGEST_PAGE_BYTES;
  const folders = new Set(files.flatMap(({ path }) => foldersOf(path)));
  return files.reduce(
    (sum, { content }) => sum + Math.ceil(content.length / page) * page + PAGE_BYTES,
    bytesIn(limits.disk) + folders.size * PAGE_BYTES,
  );
}

/** Names what a session found at the paths in a request's `writes`. */
export function writtenFilesOf(
  found: RawFile[],
  { writes = [], files = [], limits }: ProcessRequest,
): WrittenFile[] {
  const known = new Set([...files, ...writes].map(({ path }) => posix.basename(path)));
  return writes.map(({ name }, index): WrittenFile => {
    const { kind, pieces } = found[index] ?? { kind: "missing", pieces: [] };
    const raw = rawText(Buffer.concat(pieces));
    if (kind === "file") return { name, kind, ...contentOf(raw) };
    if (kind === "too-large") return { name, kind, megabytes: limits.output };
    if (kind !== "missing") return { name, kind };
    const others = decodeRaw(raw)
      .split("\0")
      .filter((other) => other !== "" && !other.startsWith(".") && !known.has(other))
      .sort()
      .slice(0, MOST_OTHERS);
    return { name, kind, ...(others.length > 0 && { others }) };
  });
}
