import { linesOf } from "../compare/segments.ts";
import type { ClassifiedRun } from "../model/golden.ts";
import type { NoEffort } from "../model/result.ts";
import { wholeOutput } from "../model/run.ts";

const singleSpaced = (text: string): string => text.trim().split(/\s+/).join(" ");

const replyText = ({ turns }: ClassifiedRun): string =>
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
  if (runs.every(({ run }) => replyText(run) === "")) return "silent";
  const echoes = (textOf: (run: ClassifiedRun) => string) =>
    runs.every(({ stdin, run }) => singleSpaced(textOf(run)) === singleSpaced(stdin.join(" ")));
  if (echoes(replyText) || echoes(wholeOutput)) return "echo";
  const outputs = new Set(runs.map(({ run }) => wholeOutput(run)));
  return hasRubric && runs.length > 1 && outputs.size === 1 ? "fixed" : undefined;
}
