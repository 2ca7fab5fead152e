import type { Program } from "../execute/languages/language.ts";
import { textOf } from "../execute/languages/source-text.ts";
import type { Inspection } from "../model/inspection.ts";
import type { CriterionResult } from "../model/result.ts";
import type { RuleMatches } from "../model/source-rule.ts";
import type { Spec } from "../model/spec.ts";
import { shouldRunSourceRules, wholeRubric } from "../score/source-criteria.ts";
import { memoize, once } from "../support/collections.ts";
import type { GradingContext } from "./context.ts";

export const sourcesOf = ({ files }: Pick<Program, "files">) =>
  files.map((file) => ({ path: file.path, text: textOf(file) }));

/**
 * Returns a function that leaves out the places that only a list's other parts run. Of those, the
 * `unsure` ones may still serve this part, as by filling a table that it reads.
 */
export function ownCodeIn({ functions }: GradingContext, program: Program) {
  const reachInProgram = once(async () =>
    (await import("../analysis/reach.ts")).reachIn(program.language.id, sourcesOf(program)),
  );
  return async <Place extends { file?: string; line?: number }>(
    places: Place[],
  ): Promise<{ own: Place[]; unsure: Place[] }> => {
    if (!functions?.others.length || places.length === 0) return { own: places, unsure: [] };
    const reachOf = await reachInProgram();
    const isOwn = (place: Place) =>
      reachOf(functions.own, place) === "yes" || reachOf(functions.others, place) !== "yes";
    return {
      own: places.filter(isOwn),
      unsure: places.filter((one) => !isOwn(one) && reachOf(functions.own, one) === "maybe"),
    };
  };
}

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

/** What each source rule finds in a program, in the order of the rubric. */
export type SourceSearch = (program: Program) => Promise<RuleMatches[]>;

const demandsOf = ({ criteria }: Spec) =>
  criteria.flatMap(({ id, source }) => (source ? [{ id, ...source }] : []));

/** Searches the programs' source while they build. */
export function startSourceSearch(context: GradingContext, programs: Program[]): SourceSearch {
  const rules = demandsOf(context.spec).map(({ rule }) => rule);
  const search = memoize(async (program: Program) => {
    if (rules.length === 0) return [];
    const { searchSource } = await import("../analysis/search.ts");
    const matches = await searchSource(rules, program.language.id, sourcesOf(program));
    const inOwnCode = ownCodeIn(context, program);
    return Promise.all(
      matches.map(async ({ found, doubt }): Promise<RuleMatches> => {
        const { own, unsure } = await inOwnCode(found);
        return { found: own, doubt: doubt ?? (unsure[0] && { kind: "lookalike", at: unsure[0] }) };
      }),
    );
  });
  // The timer lets the compiler start first. An error counts only if the matches are needed.
  if (rules.length > 0) setTimeout(() => Promise.allSettled(programs.map(search)));
  return search;
}

/** Applies the source rules to the programs, and returns the results of the whole rubric. */
export async function withSourceRules(
  spec: Spec,
  behaviour: CriterionResult[],
  programs: Program[],
  search: SourceSearch,
  inspections: Inspection[],
): Promise<CriterionResult[]> {
  if (!shouldRunSourceRules(behaviour)) return wholeRubric(spec, behaviour);
  const searches = await Promise.all(programs.map(search));
  const matchesById = demandsOf(spec).map(
    ({ id }, index) => [id, joined(searches.flatMap((found) => found[index] ?? []))] as const,
  );
  return wholeRubric(spec, behaviour, new Map(matchesById), inspections);
}
