import { constants } from "node:os";
import { emptyFolder } from "../../support/temporary.ts";
import { diskBytesFor } from "../process/run-files.ts";
import {
  bytesIn,
  GRACE,
  type ProcessRequest,
  type RawReason,
  type RawRun,
  type Session,
  type SessionNeeds,
  splitCommand,
} from "../process/session.ts";
import { findShimEvents } from "../shim-events.ts";
import { placeFiles, readBack } from "./plain-files.ts";
import { isExecutable } from "./tools.ts";
import { windowsEnd, withPlainNewlines } from "./windows-runs.ts";

const IS_POSIX = process.platform !== "win32";
const STDERR_KEPT_BYTES = 8192;
/** This runner cannot read CPU time, so it allows this many wall seconds for each CPU second. */
const WALL_PER_CPU = 5;
const LIMIT_SIGNALS: Record<string, RawReason> = { SIGXCPU: "cpu", SIGXFSZ: "disk" };

const running = new Set<() => void>();
process.on("exit", () => {
  for (const kill of running) kill();
});

/**
 * The runner for machines without the supervisor. It learns that a program waits from the events
 * that the language's shim writes before each read, and cannot limit memory or processes.
 */
export function openPlain({ paths, uid, signal }: SessionNeeds): Session {
  let queue: Promise<unknown> = Promise.resolve();
  return {
    paths,
    run(request) {
      const run = queue
        .then(async () => {
          placeFiles(paths.scratch, request, uid);
          let raw = await runOnce(request, uid, signal);
          // Under Wine a start fails now and then, although the next one works.
          if (!IS_POSIX && raw.reason === "unstartable") raw = await runOnce(request, uid, signal);
          const mostBytes = bytesIn(request.limits.output);
          const written = request.writes?.map(({ path }) =>
            readBack(paths.scratch, path, mostBytes),
          );
          return { ...raw, written };
        })
        .finally(() => emptyFolder(paths.scratch));
      queue = run.catch(() => {});
      return run;
    },
    close() {},
  };
}

function withLimits(request: ProcessRequest): string[] {
  const { argv, limits, batchInput } = request;
  if (!IS_POSIX) return argv;
  const blocks = Math.ceil(diskBytesFor(request) / 512);
  // Some systems allow less stack than was asked for.
  const stack = limits.stack
    ? `ulimit -S -s ${Math.ceil(limits.stack * 1024)} 2>/dev/null || ulimit -S -s "$(ulimit -H -s)"; `
    : "";
  const ulimits = `${stack}ulimit -c 0; ulimit -S -t ${Math.ceil(limits.cpu)}; ulimit -f ${blocks}`;
  // Node's own pipes are sockets, which a program cannot open as /dev/stdin.
  return ["/bin/sh", "-c", `${ulimits}; ${batchInput ? "cat |" : "exec"} "$@"`, "sh", ...argv];
}

function keepEnds(kept: Buffer, data: Buffer): Buffer {
  const all = Buffer.concat([kept, data]);
  if (all.length <= 2 * STDERR_KEPT_BYTES) return all;
  return Buffer.concat([all.subarray(0, STDERR_KEPT_BYTES), all.subarray(-STDERR_KEPT_BYTES)]);
}

function naturalEnd(exitCode: number | null, signal: string | null, batchInput: boolean) {
  const signals: Record<string, number> = constants.signals;
  // A shell reports a signal in its pipeline as 128 plus the signal's number.
  const fromShell = Object.keys(signals).find((name) => signals[name] === (exitCode ?? 0) - 128);
  const name = signal ?? (batchInput && IS_POSIX ? fromShell : undefined);
  if (name) return { reason: LIMIT_SIGNALS[name] ?? "signal", code: signals[name] ?? 0 };
  return IS_POSIX ? { reason: "exit" as const, code: exitCode ?? 0 } : windowsEnd(exitCode ?? 0);
}

function errorNumberOf(cause: unknown): number {
  const errno = (cause as NodeJS.ErrnoException | undefined)?.errno;
  return errno ? Math.abs(errno) : constants.errno.EACCES;
}

