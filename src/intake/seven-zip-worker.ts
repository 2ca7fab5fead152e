import { parentPort, workerData } from "node:worker_threads";
import SevenZip, { type SevenZipModuleFactory } from "7z-wasm";

export interface UnpackRequest {
  archive: Uint8Array;
  mostBytes: number;
}

export interface UnpackReply {
  /** How many bytes were unpacked on the way, also if it then failed. */
  bytes: number;
  failure?: "too-large" | "encrypted" | "damaged";
  /** 7-Zip's description of the entries, a byte to a character. A lone compressed file has none. */
  listing?: string;
  /** The entries' contents, one after another. */
  contents: Uint8Array<ArrayBuffer>;
}

/** 7-Zip also opens executables and disk images, which hold no work. */
const CONTAINER = /^Type = (7z|Rar5?|tar)$/m;
const COMPRESSED_FILE = /^Type = (gzip|bzip2|xz)$/m;
/** BSD's tar fills a compressed archive up to a whole block. */
const ONLY_PADDING = /^\s*ERROR: There are some data after the end of the payload data.*\s*$/;
const ENTRIES_START = "\n----------\n";
const MOST_ERROR_CHARACTERS = 4096;

const { archive, mostBytes } = workerData as UnpackRequest;
// The system gives memory only to the pages that are written.
const output = Buffer.allocUnsafeSlow(mostBytes);
let [length, bytes, errors] = [0, 0, ""];

// The package's types describe a module, though what it exports is this function.
const sevenZip = await (SevenZip as unknown as SevenZipModuleFactory)({
  stdout(byte) {
    // 7-Zip sees this as a failed write, and stops.
    if (length === mostBytes) throw new RangeError();
    output[length++] = byte;
  },
  stderr(byte) {
    if (errors.length < MOST_ERROR_CHARACTERS) errors += String.fromCharCode(byte);
  },
});

/** Runs 7-Zip on a file that exists only in memory. Its output lasts until the next run. */
function run(...args: string[]): Buffer {
  [length, errors] = [0, ""];
  // With a password given, 7-Zip fails on an encrypted archive and does not ask for one.
  const status: unknown = sevenZip.callMain([...args, "-p-", "archive"]);
  bytes = Math.max(bytes, length);
  if ((status !== 0 && !ONLY_PADDING.test(errors)) || length === mostBytes) throw new Error(errors);
  return output.subarray(0, length);
}

function unpack(data: Uint8Array): Pick<UnpackReply, "listing" | "contents"> {
  sevenZip.FS.writeFile("archive", data);
  const described = run("l", "-slt").toString("latin1");
  const [header = ""] = described.split(ENTRIES_START, 1);
  const isContainer = CONTAINER.test(header);
  if (!isContainer && !COMPRESSED_FILE.test(header)) throw new Error(header);
  const extracted = run("x", "-so");
  const isTar = extracted.toString("latin1", 257, 262) === "ustar";
  // Without this copy, the next run would print over the tar that it is reading.
  const contents = new Uint8Array(extracted);
  if (!isContainer && isTar && data === archive) return unpack(contents);
  const listing = isContainer ? described.slice(header.length + ENTRIES_START.length) : undefined;
  return { listing, contents };
}

function replyOf(): UnpackReply {
  try {
    return { ...unpack(archive), bytes };
  } catch {
    const fault = /Wrong password/.test(errors) ? "encrypted" : "damaged";
    const failure = length === mostBytes ? "too-large" : fault;
    return { failure, bytes: Math.max(bytes, length), contents: new Uint8Array() };
  }
}

const reply = replyOf();
parentPort?.postMessage(reply, [reply.contents.buffer]);
