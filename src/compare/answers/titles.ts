import { groupBy } from "../../support/collections.ts";
import type { Line } from "../segments.ts";
import { type Token, tokensOf } from "../tokens.ts";
import { contentOf, isFiller, termsOf } from "./terms.ts";

/** The words of a heading or of a column's title that may name the values under it. */
export const titleWords = (title: string): string[] => contentOf(termsOf(tokensOf(title)));

/** Gives each line of a run the nearest heading above it in its turn. */
export function headingsOver<Item extends { line: Line }>(
  items: Item[],
  isHeading: (item: Item) => boolean,
): Map<Item, Item | undefined> {
  let heading: Item | undefined;
  return new Map(
    items.map((item) => {
      const above = heading?.line.turn === item.line.turn ? heading : undefined;
      heading = isHeading(item) ? item : above;
      return [item, above];
    }),
  );
}

/** The words of the title over each value of a table's row. */
export type ColumnTitles = (value: Token) => string[];

const MOST_COLUMNS = 12;

const cellsOf = ({ text }: Line): RegExpExecArray[] =>
  Array.from(text.matchAll(/[^\s|]+/g)).filter(([cell]) => /[\p{L}\d]/u.test(cell));

/** Whether each word is a title, as in "Name Price Total", and they make no phrase. */
function areTitles({ text }: Line): boolean {
  const words = tokensOf(text);
  return words.length > 2 && words.every((word) => /^\p{Lu}/u.test(word.raw) && !isFiller(word));
}

/** Cuts a line into a title for each cell of a row. */
function titlesIn(line: Line, row: Line): string[] | undefined {
  const apart = line.raw.split(/\s{2,}|[\t|]/).filter((cell) => /\S/.test(cell));
  const titles = apart.length === 1 && areTitles(line) ? line.text.split(" ") : apart;
  // A column of the rows' names may have no title.
  const withNames = titles.length > 1 && /^\p{L}/u.test(row.text) ? ["", ...titles] : [];
  return [titles, withNames].find(({ length }) => length === cellsOf(row).length);
}

/**
 * Finds the rows of tables, in all the runs of one program. A line heads a table if it has a title
 * for each cell of the row below it, wherever it is printed.
 */
export function tableRows<Item extends { line: Line }>(
  runs: Item[][],
  valuesIn: (item: Item) => number,
): Map<Item, ColumnTitles> {
  const tables = runs.flatMap((run) => {
    const items = run.filter(({ line }) => /[\p{L}\d]/u.test(line.text));
    return items.flatMap((head, at) => {
      if (valuesIn(head) > 0) return [];
      const rows: Item[] = [];
      let width: number | undefined;
      for (let row = items[at + 1]; row && valuesIn(row) > 1; row = items[at + rows.length + 1]) {
        const { length } = cellsOf(row.line);
        width ??= length;
        // The rows after the first may come one a turn, as each record is typed.
        const isApart = rows.length === 0 && row.line.turn !== head.line.turn;
        if (length !== width || isApart || width > MOST_COLUMNS) break;
        rows.push(row);
      }
      return { head, rows, titles: rows[0] && titlesIn(head.line, rows[0].line) };
    });
  });
  return new Map(
    [...groupBy(tables, ({ head }) => head.line.text).values()]
      .filter((own) => own.every(({ titles }) => titles && titles.length > 1))
      .flatMap((own) =>
        own.flatMap(({ rows, titles = [] }) => {
          const words = titles.map(titleWords);
          return rows.map((row): [Item, ColumnTitles] => [
            row,
            ({ start }) =>
              words[cellsOf(row.line).findLastIndex(({ index }) => index <= start)] ?? [],
          ]);
        }),
      ),
  );
}
