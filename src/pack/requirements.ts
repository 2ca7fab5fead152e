import { requirementsOf, runsOf } from "../compare/requirements.ts";
import { linesOf } from "../compare/segments.ts";
import type { Golden } from "../model/golden.ts";
import type { AnswerRule, Scenario, Spec } from "../model/spec.ts";

export interface PackedRequirements {
  /** The answers, declared or inferred, that some packed scenario gives. */
  answers: AnswerRule[];
  /** The presentation in the packed goldens. */
  prompts: string[];
}

/**
 * What was decided from all of the goldens, as far as the packed ones show it. A pack would decide
 * otherwise from its own few, and could then fail a program that the full spec passes.
 */
export function packedRequirements(
  spec: Spec,
  goldens: ReadonlyMap<string, Golden>,
  scenarios: Scenario[],
): PackedRequirements {
  const packed = scenarios.flatMap(({ id }) => goldens.get(id) ?? []);
  const key = requirementsOf(spec, runsOf(spec, goldens)).key();
  const given = new Set(
    packed.flatMap((golden) => key.facts.get(golden)?.map(({ answer }) => answer) ?? []),
  );
  const presentation = packed
    .flatMap(({ turns }) => linesOf(turns))
    .filter(({ role }) => role === "prompt" || role === "fixed");
  return {
    answers: key.answers
      .filter((answer) => given.has(answer) && !answer.isDoubtful)
      .map(({ rule }) => rule),
    prompts: [
      ...new Map(presentation.map(({ text }) => [text.replace(/\d+/g, "#"), text])).values(),
    ],
  };
}
