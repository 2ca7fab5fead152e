import { linesOf } from "../compare/segments.ts";
import type { ClassifiedRun } from "../model/golden.ts";
import type { NoEffort } from "../model/result.ts";
import { wholeOutput } from "../model/run.ts";

const tokensOf = (text: string): string => text.trim().split(/\s+/).join(" ");

const withoutPrompts = ({ turns }: ClassifiedRun): string =>
  linesOf(turns)
    .filter(({ role }) => role !== "prompt")
    .map(({ text }) => text)
    .join(" ");

/**
 * Recognises a program that does not attempt the assignment, so that it earns nothing from a
 * scenario whose right output happens to be empty, or its own input.
 */
export function noEffortIn(
  runs: { stdin: string[]; run: ClassifiedRun }[],
  hasRubric: boolean,
): NoEffort | undefined {
  if (runs.every(({ run }) => withoutPrompts(run) === "")) return "silent";
  const echoes = (textOf: (run: ClassifiedRun) => string) =>
    runs.every(({ stdin, run }) => tokensOf(textOf(run)) === tokensOf(stdin.join(" ")));
  if (echoes(withoutPrompts) || echoes(wholeOutput)) return "echo";
  const outputs = new Set(runs.map(({ run }) => wholeOutput(run)));
  return hasRubric && runs.length > 1 && outputs.size === 1 ? "fixed" : undefined;
}
