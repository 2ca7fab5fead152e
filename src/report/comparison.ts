import { say } from "../messages/index.ts";
import type { Evidence, Highlight } from "../model/result.ts";
import { inertLines } from "../support/inert.ts";
import { omissionPhrase } from "./phrases.ts";
import { padded, type Style, truncated, widthOf } from "./terminal.ts";

interface Row {
  text: string;
  mark?: Omit<Highlight, "line">;
  /** Our words, and not the program's. */
  isNote?: boolean;
}

const GUTTER = " │ ";

function rowOf(text: string, mark: Row["mark"]): Row {
  const note = mark ? undefined : omissionPhrase(text);
  return note ? { text: note, isNote: true } : { text, mark };
}

function rowsOf(text: string, mark: Highlight | undefined): Row[] {
  if (text === "" && !mark) return [{ text: say.report.nothing(), isNote: true }];
  return inertLines(text).map((line, index) =>
    rowOf(line, index === mark?.line ? mark : undefined),
  );
}

/** Cuts a long row to the width, keeping its mark in sight. */
function fitted(row: Row, width: number): Row {
  const { text, mark } = row;
  if (widthOf(text) < width) return row;
  const from =
    mark && widthOf(text.slice(0, mark.start)) > (2 * width) / 3
      ? mark.start - Math.floor(width / 3)
      : 0;
  const kept = truncated(
    (from > 0 ? "…" : "") + text.slice(from).replace(/^[\udc00-\udfff]/, " "),
    width - 1,
  );
  const shift = from - Number(from > 0);
  return {
    ...row,
    text: kept,
    mark: mark && { start: mark.start - shift, end: Math.min(mark.end - shift, kept.length) },
  };
}

function painted(
  { text, mark, isNote }: Row,
  paint: (text: string) => string,
  { colours }: Style,
): string {
  if (isNote) return colours.dim(text);
  if (!mark) return text;
  return (
    text.slice(0, mark.start) +
    colours.inverse(paint(text.slice(mark.start, mark.end))) +
    text.slice(mark.end)
  );
}

function caretsOf({ text, mark }: Row): string {
  return mark
    ? " ".repeat(widthOf(text.slice(0, mark.start))) +
        "^".repeat(Math.max(widthOf(text.slice(mark.start, mark.end)), 1))
    : "";
}

/** Expected beside actual, or one above the other where the screen is too narrow. */
export function comparisonLines(evidence: Evidence, style: Style): string[] {
  const { colours, width } = style;
  const titles = [say.report.expected(), say.report.printed()] as const;
  const left = rowsOf(evidence.expected, evidence.expectedMark);
  const right = rowsOf(evidence.actual, evidence.actualMark);
  const widest = (rows: Row[], title: string) =>
    Math.max(title.length, ...rows.map(({ text }) => widthOf(text) + 1));
  const leftWidth = widest(left, titles[0]);

  const isAlone = evidence.referee !== undefined && evidence.expected === "";
  if (isAlone || leftWidth + GUTTER.length + widest(right, titles[1]) > width) {
    const block = (title: string, rows: Row[], paint: (text: string) => string) => [
      colours.bold(title),
      ...rows
        .map((row) => fitted(row, width - 2))
        .flatMap((row) => [painted(row, paint, style), ...(row.mark ? [paint(caretsOf(row))] : [])])
        .map((line) => `${colours.dim("│")} ${line}`.trimEnd()),
    ];
    return [
      ...(isAlone ? [] : block(titles[0], left, colours.green)),
      ...block(titles[1], right, colours.red),
    ];
  }

  const beside = (a: string, b: string) =>
    `${padded(a, leftWidth)}${colours.dim(GUTTER.trimEnd())} ${b}`.trimEnd();
  const lines = [beside(colours.bold(titles[0]), colours.bold(titles[1]))];
  for (let index = 0; index < Math.max(left.length, right.length); index++) {
    const [a = { text: "" }, b = { text: "" }] = [left[index], right[index]];
    lines.push(beside(painted(a, colours.green, style), painted(b, colours.red, style)));
    if (a.mark || b.mark) lines.push(beside(colours.green(caretsOf(a)), colours.red(caretsOf(b))));
  }
  return lines;
}
