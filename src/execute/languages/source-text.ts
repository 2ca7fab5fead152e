import { posix } from "node:path";
import type { Finding, SourceProblem } from "../../model/finding.ts";
import { decodeFile } from "../../support/decode.ts";
import { stemOf } from "../../support/paths.ts";
import type { SourceFile } from "../../support/source-file.ts";

const COMMENTS_AND_STRINGS =
  /\/\/[^\n]*|\/\*[\s\S]*?(?:\*\/|$)|"""[\s\S]*?"""|"(?:\\[\s\S]|[^"\\\n])*"?|'(?:\\.|[^'\\\n]){1,10}'/g;

export const textOf = (file: SourceFile): string => decodeFile(file.content);
export const asUtf8 = (file: SourceFile): SourceFile => ({
  ...file,
  content: Buffer.from(textOf(file)),
});

/** Prefixes a path, so that no tool mistakes it for an option. */
export const asArgument = (path: string): string => `./${path}`;

export const captures = (text: string, pattern: RegExp): string[] =>
  Array.from(text.matchAll(pattern), (match) => match[1] ?? match[0]);

/** Blanks the comments and the contents of literals in C-like source. Offsets do not change. */
export const codeOnly = (text: string): string =>
  text.replace(COMMENTS_AND_STRINGS, (found) => {
    const blank = found.replace(/[^\n]/g, " ");
    return found.startsWith("/") || found.length < 2 ? blank : `"${blank.slice(2)}"`;
  });

/** Replaces matches outside comments and literals. Line numbers do not change. */
export function rewriteCode(text: string, pattern: RegExp, replacement: string): string {
  if (text.search(pattern) < 0) return text;
  let result = "";
  let from = 0;
  for (const match of codeOnly(text).matchAll(pattern)) {
    const filled = replacement.replace(/\$(\d)/g, (_, group) => match[Number(group)] ?? "");
    result += text.slice(from, match.index) + filled + match[0].replace(/[^\n]/g, "");
    from = match.index + match[0].length;
  }
  return result + text.slice(from);
}

/**
 * Finds the entries in a language without `main`: files that nothing imports, and files that test
 * whether they are being run directly.
 */
export function scriptEntries(
  files: SourceFile[],
  importsOf: (file: SourceFile) => string[],
  runsItself: RegExp,
): SourceFile[] {
  const programs = files.filter(({ path }) => !/^test|[._]test$|^__init__$/i.test(stemOf(path)));
  const imported = new Set(
    programs.flatMap((file) => importsOf(file).filter((name) => name !== stemOf(file.path))),
  );
  const entries = files.filter(
    (file) =>
      !(imported.has(stemOf(file.path)) || stemOf(file.path) === "__init__") ||
      runsItself.test(textOf(file)),
  );
  return entries.length > 0 ? entries : files;
}

/** The student's file that a tool's message names, if it is one of theirs. */
export function ownFile(named: string, files: SourceFile[]): SourceFile | undefined {
  const path = posix.normalize(named.replaceAll("\\", "/"));
  if (posix.isAbsolute(path)) return undefined;
  return (
    files.find((file) => file.path === path) ??
    files.find((file) => posix.basename(file.path) === posix.basename(path))
  );
}

export const lineOf = (file: SourceFile, line: number): string =>
  textOf(file).split(/\r?\n/)[line - 1] ?? "";

/** Locates a problem at the first match whose `file` and `line` are in the student's source. */
export function locate(
  problem: SourceProblem,
  matches: Iterable<RegExpMatchArray>,
  files: SourceFile[],
): Finding {
  for (const { groups } of matches) {
    const file = ownFile(groups?.file ?? "", files);
    if (!file) continue;
    const line = Number(groups?.line);
    return { file: file.path, line, code: lineOf(file, line).trim().slice(0, 200), problem };
  }
  return { problem };
}

/** The first `file:line: error: message` of a compiler in the style of gcc and javac. */
export function firstCompilerError(log: string, files: SourceFile[]): Finding | undefined {
  const error =
    /^(?<file>.+?):(?<line>\d+):(?:\d+:)? (?:fatal )?error: (?<message>.+)/m.exec(log) ??
    /(?:(?<file>[^\s:]+):(?<line>\d+): )?(?<message>(?:undefined reference to|multiple definition of) .+?['’])/.exec(
      log,
    );
  const message = error?.groups?.message;
  return error && message ? locate({ kind: "compiler", message }, [error], files) : undefined;
}
