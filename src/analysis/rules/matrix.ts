import { macrosMatching } from "../macros.ts";
import {
  baseOf,
  CALLS,
  callOf,
  FUNCTIONS,
  indexesOf,
  MEMBERS,
  NUMBERS,
  nameOf,
  STRINGS,
  SUBSCRIPTS,
  targetOf,
  unwrapped,
} from "../node-kinds.ts";
import type { Matches, ParsedProgram } from "../parsed-program.ts";
import type { Syntax } from "../syntax.ts";
import { variablesIn } from "../variables.ts";
import { dictionary } from "./dictionary.ts";
import { declaredMatrices } from "./matrix-types.ts";
import { builtMatrices } from "./matrix-values.ts";

const ACCESSORS = /^(get|set|at|charAt)$/;
const TYPE_NAMES = /^(dict|list|tuple|set|Dict|List|Tuple|Union|Optional|Callable)$/;

/** Splits `x[i]` or `x.get(i)` into the container and its indexes. */
function accessOf(node: Syntax | undefined) {
  if (node?.is(...SUBSCRIPTS)) {
    const [base, indexes] = [baseOf(node), indexesOf(node)];
    const isType = TYPE_NAMES.test(nameOf(base));
    return isType || indexes[0]?.is("slice", ...STRINGS) ? undefined : { node, base, indexes };
  }
  const call = node?.is(...CALLS) ? callOf(node) : undefined;
  if (!call?.receiver || !ACCESSORS.test(call.name)) return undefined;
  return { node: call.node, base: call.receiver, indexes: call.args.slice(0, 1) };
}

/**
 * Finds `i * n + j` used as an index: directly, with a pointer, or through a variable or function.
 */
function flatIndexes({ all }: ParsedProgram, indexes: Set<Syntax>): Syntax[] {
  const names = new Set(
    [...indexes].map((index) => (index.is(...CALLS) ? callOf(index).name : nameOf(index))),
  );
  names.delete("");
  const isIndex = (node: Syntax | undefined): boolean => {
    if (!node) return false;
    if (indexes.has(node) || node.is("pointer_expression") || names.has(nameOf(targetOf(node))))
      return true;
    const routine = node.is("return_statement") ? node.closest(...FUNCTIONS) : node.parent;
    if (routine?.is(...FUNCTIONS))
      return names.has(nameOf(routine.field("name", "declarator") ?? targetOf(routine)));
    return !node.kind.endsWith("statement") && isIndex(node.parent);
  };
  return all("binary_expression", "binary_operator").filter(
    (sum) =>
      sum.operator === "+" &&
      sum.children.some((term) => unwrapped(term)?.operator === "*") &&
      isIndex(sum),
  );
}

/** Finds loops such as `for row in rows: for cell in row`, which need no subscript. */
function rowWalks(program: ParsedProgram): Syntax[] {
  const { keyOf } = variablesIn(program);
  const loops = program.all("for_statement", "for_in_statement", "for_in_clause");
  const elements = new Set(loops.map((loop) => keyOf(loop.field("left"))).filter(Boolean));
  return loops.filter((loop) => elements.has(keyOf(loop.field("right"))));
}

export function matrix(program: ParsedProgram): Matches {
  const { keyOf, bindingsOf, bindings } = variablesIn(program);
  const accesses = program.all(...SUBSCRIPTS, ...CALLS).flatMap((node) => accessOf(node) ?? []);
  const isArguments = (node: Syntax | undefined) =>
    /^arg[vs]$/.test(nameOf(node)) ||
    (program.family === "c" &&
      bindingsOf(node).some(
        ({ target }) => nameOf(target.closest("function_declarator")) === "main",
      ));
  const cells = accesses.flatMap(({ node, base, indexes }) => {
    const row = accessOf(base);
    return row && !isArguments(row.base) ? { node, grid: row.base, column: indexes[0] } : [];
  });
  const indexed = new Set(cells.map(({ grid }) => keyOf(grid)));
  const declared = declaredMatrices(program, indexed);
  const built = builtMatrices(program, indexed);
  const known = new Set([...declared.variables, ...built.variables].filter(Boolean));

  // Assigning to `x[i][j]` rules out strings and tuples. It may still be a dictionary, unless the
  // program has none.
  const hasTables = (dictionary(program)?.found.length ?? 0) > 0;
  const isWritten = (cell: Syntax) =>
    /assignment/.test(cell.parent?.kind ?? "") && cell.parent?.field("left") === cell;
  const sure = cells.filter(
    ({ node, grid, column }) =>
      known.has(keyOf(grid)) || (!hasTables && isWritten(node) && !column?.is(...NUMBERS)),
  );
  const byPair = accesses.filter(({ indexes }) => indexes.length > 1 || indexes[0]?.is("tuple"));
  const isArrayCell = ({ base, indexes }: (typeof byPair)[number]) =>
    known.has(keyOf(base)) ||
    (!hasTables && indexes.length > 1 && !/^[A-Z][a-z]/.test(nameOf(base)));
  const throughMember = accesses.filter(
    ({ base }) => base?.is(...MEMBERS) && accessOf(baseOf(base)),
  );
  // A cell may be reached in two steps: `row = m[i]`, and later `row[j]`.
  const rows = new Set(
    bindings
      .filter(
        ({ value }) => value?.is(...SUBSCRIPTS) && accessOf(value) && !isArguments(baseOf(value)),
      )
      .map(({ target }) => keyOf(target)),
  );
  const throughRow = accesses.filter(({ base }) => rows.has(keyOf(base)));
  return {
    found: [
      ...declared.found,
      ...built.found,
      ...[...sure, ...byPair.filter(isArrayCell)].map(({ node }) => node),
    ],
    lookalikes: [
      ...declared.lookalikes,
      ...built.lookalikes,
      ...[...cells, ...byPair, ...throughMember, ...throughRow].map(({ node }) => node),
      ...flatIndexes(program, new Set(accesses.flatMap(({ indexes }) => indexes))),
      ...rowWalks(program),
      ...macrosMatching(program, /\]\s*\[|\*[^*+]{1,40}\+|vector/),
    ],
  };
}
