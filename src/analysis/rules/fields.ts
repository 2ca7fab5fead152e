import { memoize } from "../../support/collections.ts";
import { CLASSES, FUNCTIONS, nameOf } from "../node-kinds.ts";
import { type ParsedProgram, perProgram } from "../parsed-program.ts";
import type { Syntax } from "../syntax.ts";
import { variablesIn } from "../variables.ts";

/** An instance field that a type declares. */
export interface InstanceField {
  holder: Syntax;
  name: string;
  declarator: Syntax;
  type: Syntax | undefined;
}

const HOLDERS = [...CLASSES, "union_specifier", "object_type"];

function isStatic(declaration: Syntax | undefined): boolean {
  const modifiers = declaration?.child("modifiers", "storage_class_specifier") ?? declaration;
  return /^([@\w]+\s+){0,3}static\b/.test(modifiers?.text ?? "");
}

/** Finds the type that declares a field, in its body or as a constructor's parameter. */
function holderOf(declarator: Syntax): Syntax | undefined {
  const holder = declarator.closest(
    ...HOLDERS,
    ...FUNCTIONS,
    "function_declarator",
    "function_type",
    "method_signature",
  );
  const isParameterProperty = /^(public|private|protected|readonly)\s/.test(
    declarator.parent?.text ?? "",
  );
  if (holder?.is("method_definition") && isParameterProperty) return holder.closest(...CLASSES);
  return holder?.is(...HOLDERS) ? holder : undefined;
}

const declaresMethod = (declarator: Syntax) =>
  declarator.all("function_declarator").some((node) => !node.child("parenthesized_declarator"));

export const fieldsIn = perProgram((program: ParsedProgram): InstanceField[] => {
  const isShared = memoize(isStatic);
  return variablesIn(program).bindings.flatMap(({ target, type, declares }) => {
    const holder = declares && holderOf(target);
    // In a Python class body, only a type annotation distinguishes a field from a constant.
    if (!holder || (program.family === "python" && !type) || declaresMethod(target)) return [];
    if (isShared(target.parent)) return [];
    return { holder, name: nameOf(target), declarator: target, type };
  });
});
