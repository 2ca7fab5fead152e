import { groupBy } from "../../support/collections.ts";
import { isHeading, shapeOf } from "../presentation/forms.ts";
import type { Line } from "../segments.ts";

/** One number, with at most a currency or a short unit. */
const LONE_NUMBER = /^(?:R?\$ ?)?-?\d[\d.,]*(?: ?[^\d\s]{1,3})?$/;

/**
 * Joins each label to the number on the line below it, in all the runs of one program. A heading
 * that ever has more numbers below it, or none, stands above a list and is left alone.
 */
export function withLabelsJoined(runs: Line[][]): Line[][] {
  const headings = runs.flatMap((lines) =>
    lines.flatMap((line, at) => {
      const isNumberAt = (step: number) =>
        lines[at + step]?.turn === line.turn && LONE_NUMBER.test(lines[at + step]?.text ?? "");
      return isHeading(line.text) ? { line, isLabel: isNumberAt(1) && !isNumberAt(2) } : [];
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
