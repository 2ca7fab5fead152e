import { definedName, definitionsIn } from "../definitions.ts";
import { macrosMatching } from "../macros.ts";
import { CALLS, callOf, NAMES, nameOf } from "../node-kinds.ts";
import { objectsIn } from "../objects.ts";
import { type Matches, type ParsedProgram, perProgram } from "../parsed-program.ts";

/**
 * The names of dictionary types, of their static factories, and of things that only hint at one.
 */
const VOCABULARY = {
  c: { types: /^(unordered_)?(multi)?map$/, factories: undefined, hints: undefined },
  python: {
    types: /^(dict|defaultdict|Counter|OrderedDict|ChainMap)$/,
    factories: /^(dict|OrderedDict)\.fromkeys$/,
    hints:
      /^(dict|defaultdict|Counter|OrderedDict|TypedDict|DictReader|json|_?asdict|__dict__|kwargs|maketrans)$/,
  },
  java: {
    types:
      /^((Hash|LinkedHash|Tree|Enum|Sorted|Navigable|Concurrent\w*|WeakHash|IdentityHash)?Map|Hashtable|Dictionary)$/,
    factories: /^Map\.(of|ofEntries|copyOf)$/,
    hints: /^(toMap|groupingBy|partitioningBy|singletonMap|Properties)$/,
  },
  javascript: {
    types: /^((Weak|Readonly)?Map|Record)$/,
    factories: /^(Object\.(fromEntries|groupBy)|Map\.groupBy)$/,
    hints: /^(JSON|Object)$/,
  },
};
const HOME_MADE = /hash|dict|dicion/i;

export const dictionary = perProgram((program: ParsedProgram): Matches | undefined => {
  if (program.language === "c") return undefined;
  const { all, family } = program;
  const { types, factories, hints } = VOCABULARY[family];
  const own = definitionsIn(program);
  // A `Map` that the student defined is probably a game's map, not a dictionary.
  const isLibraryType = (name: string) => types.test(name) && !own.typeNames.has(name);
  const made = all(...CALLS)
    .map(callOf)
    .filter(({ name, receiver, callee }) => {
      if (receiver && factories?.test(`${nameOf(receiver)}.${name}`))
        return !own.typeNames.has(nameOf(receiver));
      if (family === "java" || (family === "c" && !callee?.text.includes("<"))) return false;
      return isLibraryType(name) && own.routinesNamed(name).length === 0;
    });
  const objects = objectsIn(program);
  return {
    found: [
      ...all("dictionary", "dictionary_comprehension", "index_signature"),
      ...all("type_identifier").filter(({ text }) => isLibraryType(text)),
      ...made.map(({ node }) => node),
      ...objects.tables,
    ],
    lookalikes: [
      ...objects.others,
      ...all(...NAMES).filter(({ text }) => hints?.test(text) && !own.typeNames.has(text)),
      ...own.types.filter((type) => HOME_MADE.test(definedName(type))),
      ...macrosMatching(program, /map\s*</),
    ],
  };
});
