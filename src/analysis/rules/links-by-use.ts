import { groupBy } from "../../support/collections.ts";
import { definedName, definitionsIn } from "../definitions.ts";
import {
  ASSIGNMENTS,
  baseOf,
  CALLS,
  CLASSES,
  callOf,
  indexesOf,
  LOOP_STATEMENTS,
  MEMBERS,
  nameOf,
  STRINGS,
  SUBSCRIPTS,
  targetOf,
  unquoted,
  unwrapped,
} from "../node-kinds.ts";
import { entriesOf } from "../objects.ts";
import type { Matches, ParsedProgram } from "../parsed-program.ts";
import type { Syntax } from "../syntax.ts";
import { variablesIn } from "../variables.ts";

export const LINK_NAME =
  /^[_#]*(pr[oó]x(im[oa])?|next|prev(ious)?|ant(erior)?|seg(uinte)?|sig(uiente)?|link|abaixo|below)(_?(no|node))?$/i;

/** The `f` of `x.f` or `x["f"]`. */
function fieldRead(node: Syntax | undefined): string | undefined {
  if (node?.is(...MEMBERS)) return nameOf(node);
  const index = node?.is(...SUBSCRIPTS) ? indexesOf(node)[0] : undefined;
  return index?.is(...STRINGS) ? unquoted(index) : undefined;
}

/** Lists the assignments, splitting `a, b = c, d` into two. */
function assignmentsIn({ all }: ParsedProgram) {
  return all(...ASSIGNMENTS).flatMap((node) => {
    const [left, right] = [node.field("left"), unwrapped(node.field("right"))];
    if (!left?.is("pattern_list")) return left ? { node, target: left, value: right } : [];
    const values = right?.is("expression_list") ? right.children : [];
    return left.children.map((target, index) => ({ node, target, value: values[index] }));
  });
}

/**
 * Finds link fields where types are not declared. A field is a link if the code follows it, as in
 * `node = node.next`, or stores the previous head in it.
 */
export function linksByUse(program: ParsedProgram, alreadyFound: Set<string>): Matches {
  const { keyOf, valuesOf } = variablesIn(program);
  const assignments = assignmentsIn(program);
  const isSame = (a: Syntax | undefined, b: Syntax | undefined) => !!a && a.text === b?.text;
  const walks = assignments.flatMap(({ node, target, value }) => {
    const from = baseOf(value);
    const comesBack =
      isSame(from, target) ||
      (from?.is("identifier") && valuesOf(from).some((old) => isSame(old, target)));
    const field = fieldRead(value);
    return field && comesBack ? { node, field, isDirect: isSame(from, target) } : [];
  });
  const stores = [
    ...assignments.map(({ node, target, value }) => ({
      node,
      key: fieldRead(target),
      value,
      owner: baseOf(target),
    })),
    ...program
      .all("object", "dictionary")
      .flatMap((owner) => entriesOf(owner).map((entry) => ({ ...entry, owner }))),
    ...program.all("field_definition", "public_field_definition").map((node) => ({
      node,
      key: nameOf(node.field("property", "name")),
      value: node.field("value"),
      owner: undefined,
    })),
  ].flatMap(({ key, ...store }) => (key && !alreadyFound.has(key) ? { key, ...store } : []));

  const walksOf = groupBy(walks, ({ field }) => field);
  const chained = new Set(
    program.all(...MEMBERS).map((node) => fieldRead(baseOf(node)) === nameOf(node) && nameOf(node)),
  );
  const linking = stores.filter(({ key, value, owner }) => {
    // A push looks like `head = {next: head}`, or like `node.next = head` and `head = node`.
    const becomesHead = valuesOf(value).some((head) => head === owner || isSame(head, owner));
    const isPushed = becomesHead && (walksOf.has(key) || LINK_NAME.test(key));
    const isWalked = (walksOf.has(key) || chained.has(key)) && LINK_NAME.test(key);
    const isWalkedToEnd =
      value?.is("none", "null") && walksOf.get(key)?.some(({ isDirect }) => isDirect);
    return isPushed || isWalked || isWalkedToEnd;
  });
  const looped = walks.filter(
    ({ node, isDirect }) =>
      isDirect &&
      node
        .closest(...LOOP_STATEMENTS)
        ?.field("condition")
        ?.text.includes(node.field("left")?.text ?? ""),
  );
  const links = new Set([...linking.map(({ key }) => key), ...looped.map(({ field }) => field)]);
  const storesOf = groupBy(stores, ({ key }) => key);

  // A value may contain its old self, as in `head = (move, head)` or `head = Node(move, head)`.
  const { typeNames } = definitionsIn(program);
  const wrapsItself = program
    .all("tuple", "list", "array", "object", "dictionary", ...CALLS)
    .filter((node) => {
      const target = targetOf(node);
      if (!target || (node.is(...CALLS) && !typeNames.has(callOf(node).name))) return false;
      const parts = node.is(...CALLS) ? callOf(node).args : node.children;
      return parts.some((part) => isSame(part.field("value") ?? part, target) && keyOf(target));
    });
  // `a.link = Node()` suggests a list if the class `Node` also has a `link` field.
  const fieldsOfClasses = new Set(
    stores.flatMap(({ node, key }) => {
      const type = node.closest(...CLASSES);
      return type ? `${definedName(type)}.${key}` : [];
    }),
  );
  const holdsSameClass = (key: string, value: Syntax | undefined) =>
    [value, ...valuesOf(value)].some(
      (made) => made?.is(...CALLS) && fieldsOfClasses.has(`${callOf(made).name}.${key}`),
    );
  const suspects = stores.filter(
    ({ key, value }) => LINK_NAME.test(key) || walksOf.has(key) || holdsSameClass(key, value),
  );
  return {
    found: [...links].flatMap((key) => storesOf.get(key)?.[0].node ?? []),
    lookalikes:
      links.size + alreadyFound.size > 0
        ? []
        : [...suspects.map(({ node }) => node), ...wrapsItself],
  };
}
