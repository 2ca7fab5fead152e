import { macrosIn } from "../macros.ts";
import type { Matches, ParsedProgram } from "../parsed-program.ts";
import { COMMENTS, type SourceText, type Syntax } from "../syntax.ts";

const FOR_TOOLS =
  /^#!|^#.{0,20}coding[:=]\s*[\w-]+[\s*-]{0,20}$|^(#|\/[/*]+) ?(type: ignore|noqa|pylint:|@ts-|eslint-|<reference )/;

/** A word needs two different letters in a row, so that a divider of x's does not count. */
const hasWords = (text: string) => /(\p{L})(?!\1)\p{L}/u.test(text) && !FOR_TOOLS.test(text);

const STATEMENT =
  /^[{}]*$|^#?include\s*[<"]|^[\w.]+\(.*\)\s*[;{]?$|[=(].*[;{]$|^[\w.[\]]+ ?[-+*]?= ?\S+$|^(for|while|if|def) .*[(=<>].*:$/;

/** Commented-out code explains nothing. It may be a formula, so it is left as a lookalike. */
const looksLikeCode = ({ text }: Syntax): boolean =>
  text
    .replace(/^(\/[/*]+|#+)|\*+\/$/g, "")
    .split("\n")
    .every((line) => line.length < 300 && STATEMENT.test(line.trim()));

/** Finds the comments that have words. Consecutive whole-line comments count as one. */
function commentsIn({ nodes, lines }: SourceText): Syntax[] {
  const found: Syntax[] = [];
  let run: { lastLine: number; isCounted: boolean } | undefined;
  for (const comment of nodes.filter((node) => node.is(...COMMENTS))) {
    const { text } = comment;
    const line = text.startsWith("/*") ? undefined : comment.native.range().start.line;
    const fillsLine = line !== undefined && lines[line]?.trim() === text.trim();
    const isCounted = fillsLine && run?.lastLine === line - 1 && run.isCounted;
    const counts = !isCounted && hasWords(text) && !looksLikeCode(comment);
    if (counts) found.push(comment);
    run = fillsLine ? { lastLine: line, isCounted: isCounted || counts } : undefined;
  }
  return found;
}

/** Any bare string counts, since beginners use them as comments even outside docstrings. */
function isDocstring(string: Syntax): boolean {
  const isBare = string.parent?.is("expression_statement") && string.parent.children.length === 1;
  return !!isBare && string.all("string_content").some(({ text }) => hasWords(text));
}

export function comments(program: ParsedProgram): Matches {
  const found = [
    ...program.files.flatMap(commentsIn),
    ...(program.family === "python" ? program.all("string").filter(isDocstring) : []),
    ...macrosIn(program).flatMap(({ node, comment }) => (hasWords(comment) ? node : [])),
  ];
  return {
    found,
    lookalikes: program.all(...COMMENTS).filter((one) => hasWords(one.text) && looksLikeCode(one)),
  };
}
