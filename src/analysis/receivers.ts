import { wordsIn } from "../support/names.ts";
import { definitionsIn } from "./definitions.ts";
import { baseOf, CALLS, CREATIONS, callOf, MEMBERS, nameOf, STRINGS } from "./node-kinds.ts";
import { type ParsedProgram, perProgram } from "./parsed-program.ts";
import type { Syntax } from "./syntax.ts";
import { variablesIn } from "./variables.ts";

/** Stands for every type that the student did not write. */
export const LIBRARY = "(library)";

const LITERALS = [
  ...STRINGS,
  "template_string",
  "list",
  "array",
  "dictionary",
  "set",
  "tuple",
  "list_comprehension",
  "dictionary_comprehension",
  "set_comprehension",
];
const CONTAINER_MAKERS = /^(list|dict|set|str|deque|defaultdict|open|createInterface)$/;
const LIBRARY_ROOTS = /^(std|console|process|sys|os|math|random|time|cin|cout)$/;
/** Qualifiers and wrappers in a type, which do not affect whose methods are called. */
const TRANSPARENT = /^(std|struct|class|const|readonly|\w+_ptr|Optional|None|null|undefined)$/;
const INFERRED = /^(auto|var|any|unknown|[A-Z])$/;

/**
 * Returns a function that infers the type of a method's receiver: the name of one of the student's
 * types, `LIBRARY`, or undefined if it is unknown.
 */
export const receiverTypesIn = perProgram((program: ParsedProgram) => {
  const { typeNames, routinesNamed } = definitionsIn(program);
  const { bindingsOf } = variablesIn(program);
  const classify = (name: string) => (typeNames.has(name) ? name : LIBRARY);

  function declaredType(type: Syntax): string | undefined {
    if (type.text.endsWith("[]")) return LIBRARY;
    const name = wordsIn(type.text.slice(0, 200)).find((word) => !TRANSPARENT.test(word));
    return name && (typeNames.has(name) || !INFERRED.test(name)) ? classify(name) : undefined;
  }

  function valueType(value: Syntax): string | undefined {
    if (value.is(...LITERALS)) return LIBRARY;
    if (!value.is(...CALLS)) return undefined;
    const { name } = callOf(value);
    if (typeNames.has(name)) return name;
    if (routinesNamed(name).length > 0) return undefined;
    return value.is(...CREATIONS) || CONTAINER_MAKERS.test(name) ? LIBRARY : undefined;
  }

  return function typeOf(receiver: Syntax): string | undefined {
    const bindings = bindingsOf(receiver);
    const name = nameOf(receiver);
    if (bindings.length > 0) {
      const declared = bindings.flatMap(({ type }) => (type && declaredType(type)) ?? []);
      const assigned = () =>
        bindings.flatMap(({ value }) =>
          value?.is("none", "null") ? [] : [value && valueType(value)],
        );
      const types = new Set(declared.length > 0 ? declared : assigned());
      return types.size === 1 ? [...types][0] : undefined;
    }
    if (typeNames.has(name)) return name;
    const base = baseOf(receiver);
    if (base && receiver.is(...MEMBERS)) return typeOf(base) === LIBRARY ? LIBRARY : undefined;
    const isLibraryClass = program.family !== "c" && /^[A-Z][a-z]|^JSON$/.test(name);
    return LIBRARY_ROOTS.test(name) || isLibraryClass ? LIBRARY : valueType(receiver);
  };
});
