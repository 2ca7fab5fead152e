import { type CallResult, givesNothing } from "../model/call.ts";
import type { Outcome } from "../model/outcome.ts";
import type { NoEffort } from "../model/result.ts";
import { givesOneAnswer } from "./same-answer.ts";

const answerOf = (call: CallResult): string =>
  call.kind === "returned" ? JSON.stringify([call.value, call.hasChanged && call.left]) : call.kind;

/** Corrects what the output alone says of a program's effort, since a result is an answer too. */
export function consideringCalls(
  byOutput: NoEffort | undefined,
  outcomes: Outcome[],
  hasRubric: boolean,
): NoEffort | undefined {
  const made = outcomes.flatMap(({ run }) => run.call ?? []);
  if (!byOutput || made.length === 0) return byOutput;
  // A call that could not be made as it was meant says nothing of the effort behind it.
  const doubts = outcomes.flatMap(({ run, failure }) => (run.call && failure?.doubt) ?? []);
  if (doubts.some((doubt) => doubt !== "call-value")) return undefined;
  const hasPassed = outcomes.some(({ failure }) => !failure);
  if (made.every(givesNothing)) return hasPassed ? byOutput : undefined;
  const given = outcomes.flatMap((outcome) => {
    const { run, failure } = outcome;
    if (!run.call) return [];
    // If the evidence has no result, the result was right and only the output was wrong.
    const isWrong = failure?.evidence.call?.actual !== undefined && !failure.doubt;
    return { subject: run.call.functions.join(), answer: answerOf(run.call), outcome, isWrong };
  });
  return hasRubric && givesOneAnswer(given) ? "constant" : undefined;
}
