import { EventEmitter } from "node:events";
import { type Spawned, spawn } from "../spawn.ts";

/** Runs a referee's bundle, with what it expects of node:worker_threads. */
const scriptFor = (code: string): string => `
addEventListener("unhandledrejection", ({ reason }) => reportError(reason));
onmessage = ({ ports: [port] }) => {
  const parentPort = {
    postMessage: (value) => port.postMessage(value),
    on: (_, use) => (port.onmessage = ({ data }) => use(data)),
  };
  ((module, require) => {${code}\n})({}, () => ({ parentPort }));
};`;

/** A browser's worker prints to the console by itself. */
const SILENT = { setEncoding: () => ({ on() {} }) };

/** Node's Worker, as far as src/referee uses it. */
export class Worker extends EventEmitter {
  readonly stdout = SILENT;
  readonly stderr = SILENT;
  private readonly worker: Spawned;

  constructor(code: string) {
    super();
    this.worker = spawn(
      new Blob([scriptFor(code)], { type: "text/javascript" }),
      (message) => this.emit("message", message),
      (reason) => this.emit("error", new Error(reason)),
    );
  }

  postMessage(message: unknown): void {
    this.worker.post(message);
  }

  async terminate(): Promise<void> {
    this.worker.stop();
    this.emit("exit");
  }
}
