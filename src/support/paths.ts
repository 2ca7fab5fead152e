import { existsSync, realpathSync } from "node:fs";
import { isAbsolute, posix, relative, sep } from "node:path";

export function isWithin(path: string, folder: string): boolean {
  const route = relative(folder, path);
  return route !== ".." && !route.startsWith(`..${sep}`) && !isAbsolute(route);
}

/** A path as the user would type it from here. */
export const displayPath = (path: string): string =>
  isWithin(path, process.cwd()) ? relative(process.cwd(), path) || "." : path;

/** Resolves the links in the paths that exist, and drops the other paths. */
export const realPaths = (paths: (string | undefined)[]): string[] =>
  paths.flatMap((path) => (path && existsSync(path) ? realpathSync(path) : []));

/** Adds `./` to a path that starts with a dash, so that a command does not take it for a flag. */
export const asOperand = (path: string): string => path.replace(/^-/, "./-");

/** Turns any text into a name that every file system accepts, and that is not hidden. */
export const safeFileName = (text: string): string =>
  [...text.replace(/[\x00-\x1f/\\:*?"<>|]|^\./g, "_")].slice(0, 60).join("");

export const extensionOf = (path: string): string => posix.extname(path).toLowerCase();

/** The folders that a path lies in, from the outermost. */
export const foldersOf = (path: string): string[] =>
  Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index));

/** The last part of a path as Windows reads it, with either slash and in any case. */
export const baseName = (path: string): string =>
  posix.basename(path.replaceAll("\\", "/")).normalize("NFC").toLowerCase();

export const stemOf = (path: string): string => posix.basename(path, posix.extname(path));
