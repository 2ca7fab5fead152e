import type { Replay } from "../model/result.ts";
import { shellWord } from "../support/wording.ts";
import { endingPhrase, headline } from "./phrases.ts";
import { evidenceLines } from "./submission.ts";
import { indented, inert, inertLines, type Style } from "./terminal.ts";

/** One scenario in full: every turn as the program played it, and the first wrong one compared. */
export function replayReport(
  { scenario, args, turns, ending, lastTurn, failure }: Replay,
  style: Style,
): string {
  const { colours } = style;
  const inner = { ...style, width: style.width - 2 };
  const lines = [colours.bold(`Scenario: ${scenario}`)];
  if (args.length > 0) lines.push(`Arguments: ${inert(args.map(shellWord).join(" "))}`);
  for (const { turn, input, output } of turns) {
    const typed = input === undefined ? "" : ` > ${inertLines(input).join(" ")}`;
    lines.push(
      "",
      colours.bold(
        turn === 0
          ? "Start"
          : input === undefined
            ? "After the input ended"
            : `Turn ${turn}${typed}`,
      ),
    );
    if (failure?.evidence.turn !== turn) {
      lines.push(
        ...indented(
          (output ? inertLines(output) : []).map((line) => `${colours.dim("│")} ${line}`.trimEnd()),
        ),
      );
      continue;
    }
    const { cause, evidence } = failure;
    lines.push(
      ...indented([
        colours.red(`✗ ${headline(cause, evidence)}`),
        ...evidenceLines(cause, evidence, inner),
      ]),
    );
  }
  lines.push("", `The program ${endingPhrase(ending, lastTurn)}.`);
  lines.push(
    failure ? colours.red("✗ This scenario fails.") : colours.green("✓ This scenario passes."),
  );
  return `${lines.join("\n")}\n`;
}
