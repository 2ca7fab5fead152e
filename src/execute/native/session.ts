import type { Limits } from "../../model/run.ts";
import type { AtEnd } from "../runner.ts";

/** Runs one process at a time in a fresh scratch folder, with the supervisor or without it. */
export interface Session {
  /** Where the program sees the folders that it was given. */
  readonly paths: SessionPaths;
  run(request: ProcessRequest): Promise<RawRun>;
  /** Nothing of a finished run is left by then, so there is no need to wait for it. */
  close(): void;
}

export interface SessionPaths {
  program: string;
  runtime: string;
  scratch: string;
}

export interface SessionNeeds {
  /** Host paths. The scratch folder is unused inside a sandbox, which has its own. */
  paths: SessionPaths;
  /** Only a build may write to the program's folder. */
  building: boolean;
  toolchain: string[];
  diskMegabytes: number;
  uid?: number;
  /** Aborting it ends the running process and rejects its run. */
  signal?: AbortSignal;
}

export interface ProcessRequest {
  argv: string[];
  env: Record<string, string>;
  directory: string;
  limits: Limits;
  /** Written one at a time, each when the program waits. */
  feeds: string[];
  /** What to do when it waits after the last feed. */
  atEnd: AtEnd;
  /** Asked, in place of `atEnd`, each time that the program waits and no feed is left. */
  more?(chunks: Buffer[]): Promise<string[] | AtEnd>;
  /** Write every feed and close stdin at once, without watching for waits. */
  eager?: boolean;
  randomAddresses?: boolean;
}

/** How much a program may still do under `close-briefly` before it is stopped. */
export const GRACE = { cpuMs: 250, outputBytes: 16_384 };

export interface RawRun {
  /** The output before each wait, and then the output after the last. */
  chunks: Buffer[];
  stderr: Buffer;
  reason: RawReason;
  /** An exit code, a signal's number or an errno, as the reason has it. */
  code: number;
}

export type RawReason =
  | "exit"
  | "signal"
  | "stopped"
  | "unstartable"
  | "cpu"
  | "idle"
  | "memory"
  | "processes"
  | "disk"
  | "output";

export const bytesIn = (megabytes: number): number => Math.round(megabytes * 2 ** 20);

/** A folder for one program, and sessions that see it. */
export interface Workspace {
  programFolder: string;
  open(needs: Pick<SessionNeeds, "building" | "toolchain" | "diskMegabytes">): Session;
  remove(): void;
}
