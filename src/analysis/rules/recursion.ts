import { callGraphOf, edgesInCycles } from "../call-graph.ts";
import {
  CALLS,
  type CallSite,
  callOf,
  callTaking,
  LAMBDAS,
  nameOf,
  targetOf,
} from "../node-kinds.ts";
import type { Matches, ParsedProgram } from "../parsed-program.ts";

/** A C++ lambda cannot name itself, so it is passed to itself: `self(self, n - 1)`. */
const isSelfApplied = ({ name, args }: CallSite) => args[0]?.text === name;

/** Recognises the inner call in `f = memoize((n) => f(n - 1))`. */
function callsItsWrapper({ node, name }: CallSite): boolean {
  const lambda = node.closest(...LAMBDAS);
  const wrapper = lambda && callTaking(lambda);
  return !!wrapper && nameOf(targetOf(wrapper.node)) === name;
}

export function recursion(program: ParsedProgram): Matches {
  const edges = callGraphOf(program);
  const indirect = (program.family === "java" ? [] : program.all(...CALLS))
    .map(callOf)
    .filter(
      (call) => call.name && !call.receiver && (isSelfApplied(call) || callsItsWrapper(call)),
    );
  return {
    found: edgesInCycles(edges.filter(({ isCertain }) => isCertain)).map(({ node }) => node),
    lookalikes: [...edgesInCycles(edges), ...indirect].map(({ node }) => node),
  };
}
