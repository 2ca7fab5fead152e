import { definitionsIn } from "../definitions.ts";
import {
  ASSIGNMENTS,
  baseOf,
  CALLS,
  callOf,
  callTaking,
  LAMBDAS,
  NUMBERS,
  STRINGS,
  SUBSCRIPTS,
  targetOf,
  unwrapped,
} from "../node-kinds.ts";
import type { ParsedProgram } from "../parsed-program.ts";
import type { Syntax } from "../syntax.ts";
import { variablesIn } from "../variables.ts";
import type { Matrices } from "./matrix-types.ts";

const LISTS = ["list", "array"];
const ROW_MAKERS = /^(list|Array|from|fill|map|(Ui|I)nt\d+Array|Float\d+Array)$/;
const NUMPY_MAKERS = /^(zeros|ones|full|empty|reshape)$/;

function resultOf(callback: Syntax | undefined): Syntax | undefined {
  const body = callback?.is(...LAMBDAS) ? callback.field("body") : undefined;
  return body?.is("statement_block") ? body.child("return_statement")?.children[0] : body;
}

/** The elements that an expression puts in the list that it makes. */
function elementsOf(node: Syntax): (Syntax | undefined)[] {
  if (node.is(...LISTS, "tuple")) return node.children;
  if (node.is("list_comprehension")) return [node.field("body")];
  const { name, args, receiver } = callOf(node);
  if (name === "fill") return [args[0]];
  return receiver && /^(from|map)$/.test(name) ? [resultOf(args.at(-1))] : [];
}

/** A list such as `[x, y]` or `["name", 3]` is more likely a pair or a record than a row. */
function isRecordLike(row: Syntax): boolean {
  const { children } = row;
  if (!row.is(...LISTS) || children.length === 0) return false;
  const mixesTypes =
    children.some((cell) => cell.is(...STRINGS)) &&
    children.some((cell) => cell.is(...NUMBERS, ...LISTS));
  return mixesTypes || (children.length <= 3 && children.every((cell) => cell.is("identifier")));
}

/** Tells whether a list is a grid whose rows are strings, such as `["..x", ".x."]`. */
function isStringGrid({ children }: Syntax): boolean {
  const width = children[0]?.text.length ?? 0;
  const isRow = (row: Syntax) => row.is(...STRINGS) && row.text.length === width;
  return children.length > 1 && width > '"ab"'.length && children.every(isRow);
}

/**
 * Finds lists of lists in Python and JavaScript. `indexed` holds the variables used as `m[i][j]`.
 */
export function builtMatrices(program: ParsedProgram, indexed: Set<string>): Matrices {
  const matrices: Matrices = { found: [], lookalikes: [], variables: [] };
  if (program.family !== "python" && program.family !== "javascript") return matrices;
  const { keyOf, bindings } = variablesIn(program);

  const isList = (node: Syntax | undefined): boolean => {
    if (node?.is("binary_operator")) return node.children.some((side) => isList(unwrapped(side)));
    if (node?.is(...CALLS)) return ROW_MAKERS.test(callOf(node).name);
    return !!node?.is(...LISTS, "list_comprehension");
  };
  const lists = new Set(
    bindings.filter(({ value }) => isList(unwrapped(value))).map(({ target }) => keyOf(target)),
  );
  const tables = new Set(
    bindings
      .filter(({ value }) => value?.is("object", "dictionary"))
      .map(({ target }) => keyOf(target)),
  );
  const isRow = (node: Syntax | undefined) =>
    isList(node) || (!!node?.is("identifier") && lists.has(keyOf(node)));
  const { routineAround } = definitionsIn(program);
  const rowMakers = new Set(
    program
      .all("return_statement")
      .filter(({ children }) => isRow(unwrapped(children[0])))
      .flatMap((node) => routineAround(node)?.names ?? []),
  ).add("split");
  const mayBeRow = (node: Syntax | undefined) =>
    !!node?.is(...CALLS) && rowMakers.has(callOf(node).name);
  const classify = (node: Syntax, holder: Syntax | undefined, elements: (Syntax | undefined)[]) => {
    const rows = elements.map(unwrapped);
    if (rows.some(mayBeRow) || (node.is(...LISTS) && isStringGrid(node)))
      matrices.lookalikes.push(node);
    if (rows.length === 0 || !rows.every((row) => isRow(row) || row?.is("tuple"))) return;
    const isIndexed = !!holder && indexed.has(keyOf(holder));
    const hasOnlyRows = rows.every((row) => row && isRow(row) && (isIndexed || !isRecordLike(row)));
    if (hasOnlyRows && !node.is("tuple")) {
      matrices.found.push(node);
      matrices.variables.push(keyOf(holder));
    } else if (
      rows.some(isRow) ||
      (rows.length > 1 && rows.every((row) => (row?.children.length ?? 0) > 2))
    ) {
      matrices.lookalikes.push(node);
    }
  };

  for (const node of program.all(...LISTS, "tuple", "list_comprehension", ...CALLS)) {
    if (/^(Map|dict|fromEntries)$/.test(callTaking(node)?.name ?? "")) continue;
    classify(
      node,
      targetOf(node.parent?.is("binary_operator") ? node.parent : node),
      elementsOf(node),
    );
  }
  for (const { node, name, receiver, args } of program.all(...CALLS).map(callOf)) {
    if (/^(append|push)$/.test(name)) classify(node, receiver, args);
    const dimensions = args[0]?.is("tuple", "list")
      ? args[0].children
      : name === "reshape"
        ? args
        : [];
    if (NUMPY_MAKERS.test(name) && dimensions.length > 1 && program.family === "python") {
      matrices.found.push(node);
      matrices.variables.push(keyOf(targetOf(node)));
    }
  }
  for (const node of program.all(...ASSIGNMENTS)) {
    const target = node.field("left");
    const key = keyOf(baseOf(target));
    if (target?.is(...SUBSCRIPTS) && lists.has(key) && !tables.has(key))
      classify(node, baseOf(target), [node.field("right")]);
  }
  return matrices;
}
