import { stringify } from "csv-stringify/sync";

const FORMULA = /^(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/;
/** A negative number, and Moodle's dash for "none". */
const HARMLESS = /^-(\d+(\.\d+)?)?$/;
const CONTROLS = /[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]/g;

const asText = (cell: string): string =>
  (FORMULA.test(cell) && !HARMLESS.test(cell) ? `'${cell}` : cell).replace(CONTROLS, "\ufffd");

/** A spreadsheet set to semicolons would start a new cell, and a formula, at one that is not quoted. */
export const csvOf = (
  rows: (string | number | null | undefined)[][],
  { bom = false } = {},
): string =>
  stringify(
    rows.map((row) => row.map((cell) => (typeof cell === "string" ? asText(cell) : cell))),
    { bom, quoted_match: /[;'\t]/ },
  );
