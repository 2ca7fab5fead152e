import type { Program } from "../execute/languages/language.ts";
import { textOf } from "../execute/languages/source-text.ts";
import type { CriterionResult } from "../model/result.ts";
import type { RuleMatches } from "../model/source-rule.ts";
import type { Spec } from "../model/spec.ts";
import { shouldRunSourceRules, wholeRubric } from "../score/source-criteria.ts";

export const sourcesOf = ({ files }: Pick<Program, "files">) =>
  files.map((file) => ({ path: file.path, text: textOf(file) }));

/** Joins the matches of several programs. A file that they share counts only once. */
const joined = (matchesById: RuleMatches[]): RuleMatches => ({
  found: matchesById.flatMap(({ found }, index) =>
    found.filter(({ file }) =>
      matchesById
        .slice(0, index)
        .every((earlier) => !earlier.found.some((one) => one.file === file)),
    ),
  ),
  doubt: matchesById.find(({ doubt }) => doubt)?.doubt,
});

/** Runs the source rules on the programs, and returns the results of the whole rubric. */
export async function withSourceRules(
  spec: Spec,
  behaviour: CriterionResult[],
  programs: Program[],
): Promise<CriterionResult[]> {
  const demands = spec.criteria.flatMap(({ id, source }) => (source ? [{ id, ...source }] : []));
  if (demands.length === 0 || !shouldRunSourceRules(behaviour)) return wholeRubric(spec, behaviour);
  const { searchSource } = await import("../analysis/search.ts");
  const rules = demands.map(({ rule }) => rule);
  const searches = await Promise.all(
    programs.map((program) => searchSource(rules, program.language.id, sourcesOf(program))),
  );
  const matchesById = demands.map(
    ({ id }, index) => [id, joined(searches.flatMap((search) => search[index] ?? []))] as const,
  );
  return wholeRubric(spec, behaviour, new Map(matchesById));
}
