import type { CriterionResult, PartResult, SubmissionResult } from "./result.ts";
import type { Part, Spec } from "./spec.ts";

/** The id that a part's criterion, scenario or game has in the list. */
export const idInList = (part: string, id: string): string => `${part}.${id}`;

/** Splits an id of the list into its part and the id that it has there. */
export function idInPart(parts: Part[], id: string): { part: Part; id: string } | undefined {
  const typed = id.normalize();
  const prefixOf = (part: Part) => idInList(part.id.normalize(), "");
  const part = parts.find((one) => typed.startsWith(prefixOf(one)));
  return part && { part, id: typed.slice(prefixOf(part).length) };
}

/** What a part's own points are multiplied by. */
export const scaleOf = ({ points, spec }: Part): number =>
  points && points / spec.criteria.reduce((total, criterion) => total + criterion.points, 0);

/** The levels of an assignment, or those of each part of a list. */
export const levelsOf = ({ levels, partLevels = [] }: Pick<Spec, "levels" | "partLevels">) =>
  levels ? [levels] : partLevels;

export const isInLevels = (spec: Pick<Spec, "levels" | "partLevels">, id: string): boolean =>
  levelsOf(spec).some(({ steps }) => steps.some(({ criteria }) => criteria.includes(id)));

/** The criteria of one part, or all of them if no part is given. */
export const criteriaIn = <Criterion extends Pick<CriterionResult, "part">>(
  criteria: Criterion[],
  part: string | undefined,
): Criterion[] => criteria.filter((one) => part === undefined || one.part === part);

/** One part of a list's result, in the shape of an ordinary result. Its grade is still the list's. */
export const resultOfPart = (
  { parts, ...result }: SubmissionResult,
  { id, program, publicScenarios }: PartResult,
): SubmissionResult => ({
  ...result,
  program,
  publicScenarios,
  criteria: criteriaIn(result.criteria, id),
  notes: result.notes.flatMap(({ part, ...note }) => (part === id ? note : [])),
});

/** The result of each part of a list, or else the result itself. */
export const resultsByPart = (result: SubmissionResult): SubmissionResult[] =>
  result.parts?.map((part) => resultOfPart(result, part)) ?? [result];

/** A spec, followed by those of its parts if it is a list. */
export const withParts = (spec: Spec): Spec[] => [
  spec,
  ...(spec.parts ?? []).map((part) => part.spec),
];
