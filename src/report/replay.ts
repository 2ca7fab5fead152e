import { say } from "../messages/index.ts";
import { isBeyondOutput } from "../model/files.ts";
import { idInList } from "../model/parts.ts";
import type { Replay, ResultNote } from "../model/result.ts";
import { inert, inertLines } from "../support/inert.ts";
import { shellWord } from "../support/shell.ts";
import { callLine, callSentences } from "./calls.ts";
import { evidenceLines, noteLines } from "./failure.ts";
import { fileLines } from "./file-lines.ts";
import { endingPhrase, headline } from "./phrases.ts";
import { indented, type Style, wrapped } from "./terminal.ts";

const { report } = say;

function turnTitle({ turn, input }: Replay["turns"][number]): string {
  if (turn === 0) return report.start();
  return input === undefined
    ? report.afterInput()
    : `${report.turn({ turn })} > ${inertLines(input).join(" ")}`;
}

/** Shows every turn of one scenario, and compares the first wrong turn with the golden. */
export function replayReport(
  { scenario, args, turns, ending, lastTurn, failure, given, written, call }: Replay,
  style: Style,
  notes: ResultNote[],
): string {
  const { colours } = style;
  const inner = { ...style, width: style.width - 2 };
  const lines = [
    ...notes
      .filter(({ kind }) => kind === "chosen" || kind === "placed")
      .filter(({ part }) => part === undefined || scenario.startsWith(idInList(part, "")))
      .flatMap((note) => noteLines(note, style)),
    colours.bold(inert(report.scenario({ id: scenario }))),
  ];
  if (args.length > 0) lines.push(inert(report.arguments({ args: args.map(shellWord).join(" ") })));
  if (call) lines.push(...wrapped(callLine(call), style.width));
  lines.push(...fileLines(given, say.files.given, style));
  const isDoubt = failure?.cause === "unreadable";
  const marked = (text: string) =>
    isDoubt ? colours.yellow(`? ${text}`) : colours.red(`✗ ${text}`);
  const explained = failure
    ? [
        marked(headline(failure.cause, failure.evidence)),
        ...evidenceLines(failure.cause, failure.evidence, inner),
      ]
    : [];
  const isAtEnd = failure !== undefined && isBeyondOutput(failure.evidence);
  for (const turn of turns) {
    const shown =
      !isAtEnd && failure?.evidence.turn === turn.turn
        ? explained
        : (turn.output ? inertLines(turn.output) : []).map((line) =>
            `${colours.dim("│")} ${line}`.trimEnd(),
          );
    lines.push("", colours.bold(turnTitle(turn)), ...indented(shown));
  }
  const result = call?.actual?.kind === "ended" ? [] : callSentences(call);
  const end = result.join(" ") || say.runs.theProgram({ ending: endingPhrase(ending, lastTurn) });
  if (!failure?.evidence.call?.actual) lines.push("", ...wrapped(end, style.width));
  const others = written?.filter(({ name }) => name !== failure?.evidence.file?.name);
  lines.push(...fileLines(others, say.files.written, style));
  if (isAtEnd) lines.push("", ...indented(explained), "");
  lines.push(
    failure
      ? marked(isDoubt ? report.scenarioWaits() : report.scenarioFails())
      : colours.green(`✓ ${report.scenarioPasses()}`),
  );
  return `${lines.join("\n")}\n`;
}
