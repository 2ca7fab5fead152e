import { join } from "node:path";
import { once } from "./collections.ts";
import { readIfFile, readTree } from "./files.ts";
import { hashOf } from "./hash.ts";
import { codeRoot } from "./package-root.ts";

export const BUILD_HASH_FILE = "hash.txt";

export const hashOfTree = (folder: string): string =>
  hashOf(...readTree(folder).flatMap(({ path, content }) => [path, content]));

/** A hash of Gabarito's own code. A build stores it, and a run from source computes it. */
export const buildHash = once(
  (): string => readIfFile(join(codeRoot, BUILD_HASH_FILE))?.toString() ?? hashOfTree(codeRoot),
);
