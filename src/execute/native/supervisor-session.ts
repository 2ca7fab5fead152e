import { spawn } from "node:child_process";
import { setImmediate } from "node:timers/promises";
import { say } from "../../messages/index.ts";
import { memoizeShortTexts } from "../../support/collections.ts";
import { Fault } from "../../support/fault.ts";
import { USUAL_STACK } from "../process/deep-stack.ts";
import { diskBytesFor } from "../process/run-files.ts";
import {
  bytesIn,
  GRACE,
  type ProcessRequest,
  type RawFile,
  type RawReason,
  type RawRun,
  type Session,
  type SessionPaths,
  splitCommand,
} from "../process/session.ts";

const HEADER_BYTES = 5;
const PIECE_BYTES = 2 ** 16;

function frame(type: string, payload = ""): Buffer {
  const length = Buffer.byteLength(payload);
  const bytes = Buffer.alloc(HEADER_BYTES + length);
  bytes[0] = type.charCodeAt(0);
  bytes.writeUInt32LE(length, 1);
  bytes.write(payload, HEADER_BYTES);
  return bytes;
}

/** The frames that come before a run. A file's content is sent from where it lies, with no copy. */
function* fileFrames({ folders = [], files = [], writes = [] }: ProcessRequest): Generator<Buffer> {
  for (const folder of folders) yield frame("F", `${folder}/`);
  for (const { path, content } of files) {
    yield frame("F", path);
    for (let at = 0; at < content.length; at += PIECE_BYTES) {
      const piece = content.subarray(at, at + PIECE_BYTES);
      const header = frame("D");
      header.writeUInt32LE(piece.length, 1);
      yield* [header, piece];
    }
  }
  for (const { path } of writes) yield frame("Q", path);
}

function startFrame(request: ProcessRequest): Buffer {
  const { argv, env, directory, limits, batchInput, randomAddresses } = request;
  const fields = [
    Math.round(limits.cpu * 1000),
    Math.round(limits.wall * 1000),
    bytesIn(limits.memory),
    limits.processes,
    diskBytesFor(request),
    bytesIn(limits.output),
    bytesIn(limits.stack ?? USUAL_STACK),
    batchInput ? 1 : 0,
    randomAddresses ? 0 : 1,
    directory,
    argv.length,
    ...argv,
    ...Object.entries(env).map(([name, value]) => `${name}=${value}`),
  ];
  return frame("R", `${fields.join("\0")}\0`);
}

/** Every program of a class gets the same lines. */
const feedFrame = memoizeShortTexts((feed) => frame("L", feed));

const END_FRAMES = {
  stop: frame("K"),
  close: frame("C"),
  "close-briefly": frame("C", `${GRACE.cpuMs} ${GRACE.outputBytes}`),
};

interface PendingRun {
  request: ProcessRequest;
  /** How many feeds have been sent. */
  fed: number;
  chunks: Buffer[];
  stderr: Buffer;
  written: RawFile[];
  resolve(run: RawRun | Promise<RawRun>): void;
  reject(error: Error): void;
}

/** Starts the supervisor and talks to it. The header in runtime/supervisor describes the frames. */
export function openSupervised(
  command: string[],
  paths: SessionPaths,
  signal?: AbortSignal,
): Session {
  signal?.throwIfAborted();
  const { file, args } = splitCommand(command);
  // One starts for every submission, and execa would take longer over it than the runs do.
  const supervisor = spawn(file, args, { env: {}, cwd: "/" });
  // The supervisor ends its program and exits once its stdin closes. A signal would not be safe:
  // bubblewrap leaves its child behind if it is killed while it starts.
  const hangUp = () => supervisor.stdin.destroy();
  signal?.addEventListener("abort", hangUp);
  const pending: PendingRun[] = [];
  let unread: Buffer = Buffer.alloc(0);
  let failure: Fault | undefined;

  function receive(type: string, payload: Buffer): void {
    const run = pending[0];
    if (!run || signal?.aborted) return;
    if (type === "W" || type === "O") run.chunks.push(payload);
    if (type === "W" && run.chunks.length > run.fed)
      run.request.more?.(run.chunks).then((next) => {
        if (Array.isArray(next)) run.fed += next.length;
        supervisor.stdin.write(
          Array.isArray(next) ? Buffer.concat(next.map(feedFrame)) : END_FRAMES[next],
        );
      });
    if (type === "E") run.stderr = payload;
    if (type === "F") run.written.push({ kind: String(payload) as RawFile["kind"], pieces: [] });
    if (type === "D") run.written.at(-1)?.pieces.push(payload);
    if (type !== "X") return;
    const [reason, code] = payload.toString().split(" ");
    pending.shift();
    if (reason === "cpu" || reason === "idle") supervisor.stdin.write(frame("G"));
    const { chunks, stderr, written, request } = run;
    run.resolve(
      reason === "skipped"
        ? // The wait lets whoever asked for the run that timed out take note of it first.
          setImmediate().then(() => request.knownResult?.() ?? send(request))
        : { chunks, stderr, written, reason: reason as RawReason, code: Number(code) },
    );
  }

  supervisor.stdout.on("data", (data: Buffer) => {
    unread = unread.length === 0 ? data : Buffer.concat([unread, data]);
    while (unread.length >= HEADER_BYTES) {
      const end = HEADER_BYTES + unread.readUInt32LE(1);
      if (unread.length < end) break;
      receive(String.fromCharCode(unread.readUInt8(0)), unread.subarray(HEADER_BYTES, end));
      unread = unread.subarray(end);
    }
  });

  let said = "";
  supervisor.stderr.setEncoding("utf8").on("data", (text: string) => {
    said += text;
  });
  function stop(reason: string): void {
    signal?.removeEventListener("abort", hangUp);
    failure ??= new Fault(() => said.trim() || say.machine.supervisorStopped({ reason }));
    for (const run of pending.splice(0)) run.reject(failure);
  }
  supervisor.on("error", (error) => stop(error.message));
  supervisor.on("close", (code, killedBy) => stop(String(killedBy ?? code)));
  // A write fails only once the supervisor has gone, which is reported above.
  supervisor.stdin.on("error", () => {});

  function send(request: ProcessRequest): Promise<RawRun> {
    return new Promise((resolve, reject) => {
      if (failure) return reject(failure);
      const { feeds, atEnd, more } = request;
      pending.push({
        request,
        chunks: [],
        stderr: Buffer.alloc(0),
        written: [],
        fed: feeds.length,
        resolve,
        reject,
      });
      // Corking sends runs that are requested in the same tick in one write.
      supervisor.stdin.cork();
      process.nextTick(() => supervisor.stdin.uncork());
      for (const part of fileFrames(request)) supervisor.stdin.write(part);
      supervisor.stdin.write(
        Buffer.concat([
          startFrame(request),
          ...feeds.map(feedFrame),
          ...(more ? [] : [END_FRAMES[atEnd]]),
        ]),
      );
    });
  }

  return { paths, run: send, close: () => void supervisor.stdin.end() };
}
