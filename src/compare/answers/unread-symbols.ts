import type { Exchange } from "./exchanges.ts";

const drawnIn = ({ facts }: Exchange): string[] =>
  facts.flatMap(({ values }) =>
    values.flat().flatMap(({ kind, text }) => (kind === "drawn" ? text : [])),
  );

/**
 * There are many ways to draw a value, and we read only some. So a drawn value is plainly wrong only
 * in a program that usually draws as we read it.
 */
export function doubtUnreadSymbols(exchanges: Exchange[]): void {
  const drawing = exchanges.filter((one) => drawnIn(one).length > 0);
  const withSymbols = drawing.filter((one) =>
    drawnIn(one).some((text) => /[^\p{L}\d]/u.test(text)),
  );
  const right = withSymbols.filter(({ mismatches }) => mismatches.length === 0);
  if (2 * right.length >= withSymbols.length) return;
  for (const { mismatches } of drawing)
    for (const mismatch of mismatches) mismatch.doubt ??= mismatch.expected ? "meaning" : "extra";
}
