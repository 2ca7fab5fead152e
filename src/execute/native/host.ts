import { chownSync, copyFileSync, existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join } from "node:path";
import { say } from "../../messages/index.ts";
import type { Protection, RunnerKind } from "../../model/result.ts";
import type { Store } from "../../support/cache.ts";
import { memoize } from "../../support/collections.ts";
import { Fault } from "../../support/fault.ts";
import type { Phrase } from "../../support/language.ts";
import { packageRoot } from "../../support/package-root.ts";
import { required } from "../../support/required.ts";
import { removeFolder, temporaryFolder } from "../../support/temporary.ts";
import type { Language } from "../languages/language.ts";
import type { Workspace } from "../process/session.ts";
import { type BuildPool, openBuildPool } from "./build-pool.ts";
import { chooseMode, type Mode } from "./modes.ts";
import { filesOfPart } from "./runtime.ts";
import { beyondSystem } from "./sandbox.ts";
import type { Toolchain } from "./tools.ts";
import { type FoundTool, findTool, isOpenToAll, type Tool } from "./tools.ts";
import { unusedUserIds } from "./user-ids.ts";
import { makeFolder, writeFiles } from "./write-files.ts";

/**
 * The folder for copies of tools. They are kept apart from the shims because both a tool and a shim
 * are called `node`.
 */
const COPIED_TOOLS = "tools";

export interface HostOptions {
  sandbox: boolean;
  /** Paths that no program may see, even if they lie inside a system folder. */
  secrets: string[];
  store: Store;
  /**
   * The disk limit of the builds to come. The first can then use the sandbox that was tried out.
   */
  buildMegabytes?: number;
  signal?: AbortSignal;
}

/** This machine: the best protection that works on it, and its toolchains. */
export interface Host {
  protection: Protection;
  runner: RunnerKind;
  /** Why there is no sandbox, when one was wanted. */
  obstacle?: Phrase;
  runtimeFolder: string;
  toolchain(language: Language): Promise<Toolchain>;
  /** Installs the language's shim. It is apart from `toolchain` because a cache hit needs none. */
  installShim(language: Language): Promise<void>;
  buildPool: BuildPool;
  workspace(): Workspace;
  close(): void;
}

export async function openHost(options: HostOptions): Promise<Host> {
  const { sandbox, secrets, store, signal, buildMegabytes = 1 } = options;
  const root = temporaryFolder(0o711);
  const runtime = join(root, "runtime");
  makeFolder(runtime);
  const nextUserId = unusedUserIds();
  const allSecrets = [...secrets, homedir(), packageRoot]
    .filter(existsSync)
    .map((path) => realpathSync(path));
  let folders = 0;

  function workspace(mode: Mode): Workspace {
    const uid = mode.dropsPrivileges ? nextUserId() : undefined;
    const made: string[] = [];
    function ownFolder(): string {
      const folder = join(root, String(folders++));
      makeFolder(folder, 0o700);
      if (uid !== undefined) chownSync(folder, uid, uid);
      made.push(folder);
      return folder;
    }
    const program = ownFolder();
    return {
      programFolder: program,
      open(needs) {
        const scratch = mode.protection === "bubblewrap" ? "" : ownFolder();
        return mode.open(
          { ...needs, paths: { program, runtime, scratch }, uid, signal },
          allSecrets,
        );
      },
      remove: () => made.splice(0).forEach(removeFolder),
    };
  }

  const { mode, buildPool, obstacle } = await chooseMode({
    ...{ sandbox, runtime, store, buildMegabytes },
    openPool: (one) => openBuildPool(() => workspace(one), one.runner === "supervisor"),
  });
  // Only a sandbox can show the unprivileged user a toolchain that lies in root's home.
  const needsOpenTools = mode.dropsPrivileges && mode.protection !== "bubblewrap";

  const locate = memoize(async (tool: Tool): Promise<FoundTool> => {
    let closed: FoundTool | undefined;
    for await (const found of findTool(tool)) {
      if (!needsOpenTools || isOpenToAll(found.path)) return found;
      closed ??= found;
    }
    if (!closed)
      throw new Fault(() =>
        say.machine.notInstalled({
          tool: required(tool.names[0], "a tool's name"),
          advice: tool.install(),
        }),
      );
    const { path: hidden } = closed;
    if (!tool.standalone)
      throw new Fault(() => say.machine.unreachable({ path: hidden, advice: tool.install() }));
    const path = join(runtime, COPIED_TOOLS, basename(closed.path));
    makeFolder(dirname(path));
    copyFileSync(closed.path, path);
    return { ...closed, path, mounts: [] };
  });

  const toolchain = memoize(async (language: Language): Promise<Toolchain> => {
    const found = await Promise.all(
      Object.entries(language.tools).map(async ([name, tool]) => ({
        name,
        ...(await locate(tool)),
      })),
    );
    return {
      tools: Object.fromEntries(found.map(({ name, path }) => [name, path])),
      mounts: beyondSystem(
        found.flatMap(({ mounts }) => mounts),
        allSecrets,
      ),
      fingerprint: found.map(({ fingerprint }) => fingerprint).join("\n"),
    };
  });

  const install = memoize(async (shim: NonNullable<Language["shim"]>) =>
    writeFiles(join(runtime, shim.folder), await filesOfPart(shim, store, await locate(shim.tool))),
  );

  return {
    buildPool,
    protection: mode.protection,
    runner: mode.runner,
    obstacle,
    runtimeFolder: runtime,
    toolchain,
    installShim: async (language) => language.shim && install(language.shim),
    workspace: () => workspace(mode),
    close() {
      buildPool.close();
      removeFolder(root);
    },
  };
}
