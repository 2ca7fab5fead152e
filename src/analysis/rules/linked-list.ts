import { groupBy, memoize } from "../../support/collections.ts";
import { wordsIn } from "../../support/names.ts";
import { definedName, definitionsIn } from "../definitions.ts";
import { macrosMatching } from "../macros.ts";
import { NAMES, nameOf } from "../node-kinds.ts";
import type { Matches, ParsedProgram } from "../parsed-program.ts";
import type { Syntax } from "../syntax.ts";
import { declaratorsOf } from "../variables.ts";
import { fieldsIn, type InstanceField } from "./fields.ts";
import { LINK_NAME, linksByUse } from "./links-by-use.ts";

const LIBRARY_LISTS = {
  c: /^(list|forward_list|deque)$/,
  python: /^deque$/,
  java: /^(LinkedList|(Array)?Deque)$/,
  javascript: /^LinkedList$/,
};
/** The words that may surround a type's name in a field that holds one node, not a collection. */
const AROUND_ONE_NODE =
  /^(struct|class|const|std|\w+_ptr|optional|Optional|Union|Readonly|typing|None|null|undefined)$/;

const typeWords = (type: Syntax): string[] =>
  wordsIn(type.field("body") ? nameOf(type.field("name")) : type.text.slice(0, 200));

/** Returns a function that lists a type's names, including aliases of it and of pointers to it. */
function namingIn(program: ParsedProgram): (holder: Syntax) => Set<string> {
  const aliases = definitionsIn(program).aliases.flatMap((alias) => {
    const type = alias.field("type", "value");
    const names = alias.is("type_definition")
      ? declaratorsOf(alias).map(nameOf)
      : [definedName(alias)];
    const meaning = type && typeWords(type).find((word) => !AROUND_ONE_NODE.test(word));
    return names.map((name) => ({ name, meaning }));
  });
  const byMeaning = groupBy(aliases, ({ meaning }) => meaning);
  return memoize((holder: Syntax) => {
    const named = holder.is("object_type") ? holder.closest("type_alias_declaration") : holder;
    const names = new Set([named && definedName(named), "Self"].flatMap((name) => name || []));
    for (const name of names) for (const alias of byMeaning.get(name) ?? []) names.add(alias.name);
    return names;
  });
}

export function linkedList(program: ParsedProgram): Matches {
  const { typeNames } = definitionsIn(program);
  const namesOf = namingIn(program);
  const fields = fieldsIn(program);
  const selfTyped = fields.filter(
    ({ holder, type }) => type && typeWords(type).some((word) => namesOf(holder).has(word)),
  );
  const holdsOneNode = ({ holder, type, declarator }: InstanceField) => {
    const head = type && typeWords(type).find((word) => !AROUND_ONE_NODE.test(word));
    const isArray =
      declarator.all("array_declarator", "dimensions").length > 0 || type?.text.includes("[]");
    return !isArray && !holder.is("enum_declaration") && namesOf(holder).has(head ?? "");
  };
  const declared = selfTyped.filter(holdsOneNode);
  const declaredNames = new Set(declared.map(({ name }) => name));
  const byUse = linksByUse(program, declaredNames);
  const isTyped = program.family === "c" || program.family === "java";
  const library = program
    .all(...(isTyped ? ["type_identifier"] : NAMES))
    .filter(({ text }) => LIBRARY_LISTS[program.family].test(text) && !typeNames.has(text));
  return {
    found: [...declared.map(({ declarator }) => declarator), ...(isTyped ? [] : byUse.found)],
    lookalikes: [
      ...[...selfTyped, ...fields.filter(({ name }) => LINK_NAME.test(name))].map(
        ({ declarator }) => declarator,
      ),
      ...byUse.found,
      ...byUse.lookalikes,
      ...library,
      ...macrosMatching(program, /\bstruct\b/),
    ],
  };
}
