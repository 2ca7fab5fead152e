import type { SgNode } from "@ast-grep/napi";
import { parserFor } from "./grammar.ts";
import type { ParsedLanguage } from "./languages.ts";

const STRING = /^(string|string_literal|template_string)$/;
const CALL = /^(call|call_expression|method_invocation|binary_expression)$/;
/** Nodes whose children all run once, in order. */
const STRAIGHT =
  /^(module|program|translation_unit|block|statement_block|compound_statement|class_declaration|class_body|expression_statement|with_statement|argument_list|arguments)$/;
const LEAVES = /^(return|exit|quit|throw|raise|goto)$/;

/** Only code counts, since a prompt such as "0 to quit" leaves nothing. */
const mayLeave = (node: SgNode): boolean =>
  !STRING.test(String(node.kind())) &&
  (node.isLeaf() ? LEAVES.test(node.text()) : node.children().some(mayLeave));

function isStraight(node: SgNode): boolean {
  const kind = String(node.kind());
  if (STRAIGHT.test(kind)) return true;
  if (CALL.test(kind))
    return kind !== "binary_expression" || node.field("operator")?.text() === "<<";
  if (/^(function|method)_(definition|declaration)$/.test(kind))
    return /^main\b/.test((node.field("name") ?? node.field("declarator"))?.text() ?? "");
  return kind === "if_statement" && node.field("condition")?.text().includes("__name__") === true;
}

function* stringsIn(node: SgNode): Generator<string> {
  const kind = String(node.kind());
  if (STRING.test(kind)) yield node.text();
  else if (isStraight(node))
    for (const child of node.children()) {
      yield* stringsIn(child);
      const isBranch = /^(if|switch|try|for|while|do|match)_/.test(String(child.kind()));
      // What follows a branch that may leave the program depends on that branch.
      if (isBranch && mayLeave(child)) return;
    }
}

/** Returns the string literals, as written, that a program passes to a call on every run. */
export const unconditionalStrings = async (
  language: ParsedLanguage,
  source: string,
): Promise<string[]> => [...stringsIn((await parserFor(language))(source))];
