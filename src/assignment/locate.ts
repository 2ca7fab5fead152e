import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { isZip } from "../intake/file-kinds.ts";
import { say } from "../messages/index.ts";
import { suggestion } from "../messages/suggestion.ts";
import { Fault } from "../support/fault.ts";
import { isFolder } from "../support/files.ts";
import { asOperand, displayPath } from "../support/paths.ts";
import { BUNDLED, SPEC_FILE, type SpecLocation } from "./spec.ts";

export const holdsSpec = (folder: string): boolean => existsSync(join(folder, SPEC_FILE));

export const bundledIds = (): string[] =>
  readdirSync(BUNDLED)
    .filter((id) => holdsSpec(join(BUNDLED, id)))
    .sort();

/** The shortest name that resolves to this assignment, for use in the commands that we print. */
export function assignmentName(path: string): string {
  const id = basename(path);
  if (path === join(BUNDLED, id) && !holdsSpec(resolve(id))) return id;
  return asOperand(displayPath(path));
}

function assignmentFolder(name: string): string {
  const path = resolve(name);
  // A folder shadows a bundled id only if it holds a spec, so a student's folder may share the id.
  if (holdsSpec(path)) return path;
  if (basename(path) === SPEC_FILE && existsSync(path)) return dirname(path);
  if (bundledIds().includes(name)) return join(BUNDLED, name);
  if (isFolder(path)) {
    const file = readdirSync(path).find((one) => /^spec\.ya?ml/i.test(one));
    const advice = file ? ` ${say.spec.rename({ file })}` : "";
    throw new Fault(say.spec.noSpec({ path: displayPath(path) }) + advice);
  }
  throw new Fault(say.spec.noAssignment({ name, advice: suggestion(name, bundledIds()) }));
}

/** Resolves a folder, a bundled id or a pack's ZIP, which is unpacked into a temporary folder. */
export async function locateAssignment(name: string): Promise<SpecLocation> {
  if (!isZip(name) || !existsSync(name) || isFolder(name)) {
    const folder = assignmentFolder(name);
    return { folder, name: assignmentName(folder) };
  }
  const { unpackAround } = await import("../intake/unpack.ts");
  const archive = resolve(name);
  return { folder: await unpackAround(name, SPEC_FILE), name: assignmentName(archive), archive };
}
