import { groupBy } from "../support/collections.ts";
import { hasErrors, type Parse } from "./grammar.ts";
import { type Family, familyOf, type ParsedLanguage } from "./languages.ts";
import { isTooCostlyToParse, LIMITS, PARSING_MILLISECONDS } from "./limits.ts";
import { FUNCTIONS } from "./node-kinds.ts";
import { copyTree, type SourceText, type Syntax } from "./syntax.ts";

export interface ParsedProgram {
  language: ParsedLanguage;
  family: Family;
  files: SourceText[];
  /** The path of the first file that was skipped or had syntax errors. */
  unparsed: string | undefined;
  /** The nodes of these kinds in every file. */
  all(...kinds: string[]): Syntax[];
}

/** What a ready-made rule found in a program. */
export interface Matches {
  found: Syntax[];
  /** Code that may or may not be the construct, so that a person must decide. */
  lookalikes: Syntax[];
}

export function parseProgram(
  language: ParsedLanguage,
  parse: Parse,
  sources: { path: string; text: string }[],
): ParsedProgram {
  const files: SourceText[] = [];
  const left = { ...LIMITS };
  const deadline = performance.now() + PARSING_MILLISECONDS;
  let unparsed: string | undefined;
  for (const { path, text: raw } of sources) {
    const text = raw.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
    const isOverBudget = text.length > left.characters || performance.now() > deadline;
    if (isOverBudget || isTooCostlyToParse(language, text)) {
      unparsed ??= path;
      continue;
    }
    left.characters -= text.length;
    const file: SourceText = { path, lines: text.split("\n"), root: parse(text), nodes: [] };
    const wasCopied = copyTree(file, left);
    left.nodes -= file.nodes.length;
    left.functions -= file.nodes.filter((node) => node.is(...FUNCTIONS)).length;
    const fits = wasCopied && left.functions >= 0;
    if (fits) files.push(file);
    if (!fits || hasErrors(file.root)) unparsed ??= path;
  }
  const byKind = groupBy(
    files.flatMap(({ nodes }) => nodes),
    ({ kind }) => kind,
  );
  const all = (...kinds: string[]) => kinds.flatMap((kind): Syntax[] => byKind.get(kind) ?? []);
  return { language, family: familyOf(language), files, unparsed, all };
}

/** Caches an analysis that several rules share, for as long as the program is in memory. */
export function perProgram<Value>(compute: (program: ParsedProgram) => Value) {
  const known = new WeakMap<ParsedProgram, Value>();
  return (program: ParsedProgram): Value => {
    if (!known.has(program)) known.set(program, compute(program));
    return known.get(program) as Value;
  };
}
