import { Worker } from "node:worker_threads";
import { say } from "../messages/index.ts";
import { Fault, messageOf } from "../support/fault.ts";

const REFEREE_MEGABYTES = 256;

/** A referee that has been loaded, and can play one match. */
interface RefereeThread {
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

/** The threads that were started before they were needed, each with its referee's code. */
const spare = new Map<RefereeThread, string>();

/**
 * Loads a referee ahead of its match. Disposing of the result ends the thread, unless it was taken.
 */
export function prepareReferee(code: string): Disposable {
  const thread = startThread(code);
  spare.set(thread, code);
  return { [Symbol.dispose]: () => void (spare.delete(thread) && thread.worker.terminate()) };
}

/** Gives a thread for one match. `log` receives whatever the referee prints. */
export function takeReferee(code: string, log: (text: string) => void): RefereeThread {
  const [thread = startThread(code)] = [...spare].find(([, own]) => own === code) ?? [];
  spare.delete(thread);
  const { stdout, stderr } = thread.worker;
  for (const output of [stdout, stderr]) output.setEncoding("utf8").on("data", log);
  return thread;
}
