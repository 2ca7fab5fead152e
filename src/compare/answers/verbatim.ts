import { isProse } from "../../kit/text.ts";
import { groupBy } from "../../support/collections.ts";
import type { Line } from "../segments.ts";
import type { Exchange, Pair } from "./exchanges.ts";
import type { Fact } from "./key/answer.ts";

/**
 * Makes a function that pairs one answer's values in the lines that equal the reference's, since
 * such a line means what the reference means. It pairs all of them or none, and says which.
 */
export function verbatimPairer({ statements, used }: Exchange) {
  const byText = groupBy(statements.entries(), ([, { line }]) => line.text);
  return (facts: Fact[], pairs: Pair[]): boolean => {
    const twins = new Map<Line, (typeof statements)[number]>();
    let last = -1;
    const heading = facts[0]?.answer.heading;
    for (const line of new Set(facts.map(({ source }) => source.line))) {
      const [[at, twin] = [], another] = byText.get(line.text) ?? [];
      // A line without words, or one of several alike, may be an echo that looks like the answer.
      if (at === undefined || !twin || another || at <= last || !isProse(line.text)) return false;
      if (heading !== undefined && twin.heading?.line.text !== heading) return false;
      twins.set(line, twin);
      last = at;
    }
    const places = new Map(
      Array.from(twins, ([line, { values }]) => [
        line,
        groupBy(values, ({ token }) => token.start),
      ]),
    );
    const found = pairs.map(({ fact, expected }) =>
      places
        .get(fact.source.line)
        ?.get(expected.start)
        ?.find(({ token }) => token.text === expected.text),
    );
    // A line that is the same in every run equals the reference's only by chance.
    const isFixed = found.every((shown) => shown?.slot.origin === "constant");
    if (found.includes(undefined) || isFixed) return false;
    for (const [index, pair] of pairs.entries()) {
      const shown = found[index];
      Object.assign(pair, { shown, isVerbatim: true });
      if (shown) used.add(shown);
    }
    return true;
  };
}
