import { existsSync } from "node:fs";
import { say } from "../messages/index.ts";
import type { Assignment } from "../model/assignment.ts";
import type { WebPackData } from "../model/web-pack.ts";
import { toolchainFor, webAssignment, webPackData } from "../pack/web/contents.ts";
import { WEB_PACK_MARK, webPage } from "../pack/web/page.ts";
import { requireInstalled } from "../pack/web/toolchains.ts";
import { openCache } from "../support/cache.ts";
import { Fault } from "../support/fault.ts";
import { isFolder, readStart, writeAtomically, writeTree } from "../support/files.ts";
import { displayPath } from "../support/paths.ts";
import type { SourceFile } from "../support/source-file.ts";
import { removeFolder, temporaryFolder } from "../support/temporary.ts";
import { openAssignment, type ReadyAssignment } from "./open-assignment.ts";

const words = say.web.pack;
const HEAD_BYTES = 512;

const isWebPack = (path: string): boolean => readStart(path, HEAD_BYTES).includes(WEB_PACK_MARK);

/** Refuses a path that is no page, or that holds something other than an earlier web pack. */
export function requirePagePath(out: string): void {
  if (!/\.html?$/i.test(out) || isFolder(out)) throw new Fault(words.needsHtml());
  if (existsSync(out) && !isWebPack(out))
    throw new Fault(words.occupied({ out: displayPath(out) }));
}

/** What of an assignment's own code a browser can run. The rest is left out, with a warning. */
export function runnableInBrowser({ spec, refereeCode = "" }: Assignment) {
  const needsNode = /\brequire\("(?!node:worker_threads")/.test(refereeCode);
  const foreign = (spec.checkers ?? []).filter((one) => !toolchainFor(spec, one.language));
  return {
    referee: !needsNode,
    checkers: foreign.length === 0,
    warnings: [
      ...(needsNode ? [words.refereeNeedsNode()] : []),
      ...foreign.map(({ path }) => words.foreignChecker({ path })),
    ],
  };
}

/**
 * Writes a web pack from the files of a students' pack. It reads them as `check` would, so the page
 * can hold nothing that they do not.
 */
export async function writeWebPack(
  out: string,
  files: SourceFile[],
  { assignment, reference, parts }: ReadyAssignment,
): Promise<WebPackData> {
  const folder = temporaryFolder();
  const cache = openCache();
  try {
    writeTree(folder, files);
    using pack = await openAssignment(folder, { warn() {} });
    const whole = await webAssignment(pack.assignment);
    const { program } = reference ?? [...(parts?.values() ?? [])][0]?.reference ?? {};
    const likeliest = program && toolchainFor(assignment.spec, program.language.id);
    const data = webPackData(pack.assignment.spec, whole, files, likeliest);
    requireInstalled(data.toolchains);
    writeAtomically(out, await webPage(data, whole, cache));
    return data;
  } finally {
    cache.close();
    removeFolder(folder);
  }
}
