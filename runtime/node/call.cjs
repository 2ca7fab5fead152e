// Makes one call to a student's functions, as src/execute/calls/protocol.ts describes. Its
// arguments are the student's files, the entry first, as esbuild has rewritten them.
const { openSync, readFileSync, rmSync, writeSync } = require("node:fs");
const { compileFunction } = require("node:vm");
const { load, sourceOf, startAt, unfinished, withOwnLines } = require("./definitions.cjs");
const { statementsOf } = require("./statements.cjs");
const { literal } = require("./values.cjs");

const paths = process.argv.splice(2);
startAt(`${paths[0]}`);
const expression = readFileSync(".gabarito-call", "utf8");
rmSync(".gabarito-call");
const result = openSync(".gabarito-result", "w");
const { exit, stdout, nextTick } = process;

const MOST_WAITS = 1000;

/** @param {string} name */
const folded = (name) =>
  name
    .normalize("NFD")
    .replace(/[_\p{M}]/gu, "")
    .toLowerCase();
const isBuiltIn = (/** @type {string} */ name) => name in globalThis;

/** @param {string} name @param {string[]} names */
const spellingAmong = (name, names) =>
  names.includes(name) ? name : names.find((one) => folded(one) === folded(name));

/** A method of one of the classes. If it is not static, each call makes a new object. */
function methodAmong(/** @type {string} */ name, /** @type {any[]} */ classes) {
  for (const type of classes)
    for (const holder of [type, type?.prototype]) {
      const own = holder && spellingAmong(name, Object.getOwnPropertyNames(holder));
      if (own && typeof Object.getOwnPropertyDescriptor(holder, own)?.value === "function")
        return (/** @type {unknown[]} */ ...args) =>
          (holder === type ? type : new type())[own](...args);
    }
  return undefined;
}

/** Loads the first file that has the name, and gives what it stands for there. */
function finder(/** @type {string[]} */ used) {
  const files = paths.map((path) => ({
    path,
    loaded: /** @type {Record<string, any> | undefined} */ (undefined),
  }));
  return (/** @type {string} */ name) => {
    const classes = [];
    for (const file of files) {
      const statements = statementsOf(sourceOf(file.path));
      const declared = statements.flatMap(({ declares }) => declares);
      const mentioning = (/** @type {string} */ one) =>
        statements.filter(({ uses }) => spellingAmong(one, uses));
      const classesWith = (/** @type {string} */ one) =>
        mentioning(one).flatMap(({ isClass, declares }) => (isClass ? declares : []));
      if (mentioning(name).length === 0) continue;
      file.loaded ??= load(
        file.path,
        used.flatMap((one) => spellingAmong(one, declared) ?? [one, ...classesWith(one)]),
      );
      const own = spellingAmong(name, Object.keys(file.loaded));
      if (own && (own === name || !isBuiltIn(name))) return { value: file.loaded[own] };
      for (const one of classesWith(name)) classes.push(file.loaded[one]);
    }
    const method = isBuiltIn(name) ? undefined : methodAmong(name, classes);
    return method && { value: method };
  };
}

const isUsingDisk = () =>
  process.getActiveResourcesInfo?.().some((kind) => /^(FSReq|CloseReq)/.test(kind));

/** A function may return before the files that it writes in the background are complete. */
async function finishWrites() {
  // The call has returned, so a write that fails costs only its file.
  process.on("uncaughtException", () => {});
  await new Promise((resolve) => nextTick(resolve));
  for (let waits = 0; waits < MOST_WAITS && isUsingDisk(); waits++) {
    // Timers take no real time here, so this is how to wait for a millisecond.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    await new Promise((resolve) => setImmediate(resolve));
  }
}

/** @param {string[]} lines @param {unknown} [thrown] */
function finish(lines, thrown) {
  const unloaded = unfinished.slice(0, 1).map((line) => `unloaded ${line}`);
  writeSync(result, [...lines, ...unloaded, ""].join("\n"));
  // This is how Node reports an uncaught error, which src/execute/languages/node.ts reads.
  if (thrown) writeSync(2, `${thrown}\n\nNode.js ${process.version}\n`);
  // Timers and open streams belong to the student's program, and not to the call.
  stdout.write("", () => exit(thrown ? 1 : 0));
}

/** @param {any} error */
const describe = (error) => JSON.stringify(String(error).slice(0, 300));

/** @param {any} error */
function fail(error) {
  const stack = error instanceof Error ? `${error.stack}` : undefined;
  if (stack && !paths.some((path) => stack.includes(path)) && stack.includes("<call>"))
    return finish([`unfit ${describe(error)}`]);
  // These are slips in the code, and never a way to refuse an argument.
  const isSlip =
    error instanceof ReferenceError || /call stack size|Cannot find module/.test(`${error}`);
  finish(isSlip ? [] : [`threw ${describe(error)}`], withOwnLines(stack ?? `Error: ${error}`));
}

async function main() {
  const used = expression.replace(/"(?:\\.|[^"\\])*"/g, "").match(/[\p{L}_$][\p{L}\d_$]*/gu) ?? [];
  const find = finder([...new Set(used)]);
  /** @type {Map<number, unknown>} */
  const kept = new Map();
  /** @type {Record<string | symbol, unknown>} */
  const known = {
    gabaritoKeep: (/** @type {number} */ index, /** @type {unknown} */ value) =>
      kept.set(index, value).get(index),
  };
  /** @type {string | undefined} */
  let missing;
  let hasOwn = false;
  for (const name of new Set(used)) {
    const found = find(name);
    if (found) [known[name], hasOwn] = [found.value, true];
  }
  const scope = new Proxy(known, {
    has(_, name) {
      if (!(name in known) && !isBuiltIn(String(name))) missing ??= String(name);
      return name in known;
    },
  });
  let evaluate;
  try {
    const code = `with (scope) return (async () => (${expression}\n))();`;
    evaluate = compileFunction(code, ["scope"], { filename: "<call>" });
  } catch (error) {
    return finish([`unfit ${describe(error)}`]);
  }
  try {
    const value = await evaluate(scope);
    // A built-in function must not stand in for the one that the student was to write.
    if (!hasOwn) return finish([`missing ${JSON.stringify(used[0] ?? "")}`]);
    const lines = [
      `returned ${literal(value)}`,
      ...Array.from(kept, ([index, one]) => `left ${index} ${literal(one)}`),
    ];
    await finishWrites();
    finish(lines);
  } catch (error) {
    if (missing && error instanceof ReferenceError) finish([`missing ${JSON.stringify(missing)}`]);
    else fail(error);
  }
}

main().catch(fail);
