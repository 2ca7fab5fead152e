import { accessSync, constants, existsSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, delimiter, dirname, isAbsolute, join } from "node:path";
import { isPresent, readStart } from "../../support/files.ts";
import type { Phrase } from "../../support/language.ts";
import { isWithin } from "../../support/paths.ts";
import { currentSystem } from "../../support/system.ts";

/** A compiler or an interpreter, and how to find it. */
export interface Tool {
  /** Commands to look for on the PATH, best first, or absolute paths. */
  names: string[];
  /** Says how to install the tool, for the message shown when it is missing. */
  install: Phrase;
  /** Asks a wrapper for the real program, which starts far sooner, and may not be there at all. */
  unwrap?: { args: string[]; read(output: string, wrapper: string): string | undefined };
  /** Whether the tool is one file that needs nothing beside it, so that a copy works anywhere. */
  standalone?: boolean;
  /** Whether we run the tool from shell scripts, so that a build of it for Windows is of no use. */
  needsUnix?: boolean;
}

export interface FoundTool {
  path: string;
  /** The paths that a sandbox must show for the tool to work. */
  mounts: string[];
  /** A text that changes when the tool is upgraded. */
  fingerprint: string;
}

export function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** An alias from the Microsoft Store can be run, but it cannot be followed or opened. */
const isStoreAlias = (path: string): boolean =>
  currentSystem() === "windows" && basename(dirname(path)) === "WindowsApps" && isPresent(path);

export function findOnPath(name: string): string[] {
  const suffix = currentSystem() === "windows" && !name.endsWith(".exe") ? ".exe" : "";
  // ccache's wrappers are skipped, since they would need a writable cache folder.
  const folders = (process.env.PATH ?? "")
    .split(delimiter)
    .filter((folder) => isAbsolute(folder) && !folder.includes("ccache"));
  const paths = isAbsolute(name) ? [name] : folders.map((folder) => join(folder, name + suffix));
  return [...new Set(paths.filter((path) => isStoreAlias(path) || isExecutable(path)))];
}

const isScript = (path: string): boolean => readStart(path, 2).toString() === "#!";

/** Besides version managers' scripts, there are Python's launcher and the systems' placeholders. */
const isWrapper = (path: string): boolean =>
  isStoreAlias(path) ||
  basename(path) === "py.exe" ||
  (currentSystem() === "macos" && dirname(path) === "/usr/bin") ||
  isScript(path);

async function unwrap(path: string, tool: Tool): Promise<string | undefined> {
  if (!tool.unwrap || !isWrapper(path)) return isExecutable(path) ? path : undefined;
  const { execa } = await import("execa");
  const answer = await execa(path, tool.unwrap.args, { all: true, reject: false, stdin: "ignore" });
  const real = answer.failed ? undefined : tool.unwrap.read(answer.all, path);
  return real && isExecutable(real) ? real : undefined;
}

/**
 * A program in `prefix/bin` needs the whole prefix. If the prefix is a top-level folder or may hold
 * personal files, only its `bin`, `lib` and `libexec` are mounted.
 */
function mountsFor(path: string, tool: Tool): string[] {
  if (tool.standalone || basename(dirname(path)) !== "bin") return [path];
  const prefix = dirname(dirname(path));
  const isPersonal = isWithin(homedir(), prefix) || prefix === join(homedir(), ".local");
  if (!isPersonal && dirname(prefix) !== "/") return [prefix];
  return ["bin", "lib", "libexec"].map((name) => join(prefix, name)).filter(existsSync);
}

/** Every usable installation of a tool, best first. */
export async function* findTool(tool: Tool): AsyncGenerator<FoundTool> {
  if (tool.needsUnix && currentSystem() === "windows") return;
  for (const candidate of tool.names.flatMap(findOnPath)) {
    const found = await unwrap(candidate, tool);
    if (!found) continue;
    const real = realpathSync(found);
    // Some programs depend on the name they are called by, so a link in their folder is kept.
    const link = join(realpathSync(dirname(found)), basename(found));
    const path = dirname(link) === dirname(real) ? link : real;
    const { size, mtimeMs } = statSync(real);
    yield { path, mounts: mountsFor(real, tool), fingerprint: `${path} ${size} ${mtimeMs}` };
  }
}

/** Whether a user who owns nothing and is in no group can run the file. */
export function isOpenToAll(path: string): boolean {
  const mayEnter = (statSync(path).mode & constants.S_IXOTH) !== 0;
  return mayEnter && (dirname(path) === path || isOpenToAll(dirname(path)));
}

/** All the tools of one language, as they were found on this machine. */
export interface Toolchain {
  /** Each tool's path, by the name that the language gives the tool. */
  tools: Record<string, string>;
  mounts: string[];
  fingerprint: string;
}
