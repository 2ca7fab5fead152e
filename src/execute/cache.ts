import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, utimesSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { deserialize, serialize } from "node:v8";
import { writeAtomically } from "../support/files.ts";

const DEFAULT_MEGABYTES = 1024;
const CHECKSUM_BYTES = 32;
const BLOCK_BYTES = 4096;
/** Pruning goes below the bound, so that it is not needed again at once. */
const PRUNED_SHARE = 0.8;
/** Holds the cache's size as last known, which spares most commands a walk over every entry. */
const SIZE_FILE = "size";

/** Keeps values between commands, each under a hash of all that determines it. */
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

/** A cache only saves time, so one that is full, read-only or damaged must never stop a command. */
function tolerantly<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** Entries by the hash of all that determines them. The least recently used go first. */
export function openCache(
  root = cacheFolder(),
  megabytes = Number(process.env.GABARITO_CACHE_MB) || DEFAULT_MEGABYTES,
): Cache {
  const folder = join(root, "entries");
  const bound = megabytes * 2 ** 20;
  // It holds the output of hidden scenarios.
  tolerantly(() => mkdirSync(folder, { recursive: true, mode: 0o700 }));
  let unaccounted = 0;

  function prune(): number {
    const entries = readdirSync(folder)
      .filter((name) => name !== SIZE_FILE)
      .flatMap((name) => tolerantly(() => ({ name, status: statSync(join(folder, name)) })) ?? [])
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

  function settle(): void {
    if (unaccounted === 0) return;
    const total =
      Number(tolerantly(() => readFileSync(join(folder, SIZE_FILE), "utf8")) || Number.NaN) +
      unaccounted;
    unaccounted = 0;
    tolerantly(() =>
      writeAtomically(join(folder, SIZE_FILE), String(total <= bound ? total : prune())),
    );
  }

  return {
    folder: root,
    get: (key) =>
      tolerantly(() => {
        const stored = readFileSync(join(folder, key));
        const data = stored.subarray(CHECKSUM_BYTES);
        if (!checksum(data).equals(stored.subarray(0, CHECKSUM_BYTES))) return undefined;
        tolerantly(() => utimesSync(join(folder, key), new Date(), new Date()));
        return deserialize(data);
      }),
    put(key, value) {
      const data = serialize(value);
      tolerantly(() => writeAtomically(join(folder, key), Buffer.concat([checksum(data), data])));
      unaccounted += onDisk(CHECKSUM_BYTES + data.length);
      if (unaccounted > bound / 100) settle();
    },
    close: settle,
  };
}
