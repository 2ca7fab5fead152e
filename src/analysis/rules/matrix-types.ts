import { memoize } from "../../support/collections.ts";
import { definedName, definitionsIn } from "../definitions.ts";
import { nameOf } from "../node-kinds.ts";
import type { Matches, ParsedProgram } from "../parsed-program.ts";
import type { Syntax } from "../syntax.ts";
import { variablesIn } from "../variables.ts";

export interface Matrices extends Matches {
  /** The keys (see `keyOf`) of the variables that certainly hold a matrix. */
  variables: string[];
}

/** A type as an element type inside some levels of arrays and pointers. */
interface Shape {
  arrays: number;
  pointers: number;
  element: string;
}

const SEQUENCES =
  /^(vector|array|deque|valarray|List|ArrayList|LinkedList|Vector|Array|ReadonlyArray|list)$/;
const TYPE_WRAPPERS = [
  "type",
  "type_annotation",
  "type_descriptor",
  "readonly_type",
  "parenthesized_type",
];
const NUMERIC = /\b(int|long|short|float|double|bool|unsigned)\b/;

/** Adds the brackets and stars that C and Java write beside the name. */
function withDeclarator(shape: Shape, declarator: Syntax | undefined): Shape {
  if (!declarator?.kind.endsWith("declarator")) return shape;
  const brackets = declarator.field("dimensions")?.text.match(/\[/g)?.length ?? 0;
  const arrays = shape.arrays + brackets + Number(declarator.kind.endsWith("array_declarator"));
  const pointers = shape.pointers + Number(declarator.kind.endsWith("pointer_declarator"));
  return withDeclarator(
    { ...shape, arrays, pointers },
    declarator.field("declarator") ?? declarator.children[0],
  );
}

function shapesIn(program: ParsedProgram): (type: Syntax | undefined) => Shape {
  const aliases = new Map(
    definitionsIn(program).aliases.map((alias) => [definedName(alias), alias]),
  );
  const DEEPEST = 8;
  const shapeOf = (type: Syntax | undefined, depth: number): Shape => {
    if (!type || depth > DEEPEST) return { arrays: 0, pointers: 0, element: "" };
    const around = (inner: Syntax | undefined, arrays: number) => {
      const shape = shapeOf(inner, depth + 1);
      return { ...shape, arrays: shape.arrays + arrays };
    };
    if (type.is(...TYPE_WRAPPERS)) {
      return withDeclarator(
        shapeOf(type.field("type") ?? type.children[0], depth),
        type.field("declarator"),
      );
    }
    if (type.is("qualified_identifier")) return shapeOf(type.field("name"), depth);
    if (type.is("array_type")) {
      return around(type.children[0], type.field("dimensions")?.text.match(/\[/g)?.length ?? 1);
    }
    const parameters = type.child("template_argument_list", "type_arguments", "type_parameter");
    if (parameters && SEQUENCES.test(nameOf(type))) return around(parameters.children[0], 1);
    const alias = aliases.get(type.text);
    if (alias)
      return withDeclarator(around(alias.field("type", "value"), 0), alias.field("declarator"));
    return { arrays: 0, pointers: 0, element: type.text.slice(0, 40) };
  };
  return memoize((type: Syntax | undefined) => shapeOf(type, 0));
}

/** Finds matrices by their declared type. `indexed` holds the variables used as `m[i][j]`. */
export function declaredMatrices(program: ParsedProgram, indexed: Set<string>): Matrices {
  const { bindings, keyOf } = variablesIn(program);
  const shapeOf = shapesIn(program);
  const matrices: Matrices = { found: [], lookalikes: [], variables: [] };
  for (const { target, type } of bindings) {
    if (!type) continue;
    const { arrays, pointers, element } = withDeclarator(shapeOf(type), target);
    if (arrays + pointers < 2 || /^arg[vs]$/.test(nameOf(target))) continue;
    if (nameOf(target.closest("function_declarator")) === "main") continue;
    const isIndexed = indexed.has(keyOf(target));
    const isText = program.family === "c" && element === "char";
    const isNumeric = NUMERIC.test(element);
    // `List<int[]>` usually holds pairs, and an `int **` parameter may only return an array.
    const holdsPairs = program.family === "java" && /<\w+\[\]>/.test(type.text);
    const isSure =
      arrays >= 2
        ? isIndexed || !(holdsPairs || (isText && arrays === 2 && indexed.size === 0))
        : !isText &&
          (isIndexed || (isNumeric && arrays === 0 && !target.closest("parameter_list")));
    if (isSure) {
      matrices.found.push(target);
      matrices.variables.push(keyOf(target));
    } else if (arrays >= 2 || isNumeric) matrices.lookalikes.push(target);
  }
  const created = program
    .all("array_creation_expression")
    .filter(
      ({ children }) =>
        children.filter(({ kind }) => kind.startsWith("dimensions")).length > 1 ||
        /\]\s*\[/.test(children[1]?.is("dimensions") ? children[1].text : ""),
    );
  return { ...matrices, found: [...matrices.found, ...created] };
}
