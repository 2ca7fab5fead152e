import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { hashOfTree } from "../src/support/build-hash.ts";
import { readIfFile } from "../src/support/files.ts";
import { hashOf } from "../src/support/hash.ts";

const STAMP = "node_modules/.gabarito-build";
const SOURCES = ["src", "scripts", "runtime"];
const SETTINGS = ["package.json", "package-lock.json", "tsconfig.json", "tsconfig.types.json"];
const PRODUCTS = ["dist", "precompiled"];

/** The sources are read first, so that one that is edited during a build makes it out of date. */
const sources = hashOf(
  process.version,
  ...SOURCES.map(hashOfTree),
  ...SETTINGS.map((path) => readFileSync(path)),
);

const state = (): string => hashOf(sources, ...PRODUCTS.filter(existsSync).map(hashOfTree));

/** An install from git asks for the build twice, and `npm test` asks for it every time. */
export const isUpToDate = (): boolean => readIfFile(STAMP)?.toString() === state();

export const markUpToDate = (): void => writeFileSync(STAMP, state());
