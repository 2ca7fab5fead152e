import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, utimesSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { deserialize, serialize } from "node:v8";
import { ignoringErrors } from "./fault.ts";
import { writeAtomically } from "./files.ts";
import { packageRoot } from "./package-root.ts";

const DEFAULT_MEGABYTES = 1024;
const CHECKSUM_BYTES = 32;
const BLOCK_BYTES = 4096;
/** Pruning shrinks the cache to this share of its limit, so that it is not needed again soon. */
const PRUNED_SHARE = 0.8;
const ENTRIES_FOLDER = "entries";
/** This file holds the cache's last known size, so that most commands need not list every entry. */
const SIZE_FILE = "size";

/** Keeps values between commands. A key is a hash of everything that determines its value. */
export interface Store {
  get<Value>(key: string): Value | undefined;
  put(key: string, value: unknown): void;
}

export interface Cache extends Store {
  folder: string;
  close(): void;
}

export const NO_STORE: Store = { get: () => undefined, put() {} };

function cacheFolder(): string {
  const { GABARITO_CACHE_DIR, XDG_CACHE_HOME } = process.env;
  return resolve(
    GABARITO_CACHE_DIR || join(XDG_CACHE_HOME || join(homedir(), ".cache"), "gabarito"),
  );
}

const checksum = (data: Buffer): Buffer => createHash("sha256").update(data).digest();
const onDisk = (bytes: number): number => Math.ceil(bytes / BLOCK_BYTES) * BLOCK_BYTES;

/** A damaged entry counts as a missing one. */
const readEntry = <Value>(path: string): Value | undefined =>
  ignoringErrors(() => {
    const stored = readFileSync(path);
    const data = stored.subarray(CHECKSUM_BYTES);
    const isWhole = checksum(data).equals(stored.subarray(0, CHECKSUM_BYTES));
    return isWhole ? deserialize(data) : undefined;
  });

/** The cache that the build fills with Gabarito's own compiled code. No command writes to it. */
export const PRECOMPILED_FOLDER = join(packageRoot, "precompiled");

/** Adds what the build compiled, so that a command with an empty cache need not compile it. */
export const withPrecompiled = (store: Store): Store => ({
  get: (key) => store.get(key) ?? readEntry(join(PRECOMPILED_FOLDER, ENTRIES_FOLDER, key)),
  put: store.put,
});

/** Opens the cache on disk. When it is full, the least recently used entries are removed first. */
export function openCache(
  root = cacheFolder(),
  megabytes = Number(process.env.GABARITO_CACHE_MB) || DEFAULT_MEGABYTES,
): Cache {
  const folder = join(root, ENTRIES_FOLDER);
  const bound = megabytes * 2 ** 20;
  // The folder is private because it holds the output of hidden scenarios.
  ignoringErrors(() => mkdirSync(folder, { recursive: true, mode: 0o700 }));
  let addedBytes = 0;

  function prune(): number {
    const entries = readdirSync(folder)
      .filter((name) => name !== SIZE_FILE)
      .flatMap(
        (name) => ignoringErrors(() => ({ name, status: statSync(join(folder, name)) })) ?? [],
      )
      .sort((a, b) => a.status.mtimeMs - b.status.mtimeMs);
    let total = entries.reduce((sum, { status }) => sum + onDisk(status.size), 0);
    if (total <= bound) return total;
    for (const { name, status } of entries) {
      if (total <= bound * PRUNED_SHARE) break;
      rmSync(join(folder, name), { force: true, recursive: true });
      total -= onDisk(status.size);
    }
    return total;
  }

  function updateSize(): void {
    if (addedBytes === 0) return;
    const total =
      Number(ignoringErrors(() => readFileSync(join(folder, SIZE_FILE), "utf8")) || Number.NaN) +
      addedBytes;
    addedBytes = 0;
    ignoringErrors(() =>
      writeAtomically(join(folder, SIZE_FILE), String(total <= bound ? total : prune())),
    );
  }

  return {
    folder: root,
    get<Value>(key: string) {
      const value = readEntry<Value>(join(folder, key));
      if (value !== undefined)
        ignoringErrors(() => utimesSync(join(folder, key), new Date(), new Date()));
      return value;
    },
    put(key, value) {
      const data = serialize(value);
      ignoringErrors(() =>
        writeAtomically(join(folder, key), Buffer.concat([checksum(data), data])),
      );
      addedBytes += onDisk(CHECKSUM_BYTES + data.length);
      if (addedBytes > bound / 100) updateSize();
    },
    close: updateSize,
  };
}
