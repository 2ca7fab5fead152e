import { type ParsedProgram, perProgram } from "./parsed-program.ts";
import type { Syntax } from "./syntax.ts";

export interface Macro {
  node: Syntax;
  name: string;
  /** The body with its strings emptied, and without its comment. */
  code: string;
  comment: string;
}

const QUOTED = /"(?:\\.|[^"\\])*"?|'(?:\\.|[^'\\])*'?/gs;

/** The grammar leaves the body of a `#define` as text, with any `//` comment that follows it. */
export const macrosIn = perProgram((program: ParsedProgram): Macro[] =>
  program.all("preproc_def", "preproc_function_def").map((node) => {
    const body = (node.field("value")?.text ?? "").replaceAll("\\\n", " ");
    const masked = body.replace(QUOTED, (quoted) => '"'.repeat(quoted.length));
    const end = masked.includes("//") ? masked.indexOf("//") : body.length;
    return {
      node,
      name: node.field("name")?.text ?? "",
      code: masked.slice(0, end).replace(/"+/g, '""'),
      comment: body.slice(end),
    };
  }),
);

export const macrosMatching = (program: ParsedProgram, pattern: RegExp): Syntax[] =>
  macrosIn(program)
    .filter(({ code }) => pattern.test(code))
    .map(({ node }) => node);
