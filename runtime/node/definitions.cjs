// Loads a student's file for the sake of its functions, without running the program in it. Only the
// top-level statements that the wanted functions may depend on are run, and what they print is
// dropped. If one exits, fails or takes too long, the file is loaded again without it.
const fs = require("node:fs");
const { createRequire, SourceMap } = require("node:module");
const { basename, dirname, isAbsolute, join, relative, resolve } = require("node:path");
const { pathToFileURL } = require("node:url");
const vm = require("node:vm");
const { statementsOf } = require("./statements.cjs");

/** @typedef {ReturnType<typeof statementsOf>[number]} Statement */

const CONSOLE = ["console", "stdin", "stdout", "readline", "prompt", "exit", "alert", "assert"];
const LATER = ["setTimeout", "setInterval", "setImmediate"];
const EXPORTS = ["module", "exports"];
/** Changes to these set nothing that a function could want. */
const NOT_STATE = ["console", "process", "fs"];
const READS_INPUT = /\bread(?:File)?Sync\(0\b|\/dev\/stdin/;
const PLAIN_CALL = /^[\p{L}\d_$]+\(\);/u;
const MILLISECONDS = 1500;

/** @type {Map<string, { exports: any }>} */
const modules = new Map();
/** @type {Map<string, string>} */
const sources = new Map();
/** The places of the statements that set something wanted, and that could not be run to their end. */
const unfinished = /** @type {number[]} */ ([]);

/** The folder of the rewritten entry, if the working folder stands for it. */
let entryFolder = "";

/** @param {string} entry */
function startAt(entry) {
  entryFolder = dirname(entry);
}

/** Where a rewritten file believes itself to be, which is beside its data. @param {string} path */
const homeOf = (path) =>
  entryFolder ? join(process.cwd(), relative(entryFolder, dirname(path)), basename(path)) : path;

/** @param {string} path */
function sourceOf(path) {
  if (!sources.has(path)) sources.set(path, fs.readFileSync(path, "utf8"));
  return sources.get(path) ?? "";
}

/** The student's own file and line for a place in a rewritten file, counting from 1. */
function originOf(/** @type {string} */ path, line = 1, column = 1) {
  const data = /sourceMappingURL=data:[^,]*,(.*)\s*$/.exec(sources.get(path) ?? "")?.[1];
  if (!data) return undefined;
  const map = new SourceMap(JSON.parse(Buffer.from(data, "base64").toString()));
  const entry = map.findEntry(line - 1, column + 7);
  if (!("originalLine" in entry)) return undefined;
  const file = resolve(dirname(path), decodeURIComponent(entry.originalSource));
  return { file, line: entry.originalLine + 1 };
}

/** @param {string} stack */
const withOwnLines = (stack) =>
  stack.replace(
    /(?<=\(|at (?:async )?)([^()\n]+\.js):(\d+):(\d+)/g,
    (frame, path, line, column) => {
      const origin = originOf(path, Number(line), Number(column));
      return origin ? `${origin.file}:${origin.line}:1` : frame;
    },
  );

/**
 * The names, and all that the statements which provide them use.
 * @param {string[]} start @param {Statement[]} statements @param {(one: Statement) => string[]} provides
 */
function reached(start, statements, provides) {
  const names = new Set(start);
  for (const name of names)
    for (const one of statements)
      if (provides(one).includes(name)) for (const used of one.uses) names.add(used);
  return names;
}

/** @param {Statement[]} statements @param {string[] | undefined} wanted */
function chosen(statements, wanted) {
  /** @param {Statement} one */
  const talks = (one) => {
    const names = reached(one.uses, statements, ({ declares }) => declares);
    return [...CONSOLE, ...LATER].some((name) => names.has(name));
  };
  /** @param {Statement} one */
  const isExport = (one) => /^(?:(?:module\.)?exports\b|Object\.assign\(exports)/.test(one.text);
  const streams = statements.flatMap((one) => (!one.isFunction && talks(one) ? one.declares : []));
  /** @param {Statement} one */
  const sets = (one) => [
    ...one.declares,
    ...one.changes.filter((name) => !NOT_STATE.includes(name) && !streams.includes(name)),
  ];
  const declared = statements.flatMap(({ declares }) => declares);
  const exported = statements.flatMap((one) =>
    isExport(one) ? one.uses : one.isModular && !one.text.includes("require(") ? one.declares : [],
  );
  const needed = reached(wanted ? [...wanted, ...exported] : exported, statements, sets);
  const isState = (/** @type {string} */ name) =>
    needed.has(name) &&
    (declared.includes(name) || !(name in globalThis || EXPORTS.includes(name)));
  const isNeeded = (/** @type {Statement} */ one) => isExport(one) || sets(one).some(isState);
  /** @param {Statement} one */
  const mayPrepare = (one) =>
    one.declares.length === 0 &&
    !talks(one) &&
    !one.uses.some((name) => wanted?.includes(name) || name === "main");
  const functions = statements.filter(({ isFunction }) => isFunction);
  /** The declarations that a call such as `load();` depends on. @param {Statement} call */
  const declarationsFor = (call) => {
    const names = reached(call.uses, statements, ({ declares }) => declares);
    return statements.filter(({ declares }) => declares.some((name) => names.has(name)));
  };
  /** @param {Statement} one */
  const isProgram = (one) =>
    READS_INPUT.test(one.text) ||
    (one.isFunction && one.declares.some((name) => wanted?.includes(name)));
  const preparing = statements.filter((one) => !isNeeded(one) && mayPrepare(one));
  const supporting = preparing
    .filter(({ text }) => PLAIN_CALL.test(text))
    .map(declarationsFor)
    .flatMap((declarations) => (declarations.some(isProgram) ? [] : declarations));
  return {
    needed: statements.filter(isNeeded),
    others: [...functions, ...preparing, ...supporting].filter((one) => !isNeeded(one)),
  };
}

/** Runs `work` with its output dropped and with no way to end the process. @param {() => any} work */
function quietly(work) {
  const { exit, stdout } = process;
  const [write, writeSync] = [stdout.write, fs.writeSync];
  // The program may keep this function, so it must work as usual afterwards.
  let isQuiet = true;
  stdout.write = () => true;
  fs.writeSync = /** @type {any} */ (
    (/** @type {[number, any]} */ ...args) =>
      isQuiet && args[0] === 1 ? args[1].length : writeSync(...args)
  );
  process.exit = () => {
    throw new Error("exit");
  };
  try {
    return work();
  } finally {
    isQuiet = false;
    [stdout.write, fs.writeSync, process.exit] = [write, writeSync, exit];
  }
}

/** @param {() => any} work @param {number} timeout */
const within = (work, timeout) =>
  vm.runInNewContext("work()", { work }, { timeout, displayErrors: false });

/** A `require` that loads the student's other files in this same way. @param {string} path */
function requireFrom(path) {
  const real = createRequire(path);
  const besideData = createRequire(homeOf(path));
  /** @param {string} written */
  const own = (written) => {
    const name = isAbsolute(written) ? `./${relative(dirname(homeOf(path)), written)}` : written;
    const stem = resolve(dirname(path), name).replace(/\.[cm]?[jt]s$/, "");
    const file = [`${stem}.js`, `${stem}/index.js`].find((one) => fs.existsSync(one));
    if (!name.startsWith(".")) return real(name);
    if (!file) return besideData(name);
    if (!modules.has(file)) load(file);
    return modules.get(file)?.exports;
  };
  return Object.assign(own, besideData, { main: undefined });
}

/** @param {string} path @param {Statement[]} statements @param {Set<Statement>} kept */
function compiled(path, statements, kept) {
  const isModule = statements.some(({ isModular }) => isModular);
  const isStrict = isModule || /^["']use strict/.test(statements[0]?.text ?? "");
  const names = statements.flatMap((one) => (kept.has(one) ? one.declares : []));
  const body = statements.map((one, index) =>
    kept.has(one) ? `gabarito.at = ${index}; ${one.text}` : one.text.replace(/.+/g, ""),
  );
  const found = names.map((name) => `get ${name}() { return ${name}; }`);
  const start = `${isStrict ? '"use strict"; ' : ""}return function () { gabarito.found = { ${found} }; `;
  const parameters = ["gabarito", "require", "module", "exports", "__filename", "__dirname"];
  return vm.compileFunction(`${start}${body.join("")}\n}`, parameters, { filename: path });
}

/**
 * Returns everything that the file declares or exports.
 * @param {string} path @param {string[]} [wanted] The names that will be used, if they are known.
 * @returns {Record<string, any>}
 */
function load(path, wanted) {
  const statements = statementsOf(sourceOf(path));
  const { needed, others } = chosen(statements, wanted);
  const kept = new Set([...needed, ...others]);
  /** @param {Statement} statement @param {boolean} isUnfinished */
  function drop(statement, isUnfinished) {
    kept.delete(statement);
    const before = statements.slice(0, statements.indexOf(statement));
    const line = before.reduce((sum, { text }) => sum + text.split("\n").length - 1, 1);
    if (isUnfinished && needed.includes(statement))
      unfinished.push(originOf(path, line)?.line ?? 1);
  }
  for (const one of kept) if (!one.isRunnable) drop(one, true);

  const home = homeOf(path);
  const mayLoop = () => [...kept].some((one) => !one.isFunction && one.uses.length > 1);
  for (;;) {
    const module = { exports: /** @type {any} */ ({}) };
    modules.set(path, module);
    const gabarito = {
      at: 0,
      found: {},
      meta: { url: pathToFileURL(home).href },
      defaultOf: (/** @type {any} */ value) => value?.default ?? value,
    };
    const make = compiled(path, statements, kept);
    const run = make(gabarito, requireFrom(path), module, module.exports, home, dirname(home));
    try {
      quietly(() => (mayLoop() ? within(run, MILLISECONDS) : run()));
      if (statements.some(({ isModular }) => isModular))
        module.exports = Object.assign(gabarito.found, omit(module.exports, gabarito.found));
      return { ...(typeof module.exports === "object" && module.exports), ...gabarito.found };
    } catch (error) {
      const { code } = /** @type {NodeJS.ErrnoException} */ (error ?? {});
      const failed = statements[gabarito.at];
      if (!failed || !kept.has(failed) || (code === "MODULE_NOT_FOUND" && needed.includes(failed)))
        throw error;
      drop(failed, code === "ERR_SCRIPT_EXECUTION_TIMEOUT");
    }
  }
}

/** @param {object} values @param {object} taken */
const omit = (values, taken) =>
  Object.fromEntries(Object.entries(values).filter(([name]) => !(name in taken)));

module.exports = { load, modules, requireFrom, sourceOf, startAt, unfinished, withOwnLines };
