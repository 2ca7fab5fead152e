import { definitionsIn } from "../definitions.ts";
import { macrosMatching } from "../macros.ts";
import {
  ASSIGNMENTS,
  baseOf,
  CLASSES,
  callOf,
  FUNCTIONS,
  MEMBERS,
  nameOf,
  STRINGS,
} from "../node-kinds.ts";
import { entriesOf, objectsIn } from "../objects.ts";
import type { Matches, ParsedProgram } from "../parsed-program.ts";
import type { Syntax } from "../syntax.ts";
import { fieldsIn } from "./fields.ts";

const RECORD_MAKERS = /^(namedtuple|NamedTuple|TypedDict|make_dataclass)$/;
const NOT_RECORDS = /Enum\b|Exception\b|Error\b/;

const holdsMain = (type: Syntax) =>
  type.field("body")?.children.some((member) => nameOf(member.field("name")) === "main");

function isEnumOrError(type: Syntax): boolean {
  const bases = type.field("superclasses", "superclass") ?? type.child("class_heritage");
  return type.is("enum_declaration") || NOT_RECORDS.test(bases?.text ?? "");
}

/** The classes, and JavaScript's constructor functions, that assign to `self.x` or `this.x`. */
function assigningToSelf({ all, family }: ParsedProgram): Syntax[] {
  if (family !== "python" && family !== "javascript") return [];
  return all(...ASSIGNMENTS)
    .map((node) => node.field("left"))
    .flatMap((target) => (target?.is("pattern_list") ? target.children : (target ?? [])))
    .filter((target) => target.is(...MEMBERS) && /^(self|this)$/.test(baseOf(target)?.text ?? ""))
    .flatMap(
      (target) => target.closest(...CLASSES) ?? target.closest("function_declaration") ?? [],
    );
}

/**
 * Finds object literals with several fields, some of which are read by name. Keys in capitals
 * suggest an enumeration, so they do not count.
 */
function recordLiterals(program: ParsedProgram): Syntax[] {
  const read = new Set([
    ...program.all("member_expression").map(nameOf),
    ...program.all("shorthand_property_identifier_pattern").map(({ text }) => text),
    ...program.all("pair_pattern").map((pair) => nameOf(pair.field("key"))),
  ]);
  return objectsIn(program).others.filter((literal) => {
    const keys = entriesOf(literal).map(({ key }) => key);
    return keys.length > 1 && keys.some((key) => read.has(key) && /\p{Ll}/u.test(key));
  });
}

export function struct(program: ParsedProgram): Matches {
  const { all, family } = program;
  const withFields = [
    ...new Set([...fieldsIn(program).map(({ holder }) => holder), ...assigningToSelf(program)]),
  ].filter((type) => !isEnumOrError(type));
  const calls = all("call").map(callOf);
  const isRecord = (type: Syntax) =>
    !type.is("union_specifier") && !(family === "java" && holdsMain(type));
  const instantiated = new Set(all("object_creation_expression").map((node) => callOf(node).name));
  // Without fields, a Java class that is never instantiated only holds static methods.
  const fieldless = definitionsIn(program).types.filter((type) =>
    family === "java"
      ? instantiated.has(nameOf(type.field("name"))) && !holdsMain(type) && !isEnumOrError(type)
      : !isEnumOrError(type),
  );
  const keyedByName = all("dictionary").filter((literal) =>
    literal.children.some(
      ({ children: [key, value] }) => key?.is(...STRINGS) && !value?.is(...FUNCTIONS),
    ),
  );
  const keywordRecords = calls.filter(
    ({ name, args }) =>
      name === "SimpleNamespace" || (name === "dict" && args[0]?.is("keyword_argument")),
  );
  return {
    found: [
      ...withFields.filter(isRecord),
      ...calls.filter(({ name }) => RECORD_MAKERS.test(name)).map(({ node }) => node),
      ...recordLiterals(program),
    ],
    lookalikes: [
      ...withFields,
      ...fieldless,
      ...keyedByName,
      ...keywordRecords.map(({ node }) => node),
      ...objectsIn(program).others,
      ...macrosMatching(program, /\bstruct\b/),
    ],
  };
}
