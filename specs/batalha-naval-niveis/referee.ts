import type { Referee } from "gabarito/kit";
import { judgeOutputs } from "./judge.ts";
import { READS_INPUT } from "./messages.ts";
import { type ProgramRuns, runProgram } from "./run-program.ts";

const NOTE_FOR = { pass: "confirm", fail: "fail", review: "unsure" } as const;

/**
 * Judges the output of all the programs together. If a program asks for input, something missing
 * goes to review instead of failing, since other answers might have shown it.
 */
const referee: Referee = async (match) => {
  const programs: ProgramRuns[] = [];
  for (const program of match.programs) programs.push(await runProgram(match, program));
  const runs = programs.flatMap((it) => it.runs);
  const question = programs.find((it) => it.question)?.question;
  for (const [criterion, { verdict, output, message, drawing }] of Object.entries(
    judgeOutputs(runs.map((run) => run.output)),
  ))
    if (verdict === "fail" && question) question.unsure(criterion, { message: READS_INPUT });
    else runs[output]?.reply[NOTE_FOR[verdict]](criterion, { message, drawing });
};

export default referee;
