import { Worker } from "node:worker_threads";
import { say } from "../messages/index.ts";
import { Fault, messageOf } from "../support/fault.ts";

const REFEREE_MEGABYTES = 256;

/** A referee that has been loaded, and can play one match. */
export interface RefereeThread {
  worker: Worker;
  /** Rejects once the thread has ended, for whatever reason. */
  crashed: Promise<never>;
}

/** Starts the referee, which is bundled with worker.ts. */
function startThread(code: string): RefereeThread {
  const worker = new Worker(code, {
    eval: true,
    resourceLimits: { maxOldGenerationSizeMb: REFEREE_MEGABYTES },
    // The flags of a program that calls the API, such as --input-type, must not change the referee.
    execArgv: [],
    // Whatever a referee logs must stay out of the results on stdout.
    stdout: true,
    stderr: true,
  });
  const crashed = new Promise<never>((_, reject) => {
    worker.on("error", (error) =>
      reject(new Fault(() => say.spec.referee.failed({ reason: messageOf(error) }))),
    );
    worker.on("exit", () => reject(new Fault(() => say.spec.referee.exited())));
  });
  crashed.catch(() => {});
  return { worker, crashed };
}

/** Gives out the threads of one referee. */
export interface RefereeThreads {
  take(): RefereeThread;
  /** Starts a thread before it is needed. Disposing of the result ends it, unless it was taken. */
  prepare(): Disposable;
}

/** `log` receives whatever a thread prints, once it has been taken. */
export function openRefereeThreads(code: string, log: (text: string) => void): RefereeThreads {
  const spare = new Set<RefereeThread>();
  return {
    take() {
      const [thread = startThread(code)] = spare;
      spare.delete(thread);
      const { stdout, stderr } = thread.worker;
      for (const output of [stdout, stderr]) output.setEncoding("utf8").on("data", log);
      return thread;
    },
    prepare() {
      const thread = startThread(code);
      spare.add(thread);
      return { [Symbol.dispose]: () => void (spare.delete(thread) && thread.worker.terminate()) };
    },
  };
}
