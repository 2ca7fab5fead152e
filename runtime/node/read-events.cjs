// Emits an event before each read of stdin, because the plain runner cannot see a program wait.
const fs = require("node:fs");
const { Readable } = require("node:stream");
const { emitEvent } = require("./event.cjs");

const real = { ...fs };
let unread = Buffer.alloc(0);
let consumed = 0;

/** Returns an empty buffer at the end of the input. */
function take(most = 65536) {
  if (unread.length === 0) {
    emitEvent("r", consumed);
    const chunk = Buffer.alloc(65536);
    unread = chunk.subarray(0, real.readSync(0, chunk));
    consumed += unread.length;
  }
  const taken = unread.subarray(0, most);
  unread = unread.subarray(most);
  return taken;
}

let wanted = false;
let held = true;
const stdin = Object.assign(
  new Readable({
    read() {
      wanted = true;
    },
  }),
  {
    fd: 0,
    ref() {
      held = true;
    },
    unref() {
      held = false;
    },
  },
);
Object.defineProperty(process, "stdin", { value: stdin });

// Input is read only when the event loop is empty, because only then is the program waiting.
process.on("beforeExit", () => {
  const listening = stdin.readableFlowing || stdin.listenerCount("readable") > 0;
  if (!wanted || !held || !listening || stdin.destroyed) return;
  wanted = false;
  const chunk = take();
  stdin.push(chunk.length > 0 ? chunk : null);
  setImmediate(() => {});
});

/** @param {keyof typeof fs} name @param {(...values: never[]) => unknown} forStdin */
function intercept(name, forStdin) {
  const original = /** @type {Function} */ (real[name]);
  Object.assign(fs, {
    [name]: (/** @type {unknown} */ file, /** @type {unknown[]} */ ...rest) =>
      file === 0 || file === "/dev/stdin"
        ? Reflect.apply(forStdin, fs, rest)
        : original(file, ...rest),
  });
}

intercept("openSync", () => 0);
intercept("createReadStream", () => stdin);
intercept("readSync", (/** @type {Buffer} */ buffer, offset = 0, length = buffer.length) =>
  take(length).copy(buffer, Number(offset) || 0),
);
intercept(
  "readFileSync",
  (/** @type {BufferEncoding | { encoding?: BufferEncoding }} */ options) => {
    const chunks = [];
    for (let chunk = take(); chunk.length > 0; chunk = take()) chunks.push(chunk);
    const encoding = typeof options === "string" ? options : options?.encoding;
    return encoding ? Buffer.concat(chunks).toString(encoding) : Buffer.concat(chunks);
  },
);
