import { readFileSync } from "node:fs";
import { join } from "node:path";

interface Manifest extends Record<"name" | "version" | "license" | "type", string> {
  dependencies: Record<string, string>;
  peerDependencies: Record<string, string>;
}

/** The package.json of an installed package. */
export const manifestIn = (folder: string): Manifest =>
  JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
