import type { SgNode } from "@ast-grep/napi";
import { say } from "../messages/index.ts";
import type { Citation, ReadyMadeRule, RuleMatches, SourceRule } from "../model/source-rule.ts";
import { type Parse, parserFor } from "./grammar.ts";
import { compileRule, matchesIn } from "./instructor-rule.ts";
import { isParsed, type ParsedLanguage } from "./languages.ts";
import { macrosIn } from "./macros.ts";
import { type ParsedProgram, parseProgram } from "./parsed-program.ts";
import { READY_MADE } from "./rules/index.ts";
import type { SourceText, Syntax } from "./syntax.ts";

interface SourcePosition {
  file: SourceText;
  native: SgNode;
}

const MOST_CITATIONS = 200;
const LONGEST_CODE = 200;
const FALLBACKS: Partial<Record<ParsedLanguage, string>> = { cpp: "c", typescript: "javascript" };

const noRule = (language: string): RuleMatches => ({
  found: [],
  doubt: { kind: "no-rule", language },
});

function cite({ file, native }: SourcePosition): Citation {
  const { line } = native.range().start;
  const code = (file.lines[line] ?? "").trim().slice(0, LONGEST_CODE);
  return { file: file.path, line: line + 1, code };
}

function ruleMatchesOf(
  { unparsed }: ParsedProgram,
  positions: SourcePosition[],
  lookalike: SourcePosition | undefined,
): RuleMatches {
  const found = positions.slice(0, MOST_CITATIONS).map(cite);
  if (unparsed !== undefined) return { found, doubt: { kind: "unparsed", file: unparsed } };
  return lookalike ? { found, doubt: { kind: "lookalike", at: cite(lookalike) } } : { found };
}

function searchReadyMade(rule: ReadyMadeRule, program: ParsedProgram): RuleMatches {
  const matches = READY_MADE[rule](program);
  if (!matches) return noRule(program.language);
  const inSourceOrder = (nodes: Syntax[]) => {
    const wanted = new Set(nodes);
    return program.files.flatMap((file) => file.nodes.filter((node) => wanted.has(node)));
  };
  const found = new Set(matches.found);
  const [lookalike] = inSourceOrder(matches.lookalikes.filter((node) => !found.has(node)));
  return ruleMatchesOf(program, inSourceOrder(matches.found), lookalike);
}

function searchInstructorRule(
  rules: Record<string, object>,
  program: ParsedProgram,
  parse: Parse,
): RuleMatches {
  const { language, files } = program;
  const written = rules[language] ?? rules[FALLBACKS[language] ?? language];
  const compiled = written && compileRule(language, parse, written);
  if (!compiled || "problem" in compiled) return noRule(language);
  const { config } = compiled;
  const found = files.flatMap((file) =>
    matchesIn(file, config).map((native) => ({ file, native })),
  );
  const macro = macrosIn(program).find(({ code }) => {
    if (!/[a-z]/i.test(code)) return false;
    const body = parse(`void f() { ${code}; }`).find({ rule: { kind: "compound_statement" } });
    return body?.namedChildren().some((statement) => statement.find(config));
  });
  return ruleMatchesOf(program, found, macro?.node);
}

/** What each rule finds in the files of one program. */
export async function searchSource(
  rules: SourceRule[],
  language: string,
  files: { path: string; text: string }[],
): Promise<RuleMatches[]> {
  if (rules.length === 0 || !isParsed(language)) return rules.map(() => noRule(language));
  const parse = await parserFor(language);
  const program = parseProgram(language, parse, files);
  return rules.map((rule) =>
    typeof rule === "string"
      ? searchReadyMade(rule, program)
      : searchInstructorRule(rule, program, parse),
  );
}

/** Returns a one-line description of what is wrong with an instructor's rule, if anything is. */
export async function ruleProblem(language: string, rule: object): Promise<string | undefined> {
  if (!isParsed(language)) return say.spec.noGrammar({ language, advice: "" });
  const compiled = compileRule(language, await parserFor(language), rule);
  return "problem" in compiled ? compiled.problem : undefined;
}
