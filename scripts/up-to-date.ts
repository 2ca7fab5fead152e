import { readFileSync, writeFileSync } from "node:fs";
import { hashOfTree } from "../src/support/build-hash.ts";
import { readIfFile } from "../src/support/files.ts";
import { hashOf } from "../src/support/hash.ts";

const STAMP = "dist/sources.txt";
const FOLDERS = ["src", "scripts", "runtime", "specs"];
const FILES = ["package.json", "package-lock.json", "tsconfig.json", "tsconfig.types.json"];

const sources = hashOf(
  process.version,
  ...FOLDERS.map(hashOfTree),
  ...FILES.map((path) => readFileSync(path)),
);

/** An install from git asks for the build twice, and `npm test` asks for it every time. */
export const isUpToDate = (): boolean => readIfFile(STAMP)?.toString() === sources;

export const markUpToDate = (): void => writeFileSync(STAMP, sources);
