import { definitionsIn, type Routine } from "./definitions.ts";
import { type CallSite, CREATIONS, LAMBDAS, nameOf } from "./node-kinds.ts";
import { type ParsedProgram, perProgram } from "./parsed-program.ts";
import { LIBRARY, receiverTypesIn } from "./receivers.ts";
import { variablesIn } from "./variables.ts";

/** The student's routines that a call may reach. If `isCertain`, it reaches the only one listed. */
export interface Callees {
  targets: Routine[];
  isCertain: boolean;
}

/** A call, or a mention of a function as a value. A mention has no argument count. */
export type Use = Omit<CallSite, "args"> & { argumentCount: number | undefined };

const NONE: Callees = { targets: [], isCertain: false };
const SELF = /^(this|self|cls|\*this)$/;
const INVOKERS = /^(call|apply|applyAs\w+|accept|run|test|get)$/;

const resolvedTo = (targets: Routine[]): Callees => ({ targets, isCertain: targets.length === 1 });
const possibly = (targets: Routine[]): Callees => ({ targets, isCertain: false });

function preferring(routines: Routine[], isPreferred: (routine: Routine) => boolean): Routine[] {
  const preferred = routines.filter(isPreferred);
  return preferred.length > 0 ? preferred : routines;
}

/** Returns a function that resolves a call to the student's routines. */
export const calleesIn = perProgram((program: ParsedProgram) => {
  const { routinesNamed, routineAround, typeNames } = definitionsIn(program);
  const { keyOf } = variablesIn(program);
  const typeOf = receiverTypesIn(program);
  const hasOverloads = program.language === "java" || program.language === "cpp";
  const moduleOf = ({ node }: Routine) => node.file.path.replace(/^.*\/|\.\w+$/g, "");

  function fitting(routines: Routine[], { argumentCount: count }: Use): Routine[] {
    if (!hasOverloads || count === undefined) return routines;
    // A C++ definition does not repeat the default arguments of its prototype.
    const withEnoughParameters = routines.filter(({ mostArguments }) => count <= mostArguments);
    const fits = ({ fewestArguments }: Routine) => count >= fewestArguments;
    return program.language === "cpp"
      ? preferring(withEnoughParameters, fits)
      : withEnoughParameters.filter(fits);
  }

  function ownerAround({ node }: Use): string | undefined {
    let routine = routineAround(node);
    while (routine?.owner === undefined && routine?.node.parent) {
      routine = routineAround(routine.node.parent);
    }
    return routine?.owner;
  }

  function methodsOf(owner: string | undefined, namesakes: Routine[]): Callees {
    const own = namesakes.filter((routine) => routine.owner === owner);
    if (own.length > 0) return resolvedTo(own);
    return possibly(namesakes.filter((routine) => routine.owner !== undefined));
  }

  function unqualified(use: Use, namesakes: Routine[]): Callees {
    const key = program.family === "java" ? use.name : keyOf(use.callee);
    const visible = namesakes.filter(
      ({ namedAt }) => key === use.name || namedAt.some((name) => keyOf(name) === key),
    );
    const owner = hasOverloads ? ownerAround(use) : undefined;
    const methods = visible.filter((routine) => owner !== undefined && routine.owner === owner);
    if (methods.length > 0) return resolvedTo(methods);
    const free = visible.filter(
      ({ owner, node }) =>
        owner === undefined || typeNames.has(use.name) || node.is("function_expression"),
    );
    if (free.length === 0) return hasOverloads ? possibly(visible) : NONE;
    const local = preferring(free, ({ node }) => node.file === use.node.file);
    return resolvedTo(preferring(local, ({ node }) => node.parent?.holds(use.node) ?? false));
  }

  return (use: Use): Callees => {
    const { receiver, name } = use;
    if (receiver && INVOKERS.test(name)) {
      const invoked = routinesNamed(nameOf(receiver)).filter(
        ({ node }) => program.family === "javascript" || node.is(...LAMBDAS),
      );
      if (invoked.length > 0) return resolvedTo(invoked);
    }
    const namesakes = fitting(routinesNamed(name), use);
    if (namesakes.length === 0) return NONE;
    if (!receiver || use.node.is(...CREATIONS)) return unqualified(use, namesakes);
    if (/^super\b/.test(receiver.text)) return NONE;
    if (SELF.test(receiver.text)) return methodsOf(ownerAround(use), namesakes);
    const key = keyOf(receiver);
    const named = namesakes.filter(
      (routine) => key && (routine.owner ?? moduleOf(routine)) === key,
    );
    const type = typeOf(receiver);
    if (type === undefined) return named.length > 0 ? resolvedTo(named) : possibly(namesakes);
    return type === LIBRARY ? possibly(named) : methodsOf(type, namesakes);
  };
});
