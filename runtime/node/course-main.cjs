// Runs the course's main program, which imports a student's code by the reference's names. The
// arguments are the main's path, as esbuild has rewritten it, and then its own arguments.
// GABARITO_MODULES has a line for each of the student's files: the names that import it, and its path.
const { writeSync } = require("node:fs");
const { basename, dirname } = require("node:path");
const { pathToFileURL } = require("node:url");
const { compileFunction } = require("node:vm");
const { load, modules, requireFrom, sourceOf, withOwnLines } = require("./definitions.cjs");
const { NAME, statementsOf } = require("./statements.cjs");

process.argv.splice(1, 1);
const main = `${process.argv[1]}`;
const statements = statementsOf(sourceOf(main));
const body = statements.map(({ text }) => text).join("");
/** @param {RegExp} pattern @returns {string[]} */
const namesAt = (pattern) => body.match(pattern)?.join(" ").match(NAME) ?? [];
/** The names that may come from another file: members, destructured names and required modules. */
const taken = namesAt(/\.[\p{L}\d_$]+|\{[^{}]*\} = |[\p{L}\d_$]+(?= = .*require\("\.)/gu);
/** The main's other variables must not be taken for a student's of the same name. */
const ownVariables = namesAt(/(?<=\b(?:const|let|var) )[\p{L}\d_$]+/gu).filter(
  (name) => !taken.includes(name),
);
const wanted = [...new Set(statements.flatMap(({ uses }) => uses))].filter(
  (name) => !ownVariables.includes(name),
);
const rows = `${process.env.GABARITO_MODULES}`.split("\n").map((line) => line.split("\t"));
const pathsByName = new Map(
  rows.flatMap((row) => row.slice(0, -1).map((name) => [name, `${row.at(-1)}`])),
);

/** @param {string} name */
const folded = (name) => name.replace(/[_-]/g, "").toLowerCase();

/** @type {Map<string, unknown>} */
const imported = new Map();

/**
 * A file as the main may expect it, however the student exported what is in it, or if they did not.
 * It has every top-level name, and is itself the function or class that the file is about.
 * @param {string} path @param {string} name
 */
function moduleAt(path, name) {
  const names = load(path, wanted);
  // A student may spread over several files what the reference has in one.
  for (const other of rows.map((row) => `${row.at(-1)}`)) {
    const declared = statementsOf(sourceOf(other)).flatMap((one) =>
      one.isFunction ? one.declares : [],
    );
    const lacking = declared.filter((one) => wanted.includes(one) && !(one in names));
    if (lacking.length === 0) continue;
    const found = modules.get(other)?.exports ?? load(other, wanted);
    for (const one of lacking) names[one] = found.name === one ? found : found[one];
  }
  const exported = modules.get(path)?.exports;
  const namesake = Object.keys(names).find((one) => folded(one) === folded(name));
  const whole = [exported, names.default, names[namesake ?? ""]].find(
    (one) => typeof one === "function",
  );
  if (whole?.name && !(whole.name in names)) names[whole.name] = whole;
  return new Proxy(whole ?? names, {
    get: (target, key) => exported?.[key] ?? names[/** @type {string} */ (key)] ?? target[key],
  });
}

const requireOther = requireFrom(main);

/** @param {string} written */
function requireOwn(written) {
  const name = basename(written).replace(/\.[cm]?[jt]s$/, "");
  const path = written.startsWith(".") ? pathsByName.get(name) : undefined;
  if (!path) return requireOther(written);
  if (!imported.has(path)) imported.set(path, moduleAt(path, name));
  return imported.get(path);
}

/** Reports an error as Node would, but with the lines of the files as they were written. */
function fail(/** @type {unknown} */ error) {
  const stack = error instanceof Error ? `${error.stack}` : `Error: ${error}`;
  writeSync(2, `${withOwnLines(stack)}\n\nNode.js ${process.version}\n`);
  process.exit(1);
}
process.on("uncaughtException", fail);

const own = { exports: {} };
const gabarito = {
  meta: { url: pathToFileURL(main).href, main: true, filename: main, dirname: dirname(main) },
  defaultOf: (/** @type {any} */ value) => value?.default ?? value,
};
const strict = statements.some(({ isModular }) => isModular) ? '"use strict"; ' : "";
const parameters = ["gabarito", "require", "module", "exports", "__filename", "__dirname"];
const start = compileFunction(`return (async () => { ${strict}${body}\n})();`, parameters, {
  filename: main,
});
const required = Object.assign(requireOwn, requireOther, { main: own });
start(gabarito, required, own, own.exports, main, dirname(main)).catch(fail);
