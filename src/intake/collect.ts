import { posix } from "node:path";
import { Fault, isSystemError, messageOf } from "../support/fault.ts";
import { isBuildScript } from "../support/makefiles.ts";
import { extensionOf } from "../support/paths.ts";
import { openArchive } from "./archive.ts";
import { type Collector, INTAKE_LIMITS, IntakeError } from "./collector.ts";
import {
  isEditorsScratch,
  isEnvironmentName,
  isUsualData,
  isZip,
  kindOf,
  withoutExtension,
} from "./file-kinds.ts";
import { type ArchiveEntry, escapes, LONGEST_LINK } from "./zip.ts";

/** This file identifies a Python virtual environment, whatever its folder is called. */
export const ENVIRONMENT_MARKER = "pyvenv.cfg";

/** The start of a document, an archive or a notebook that was given a source file's extension. */
const RENAMED = /^(\{\\rtf|%PDF-|PK\W\W|Rar!|7z\xbc|\{\s*"(cells|nbformat|metadata)")/;

type UnreadFile = Pick<ArchiveEntry, "path" | "size" | "read">;

/** How many archives are around a file, and whether any of them is not a ZIP. */
interface Wrapping {
  depth: number;
  isRecovered?: true;
}

const UNWRAPPED: Wrapping = { depth: 0 };

/** An error of the operating system, or of our own, says nothing about the student's file. */
const isMachineFault = (error: unknown): boolean => error instanceof Fault || isSystemError(error);

async function isGiven({ size, read }: UnreadFile, { rules }: Collector): Promise<boolean> {
  const alike = rules.given?.().filter(({ content }) => content.length === size) ?? [];
  if (alike.length === 0) return false;
  const own = await read();
  return alike.some(({ content }) => content.equals(own));
}

/** Notes a file that is neither source nor an archive, if it may hold the work or be needed by it. */
async function collectOther(file: UnreadFile, collector: Collector): Promise<void> {
  const { path, size, read } = file;
  const kind = kindOf(path);
  if (size === 0 || kind === "byproduct") {
    const isRead =
      size <= collector.bytesLeft("dataMegabytes") && collector.spend("attachmentMegabytes", size);
    collector.attachments.push({ path, content: isRead ? await read() : undefined });
  }
  if (size === 0 || kind === "project") return;
  if (kind !== "data" && (await isGiven(file, collector))) return;
  if (kind === "byproduct") collector.byproducts.add(path);
  else if (kind && kind !== "data") collector.untried.push({ path, why: kind });
  else {
    const isUseful = kind !== "data" || size <= collector.bytesLeft("dataMegabytes");
    const isRead = isUseful && collector.spend("otherMegabytes", size);
    collector.unexplained.push({ path, content: isRead ? await read() : undefined });
  }
}

/** g++ compiles a `.c` file as C++, so its author may never have noticed the name. */
function isCppInDisguise(extension: string, content: Buffer, { rules }: Collector): boolean {
  if (extension !== ".c" || rules.isLiteral || rules.keepsBuildScripts) return false;
  const text = content.toString("latin1").replace(/\/\*[\s\S]*?(?:\*\/|$)/g, "");
  return (
    /^[ \t]*#[ \t]*include[ \t]*<(?:iostream|bits\/stdc\+\+\.h)>/m.test(text) &&
    !/__cplusplus|#\s*if\s+0/.test(text)
  );
}

/** PyCharm's users often save their program in the folder of its virtual environment. */
export async function collectFromEnvironment(
  file: UnreadFile,
  collector: Collector,
): Promise<void> {
  if (!collector.rules.isLiteral && extensionOf(file.path) === ".py")
    await collectFile(file, collector, { depth: 0, isRecovered: true });
}

/** Adds one file to the submission, in the way that its name calls for. */
export async function collectFile(
  file: UnreadFile,
  collector: Collector,
  wrapping = UNWRAPPED,
): Promise<void> {
  const { path, size, read } = file;
  const { extensions, isLiteral } = collector.rules;
  const { isRecovered } = wrapping;
  const [extension, kind] = [extensionOf(path), kindOf(path)];
  collector.countEntry(path);
  if (isEditorsScratch(path)) {
    collector.skip(path);
    return void collector.byproducts.add(path);
  }
  if (extensions.includes(extension)) {
    collector.spendOrRefuse("sourceMegabytes", size);
    const content = await read();
    if (RENAMED.test(content.toString("latin1", 0, 32)))
      collector.untried.push({ path, why: "unknown" });
    if (isCppInDisguise(extension, content, collector))
      return collector.add({ path: `${withoutExtension(path)}.cpp`, content, isRecovered: true });
    return collector.add({ path, content, ...(isRecovered && { isRecovered }) });
  }
  if (isLiteral ? isZip(path) : kind === "archive")
    return collectArchive(file, collector, wrapping);
  collector.skip(path);
  if (collector.rules.keepsBuildScripts && isBuildScript(path)) {
    collector.spendOrRefuse("sourceMegabytes", size);
    return collector.add({ path, content: await read() });
  }
  const isKept = isUsualData(path) && collector.spend("dataMegabytes", size);
  if (isKept) collector.add({ path, content: await read() });
  if (!isLiteral && !(isKept && kind === "data")) await collectOther(file, collector);
}

/**
 * Refuses a link that points outside the archive. A link's content is its target's path. Other
 * links can be skipped, since their targets are collected anyway.
 */
async function requireInside(link: ArchiveEntry, path: string): Promise<void> {
  const target = link.size <= LONGEST_LINK ? String(await link.read().catch(() => "/")) : "/";
  if (posix.isAbsolute(target) || escapes(posix.join(posix.dirname(link.path), target)))
    throw new IntakeError({ kind: "link", path });
}

export async function collectEntries(
  entries: ArchiveEntry[],
  prefix: string,
  collector: Collector,
  wrapping = UNWRAPPED,
): Promise<void> {
  const environments = entries
    .filter(({ path }) => path.endsWith(`/${ENVIRONMENT_MARKER}`))
    .map(({ path }) => path.slice(0, -ENVIRONMENT_MARKER.length));
  for (const entry of entries) {
    if (escapes(entry.path)) throw new IntakeError({ kind: "escape", path: entry.path });
    const folder = posix.dirname(entry.path);
    const isInEnvironment =
      isEnvironmentName(posix.basename(folder)) || environments.includes(`${folder}/`);
    if (!isInEnvironment && environments.some((one) => entry.path.startsWith(one))) continue;
    const path = posix.join(prefix, entry.path);
    const read = () =>
      entry.read().catch((error) => {
        if (error instanceof IntakeError || isMachineFault(error)) throw error;
        throw new IntakeError({ kind: "unreadable", path, reason: messageOf(error) });
      });
    const file = { path, size: entry.size, read };
    if (entry.isLink) {
      if (!isInEnvironment) await requireInside(entry, path);
    } else if (isInEnvironment) await collectFromEnvironment(file, collector);
    else await collectFile(file, collector, wrapping);
  }
}

/**
 * Collects an archive's files under a folder named after it. One that cannot be opened is untried
 * work, and the rest of the submission is still read.
 */
async function collectArchive(file: UnreadFile, collector: Collector, wrapping: Wrapping) {
  const { path, size, read } = file;
  try {
    if (wrapping.depth >= INTAKE_LIMITS.archiveDepth)
      throw new IntakeError({ kind: "too-deep", levels: INTAKE_LIMITS.archiveDepth });
    collector.spendOrRefuse("archiveMegabytes", size);
    // The limit is higher here because junk, such as a project's libraries, is not yet filtered out.
    const archive = await openArchive(await read(), path, 10 * INTAKE_LIMITS.files, collector);
    await collectEntries(archive.entries, withoutExtension(path), collector, {
      depth: wrapping.depth + 1,
      isRecovered: archive.isZip ? wrapping.isRecovered : true,
    }).finally(archive.close);
  } catch (error) {
    const refusal = error instanceof IntakeError ? error.refusal : undefined;
    // A path that leads outside is for a person to look at, whatever else was handed in.
    if (isMachineFault(error) || refusal?.kind === "link" || refusal?.kind === "escape")
      throw error;
    collector.skip(path);
    collector.untried.push({ path, why: "archive", refusal });
  }
}
