import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { Fault } from "../support/fault.ts";
import { isFolder } from "../support/files.ts";
import { displayPath, packageRoot } from "../support/paths.ts";
import { suggestion } from "../support/wording.ts";
import { SPEC_FILE } from "./spec.ts";

const BUNDLED = join(packageRoot, "specs");
const holdsSpec = (folder: string): boolean => existsSync(join(folder, SPEC_FILE));

export const bundledIds = (): string[] =>
  readdirSync(BUNDLED)
    .filter((id) => holdsSpec(join(BUNDLED, id)))
    .sort();

/** A folder with a spec comes first, so a student's own folder named after a bundled id does no harm. */
export function assignmentFolder(name: string): string {
  const path = resolve(name);
  if (holdsSpec(path)) return path;
  if (basename(path) === SPEC_FILE && existsSync(path)) return dirname(path);
  if (bundledIds().includes(name)) return join(BUNDLED, name);
  if (isFolder(path)) {
    const near = readdirSync(path).find((file) => /^spec\.ya?ml/i.test(file));
    throw new Fault(
      `${displayPath(path)} has no ${SPEC_FILE}.${near ? ` Rename ${near} to that.` : ""}`,
    );
  }
  throw new Fault(
    `"${name}" is neither a folder with a ${SPEC_FILE} nor a bundled assignment. ${suggestion(name, bundledIds())}`,
  );
}

/** The shortest name that leads back to this folder, for commands that we print. */
export function assignmentName(folder: string): string {
  const id = basename(folder);
  if (folder === join(BUNDLED, id) && !holdsSpec(resolve(id))) return id;
  return displayPath(folder).replace(/^-/, "./-");
}
