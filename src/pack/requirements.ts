import { sureRules } from "../compare/answers/key/answer.ts";
import { answersInFiles } from "../compare/files/groups.ts";
import { requirementsOf, runsOf } from "../compare/requirements.ts";
import { linesOf } from "../compare/segments.ts";
import type { AnswerRule } from "../model/answer-rule.ts";
import type { Golden } from "../model/golden.ts";
import type { Scenario, Spec } from "../model/spec.ts";

export interface PackedRequirements {
  /** The answers, declared or inferred, that some packed scenario gives. */
  answers: AnswerRule[];
  /** The lines of the packed goldens that are prompts or fixed text, and not answers. */
  prompts: string[];
}

/**
 * The answers and prompts inferred from all of the goldens, limited to those that the packed
 * goldens show. A pack could infer different ones from its few goldens, and then fail a program
 * that the full spec passes.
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
  const inFiles = new Set(answersInFiles(spec.answers, packed).map(({ id }) => id));
  const presentation = packed
    .flatMap(({ turns }) => linesOf(turns))
    .filter(({ role }) => role === "prompt" || role === "fixed");
  return {
    answers: sureRules(key.answers.filter((one) => given.has(one) || inFiles.has(one.rule.id))),
    prompts: [
      ...new Map(presentation.map(({ text }) => [text.replace(/\d+/g, "#"), text])).values(),
    ],
  };
}
