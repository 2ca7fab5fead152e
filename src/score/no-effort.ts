import { linesOf } from "../compare/segments.ts";
import type { NoEffort } from "../model/result.ts";
import { wholeOutput } from "../model/run.ts";
import type { Golden, Scenario } from "../model/spec.ts";

export interface ScenarioRun {
  scenario: Scenario;
  run: Golden;
}

const tokensOf = (text: string): string => text.trim().split(/\s+/).join(" ");

/**
 * Recognises a program that does not attempt the assignment, so that it earns nothing from a
 * scenario whose right output happens to be empty, or its own input.
 */
export function noEffortIn(runs: ScenarioRun[], hasRubric: boolean): NoEffort | undefined {
  const answers = runs.map(({ run }) =>
    linesOf(run.turns)
      .filter(({ role }) => role !== "prompt")
      .map(({ text }) => text)
      .join(" "),
  );
  if (answers.every((text) => text === "")) return "silent";
  const outputs = runs.map(({ run }) => wholeOutput(run));
  const echoes = (texts: string[]) =>
    runs.every(
      ({ scenario }, index) => tokensOf(texts[index] ?? "") === tokensOf(scenario.stdin.join(" ")),
    );
  if (echoes(answers) || echoes(outputs)) return "echo";
  return hasRubric && runs.length > 1 && new Set(outputs).size === 1 ? "fixed" : undefined;
}
