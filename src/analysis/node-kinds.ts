import type { Syntax } from "./syntax.ts";

export const LAMBDAS = [
  "lambda",
  "lambda_expression",
  "arrow_function",
  "function_expression",
  "generator_function",
];
export const FUNCTIONS = [
  ...LAMBDAS,
  "function_definition",
  "function_declaration",
  "generator_function_declaration",
  "method_definition",
  "method_declaration",
  "constructor_declaration",
];
export const CLASSES = [
  "struct_specifier",
  "class_specifier",
  "class_definition",
  "class_declaration",
  "abstract_class_declaration",
  "class",
  "record_declaration",
  "enum_declaration",
  "interface_declaration",
];
export const CREATIONS = ["new_expression", "object_creation_expression"];
export const CALLS = ["call", "call_expression", "method_invocation", ...CREATIONS];
export const MEMBERS = ["attribute", "member_expression", "field_expression", "field_access"];
export const SUBSCRIPTS = ["subscript", "subscript_expression", "array_access"];
export const ASSIGNMENTS = ["assignment", "assignment_expression"];
export const STRINGS = ["string", "string_literal"];
export const NUMBERS = ["integer", "float", "number", "number_literal", "decimal_integer_literal"];
export const LOOP_STATEMENTS = [
  "for_statement",
  "for_in_statement",
  "for_range_loop",
  "enhanced_for_statement",
  "while_statement",
  "do_statement",
];
export const NAMES = [
  "identifier",
  "field_identifier",
  "property_identifier",
  "private_property_identifier",
  "shorthand_property_identifier",
  "type_identifier",
  "namespace_identifier",
];
const WRAPPERS = [
  "parenthesized_expression",
  "non_null_expression",
  "as_expression",
  "satisfies_expression",
];

/** The expression inside any parentheses and type assertions. */
export function unwrapped(node: Syntax | undefined): Syntax | undefined {
  return node?.is(...WRAPPERS) ? unwrapped(node.children[0]) : node;
}

/** The expression with the parentheses and type assertions around it. */
export function wrapped(node: Syntax): Syntax {
  return node.parent?.is(...WRAPPERS) ? wrapped(node.parent) : node;
}

/** The name that ends `a.b.name`, `a::name<T>` or the declarator `*name[3]`. */
export function nameIn(node: Syntax | undefined): Syntax | undefined {
  if (!node || node.is(...NAMES, "operator_name", "destructor_name")) return node;
  if (node.is(...MEMBERS)) return nameIn(node.field("attribute", "property", "field"));
  if (node.is("scoped_type_identifier", "method_reference")) return nameIn(node.children.at(-1));
  if (node.is("generic_type", ...WRAPPERS)) return nameIn(node.children[0]);
  if (/^(qualified_identifier|template_(type|function|method))$/.test(node.kind)) {
    return nameIn(node.field("name"));
  }
  if (!node.kind.endsWith("declarator")) return undefined;
  return nameIn(node.field("declarator", "name") ?? node.children[0]);
}

export const nameOf = (node: Syntax | undefined): string => nameIn(node)?.text ?? "";

/** The `a.b` of `a.b.name`, `a::name` or `a.b[i]`. */
export function baseOf(node: Syntax | undefined): Syntax | undefined {
  const isQualified = node?.is("qualified_identifier") && node.children.length > 1;
  if (!isQualified && !node?.is(...MEMBERS, ...SUBSCRIPTS, "method_reference")) return undefined;
  return unwrapped(node?.children[0]);
}

export function indexesOf(subscript: Syntax): Syntax[] {
  const indexes = subscript.children.slice(1).filter((child) => !child.is("optional_chain"));
  return indexes[0]?.is("subscript_argument_list") ? indexes[0].children : indexes;
}

export const unquoted = (node: Syntax): string => node.text.replace(/^["']|["']$/g, "");

export interface CallSite {
  node: Syntax;
  callee: Syntax | undefined;
  name: string;
  receiver: Syntax | undefined;
  args: Syntax[];
}

export function callOf(node: Syntax): CallSite {
  const callee = unwrapped(node.field("function", "constructor", "name", "type"));
  return {
    node,
    callee,
    name: nameOf(callee),
    receiver: node.is("method_invocation") ? unwrapped(node.field("object")) : baseOf(callee),
    args: node.field("arguments")?.children ?? [],
  };
}

/** The call that has this expression as an argument. */
export function callTaking(argument: Syntax): CallSite | undefined {
  const list = wrapped(argument).parent;
  const call = list?.is("arguments", "argument_list") ? list.parent : undefined;
  return call?.is(...CALLS) ? callOf(call) : undefined;
}

/** What this expression is assigned to: a variable, a member, a declarator or a key. */
export function targetOf(expression: Syntax): Syntax | undefined {
  const value = wrapped(expression);
  const { parent } = value;
  const binds = parent?.is(
    ...ASSIGNMENTS,
    "variable_declarator",
    "init_declarator",
    "pair",
    "field_definition",
    "public_field_definition",
  );
  if (!binds || parent?.field("right", "value") !== value) return undefined;
  return parent.field("left", "name", "declarator", "key", "property");
}
