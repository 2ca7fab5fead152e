import { required } from "../../../support/required.ts";
import type { ExpectedAnswer, Fact } from "./answer.ts";
import { dropsLabel, fitsIn, PLACEHOLDER, patternOf, singularOf } from "./patterns.ts";
import type { ReferenceLine } from "./reference-lines.ts";

/**
 * Finds the answers in the reference's lines. Where several answers fit the same part of a line,
 * the one with the most words wins.
 */
export function factsIn(lines: ReferenceLine[], answers: ExpectedAnswer[]): Fact[] {
  const patterns = answers
    .map((answer) => {
      const pattern = patternOf(answer.rule.line);
      return { answer, pattern, weight: pattern.filter((part) => part !== PLACEHOLDER).length };
    })
    // A bare list also fits the pattern of a table's row, so the list's own pattern comes first.
    .sort(
      (a, b) =>
        b.weight - a.weight || (b.pattern.length - a.pattern.length) * (a.weight > 0 ? 1 : -1),
    );
  return lines.flatMap((source) => {
    const fits = patterns.flatMap(({ answer, pattern, weight }) =>
      fitsIn(source, pattern, weight === 0)
        .filter((fit) => !dropsLabel(fit, answer.rule.line, source))
        .map((fit) => ({ answer, pattern, fit })),
    );
    for (const { answer, pattern } of fits.some(({ fit }) => fit.isWhole) ? [] : patterns) {
      const number = singularOf(source, pattern);
      if (number && answer.fields.length === 1) return { answer, source, values: [[number]] };
    }
    const taken = new Set<number>();
    const whole = fits.find(({ fit }) => fit.isWhole);
    const chosen = (whole ? [whole] : fits).filter(({ fit: { from, to } }) => {
      const indexes = Array.from({ length: to - from }, (_, at) => from + at);
      if (indexes.some((index) => taken.has(index))) return false;
      for (const index of indexes) taken.add(index);
      return true;
    });
    return chosen
      .sort((a, b) => a.fit.from - b.fit.from)
      .map(({ answer, pattern, fit }) => {
        const placeholders = fit.placeholders.values();
        const values = pattern.flatMap((part) =>
          part === PLACEHOLDER
            ? [required(placeholders.next().value, "values for each placeholder")]
            : part.kind === "number"
              ? [[part]]
              : [],
        );
        return { answer, source, values };
      });
  });
}
