import { groupBy } from "../../support/collections.ts";
import { shapeOf } from "../presentation/forms.ts";
import type { Line } from "../segments.ts";
import { BAR_SYMBOLS } from "./key/symbols.ts";

const ROW = new RegExp(
  String.raw`^([^${BAR_SYMBOLS}]*[ :|])(([${BAR_SYMBOLS}])(?: ?\3)*)(?: \(?(\d+)\)?)?$`,
  "u",
);
/** A label of numbers alone, with no padding that would place the bar. */
const PLAIN_START = /^ *\d+(?: ?- ?\d+)? *[:|] ?\S/;

function chartRowOf(line: Line) {
  const [, label = "", bar = "", symbol, count] = ROW.exec(line.text) ?? [];
  const numbers = label.match(/(?:^-)?\d+/g);
  const { length } = bar.replaceAll(" ", "");
  if (!numbers || (count !== undefined && Number(count) !== length)) return [];
  return { line, label, symbol, says: `${numbers.map(Number)} ${length}` };
}

/**
 * If the reference's rows are a bar chart, finds what each row of both charts says: the numbers of
 * its label and the length of its bar. So `3: **` and `Grade 3 | ## (2)` say the same.
 */
export function readCharts(wanted: Line[], printed: Line[]): Map<Line, string> {
  const due = wanted.flatMap(chartRowOf);
  const isChart =
    due.length === wanted.length &&
    due.every(
      ({ line, label, symbol }) =>
        symbol === due[0]?.symbol && PLAIN_START.test(line.raw) && !/[^-\d :|]/.test(label),
    );
  if (!isChart) return new Map();
  const texts = new Set(due.map(({ says }) => says));
  // A legend or a total may look like a row, but it has another label than the rows do.
  const [own] = Array.from(
    groupBy(printed.flatMap(chartRowOf), ({ label }) =>
      shapeOf(label).replaceAll(" ", ""),
    ).values(),
    (rows) => ({ rows, right: rows.filter(({ says }) => texts.has(says)).length }),
  ).sort((a, b) => b.right - a.right);
  return new Map(own ? [...due, ...own.rows].map(({ line, says }) => [line, says]) : []);
}
