import { isProse } from "../../kit/text.ts";
import type { Line } from "../segments.ts";
import { isSameLayout, type Layout, pictureLayouts } from "../views/pictures.ts";
import { readCharts } from "./charts.ts";
import type { Exchange } from "./exchanges.ts";
import type { ReferenceLine } from "./key/reference-lines.ts";
import type { Statement } from "./statements.ts";

const cellsOf = (text: string): string => text.replaceAll(" ", "");

/** Dots may only mark a pause, and a program may show an empty list in another way. */
const isBarePunctuation = ({ line }: ReferenceLine): boolean =>
  /^(?:\.|\.\.\.|…|\[\]|\(\)|\{\})$/.test(line.text);

/**
 * A drawing cannot be reworded, so its rows must equal the reference's, in the same order and the
 * same columns. Only a chart's labels and symbols may differ.
 */
export function matchFigures(exchange: Exchange): void {
  const wanted = exchange.sources.filter(({ figure }) => figure);
  if (wanted.length === 0) return;
  const charted = readCharts(
    wanted.map(({ line }) => line),
    exchange.statements.map(({ line }) => line),
  );
  const glyphs = new Set(wanted.flatMap(({ line }) => [...line.text]));
  const texts = new Set(wanted.map(({ line }) => cellsOf(line.text)));
  // The empty bar "3:" looks like a row, but the reference's is some other answer.
  const others = new Set(exchange.sources.map(({ line }) => cellsOf(line.text)));
  const isRow = ({ line: { text, role } }: Statement) =>
    texts.has(cellsOf(text)) ||
    (role === "answer" &&
      !isProse(text) &&
      !others.has(cellsOf(text)) &&
      [...text].some((glyph) => glyph !== " " && glyphs.has(glyph)));
  const rows = exchange.statements.filter((one) => charted.has(one.line) || isRow(one));
  const layouts = pictureLayouts(rows.map(({ line }) => line));
  const isSameRow = (due: Line, layout: Layout | undefined, row: Line) =>
    charted.has(row)
      ? charted.get(row) === charted.get(due)
      : cellsOf(row.text) === cellsOf(due.text) && isSameLayout(layout, layouts.get(row));
  const use = (row: Statement) => {
    exchange.used.add(row);
    for (const value of row.values) exchange.used.add(value);
  };
  const doubt = wanted.every(({ line }) => line.role === "doubtful") ? "doubtful-line" : undefined;
  let next = 0;
  for (const { line, figure } of wanted) {
    // A bare number between the rows is some other answer.
    while (
      rows[next]?.values.length &&
      rows[next]?.terms.length === 0 &&
      !texts.has(cellsOf(rows[next]?.line.text ?? "")) &&
      !/\d/.test(line.text)
    )
      next++;
    const row = rows[next++];
    if (row) use(row);
    if (row && isSameRow(line, figure?.layout, row.line)) continue;
    exchange.mismatches.push({
      answers: [],
      expected: { line },
      actual: row && { line: row.line },
      doubt: !row && wanted.every(isBarePunctuation) ? "doubtful-line" : doubt,
    });
    return;
  }
  const extra = rows
    .slice(next)
    .find(({ line, values }) => charted.has(line) || values.length === 0);
  if (extra && !doubt) exchange.mismatches.push({ answers: [], actual: { line: extra.line } });
}
