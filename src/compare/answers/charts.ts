import { BAR_SYMBOLS } from "./key/symbols.ts";

const ROW = new RegExp(
  String.raw`^([^${BAR_SYMBOLS}]*[ :|])(([${BAR_SYMBOLS}])\3*)(?: \(?(\d+)\)?)?$`,
  "u",
);

/**
 * What a chart's row says: the numbers of its label, and the length of its bar. So `3: **` and
 * `Grade 3 | ## (2)` say the same. Returns nothing for any other line.
 */
export function chartRowOf(text: string): string | undefined {
  const [, label = "", bar = "", , count] = ROW.exec(text) ?? [];
  const numbers = label.match(/(?:^-)?\d+/g);
  const agrees = count === undefined || Number(count) === bar.length;
  return numbers && agrees ? `${numbers.map(Number)} ${bar.length}` : undefined;
}
