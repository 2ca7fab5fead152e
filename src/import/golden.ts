import type { Golden, PromptedTurn } from "../model/spec.ts";
import type { Expectation } from "./suite.ts";

/**
 * A golden that is blank after the end of input leaves what a program does there unjudged. A colour
 * reset is not blank, yet the views that ignore colours see nothing in it.
 */
const UNSEEN = "\x1b[0m";

/** Its golden must end before the input does, so a program gets only a moment after that. */
export const isLiterallyBlank = ({ output, view }: Expectation): boolean =>
  output.trim() === "" && (view.name === "exact" || view.name === "tokens");

/** The sources close the input and judge all that was printed, so the output follows the end of input. */
export function goldenOf(stdin: string[], expectation: Expectation): Golden {
  const typed = [{}, ...stdin.map((input) => ({ input }))];
  const isBlank = expectation.output.trim() === "";
  // Without input, programs answer in turn 0. So must the golden, for a report to find the wrong line.
  const endsInput = isBlank ? !isLiterallyBlank(expectation) : stdin.length > 0;
  const starts = endsInput ? [...typed, { eof: true as const }] : typed;
  const output = isBlank && endsInput ? UNSEEN : expectation.output;
  const turns = starts.map(
    (start, turn): PromptedTurn => ({
      ...start,
      output: turn === starts.length - 1 ? output : "",
      prompts: [],
    }),
  );
  return { turns, ending: { kind: "exit", code: 0 } };
}