async function runOnce(
  request: ProcessRequest,
  uid: number | undefined,
  signal: AbortSignal | undefined,
): Promise<RawRun> {
  const { execa } = await import("execa");
  signal?.throwIfAborted();
  const { limits, batchInput = false } = request;
  const feeds = [...request.feeds];
  const chunks: Buffer[] = [];
  let stderr: Buffer = Buffer.alloc(0);
  if (!isExecutable(splitCommand(request.argv).file))
    return { chunks, stderr, reason: "unstartable", code: constants.errno.ENOENT };

  const { file, args } = splitCommand(withLimits(request));
  const child = execa(file, args, {
    cwd: request.directory,
    env: batchInput ? request.env : { GABARITO_READ_EVENTS: "1", ...request.env },
    extendEnv: false,
    buffer: false,
    reject: false,
    // The program gets its own process group, so that its children can be killed with it.
    detached: IS_POSIX,
    ...(uid !== undefined && { uid, gid: uid }),
  });
  const outputOf = (bytes: Buffer) =>
    request.followsSystemLineEnds && !IS_POSIX ? withPlainNewlines(bytes) : bytes;
  let current: Buffer = Buffer.alloc(0);
  let printed = 0;
  let sent = 0;
  let outputLimit: [number, RawReason] = [bytesIn(limits.output), "output"];
  let stoppedFor: RawReason | undefined;

  function kill(): void {
    try {
      // Windows soon gives an id to another process, so there only the child's handle is safe.
      if (!IS_POSIX) child.kill("SIGKILL");
      else if (child.pid !== undefined) process.kill(-child.pid, "SIGKILL");
    } catch {
      // The process has already ended.
    }
  }

  function stop(reason: RawReason): void {
    stoppedFor ??= reason;
    kill();
  }

  const stopAfter = (ms: number, reason: RawReason) => setTimeout(() => stop(reason), ms);
  const timers = [stopAfter((limits.wall + limits.cpu * WALL_PER_CPU) * 1000, "idle")];

  async function takeTurn(): Promise<void> {
    chunks.push(outputOf(current));
    current = Buffer.alloc(0);
    const atEnd =
      chunks.length > feeds.length ? ((await request.more?.(chunks)) ?? request.atEnd) : [];
    if (Array.isArray(atEnd)) feeds.push(...atEnd);
    const feed = feeds[chunks.length - 1];
    if (feed !== undefined) {
      sent += Buffer.byteLength(feed);
      child.stdin.write(feed);
    } else if (atEnd === "stop") {
      stop("stopped");
    } else {
      child.stdin.end();
      if (atEnd === "close") return;
      outputLimit = [printed + GRACE.outputBytes, "stopped"];
      timers.push(stopAfter(GRACE.cpuMs * WALL_PER_CPU, "stopped"));
    }
  }

  child.stdout.on("data", (data: Buffer) => {
    if (stoppedFor) return;
    current = Buffer.concat([current, data]);
    printed += data.length;
    const reads = findShimEvents(current.subarray(-data.length - 32)).filter(
      ({ kind }) => kind === "r",
    );
    if (printed > outputLimit[0]) stop(outputLimit[1]);
    else if (reads.at(-1)?.value === sent && chunks.length <= feeds.length) takeTurn();
  });
  child.stderr.on("data", (data: Buffer) => {
    stderr = keepEnds(stderr, data);
  });
  child.stdin.on("error", () => {});
  if (batchInput) child.stdin.end(feeds.join(""));

  // A grandchild that outlives the program would keep its pipes open.
  child.on("exit", kill);
  running.add(kill);
  signal?.addEventListener("abort", kill);
  const result = await child;
  signal?.removeEventListener("abort", kill);
  running.delete(kill);
  for (const timer of timers) clearTimeout(timer);
  // Otherwise our own kill would be reported, and cached, as the program's crash.
  signal?.throwIfAborted();
  const end = stoppedFor
    ? { reason: stoppedFor, code: 0 }
    : result.exitCode === undefined && !result.signal
      ? { reason: "unstartable" as const, code: errorNumberOf(result.cause) }
      : naturalEnd(result.exitCode ?? null, result.signal ?? null, batchInput);
  return {
    chunks: [...chunks, outputOf(current)],
    stderr: IS_POSIX ? stderr : withPlainNewlines(stderr),
    ...end,
  };
}
