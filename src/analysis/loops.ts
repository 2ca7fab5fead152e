import {
  CALLS,
  type CallSite,
  callOf,
  LAMBDAS,
  LOOP_STATEMENTS,
  MEMBERS,
  unwrapped,
} from "./node-kinds.ts";
import type { ParsedProgram } from "./parsed-program.ts";
import type { Syntax } from "./syntax.ts";

export interface Loop {
  node: Syntax;
  /** The parts that run on every iteration, unlike the list that a `for` goes through. */
  repeated: Syntax[];
  /** False for a call such as `.map(Number)`, where the student wrote no body. */
  hasBody: boolean;
}

const ITERATING_METHODS =
  /^(forEach(Ordered)?|(flatM|m)ap(To\w+)?|filter|reduce(Right)?|some|every|find(Last)?(Index)?|(any|all|none)Match|removeIf|setAll|from)$/;
const ITERATING_FUNCTIONS =
  /^(map|filter|reduce|for_each|transform|generate|(any|all|none)_of|(count|find)_if)$/;
const COMPREHENSIONS = [
  "list_comprehension",
  "set_comprehension",
  "dictionary_comprehension",
  "generator_expression",
];

export function isIteration({ name, receiver, args }: CallSite): boolean {
  if (name === "from" && args.length < 2) return false;
  return ITERATING_FUNCTIONS.test(name) || (!!receiver && ITERATING_METHODS.test(name));
}

function statementLoop(node: Syntax): Loop {
  const runOnce = ["right", "value", "initializer", "init", "alternative"].map((name) =>
    node.field(name),
  );
  return { node, repeated: node.children.filter((part) => !runOnce.includes(part)), hasBody: true };
}

/** Each `for` repeats the element and the clauses after it. */
function comprehensionLoops({ children }: Syntax): Loop[] {
  const [element, ...clauses] = children;
  return clauses.flatMap((node, index) => {
    if (!element || !node.is("for_in_clause")) return [];
    const next = clauses.findIndex((clause, at) => at > index && clause.is("for_in_clause"));
    // Whatever follows the next `for` belongs to that inner loop.
    const repeated =
      next < 0 ? [element, ...clauses.slice(index + 1)] : clauses.slice(index + 1, next + 1);
    return { node, repeated, hasBody: true };
  });
}

function callbackLoop({ node, args }: CallSite): Loop[] {
  const bodies = args.filter((argument) => unwrapped(argument)?.is(...LAMBDAS));
  if (bodies.length > 0) return [{ node, repeated: bodies, hasBody: true }];
  const named = args.filter((argument) =>
    argument.is("identifier", "method_reference", ...MEMBERS),
  );
  return named.length > 0 ? [{ node, repeated: named, hasBody: false }] : [];
}

export function loopsIn({ all }: ParsedProgram): Loop[] {
  return [
    ...all(...LOOP_STATEMENTS).map(statementLoop),
    ...all(...COMPREHENSIONS).flatMap(comprehensionLoops),
    ...all(...CALLS)
      .map(callOf)
      .filter(isIteration)
      .flatMap(callbackLoop),
  ];
}
