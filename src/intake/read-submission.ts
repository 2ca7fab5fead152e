import {
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  statSync,
} from "node:fs";
import { basename, dirname, resolve, sep } from "node:path";
import { say } from "../messages/index.ts";
import type { Submission, SubmittedFile } from "../model/submission.ts";
import { Fault, messageOf } from "../support/fault.ts";
import { isWithin } from "../support/paths.ts";
import { collectFile, collectFromEnvironment, ENVIRONMENT_MARKER } from "./collect.ts";
import { Collector, IntakeError, type IntakeRules } from "./collector.ts";
import { isEnvironmentName, isJunk, withoutExtension } from "./file-kinds.ts";
import { decodeName } from "./file-names.ts";

/** Lists a folder without its junk. Paths are bytes, since a name may not be valid UTF-8. */
export function entriesIn(folder: Buffer, isUnwanted = isJunk): { name: string; path: Buffer }[] {
  return readdirSync(folder, { encoding: "buffer" })
    .map((raw) => ({ name: decodeName(raw), path: Buffer.concat([folder, Buffer.from(sep), raw]) }))
    .filter(({ name }) => !isUnwanted(name))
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

async function collectFromDisk(path: Buffer, name: string, collector: Collector): Promise<void> {
  const status = statSync(path);
  if (!status.isFile()) return collector.skip(name);
  const read = async () => readFileSync(path);
  await collectFile({ path: name, size: status.size, read }, collector);
}

async function collectFolder(folder: Buffer, prefix: string, root: string, collector: Collector) {
  const entries = entriesIn(folder, (name) => isJunk(name) && !isEnvironmentName(name));
  const isEnvironment =
    isEnvironmentName(basename(prefix)) ||
    (prefix !== "" && entries.some(({ name }) => name === ENVIRONMENT_MARKER));
  for (const { name, path } of entries) {
    const status = lstatSync(path);
    if (collector.rules.excluded?.includes(path.toString())) continue;
    if (isEnvironment || (isEnvironmentName(name) && !status.isDirectory())) {
      const file = { path: prefix + name, size: status.size, read: async () => readFileSync(path) };
      if (status.isFile()) await collectFromEnvironment(file, collector);
      continue;
    }
    if (status.isSymbolicLink() && !isWithin(targetOf(path), root))
      throw new IntakeError({ kind: "link", path: prefix + name });
    if (status.isSymbolicLink() && !existsSync(path)) {
      collector.skip(prefix + name);
      collector.untried.push({ path: prefix + name, why: "link" });
    } else if (status.isDirectory()) {
      collector.countEntry(prefix + name);
      await collectFolder(path, `${prefix}${name}/`, root, collector);
    } else {
      await collectFromDisk(path, prefix + name, collector);
    }
  }
}

/** Drops any wrapping folders, so that the files have the same paths however they were packed. */
function unwrapped(files: SubmittedFile[]): SubmittedFile[] {
  const [top, ...inner] = files[0]?.path.split("/") ?? [];
  const isPackage = files.some(({ path }) => /^[^/]+\/__(init|main)__\.py$/.test(path));
  if (isPackage || inner.length === 0 || !files.every(({ path }) => path.startsWith(`${top}/`)))
    return files;
  return unwrapped(files.map((file) => ({ ...file, path: file.path.slice(`${top}/`.length) })));
}

async function submissionOf(id: string, collector: Collector): Promise<Submission> {
  if (collector.unexplained.length + collector.attachments.length > 0)
    await (await import("./recover.ts")).recoverSources(collector);
  const { rules, files, others, untried, byproducts } = collector;
  const refusal = untried.find((one) => one.refusal)?.refusal;
  // Where nothing else can be graded, the refusal of an archive is that of the whole submission.
  if (refusal && (collector.hasNoSource() || rules.isLiteral)) throw new IntakeError(refusal);
  const inner = unwrapped(files);
  const wrapping = files[0]?.path.slice(0, -`/${inner[0]?.path}`.length);
  return {
    id,
    name: id,
    files: inner,
    ...(wrapping && { wrapping }),
    others,
    untried,
    byproducts: [...byproducts],
  };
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
  const collector = new Collector(rules);
  try {
    await collect(collector);
    return await submissionOf(id, collector);
  } catch (error) {
    if (!(error instanceof IntakeError))
      throw new Fault(() => say.intake.unreadable({ reason: messageOf(error) }));
    return { id, name: id, files: [], others: [], refusal: error.refusal };
  }
}

export const idOf = (name: string, isFolder: boolean): string =>
  (isFolder ? name : withoutExtension(name)).normalize("NFC");

export function collectPath(path: Buffer, name: string, collector: Collector): Promise<void> {
  if (!statSync(path).isDirectory()) return collectFromDisk(path, name, collector);
  const real = realpathSync.native(path, "buffer");
  return collectFolder(real, "", real.toString(), collector);
}

/** Reads a submission from a source file, a folder or an archive. */
export function readSubmission(path: string, rules: IntakeRules): Promise<Submission> {
  const name = basename(resolve(path));
  const id = idOf(name, statSync(path).isDirectory());
  return gather(id, rules, (collector) => collectPath(Buffer.from(path), name, collector));
}
