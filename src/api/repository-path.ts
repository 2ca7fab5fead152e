import { existsSync, readdirSync, realpathSync } from "node:fs";
import { basename, join, relative, sep } from "node:path";
import { SPEC_FILE } from "../assignment/spec.ts";
import { isJunk } from "../intake/file-kinds.ts";
import { isFolder } from "../support/files.ts";
import { isWithin, realPaths } from "../support/paths.ts";

const subfolders = (folder: string): string[] =>
  readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !isJunk(entry.name))
    .map(({ name }) => join(folder, name))
    .filter((path) => isFolder(path) && !existsSync(join(path, SPEC_FILE)));

/**
 * Finds a file in the shallowest folder that has it, since a result's paths leave out wrapping
 * folders.
 */
function nearest(file: string, folders: string[]): string | undefined {
  if (folders.length === 0) return undefined;
  const found = folders.map((folder) => join(folder, file)).find(existsSync);
  return found ?? nearest(file, folders.flatMap(subfolders));
}

/** Where a submission's file is in the repository that CI has checked out. */
export function repositoryPath(submission: string, file: string): string | undefined {
  const single = basename(submission).normalize("NFC") === file ? submission : undefined;
  const [path] = realPaths([isFolder(submission) ? nearest(file, [submission]) : single]);
  const [root = realpathSync(".")] = realPaths([process.env.GITHUB_WORKSPACE]);
  return path && isWithin(path, root) ? relative(root, path).replaceAll(sep, "/") : undefined;
}
