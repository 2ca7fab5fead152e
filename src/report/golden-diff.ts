import { structuredPatch } from "diff";
import { say } from "../messages/index.ts";
import { inert } from "../support/inert.ts";
import { indented, type Style, truncated } from "./terminal.ts";

const LINES_SHOWN = 24;
/** Past this many differing lines, finding the shortest diff takes too long and helps nobody. */
const LONGEST_DIFF = 2000;

/** Shows the first lines of the diff between two versions of a golden. */
export function goldenDiffLines(
  name: string,
  before: string,
  after: string,
  { colours, width }: Style,
): string[] {
  const patch = structuredPatch("", "", before, after, "", "", {
    context: 2,
    maxEditLength: LONGEST_DIFF,
  });
  const signed = (sign: string, text: string) =>
    text
      .trimEnd()
      .split("\n")
      .map((row) => sign + row);
  const lines = patch?.hunks.flatMap((hunk, index) =>
    index > 0 ? ["⋮", ...hunk.lines] : hunk.lines,
  ) ?? [...signed("-", before).slice(0, LINES_SHOWN / 2), ...signed("+", after)];
  const paints: Record<string, typeof colours.dim> = { "-": colours.red, "+": colours.green };
  const shown = lines.slice(0, LINES_SHOWN).map((line) => {
    const sign = line.charAt(0);
    return (paints[sign] ?? colours.dim)(
      truncated(inert(`${sign} ${line.slice(1)}`), width - 2).trimEnd(),
    );
  });
  const left = lines.length - shown.length;
  return [
    colours.bold(inert(name)),
    ...indented([...shown, ...(left > 0 ? [`⋮ ${say.report.lines({ lines: left })}`] : [])]),
  ];
}
