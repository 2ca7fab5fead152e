import { createHash } from "node:crypto";

/** Each part goes in with its length, so that no two lists of parts hash alike. */
export function hashOf(...parts: unknown[]): string {
  const hash = createHash("sha256");
  for (const part of parts) {
    const data = part instanceof Uint8Array ? part : JSON.stringify(part ?? null);
    hash.update(`${data.length}:`).update(data);
  }
  return hash.digest("hex");
}
