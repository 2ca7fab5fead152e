import type { ClassifiedTurn, Golden } from "../model/golden.ts";

/**
 * Builds the golden of an imported test. The original graders send all the input, close it and
 * compare the whole output, so the output goes in the turn after the end of input.
 */
export function goldenOf(stdin: string[], output: string): Golden {
  const typed = [{}, ...stdin.map((input) => ({ input }))];
  // A program without input prints in turn 0. The golden must too, or a report could not point to
  // the wrong line.
  const endsInput = stdin.length > 0 || output.trim() === "";
  const starts = endsInput ? [...typed, { eof: true as const }] : typed;
  const turns = starts.map(
    (start, turn): ClassifiedTurn => ({
      ...start,
      output: turn === starts.length - 1 ? output : "",
      prompts: [],
    }),
  );
  return { turns, ending: { kind: "exit", code: 0 } };
}
