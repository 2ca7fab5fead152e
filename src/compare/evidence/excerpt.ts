import type { Highlight } from "../../model/result.ts";

const LINES_BEFORE = 14;
const LINES_AFTER = 8;
const LINE_CHARACTERS = 240;
const LONGEST_REPEATED_BLOCK = 40;
const FEWEST_REPEATS = 4;

export const omitted = (count: number): string => `⋮ ${count}`;
const repeated = (lines: number, times: number): string => `⋮ ${lines} × ${times}`;

/**
 * The first block, starting near `from`, that repeats up to the end. A cut last line is allowed.
 */
function repetition(lines: string[], from: number) {
  const last = lines.length - 1;
  for (let size = 1; size <= LONGEST_REPEATED_BLOCK; size++) {
    let start = last - size;
    while (start > from && lines[start - 1] === lines[start - 1 + size]) start--;
    const times = Math.floor((lines.length - start) / size);
    if (
      start >= from &&
      start <= from + LONGEST_REPEATED_BLOCK &&
      times >= FEWEST_REPEATS &&
      lines.length - start > LINES_AFTER
    )
      return { end: start + size, note: repeated(size, times) };
  }
  return undefined;
}

function clip(line: string, around: number): { text: string; shift: number } {
  if (line.length <= LINE_CHARACTERS) return { text: line, shift: 0 };
  const whole = (at: number) => (/[\udc00-\udfff]/.test(line[at] ?? "") ? at - 1 : at);
  const start = whole(
    Math.max(Math.min(around - LINE_CHARACTERS / 2, line.length - LINE_CHARACTERS), 0),
  );
  const end = whole(start + LINE_CHARACTERS);
  const opening = start > 0 ? "…" : "";
  return {
    text: opening + line.slice(start, end) + (end < line.length ? "…" : ""),
    shift: start - opening.length,
  };
}

/** Cuts some output down to the lines around its highlight, or else to those from a given line. */
export function excerpt(
  lines: string[],
  highlight: Highlight | undefined,
  focus = highlight?.line ?? 0,
): { text: string; highlight?: Highlight } {
  const first = focus > LINES_BEFORE + 1 ? focus - LINES_BEFORE : 0;
  const repeats = repetition(lines, focus);
  const limit = Math.max(focus + LINES_AFTER + 1, first + LINES_BEFORE + 1);
  const end = repeats?.end ?? (lines.length > limit + 1 ? limit : lines.length);
  const shown = lines
    .slice(first, end)
    .map((line, index) => clip(line, first + index === highlight?.line ? highlight.start : 0));
  const opening = first > 0 ? [omitted(first)] : [];
  const closing = repeats
    ? [repeats.note]
    : end < lines.length
      ? [omitted(lines.length - end)]
      : [];
  const text = [...opening, ...shown.map((line) => line.text), ...closing].join("\n");
  if (!highlight) return { text };
  const shift = shown[highlight.line - first]?.shift ?? 0;
  return {
    text,
    highlight: {
      line: highlight.line - first + opening.length,
      start: highlight.start - shift,
      end: highlight.end - shift,
    },
  };
}

export const shortened = (text: string, most: number): string =>
  text.length > most ? `${text.slice(0, most)}…` : text;
