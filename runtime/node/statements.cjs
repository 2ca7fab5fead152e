// Reads a file that esbuild has rewritten, in which every top-level statement starts a line.
const { compileFunction } = require("node:vm");

const NAME = /[\p{L}_$][\p{L}\d_$]*/gu;
const STRINGS_AND_COMMENTS = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|^\s*\/\/.*/gm;
const FUNCTION = /^(?:(?:async )?function\b[\s*]*|class )([\p{L}\d_$]+)/u;
/** Beginners assign a function with no `const`. */
const BARE_FUNCTION = /^([\p{L}\d_$]+) = (?:async )?(?:function\b|\([^()]*\) =>)/u;
const VARIABLE = /^(?:const|let|var) /;
const IS_FUNCTION = /^\w+ \S+ = (?:async )?(?:function\b|class\b|\([^()]*\) =>)/;
/** A variable that is assigned, or whose item, property or method may be changed. */
const CHANGED =
  /(?<![.\p{L}\d_$])([\p{L}_$][\p{L}\d_$]*)(?:\[.*\]|\.[\w$]+)*(?: [-+*/|&?]{0,2}= |\+\+|--|\.[\w$]+\()/gu;

/**
 * @typedef {object} Statement
 * @property {string} text It has as many lines as in the file.
 * @property {boolean} isModular It was an `import` or an `export`.
 * @property {boolean} isRunnable It has no `await`, which only a whole module may have.
 * @property {boolean} isFunction
 * @property {boolean} isClass
 * @property {string[]} declares
 * @property {string[]} changes
 * @property {string[]} uses
 */

/** Turns `a, { b as c }` or `* as d` into declarations. @param {string} clause @param {string} from */
function imported(clause, from) {
  const parts = clause.match(/\{[^}]*\}|\* as \S+|[^\s,]+/g) ?? [];
  const declarations = parts.map((part) => {
    if (part.startsWith("{")) return `${part.replaceAll(" as ", ": ")} = require(${from})`;
    if (part.startsWith("*")) return `${part.slice(5)} = require(${from})`;
    return `${part} = gabarito.defaultOf(require(${from}))`;
  });
  return `const ${declarations.join(", ")};`;
}

/** Rewrites a statement of an ES module as one of CommonJS. @param {string} text */
function asCommonJs(text) {
  /** @param {string} list @param {string} source */
  const exported = (list, source) =>
    (list.match(/[^\s,]+(?: as [^\s,]+)?/g) ?? [])
      .map((item) => item.split(" as "))
      .map(([own, name = own]) => `exports.${name} = ${source}${own};`)
      .join(" ");
  const rewritten = text
    .replace(/^import ("[^"]*");/, "require($1);")
    .replace(/^import ([^;"]+) from ("[^"]*")[^;]*;/, (_, clause, from) => imported(clause, from))
    .replace(/^export \* from ("[^"]*");/, "Object.assign(exports, require($1));")
    .replace(/^export \{([^}]*)\}(?: from ("[^"]*"))?;/, (_, list, from) =>
      exported(list, from ? `require(${from}).` : ""),
    )
    .replace(
      /^export default ((?:(?:async )?function[\s*]+|class )([^\s({]+)[\s\S]*\})/,
      "$1 exports.default = $2;",
    )
    .replace(/^export default /, "exports.default =")
    .replace(/^export /, "")
    .replaceAll("import.meta", "gabarito.meta");
  const lost = text.split("\n").length - rewritten.split("\n").length;
  return rewritten + "\n".repeat(lost);
}

/** @param {string} text */
function compiles(text) {
  try {
    return Boolean(compileFunction(text));
  } catch {
    return false;
  }
}

/** The names before each `=` of a declaration. @param {string} code */
function declaredIn(code) {
  const outer = code.replace(VARIABLE, "");
  /** @type {string[]} */
  const names = [];
  let [depth, isValue] = [0, false];
  for (const [token] of outer.matchAll(/[\p{L}_$][\p{L}\d_$]*:?|[()[\]{},=]/gu)) {
    if ("([{".includes(token)) depth++;
    else if (")]}".includes(token)) depth--;
    else if (token === "=" || token === ",") isValue = depth === 0 ? token === "=" : isValue;
    else if (!isValue && !token.endsWith(":")) names.push(token);
  }
  return names;
}

/** @param {string} written @returns {Statement} */
function statementOf(written) {
  const text = asCommonJs(written);
  const bare = written.startsWith("import ") ? text : written.replace(/^export (default )?/, "");
  const code = bare.replace(STRINGS_AND_COMMENTS, '""');
  const name = (FUNCTION.exec(code) ?? BARE_FUNCTION.exec(code))?.[1];
  const declares = name ? [name] : VARIABLE.test(code) ? declaredIn(code) : [];
  return {
    text,
    isModular: /^(?:import|export)\b/.test(written),
    isRunnable: !/\bawait\b/.test(code) || compiles(text),
    isFunction: name !== undefined || IS_FUNCTION.test(code),
    isClass: /^(?:\w+ \S+ = )?class\b/.test(code),
    declares,
    changes:
      declares.length > 0 ? [] : Array.from(code.matchAll(CHANGED), (match) => `${match[1]}`),
    uses: [...new Set(code.match(NAME))],
  };
}

/** @param {string} source */
function statementsOf(source) {
  const statements = [];
  let pending = "";
  for (const piece of source.replace(/^#!.*/, "").split(/(?<=\n)(?=[^\s)\]}])/)) {
    pending += piece;
    // A line inside a template or a comment looks like a start, but what precedes it is incomplete.
    const mayBeOpen = /`|\/\*/.test(pending);
    if (mayBeOpen && !compiles(`async () => {${asCommonJs(pending)}\n}`)) continue;
    statements.push(statementOf(pending));
    pending = "";
  }
  return pending ? [...statements, statementOf(pending)] : statements;
}

module.exports = { NAME, statementsOf };
