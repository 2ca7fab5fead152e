import {
  baseOf,
  callOf,
  callTaking,
  FUNCTIONS,
  indexesOf,
  NUMBERS,
  STRINGS,
  targetOf,
  unquoted,
  unwrapped,
  wrapped,
} from "./node-kinds.ts";
import { type ParsedProgram, perProgram } from "./parsed-program.ts";
import type { Syntax } from "./syntax.ts";
import { variablesIn } from "./variables.ts";

const TAKES_OPTIONS =
  /^(createInterface|from|(read|write|append)File(Sync)?|create(Read|Write)Stream|toLocale\w+|localeCompare|NumberFormat|parseArgs|inspect)$/;
const OPTION_NAMES = /^(input|output|terminal|crlfDelay|encoding|length|sigint)$/;
const TAKES_TABLE = /^(keys|values|entries|hasOwn)$/;

/** Returns the entries of an object or dict literal, apart from those that hold functions. */
export function entriesOf(literal: Syntax): { key: string; value: Syntax; node: Syntax }[] {
  return literal.children.flatMap((node) => {
    if (node.is("shorthand_property_identifier")) return { key: node.text, value: node, node };
    const [key, value] = node.is("pair") ? node.children : [];
    return key && value && !value.is(...FUNCTIONS) ? { key: unquoted(key), value, node } : [];
  });
}

/** Tells whether an object is a library's options or a module's exports, rather than data. */
function isOptionsOrExports(literal: Syntax): boolean {
  const keys = entriesOf(literal).map(({ key }) => key);
  return (
    TAKES_OPTIONS.test(callTaking(literal)?.name ?? "") ||
    (keys.length > 0 && keys.every((key) => OPTION_NAMES.test(key))) ||
    targetOf(literal)?.text === "module.exports"
  );
}

/**
 * Splits JavaScript's object literals into `tables`, whose keys are looked up or listed as in a
 * dictionary, and `others`.
 */
export const objectsIn = perProgram((program: ParsedProgram) => {
  const { all } = program;
  const { keyOf } = variablesIn(program);
  const lookedUp = [
    ...all("subscript_expression")
      .filter((node) => !indexesOf(node)[0]?.is(...STRINGS, ...NUMBERS))
      .map(baseOf),
    ...all("binary_expression", "for_in_statement")
      .filter(({ operator }) => operator === "in")
      .map((node) => node.field("right")),
    ...all("call_expression")
      .map(callOf)
      .filter(({ name, receiver }) => TAKES_TABLE.test(name) && receiver?.text === "Object")
      .map(({ args }) => args[0]),
  ].map(unwrapped);
  const expressions = new Set(lookedUp);
  const variables = new Set(lookedUp.map(keyOf).filter(Boolean));
  const isTable = (literal: Syntax) => {
    const taker = callTaking(literal);
    const value = taker?.name === "freeze" ? taker.node : wrapped(literal);
    return expressions.has(literal) || variables.has(keyOf(targetOf(value)));
  };
  const literals = all("object").filter((literal) => !isOptionsOrExports(literal));
  return { tables: literals.filter(isTable), others: literals.filter((node) => !isTable(node)) };
});
