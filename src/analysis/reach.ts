import { groupBy, memoize } from "../support/collections.ts";
import { looseName } from "../support/names.ts";
import { callGraphOf } from "./call-graph.ts";
import { definitionsIn } from "./definitions.ts";
import { parserFor } from "./grammar.ts";
import { isParsed } from "./languages.ts";
import { baseOf, CALLS, callOf, FUNCTIONS, NAMES } from "./node-kinds.ts";
import { type ParsedProgram, parseProgram } from "./parsed-program.ts";
import type { Syntax } from "./syntax.ts";
import { variablesIn } from "./variables.ts";

const rootOf = (node: Syntax): Syntax => {
  const base = baseOf(node);
  return base ? rootOf(base) : node;
};

/** The statement or the field outside any function that holds a node. */
const statementAround = (node: Syntax): Syntax =>
  node.parent?.parent && !node.parent.is("class_body") ? statementAround(node.parent) : node;

/** Each function, and each statement outside one, under the name that it gives a value to. */
function sourcesByName(program: ParsedProgram): Map<string, { node: Syntax }[]> {
  const { routineAround } = definitionsIn(program);
  const { bindings, keyOf } = variablesIn(program);
  const changed = [
    ...bindings.map(({ target }) => target),
    ...program.all(...CALLS).flatMap((node) => callOf(node).receiver ?? []),
  ].filter((node) => !node.closest(...FUNCTIONS));
  return groupBy(
    [
      ...program
        .all(...FUNCTIONS)
        .flatMap((one) => routineAround(one) ?? [])
        .flatMap(({ names, node }) => names.map((name) => ({ name, node }))),
      ...changed.map((node) => ({ name: keyOf(rootOf(node)), node: statementAround(node) })),
    ],
    ({ name }) => name,
  );
}

/** The code that some functions may run. To mention a name is enough, since it may be a callback. */
function reachedFrom(program: ParsedProgram, names: string[]): Set<Syntax> {
  const { keyOf } = variablesIn(program);
  const sources = sourcesByName(program);
  // The methods of `console` or `sys` set nothing of the student's.
  const declared = new Set(variablesIn(program).bindings.map(({ target }) => keyOf(target)));
  const sourcesOf = (name: string): Syntax[] =>
    (sources.get(name) ?? [])
      .map(({ node }) => node)
      .filter((node) => declared.has(name) || node.is(...FUNCTIONS));
  const reached = new Set(
    [...sources.keys()].filter((name) => names.includes(looseName(name))).flatMap(sourcesOf),
  );
  const calls = groupBy(callGraphOf(program), ({ caller }) => caller?.node);
  for (const node of reached) {
    const mentioned = new Set(node.all(...NAMES).map(keyOf));
    const called = calls.get(node)?.flatMap(({ targets }) => targets.map((one) => one.node)) ?? [];
    for (const next of [...[...mentioned].flatMap(sourcesOf), ...called]) reached.add(next);
  }
  return reached;
}

/**
 * Returns a test of whether a call to some functions, named as `looseName` gives them, may run a
 * line. Only a line in a function that they never use is ruled out.
 */
export async function reachIn(language: string, files: { path: string; text: string }[]) {
  const program = isParsed(language) && parseProgram(language, await parserFor(language), files);
  if (!program || program.unparsed !== undefined) return () => true;
  const { routineAround } = definitionsIn(program);
  const routines = program.all(...FUNCTIONS).flatMap((node) => routineAround(node)?.node ?? []);
  const reachedBy = memoize((names: string) => [...reachedFrom(program, names.split(" "))]);
  return (names: string[], { file, line = 0 }: { file?: string; line?: number }): boolean => {
    const around = routines.filter((node) => {
      const { start, end } = node.native.range();
      return node.file.path === file && start.line < line && line <= end.line + 1;
    });
    if (names.length === 0 || around.length === 0) return true;
    return around.some((node) => reachedBy(names.join(" ")).some((one) => one.holds(node)));
  };
}
