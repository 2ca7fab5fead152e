import {
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  statSync,
} from "node:fs";
import { basename, dirname, extname, resolve, sep } from "node:path";
import { say } from "../messages/index.ts";
import type { Submission } from "../model/submission.ts";
import { Fault, messageOf } from "../support/fault.ts";
import { isWithin } from "../support/paths.ts";
import type { SourceFile } from "../support/source-file.ts";
import { Collector, ENVIRONMENT_MARKER, isJunk, isZip, Refused } from "./collector.ts";
import { decodeName } from "./file-names.ts";
import { collectZip } from "./zip.ts";

export interface IntakeRules {
  /** The extensions of source files. */
  extensions: string[];
  /** Real paths that are never part of a submission, such as the assignment's own files. */
  excluded?: string[];
}

/** Lists a folder without its junk. Paths are bytes, since a name may not be valid UTF-8. */
export function entriesIn(folder: Buffer): { name: string; path: Buffer }[] {
  return readdirSync(folder, { encoding: "buffer" })
    .map((raw) => ({ name: decodeName(raw), path: Buffer.concat([folder, Buffer.from(sep), raw]) }))
    .filter(({ name }) => !isJunk(name))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** Resolves a symbolic link. For a broken link, it returns the path that the link points to. */
function targetOf(link: Buffer): string {
  try {
    return realpathSync.native(link);
  } catch {
    return resolve(dirname(link.toString()), readlinkSync(link));
  }
}

async function collectFile(path: Buffer, name: string, collector: Collector): Promise<void> {
  const status = statSync(path);
  if (!status.isFile()) return collector.skip(name);
  if (!collector.admit(name, status.size)) return;
  if (isZip(name)) await collectZip(readFileSync(path), name, collector);
  else collector.add(name, readFileSync(path));
}

async function collectFolder(
  folder: Buffer,
  prefix: string,
  root: string,
  collector: Collector,
  rules: IntakeRules,
) {
  const entries = entriesIn(folder);
  if (prefix && entries.some(({ name }) => name === ENVIRONMENT_MARKER)) return;
  for (const { name, path } of entries) {
    const status = lstatSync(path);
    if (rules.excluded?.includes(path.toString())) continue;
    if (status.isSymbolicLink() && !isWithin(targetOf(path), root))
      throw new Refused({ kind: "link", path: prefix + name });
    if (status.isSymbolicLink() && !existsSync(path)) {
      collector.skip(prefix + name);
    } else if (status.isDirectory()) {
      collector.countEntry(prefix + name);
      await collectFolder(path, `${prefix}${name}/`, root, collector, rules);
    } else {
      await collectFile(path, prefix + name, collector);
    }
  }
}

/** Drops any wrapping folders, so that the files have the same paths however they were packed. */
function unwrapped(files: SourceFile[]): SourceFile[] {
  const [top, ...inner] = files[0]?.path.split("/") ?? [];
  const isPackage = files.some(({ path }) => /^[^/]+\/__(init|main)__\.py$/.test(path));
  if (isPackage || inner.length === 0 || !files.every(({ path }) => path.startsWith(`${top}/`)))
    return files;
  return unwrapped(files.map((file) => ({ ...file, path: file.path.slice(`${top}/`.length) })));
}

/**
 * Builds a submission from what `collect` adds. A refusal is recorded on the submission. Any other
 * error is the machine's fault and not the student's, so it is thrown.
 */
export async function gather(
  id: string,
  rules: IntakeRules,
  collect: (collector: Collector) => Promise<void>,
): Promise<Submission> {
  const collector = new Collector(rules.extensions);
  try {
    await collect(collector);
    return { id, name: id, files: unwrapped(collector.files), others: collector.others };
  } catch (error) {
    if (!(error instanceof Refused))
      throw new Fault(() => say.intake.unreadable({ reason: messageOf(error) }));
    return { id, name: id, files: [], others: [], refusal: error.refusal };
  }
}

export const idOf = (name: string, isFolder: boolean): string =>
  (isFolder ? name : basename(name, extname(name))).normalize("NFC");

export function collectPath(
  path: Buffer,
  name: string,
  collector: Collector,
  rules: IntakeRules,
): Promise<void> {
  if (!statSync(path).isDirectory()) return collectFile(path, name, collector);
  const real = realpathSync.native(path, "buffer");
  return collectFolder(real, "", real.toString(), collector, rules);
}

/** Reads a submission from a source file, a folder or a ZIP. */
export function readSubmission(path: string, rules: IntakeRules): Promise<Submission> {
  const name = basename(resolve(path));
  const id = idOf(name, statSync(path).isDirectory());
  return gather(id, rules, (collector) => collectPath(Buffer.from(path), name, collector, rules));
}
