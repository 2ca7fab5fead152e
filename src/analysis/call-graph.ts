import { wordsIn } from "../support/names.ts";
import { type Callees, calleesIn, type Use } from "./callees.ts";
import { definitionsIn, type Routine } from "./definitions.ts";
import { isIteration } from "./loops.ts";
import { macrosIn } from "./macros.ts";
import { baseOf, CALLS, callOf, callTaking, LAMBDAS, MEMBERS, nameOf } from "./node-kinds.ts";
import { type ParsedProgram, perProgram } from "./parsed-program.ts";
import type { Syntax } from "./syntax.ts";
import { variablesIn } from "./variables.ts";

/** A place where the student's code calls, or may call, their own routines. */
export interface Edge extends Callees {
  node: Syntax;
  caller: Routine | undefined;
}

/** Functions that run their callback later, after the caller has returned. */
const DEFERRING = /^(question|on|once|then|setTimeout|setInterval|setImmediate|nextTick)$/;
/** The nodes in which a function's name is a value, which may be called elsewhere. */
const VALUE_HOLDERS = [
  "arguments",
  "argument_list",
  "list",
  "tuple",
  "array",
  "initializer_list",
  "return_statement",
  "conditional_expression",
  "ternary_expression",
];

function isDeferred(node: Syntax, caller: Routine | undefined): boolean {
  const callback = node.closest(...LAMBDAS);
  if (!callback || callback === caller?.node || !caller?.node.holds(callback)) return false;
  return DEFERRING.test(callTaking(callback)?.name ?? "") || isDeferred(callback, caller);
}

function isUsedAsValue(node: Syntax): boolean {
  return node.parent?.is(...VALUE_HOLDERS) || node.parent?.field("value", "right") === node;
}

export const callGraphOf = perProgram((program: ParsedProgram): Edge[] => {
  const { routineAround, routinesNamed } = definitionsIn(program);
  const { bindingsOf } = variablesIn(program);
  const calleesOf = calleesIn(program);
  const edgeOf = (use: Use, isCalled: boolean): Edge => {
    const { targets, isCertain } = calleesOf(use);
    const caller = routineAround(use.node);
    return {
      node: use.node,
      caller,
      targets,
      isCertain: isCertain && isCalled && !isDeferred(use.node, caller),
    };
  };

  const calls = program
    .all(...CALLS)
    .map(callOf)
    .map((call) => edgeOf({ ...call, argumentCount: call.args.length }, true));
  const holdsData = (node: Syntax) => bindingsOf(node).some(({ value }) => !value?.is(...LAMBDAS));
  const mentions = program
    .all(...(program.family === "java" ? ["method_reference"] : ["identifier", ...MEMBERS]))
    .filter((node) => routinesNamed(nameOf(node)).length > 0)
    .filter((node) => node.is("method_reference") || (isUsedAsValue(node) && !holdsData(node)))
    .map((node) => {
      const taker = callTaking(node);
      const use = { node, callee: node, name: nameOf(node), receiver: baseOf(node) };
      return edgeOf({ ...use, argumentCount: undefined }, !!taker && isIteration(taker));
    });
  const expansions = macrosIn(program).map(({ node, code }) => ({
    node,
    caller: routineAround(node),
    targets: [...new Set(wordsIn(code))].flatMap(routinesNamed).filter((to) => to.node !== node),
    isCertain: false,
  }));
  return [...calls, ...mentions, ...expansions].filter(({ targets }) => targets.length > 0);
});

/** Returns the edges that are part of a cycle, using Tarjan's strongly connected components. */
export function edgesInCycles(edges: Edge[]): Edge[] {
  const callees = new Map<Routine, Set<Routine>>();
  for (const { caller, targets } of edges) {
    if (!caller) continue;
    const known = callees.get(caller) ?? new Set();
    for (const target of targets) known.add(target);
    callees.set(caller, known);
  }
  const visited = new Map<Routine, number>();
  const component = new Map<Routine, number>();
  const open: Routine[] = [];
  const visit = (routine: Routine): number => {
    const index = visited.size;
    visited.set(routine, index);
    const height = open.push(routine) - 1;
    let lowest = index;
    for (const callee of callees.get(routine) ?? []) {
      if (!component.has(callee)) lowest = Math.min(lowest, visited.get(callee) ?? visit(callee));
    }
    if (lowest === index) for (const member of open.splice(height)) component.set(member, index);
    return lowest;
  };
  for (const routine of callees.keys()) if (!visited.has(routine)) visit(routine);
  return edges.filter(
    ({ caller, targets }) =>
      caller && targets.some((to) => component.get(to) === component.get(caller)),
  );
}
