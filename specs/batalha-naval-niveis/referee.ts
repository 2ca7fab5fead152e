import type { Referee, Reply } from "gabarito/kit";
import { survey } from "./survey.ts";

const NOTE_FOR = { pass: "confirm", fail: "fail", review: "unsure" } as const;

/** There is nothing to type: each program runs to its end, and all that they print is read together. */
const referee: Referee = async (match) => {
  const runs: { output: string; reply: Reply }[] = [];
  for (const program of match.programs) {
    const game = await match.start({ id: program, program });
    const rest = await game.endInput();
    runs.push({
      output: game.opening.output + rest.output,
      reply: rest.output.length > game.opening.output.length ? rest : game.opening,
    });
  }
  for (const [criterion, { verdict, output, message, drawing }] of Object.entries(
    survey(runs.map((run) => run.output)),
  ))
    runs[output]?.reply[NOTE_FOR[verdict]](criterion, { message, drawing });
};

export default referee;
