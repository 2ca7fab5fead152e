import { closureOf } from "../../support/collections.ts";
import { callGraphOf, type Edge, edgesInCycles } from "../call-graph.ts";
import { definitionsIn, type Routine } from "../definitions.ts";
import { loopsIn } from "../loops.ts";
import { macrosMatching } from "../macros.ts";
import { CALLS, callOf, FUNCTIONS } from "../node-kinds.ts";
import type { Matches, ParsedProgram } from "../parsed-program.ts";
import type { Syntax } from "../syntax.ts";

const LOOP_KEYWORD = /\b(for|while)\b/;

/** Returns these routines and all their direct and indirect callers. */
function withCallers(routines: (Routine | undefined)[], edges: Edge[]): Set<Routine | undefined> {
  const callers = new Map<Routine | undefined, Set<Routine>>();
  for (const { caller, targets } of edges) {
    if (!caller) continue;
    for (const target of targets)
      callers.set(target, (callers.get(target) ?? new Set()).add(caller));
  }
  return closureOf(routines, (routine) => callers.get(routine) ?? []);
}

export function nestedLoops(program: ParsedProgram): Matches {
  const { routineAround } = definitionsIn(program);
  const loops = loopsIn(program);
  const repeated = new Set(loops.flatMap((loop) => loop.repeated));
  const calls = program.all(...CALLS).map(callOf);
  // A handler runs for each line of input, as the body of a loop would.
  const handlers = new Set(
    calls.flatMap(({ name, args }) => (/^(on|setInterval)$/.test(name) ? args : [])),
  );

  /** A function that is defined in a loop need not be called there. */
  const isInLoop = (node: Syntax | undefined): boolean =>
    !!node && (repeated.has(node) || (!node.is(...FUNCTIONS) && isInLoop(node.parent)));
  const edges = callGraphOf(program);
  const recursive = new Set(edgesInCycles(edges).map(({ caller }) => caller?.node));
  const jumping = new Set(program.all("goto_statement").map((node) => routineAround(node)?.node));
  const mayRepeat = (node: Syntax | undefined): boolean =>
    !!node &&
    ([repeated, handlers, recursive, jumping].some((nodes) => nodes.has(node)) ||
      mayRepeat(node.parent));

  const loopNodes = loops.map(({ node }) => node);
  const loopMacros = macrosMatching(program, LOOP_KEYWORD);
  const looping = withCallers(
    [...loopNodes, ...loopMacros, ...recursive].map((node) => node && routineAround(node)),
    edges,
  );
  const callsToLoops = edges.filter(({ node, caller, targets }) =>
    targets.some((target) => looping.has(target) && (target !== caller || isInLoop(node))),
  );
  return {
    found: loops.filter(({ node, hasBody }) => hasBody && isInLoop(node)).map(({ node }) => node),
    lookalikes: [
      ...[...loopNodes, ...callsToLoops.map(({ node }) => node)].filter(mayRepeat),
      ...calls
        .filter(({ name }) => /^(product|ndindex|ndenumerate)$/.test(name))
        .map(({ node }) => node),
      ...loopMacros,
    ],
  };
}
