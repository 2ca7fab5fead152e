import type { NapiConfig, SgNode } from "@ast-grep/napi";
import type { Parse } from "./grammar.ts";
import type { ParsedLanguage } from "./languages.ts";
import { readingsOf } from "./patterns.ts";
import { liveBranchOf, type SourceText } from "./syntax.ts";

export type Compiled = { config: NapiConfig } | { problem: string };

const SUBRULES = [
  "inside",
  "has",
  "precedes",
  "follows",
  "not",
  "stopBy",
  "all",
  "any",
  "nthChild",
  "ofRule",
];

const isMapping = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function mapValues(mapping: unknown, change: (value: unknown, key: string) => unknown): unknown {
  if (!isMapping(mapping)) return mapping;
  return Object.fromEntries(
    Object.entries(mapping).map(([key, value]) => [key, change(value, key)]),
  );
}

/** Replaces each string pattern in a rule with an `any` of the ways in which it can be parsed. */
function widened(rule: unknown, read: (pattern: string) => object[]): unknown {
  if (Array.isArray(rule)) return rule.map((item) => widened(item, read));
  const inner = mapValues(rule, (value, key) =>
    SUBRULES.includes(key) ? widened(value, read) : value,
  );
  if (!isMapping(inner) || typeof inner.pattern !== "string") return inner;
  const { pattern, all = [], ...others } = inner;
  return { ...others, all: [{ any: read(pattern) }, all].flat() };
}

/** ast-grep lists an error's causes from general to specific, so this takes the last. */
function reasonOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return (message.split("|->").at(-1) ?? message).replace(/\s+/g, " ").trim();
}

export function compileRule(language: ParsedLanguage, parse: Parse, written: object): Compiled {
  try {
    const given: Record<string, unknown> = "rule" in written ? written : { rule: written };
    const widen = (rule: unknown) => widened(rule, (text) => readingsOf(text, language, parse));
    const config = {
      rule: widen(given.rule),
      constraints: mapValues(given.constraints ?? {}, widen),
      utils: mapValues(given.utils ?? {}, widen),
    } as NapiConfig;
    parse("").find(config);
    return { config };
  } catch (error) {
    return { problem: reasonOf(error) };
  }
}

/** Returns a rule's matches in a file, apart from those inside `#if 0`. */
export function matchesIn({ root, nodes }: SourceText, config: NapiConfig): SgNode[] {
  const disabled = nodes.flatMap(({ kind, native }) => {
    const live = kind === "preproc_if" ? liveBranchOf(native) : undefined;
    if (!live) return [];
    const { start, end } = native.range();
    return { from: start.line, to: live[0]?.range().start.line ?? end.line };
  });
  const matches = root.findAll(config);
  if (disabled.length === 0) return matches;
  return matches.filter((match) => {
    const { line } = match.range().start;
    return !disabled.some(({ from, to }) => line > from && line < to);
  });
}
