import type { SgNode } from "@ast-grep/napi";
import type { Mutation } from "../model/hunt.ts";
import { parserFor } from "./grammar.ts";
import { type Family, familyOf, type ParsedLanguage } from "./languages.ts";

export interface Mutant extends Mutation {
  /** The text of the whole file after the change. */
  text: string;
}

type Change = [node: SgNode, replacement: string];

/** A comparison shifts its boundary or is negated. Any other operator becomes a related one. */
const OPERATORS: Record<string, string[]> = {
  "<": ["<=", ">="],
  "<=": ["<", ">"],
  ">": [">=", "<="],
  ">=": [">", "<"],
  "==": ["!="],
  "!=": ["=="],
  "===": ["!=="],
  "!==": ["==="],
  "&&": ["||"],
  "||": ["&&"],
  and: ["or"],
  or: ["and"],
  "+": ["-"],
  "-": ["+"],
  "*": ["+"],
  "+=": ["-="],
  "-=": ["+="],
};
const OPERATIONS =
  /^(binary_(expression|operator)|boolean_operator|comparison_operator|(augmented_)?assignment(_expression)?)$/;
const NUMBERS =
  /^(number|number_literal|integer|decimal_integer_literal|float|decimal_floating_point_literal)$/;
const DECISIONS =
  /^(if_statement|elif_clause|ternary_expression|conditional_expression|while_statement)$/;
const DROPPABLE = /^(expression|break|continue)_statement$/;
/** Nodes that hold no executable code, and so are not mutated. */
const NOT_EXECUTABLE =
  /^(comment|type_annotation|type_alias_declaration|interface_declaration|type_arguments|import_statement|preproc_include)$/;

const WORDS: Record<Family, { booleans: [string, string]; emptyStatement: string }> = {
  c: { booleans: ["1", "0"], emptyStatement: ";" },
  java: { booleans: ["true", "false"], emptyStatement: ";" },
  javascript: { booleans: ["true", "false"], emptyStatement: ";" },
  python: { booleans: ["True", "False"], emptyStatement: "pass" },
};

function conditionChanges(node: SgNode, family: Family): Change[] {
  // Python's `a if b else c` has no named fields, so its condition is found by position.
  const written = node.field("condition") ?? node.children()[2];
  if (!written) return [];
  const inner = written.children();
  const condition =
    inner.length === 3 && inner[0]?.text() === "(" ? (inner[1] ?? written) : written;
  const { booleans } = WORDS[family];
  return (node.kind() === "while_statement" ? booleans.slice(1) : booleans).map((literal) => [
    condition,
    literal,
  ]);
}

function changesAt(node: SgNode, family: Family): Change[] {
  const kind = String(node.kind());
  const { booleans, emptyStatement } = WORDS[family];
  if (OPERATIONS.test(kind))
    return node
      .children()
      .flatMap((part) =>
        (part.isNamed() ? [] : (OPERATORS[part.text()] ?? [])).map(
          (other): Change => [part, other],
        ),
      );
  if (NUMBERS.test(kind) && /^\d{1,15}(\.\d+)?$/.test(node.text()))
    return [[node, node.text().replace(/^\d+/, (whole) => String(Number(whole) + 1))]];
  if (kind === "true" || kind === "false") return [[node, booleans[kind === "true" ? 1 : 0]]];
  if (DECISIONS.test(kind)) return conditionChanges(node, family);
  const isDocstring = node.children()[0]?.kind() === "string";
  const isBareReturn = kind === "return_statement" && /^return;?$/.test(node.text());
  return (DROPPABLE.test(kind) && !isDocstring) || isBareReturn ? [[node, emptyStatement]] : [];
}

function* nodesIn(node: SgNode): Generator<SgNode> {
  if (!node.isNamed() || NOT_EXECUTABLE.test(String(node.kind()))) return;
  yield node;
  for (const child of node.children()) yield* nodesIn(child);
}

const SHORT_CONTEXT = /^.{1,36}$/;

/** Describes a change. An operator or a number is shown in its expression, if that is short. */
function inContext(node: SgNode, after: string): Pick<Mutation, "before" | "after"> {
  const parent = node.isLeaf() ? node.parent() : undefined;
  if (!parent || !SHORT_CONTEXT.test(parent.text())) return { before: node.text(), after };
  const before = parent.text();
  const at = node.range().start.index - parent.range().start.index;
  return { before, after: before.slice(0, at) + after + before.slice(at + node.text().length) };
}

/** Returns every version of the file that has a single small change, in source order. */
export async function mutantsOf(
  language: ParsedLanguage,
  file: string,
  source: string,
): Promise<Mutant[]> {
  const root = (await parserFor(language))(source);
  const mutants = [...nodesIn(root)]
    .flatMap((node) => changesAt(node, familyOf(language)))
    .map(([node, after]) => {
      const { start, end } = node.range();
      const text = source.slice(0, start.index) + after + source.slice(end.index);
      return {
        file,
        line: start.line + 1,
        column: start.column + 1,
        ...inContext(node, after),
        text,
      };
    })
    .filter(({ text }) => text !== source);
  return [...new Map(mutants.map((mutant) => [mutant.text, mutant])).values()].sort(
    (a, b) => a.line - b.line || a.column - b.column,
  );
}
