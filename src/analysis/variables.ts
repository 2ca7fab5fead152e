import { groupBy, memoize } from "../support/collections.ts";
import { ASSIGNMENTS, FUNCTIONS, MEMBERS, nameIn, nameOf, unwrapped } from "./node-kinds.ts";
import { type ParsedProgram, perProgram } from "./parsed-program.ts";
import type { Syntax } from "./syntax.ts";

/** A declaration of a variable, or an assignment to it. */
export interface Binding {
  target: Syntax;
  type?: Syntax | undefined;
  value?: Syntax | undefined;
  declares: boolean;
}

const DECLARATIONS = [
  "declaration",
  "field_declaration",
  "parameter_declaration",
  "optional_parameter_declaration",
  "local_variable_declaration",
  "for_range_loop",
];
const SINGLE_DECLARATIONS = [
  "formal_parameter",
  "enhanced_for_statement",
  "required_parameter",
  "optional_parameter",
  "assignment_pattern",
  "default_parameter",
  "typed_parameter",
  "typed_default_parameter",
  "field_definition",
  "public_field_definition",
  "property_signature",
];
const BINDINGS_KEPT = 50;

/** The `a` and `*b` of `int a, *b;`. */
export function declaratorsOf(declaration: Syntax): Syntax[] {
  const ids = new Set(declaration.native.fieldChildren("declarator").map((node) => node.id()));
  return declaration.children.filter(({ native }) => ids.has(native.id()));
}

function bindingsIn(program: ParsedProgram): Binding[] {
  const { all, family } = program;
  const single = (node: Syntax, declares: boolean): Binding[] => {
    const target = node.field("left", "name", "pattern", "property") ?? node.children[0];
    const value = node.is("enhanced_for_statement") ? undefined : node.field("right", "value");
    return target ? [{ target, type: node.field("type"), value, declares }] : [];
  };
  const bare = (target: Syntax | undefined) => (target ? [{ target, declares: true }] : []);
  const loopVariables = all("for_statement", "for_in_statement", "for_in_clause");
  return [
    ...all(...DECLARATIONS).flatMap((node) =>
      declaratorsOf(node)
        .filter((target) => !target.is("function_declarator"))
        .map((target) => ({
          target,
          type: node.field("type"),
          value: target.field("value"),
          declares: true,
        })),
    ),
    ...all(...SINGLE_DECLARATIONS).flatMap((node) => single(node, true)),
    ...(family === "javascript" ? all("variable_declarator") : []).flatMap((node) =>
      single(node, true),
    ),
    ...all(...ASSIGNMENTS).flatMap((node) => single(node, family === "python")),
    ...all("parameters", "formal_parameters", "lambda_parameters", "pattern_list", "array_pattern")
      .flatMap(({ children }) => children.filter((child) => child.is("identifier")))
      .flatMap(bare),
    ...all("arrow_function").flatMap((node) => bare(node.field("parameter"))),
    ...loopVariables.flatMap((node) => bare(node.field("left"))),
  ].filter(({ target }) => nameIn(target));
}

/**
 * Identifies a local variable by its name and the function that declares it. Globals and members
 * are identified by name alone, since the type of a member's object is seldom known.
 */
export const variablesIn = perProgram((program: ParsedProgram) => {
  const bindings = bindingsIn(program);
  const declared = groupBy(
    bindings.filter(({ declares, target }) => declares && !target.is(...MEMBERS)),
    ({ target }) => target.closest(...FUNCTIONS),
  );
  const shared = groupBy(program.all("global_statement", "nonlocal_statement"), (node) =>
    node.closest(...FUNCTIONS),
  );
  const localsOf = memoize((scope: Syntax) => {
    const names = new Set(declared.get(scope)?.map(({ target }) => nameOf(target)));
    for (const { children } of shared.get(scope) ?? []) {
      for (const { text } of children) names.delete(text);
    }
    return names;
  });
  /** Returns the same key for every mention of a variable, and "" for any other expression. */
  const keyOf = memoize((mention: Syntax | undefined): string => {
    const node = unwrapped(mention);
    const name = nameOf(node);
    if (!node || !name || node.is(...MEMBERS)) return name;
    let scope = node.closest(...FUNCTIONS);
    while (scope && !localsOf(scope).has(name)) scope = scope.closest(...FUNCTIONS);
    return scope ? `${scope.file.path}:${scope.order}:${name}` : name;
  });
  const byKey = groupBy(bindings, ({ target }) => keyOf(target));
  const bindingsOf = (mention: Syntax | undefined): Binding[] =>
    byKey.get(keyOf(mention))?.slice(0, BINDINGS_KEPT) ?? [];
  const valuesOf = (mention: Syntax | undefined): Syntax[] =>
    bindingsOf(mention).flatMap(({ value }) => unwrapped(value) ?? []);
  return { bindings, keyOf, bindingsOf, valuesOf };
});
