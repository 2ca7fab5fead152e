import { groupBy } from "../../support/collections.ts";
import { valueCounter } from "../tokens.ts";
import type { Exchange } from "./exchanges.ts";
import { type Fact, shownFields } from "./key/answer.ts";
import type { Pair } from "./pairing.ts";

/** The typed list, if the reference's line does nothing but show it. */
function listShownBy({ answer, values }: Fact) {
  const { fields, rule, isDoubtful, needsWords } = answer;
  const isOnlyEcho = shownFields(answer).length === 0 && !needsWords && !isDoubtful;
  return isOnlyEcho && !rule.optional
    ? values[fields.findIndex(({ isList }) => isList)]
    : undefined;
}

/**
 * A program need not repeat an input. But a line of the reference that shows the whole typed list is
 * often a part of the task, so leaving that list out is a doubt.
 */
export function checkTypedLists(paired: Map<Exchange, Pair[]>): void {
  for (const own of groupBy([...paired], ([{ parsed }]) => parsed).values()) {
    const answers = new Set(own.flatMap(([, pairs]) => pairs.map(({ shown }) => shown)));
    const printed = valueCounter(
      own.flatMap(([{ values }]) =>
        values.flatMap((one) =>
          answers.has(one) || one.statement.line.role === "prompt" ? [] : one.token,
        ),
      ),
    );
    for (const [exchange] of own)
      for (const fact of exchange.facts) {
        const list = listShownBy(fact) ?? [];
        const due = valueCounter(list);
        if (list.length > 1 && list.some((item) => printed(item) < due(item)))
          exchange.mismatches.push({
            answers: [fact.answer],
            expected: { line: fact.source.line },
            doubt: "omitted",
          });
      }
  }
}
