import type { SgNode } from "@ast-grep/napi";
import { once } from "../support/collections.ts";
import type { ParsedLanguage } from "./languages.ts";

export type Parse = (text: string) => SgNode;

/** A process may register grammars only once, so all are registered here, in a millisecond. */
const loadAstGrep = once(async () => {
  const [astGrep, c, cpp, python, java] = await Promise.all([
    import("@ast-grep/napi"),
    import("@ast-grep/lang-c"),
    import("@ast-grep/lang-cpp"),
    import("@ast-grep/lang-python"),
    import("@ast-grep/lang-java"),
  ]);
  astGrep.registerDynamicLanguage({
    c: c.default,
    cpp: cpp.default,
    python: python.default,
    java: java.default,
  });
  return astGrep;
});

const BUILT_IN: Partial<Record<ParsedLanguage, string>> = {
  javascript: "JavaScript",
  typescript: "TypeScript",
};

export async function parserFor(language: ParsedLanguage): Promise<Parse> {
  const { parse } = await loadAstGrep();
  return (text) => parse(BUILT_IN[language] ?? language, text).root();
}

/** Tells whether the parser skipped text, or inserted a missing token, which has no text. */
export function hasErrors(root: SgNode): boolean {
  const flawed = root.find({ rule: { any: [{ kind: "ERROR" }, { regex: "^$" }] } });
  return flawed !== null && root.text() !== "";
}
