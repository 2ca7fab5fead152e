import type { ClassifiedTurn, Golden } from "../model/golden.ts";

/** The sources close the input and judge all that was printed, so the output follows the end of input. */
export function goldenOf(stdin: string[], output: string): Golden {
  const typed = [{}, ...stdin.map((input) => ({ input }))];
  // Without input, programs answer in turn 0. So must the golden, for a report to find the wrong line.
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
