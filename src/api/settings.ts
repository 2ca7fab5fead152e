import { availableParallelism } from "node:os";
import type { Progress } from "../support/concurrency.ts";

export const MAX_JOBS = 256;
export const MAX_SEED = 2 ** 31 - 1;

/** One job more than there are cores keeps them all busy while another job is being compared. */
export const classJobs = (): number => availableParallelism() + 1;

/** How a call runs programs, and where it sends what it has to say on the way. */
export interface Settings {
  jobs: number;
  seed: number;
  cache: boolean;
  sandbox: boolean;
  signal?: AbortSignal;
  warn(text: string): void;
  /** Receives whatever a referee prints. */
  log(text: string): void;
  progress(total: number): Progress;
}

export const defaultSettings = (): Settings => ({
  jobs: availableParallelism(),
  seed: 0,
  cache: true,
  sandbox: true,
  warn() {},
  log() {},
  progress: () => ({ advance() {}, clear() {} }),
});
