import { groupBy, isSubsequence } from "../../support/collections.ts";
import { isHeading, statesValue } from "../presentation/forms.ts";
import { type Token, valueCounter } from "../tokens.ts";
import type { Exchange, Pair } from "./exchanges.ts";
import { type Fact, placeholdersOf, shownFields } from "./key/answer.ts";
import { PLACEHOLDER } from "./key/patterns.ts";

/** The typed values in a line of the reference that does nothing but show them. */
function echoedBy({ answer, values, source }: Fact): Token[] {
  const { rule, isDoubtful, needsWords } = answer;
  if (shownFields(answer).length > 0 || needsWords || isDoubtful || rule.optional) return [];
  const placeholders = placeholdersOf(answer);
  const echoed = values
    .flatMap((own, index) =>
      placeholders[index] === PLACEHOLDER && !answer.fields[index]?.isCounter ? own : [],
    )
    .filter((token) => source.inputs.has(token));
  // A title such as "The table of 7" only introduces the answers.
  const { text } = source.line;
  return statesValue(text) || ((echoed.length > 1 || answer.isListed) && !isHeading(text))
    ? echoed
    : [];
}

/**
 * Finds a typed list that the program shows only in another order, as it does after sorting in
 * place.
 */
function reorderedList(facts: Fact[], printed: string[]): Fact | undefined {
  const shown = new Set(printed);
  return [...groupBy(facts, ({ answer }) => answer)].find(([answer, own]) => {
    const list = own.flatMap(echoedBy).map(({ text }) => text);
    const isList = answer.fields.filter(({ isCounter }) => !isCounter).length === 1;
    return isList && list.every((text) => shown.has(text)) && !isSubsequence(list, printed);
  })?.[1][0];
}

/**
 * A program need not repeat an input beside an answer. But a line of the reference that only shows
 * what was typed is often a part of the task, so leaving its values out is a doubt.
 */
export function checkEchoLines(paired: Map<Exchange, Pair[]>): void {
  for (const own of groupBy([...paired], ([{ parsed }]) => parsed).values()) {
    const answers = new Set(own.flatMap(([, pairs]) => pairs.map(({ shown }) => shown)));
    const all = own.flatMap(([{ values }]) => values);
    const tokens = all
      .filter((one) => !answers.has(one))
      .filter(({ statement, slot }) => statement.line.role !== "prompt" || slot.origin === "echo")
      .map(({ token }) => token);
    const printed = valueCounter(tokens);
    // A value still counts as repeated input, even if it was paired with an answer.
    const texts = all
      .filter((one) => !answers.has(one) || one.slot.origin === "echo")
      .map(({ token }) => token.text);
    for (const [exchange] of own) {
      const omitted =
        exchange.facts.find((fact) => {
          const echoed = echoedBy(fact);
          const due = valueCounter(echoed);
          return echoed.some((token) => printed(token) < due(token));
        }) ?? (exchange.isLast ? reorderedList(exchange.facts, texts) : undefined);
      if (omitted)
        exchange.mismatches.push({
          answers: [omitted.answer],
          expected: { line: omitted.source.line },
          doubt: "omitted",
        });
    }
  }
}
