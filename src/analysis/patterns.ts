import type { SgNode } from "@ast-grep/napi";
import { say } from "../messages/index.ts";
import { hasErrors, type Parse } from "./grammar.ts";
import type { ParsedLanguage } from "./languages.ts";

/** Templates that hold a pattern at the `@`, so that it parses as it would in a program. */
const C_CONTEXTS = ["void f() { return @; }", "void f() { @ }", "@ x;"];
const CONTEXTS: Record<ParsedLanguage, string[]> = {
  c: C_CONTEXTS,
  cpp: C_CONTEXTS,
  java: [...C_CONTEXTS, "class C { @ }"],
  python: [],
  javascript: ["x = @;", "class C { @ }"],
  typescript: ["x = @;", "class C { @ }", "let x: @;"],
};

function innermostAround(node: SgNode, start: number, end: number): SgNode {
  const inner = node.namedChildren().find((child) => {
    const range = child.range();
    return range.start.index <= start && range.end.index >= end;
  });
  return inner ? innermostAround(inner, start, end) : node;
}

function inContext(pattern: string, around: string, parse: Parse) {
  const context = around.replace("@", () => pattern);
  const root = parse(context);
  if (hasErrors(root)) return [];
  const start = around.indexOf("@");
  const selector = String(innermostAround(root, start, start + pattern.length).kind());
  // A selector picks the first node of its kind, which may belong to the template.
  const isSelected = root.find({ rule: { kind: selector } })?.text() === pattern;
  return isSelected ? [{ pattern: { context, selector } }] : [];
}

/** ast-grep accepts unbalanced brackets and matches nothing, which would fail every student. */
function refuseUnbalanced(pattern: string): void {
  const code = pattern.replace(/"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'/g, "");
  const count = (bracket: string) => code.split(bracket).length;
  if (count("(") !== count(")") || count("[") !== count("]") || count("{") !== count("}")) {
    throw new Error(say.spec.unbalanced({ pattern }));
  }
}

/**
 * Returns an ast-grep rule for each way to parse a pattern. On its own, C's `gets($A)` parses as a
 * type and Java's `System.out` as a class, so a pattern is also parsed as an expression, a
 * statement and a type.
 */
export function readingsOf(written: string, language: ParsedLanguage, parse: Parse): object[] {
  refuseUnbalanced(written);
  // With `using namespace std`, a student may leave out a prefix that the instructor wrote.
  const pattern = language === "cpp" ? written.trim().replace(/^std::/, "") : written.trim();
  const readingsFor = (text: string) =>
    CONTEXTS[language].flatMap((around) => inContext(text, around, parse));
  const prefixed = (language === "cpp" ? readingsFor(`std::${pattern}`) : []).filter(
    ({ pattern: { selector } }) => selector !== "qualified_identifier",
  );
  return [{ pattern }, ...readingsFor(pattern), ...prefixed];
}
