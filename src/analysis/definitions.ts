import { groupBy } from "../support/collections.ts";
import { macrosIn } from "./macros.ts";
import {
  baseOf,
  CLASSES,
  FUNCTIONS,
  LAMBDAS,
  MEMBERS,
  nameIn,
  nameOf,
  targetOf,
} from "./node-kinds.ts";
import { type ParsedProgram, perProgram } from "./parsed-program.ts";
import type { Syntax } from "./syntax.ts";

/** A function, method, named lambda or macro that the student wrote. */
export interface Routine {
  node: Syntax;
  /** The nodes that name the routine. `f = function g() {}` has two. */
  namedAt: Syntax[];
  names: string[];
  /** The class or object of a method. */
  owner: string | undefined;
  fewestArguments: number;
  mostArguments: number;
}

const CONSTRUCTORS = ["__init__", "constructor"];

function signatureOf(node: Syntax): Syntax | undefined {
  return node.field("declarator")?.all("function_declarator", "abstract_function_declarator")[0];
}

function ownerOf(node: Syntax): string | undefined {
  const target = targetOf(node);
  const qualifier = baseOf(signatureOf(node)?.field("declarator") ?? target);
  if (qualifier && !qualifier.is("this")) return nameOf(qualifier);
  const holder = qualifier
    ? node.closest(...CLASSES)
    : node.closest(...CLASSES, ...FUNCTIONS, "object");
  if (!holder || holder.is(...FUNCTIONS)) return undefined;
  return nameOf(holder.field("name") ?? targetOf(holder));
}

function routineOf(node: Syntax): Routine {
  const namers = [
    node.field("name", "declarator"),
    node.is(...LAMBDAS) ? targetOf(node) : undefined,
  ];
  const namedAt = namers.flatMap((namer) =>
    namer?.is(...MEMBERS) ? namer : (nameIn(namer) ?? []),
  );
  const owner = ownerOf(node);
  const list = (signatureOf(node) ?? node).field("parameters");
  const parameters = list?.children.filter(({ text }) => text !== "void") ?? [];
  const mandatory = parameters.filter(({ kind }) => !/optional|spread|variadic/.test(kind));
  return {
    node,
    namedAt,
    names: namedAt.map(nameOf).map((name) => (owner && CONSTRUCTORS.includes(name) ? owner : name)),
    owner,
    fewestArguments: mandatory.length,
    mostArguments: list?.text.includes("...") ? Number.POSITIVE_INFINITY : parameters.length,
  };
}

/** The functions and types that the student wrote. */
export const definitionsIn = perProgram((program: ParsedProgram) => {
  const macros = macrosIn(program).map(
    ({ node, name }): Routine => ({
      node,
      namedAt: [],
      names: [name],
      owner: undefined,
      fewestArguments: 0,
      mostArguments: Number.POSITIVE_INFINITY,
    }),
  );
  const routines = [...program.all(...FUNCTIONS).map(routineOf), ...macros].filter(
    ({ names }) => names.length > 0,
  );
  const byNode = new Map(routines.map((routine) => [routine.node, routine]));
  const byName = groupBy(
    routines.flatMap((routine) => [...new Set(routine.names)].map((name) => ({ name, routine }))),
    ({ name }) => name,
  );
  const namesakes = new Map(
    [...byName].map(([name, group]) => [name, group.map(({ routine }) => routine)]),
  );
  const types = program.all(...CLASSES).filter((node) => node.field("body"));
  const aliases = program.all("type_definition", "alias_declaration", "type_alias_declaration");
  return {
    types,
    aliases,
    typeNames: new Set([...types, ...aliases].map(definedName).filter(Boolean)),
    routinesNamed: (name: string): Routine[] => namesakes.get(name) ?? [],
    /** A callback's code belongs to the named function around it. */
    routineAround(node: Syntax): Routine | undefined {
      let around: Syntax | undefined = node;
      while (around && !byNode.has(around)) around = around.parent;
      return around && byNode.get(around);
    },
  };
});

export const definedName = (type: Syntax): string => nameOf(type.field("name", "declarator"));
