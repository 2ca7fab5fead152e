import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { once } from "../../support/collections.ts";
import { isFolder, namesIn } from "../../support/files.ts";
import { isWithin } from "../../support/paths.ts";
import { bytesIn, type SessionNeeds, type SessionPaths } from "../process/session.ts";

/** The command that starts the supervisor, and the paths as its programs will see them. */
export interface Launch {
  command: string[];
  paths: SessionPaths;
}

const SYSTEM_FOLDERS = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store"];
const SYSTEM_SETTINGS = /^(alternatives|ld\.so\.cache|java.*|crypto-policies)$/;
const DEVICES = ["/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"];
const INSIDE: SessionPaths = { program: "/program", runtime: "/runtime", scratch: "/scratch" };

/** Shared memory lies in the scratch folder, so that it counts as disk and is emptied after a run. */
const DEV_FOLDER = [
  ...["--dir", "/dev"],
  ...DEVICES.flatMap((device) => ["--dev-bind", device, device]),
  ...Object.entries({
    fd: "/proc/self/fd",
    stdin: "/proc/self/fd/0",
    stdout: "/proc/self/fd/1",
    stderr: "/proc/self/fd/2",
    shm: INSIDE.scratch,
  }).flatMap(([name, target]) => ["--symlink", target, `/dev/${name}`]),
];

const systemPaths = once(() => [
  ...SYSTEM_FOLDERS.filter((path) => existsSync(path)),
  ...namesIn("/etc")
    .filter((name) => SYSTEM_SETTINGS.test(name))
    .map((name) => `/etc/${name}`),
]);

const isLink = (path: string): boolean => lstatSync(path).isSymbolicLink();

/** Those of the paths that a sandbox would not show anyway. */
export function beyondSystem(paths: string[], secrets: string[]): string[] {
  const isSystem = (path: string) =>
    systemPaths().some((folder) => isWithin(path, folder)) &&
    !secrets.some((secret) => isWithin(path, secret));
  return [...new Set(paths)].filter((path) => !isSystem(path));
}

/** The paths that a program may read, and the secrets inside them, such as /usr/src/app. */
function visibility(toolchain: string[], secrets: string[]) {
  const shown = [...systemPaths(), ...toolchain];
  const hidden = secrets.filter(
    (secret) => !shown.includes(secret) && shown.some((path) => isWithin(secret, path)),
  );
  return { shown, hidden };
}

function mounts(toolchain: string[], secrets: string[]): string[] {
  const { shown, hidden } = visibility(toolchain, secrets);
  const show = (path: string) =>
    SYSTEM_FOLDERS.includes(path) && isLink(path)
      ? ["--symlink", readlinkSync(path), path]
      : // Left to itself, bubblewrap makes parent folders that only root may enter.
        ["--dir", dirname(path), "--ro-bind", path, path];
  const hide = (path: string) =>
    isFolder(path) ? ["--tmpfs", path] : ["--ro-bind", "/dev/null", path];
  const parentsFirst = [...shown, ...hidden].sort((a, b) => a.length - b.length);
  return [
    ...parentsFirst.flatMap((path) => (hidden.includes(path) ? hide(path) : show(path))),
    ...hidden.filter(isFolder).flatMap((path) => ["--remount-ro", path]),
    ...(shown.some((path) => isWithin(path, "/tmp")) ? [] : ["--symlink", INSIDE.scratch, "/tmp"]),
  ];
}

export interface Sandbox {
  bubblewrap: string;
  /**
   * Whether this bubblewrap can limit a tmpfs's size. The supervisor checks disk use either way.
   */
  sizesScratch: boolean;
}

const userOption = (uid: number | undefined) => (uid === undefined ? [] : ["--uid", String(uid)]);

export function sandboxed(sandbox: Sandbox, needs: SessionNeeds, secrets: string[]): Launch {
  const { paths, uid } = needs;
  // Root needs no user namespace, and can mount toolchains that the unprivileged uid cannot reach.
  const identity =
    uid === undefined ? ["--unshare-user"] : ["--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"];
  const command = [
    sandbox.bubblewrap,
    ...["--unshare-pid", "--unshare-net", "--unshare-ipc", "--unshare-uts"],
    ...["--hostname", "gabarito", "--as-pid-1", "--new-session", "--die-with-parent"],
    ...["--cap-drop", "ALL", ...identity],
    ...mounts(needs.toolchain, secrets),
    ...["--proc", "/proc", ...DEV_FOLDER],
    ...["--ro-bind", paths.runtime, INSIDE.runtime],
    ...[needs.building ? "--bind" : "--ro-bind", paths.program, INSIDE.program],
    ...(sandbox.sizesScratch ? ["--size", String(bytesIn(needs.diskMegabytes + 1))] : []),
    ...["--perms", "1777", "--tmpfs", INSIDE.scratch],
    ...["--remount-ro", "/", "--chdir", "/"],
    ...[`${INSIDE.runtime}/supervisor`, "--contained", "--scratch", INSIDE.scratch],
    ...userOption(uid),
  ];
  return { command, paths: INSIDE };
}

/**
 * Lists the paths that cover `path` except for the secrets in it. Landlock has no deny rules, so a
 * folder that holds a secret is replaced by its other entries.
 */
function pathsAvoiding(path: string, hidden: string[]): string[] {
  if (hidden.includes(path)) return [];
  if (!hidden.some((secret) => isWithin(secret, path))) return [path];
  return readdirSync(path)
    .map((name) => join(path, name))
    .filter((entry) => !isLink(entry))
    .flatMap((entry) => pathsAvoiding(entry, hidden));
}

function landlockOptions({ paths, building, toolchain }: SessionNeeds, secrets: string[]) {
  const { shown, hidden } = visibility(toolchain, secrets);
  const real = new Set(shown.filter(existsSync).map((path) => realpathSync(path)));
  const readable = [
    ...[...real].flatMap((path) => pathsAvoiding(path, hidden)),
    "/proc",
    paths.runtime,
  ];
  return [
    ...readable.flatMap((path) => ["--read", path]),
    ...[...DEVICES, paths.scratch].flatMap((path) => ["--write", path]),
    ...[building ? "--write" : "--read", paths.program],
  ];
}

/**
 * Starts the supervisor without a sandbox. If `secrets` is given, Landlock limits the program to
 * the files that a sandbox would show.
 */
export function uncontained(needs: SessionNeeds, secrets?: string[]): Launch {
  const { paths, uid } = needs;
  const command = [
    ...[join(paths.runtime, "supervisor"), "--scratch", paths.scratch],
    ...userOption(uid),
    ...(secrets ? landlockOptions(needs, secrets) : []),
  ];
  return { command, paths };
}
