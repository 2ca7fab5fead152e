import { groupBy } from "../../support/collections.ts";
import { shapeOf } from "../presentation/forms.ts";
import type { Line } from "../segments.ts";

/** One word, or one number with at most a currency or a short unit. */
const LONE_VALUE = /^(?:\p{L}+[.!]?|(?:R?\$ ?)?-?\d[\d.,]*(?: ?[^\d\s]{1,3})?)$/u;

/**
 * Joins each label to the value on the line below it, in all the runs of one program. A heading
 * that ever has more values below it, or none, stands above a list and is left alone.
 */
export function withLabelsJoined(runs: Line[][]): Line[][] {
  const headings = runs.flatMap((lines) =>
    lines.flatMap((line, at) => {
      const isValueAt = (step: number) =>
        lines[at + step]?.turn === line.turn && LONE_VALUE.test(lines[at + step]?.text ?? "");
      return line.text.endsWith(":") ? { line, isLabel: isValueAt(1) && !isValueAt(2) } : [];
    }),
  );
  const labels = new Set(
    [...groupBy(headings, ({ line }) => shapeOf(line.text)).values()]
      .filter((own) => own.every(({ isLabel }) => isLabel))
      .flatMap((own) => own.map(({ line }) => line)),
  );
  return runs.map((lines) =>
    lines.flatMap((line, at) => {
      const above = lines[at - 1];
      if (labels.has(line)) return [];
      return above && labels.has(above) ? { ...line, text: `${above.text} ${line.text}` } : line;
    }),
  );
}
