import { closureOf, groupBy, memoize } from "../support/collections.ts";
import { looseName } from "../support/names.ts";
import { callGraphOf } from "./call-graph.ts";
import { definedName, definitionsIn } from "./definitions.ts";
import { parserFor } from "./grammar.ts";
import { isParsed } from "./languages.ts";
import { baseOf, CALLS, callOf, FUNCTIONS, NAMES, nameOf } from "./node-kinds.ts";
import { type ParsedProgram, parseProgram, perProgram } from "./parsed-program.ts";
import type { Syntax } from "./syntax.ts";
import { variablesIn } from "./variables.ts";

/** Whether some functions run a line. With `maybe`, the line may only feed a name that they use. */
export type Reach = "yes" | "maybe" | "no";

/** The nodes that give something a second name. */
const ALIASES = ["aliased_import", "import_specifier", "export_specifier", "pair", "pair_pattern"];

const rootOf = (node: Syntax): Syntax => {
  const base = baseOf(node);
  return base ? rootOf(base) : node;
};

/** The statement or the field outside any function that holds a node. */
const statementAround = (node: Syntax): Syntax =>
  node.parent?.parent && !node.parent.is("class_body") ? statementAround(node.parent) : node;

/** The names under which files are imported, each with the default exports that it may stand for. */
function defaultImportsIn(program: ParsedProgram): { name: string; node: Syntax }[] {
  const exported = program
    .all("export_statement", "assignment_expression")
    .filter(({ text }) => /^(?:export default |module\.exports\s*=)\s*[^\s{]/.test(text));
  const required = variablesIn(program).bindings.filter(({ value }) =>
    /^require\(.\./.test(value?.text ?? ""),
  );
  return [
    ...required.map(({ target }) => target),
    ...program.all("import_clause").flatMap((clause) => clause.child("identifier") ?? []),
  ].flatMap((importer) => exported.map((node) => ({ name: nameOf(importer), node })));
}

/** The code that may give each name its value: a definition, an alias, or what changes a variable. */
const sourcesIn = perProgram((program: ParsedProgram) => {
  const { routineAround, types } = definitionsIn(program);
  const { bindings, keyOf } = variablesIn(program);
  // The methods of `console` or `sys` set nothing of the student's.
  const declared = new Set(bindings.map(({ target }) => keyOf(target)));
  const changed = [
    ...bindings.map(({ target }) => target),
    ...program.all(...CALLS).flatMap((node) => {
      const { receiver, args } = callOf(node);
      return receiver ? [receiver, ...args] : args;
    }),
    ...program
      .all("augmented_assignment", "augmented_assignment_expression")
      .flatMap((node) => node.field("left") ?? []),
  ];
  const sources = [
    ...program
      .all(...FUNCTIONS)
      .flatMap((one) => routineAround(one) ?? [])
      .flatMap(({ names, node }) => names.map((name) => ({ name, node }))),
    ...defaultImportsIn(program),
    ...types.map((node) => ({ name: definedName(node), node })),
    ...program
      .all(...ALIASES)
      .flatMap((node) => node.children.map((child) => ({ name: nameOf(child), node }))),
    ...changed
      .map((node) => ({
        name: keyOf(rootOf(node)),
        node: routineAround(node)?.node ?? statementAround(node),
      }))
      .filter(({ name }) => declared.has(name)),
  ];
  return groupBy(
    sources.filter(({ name }) => name !== ""),
    ({ name }) => name,
  );
});

/** The code that some functions call, and the code that they may depend on in any way. */
function reachedFrom(program: ParsedProgram, names: string[]) {
  const { keyOf } = variablesIn(program);
  const sources = sourcesIn(program);
  const sourcesOf = (name: string) => sources.get(name)?.map(({ node }) => node) ?? [];
  const edges = groupBy(callGraphOf(program), ({ caller }) => caller?.node);
  const calledBy = (node: Syntax | undefined) =>
    edges.get(node)?.flatMap(({ targets }) => targets.map((one) => one.node)) ?? [];
  const wanted = [...sources.keys()].filter((name) => names.includes(looseName(name)));
  const { routinesNamed } = definitionsIn(program);
  const isWholeProgram = names.length === 0;
  const called = [
    ...(isWholeProgram ? ["main"] : wanted).flatMap(routinesNamed).map(({ node }) => node),
    ...(isWholeProgram ? calledBy(undefined) : []),
  ];
  const outside = () => program.all(...CALLS).filter((node) => !node.closest(...FUNCTIONS));
  return {
    called: closureOf(called, calledBy),
    used: closureOf(
      [...called, ...(isWholeProgram ? outside() : wanted.flatMap(sourcesOf))],
      (node) => [
        ...calledBy(node),
        ...[...new Set(node.all(...NAMES).map(keyOf))].flatMap(sourcesOf),
      ],
    ),
  };
}

/**
 * Returns a test of whether a call to some functions, named as `looseName` gives them, runs a line.
 * With no names, it asks about the whole program. A line outside any function always runs.
 */
export async function reachIn(language: string, files: { path: string; text: string }[]) {
  const program = isParsed(language) && parseProgram(language, await parserFor(language), files);
  if (!program || program.unparsed !== undefined) return (): Reach => "maybe";
  const { routineAround } = definitionsIn(program);
  const routines = program.all(...FUNCTIONS).flatMap((node) => routineAround(node)?.node ?? []);
  const reachedBy = memoize((names: string) =>
    reachedFrom(program, names.split(" ").filter(Boolean)),
  );
  return (names: string[], { file, line = 0 }: { file?: string; line?: number }): Reach => {
    const around = routines.filter((node) => {
      const { start, end } = node.native.range();
      return node.file.path === file && start.line < line && line <= end.line + 1;
    });
    const isIn = (code: Set<Syntax>) =>
      around.some((node) => [...code].some((one) => one.holds(node)));
    const { called, used } = reachedBy(names.join(" "));
    if (around.length === 0 || isIn(called)) return "yes";
    return used.size === 0 || isIn(used) ? "maybe" : "no";
  };
}
