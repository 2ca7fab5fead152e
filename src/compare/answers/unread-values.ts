import { groupBy, memoize } from "../../support/collections.ts";
import { required } from "../../support/required.ts";
import { type Token, valueFinder } from "../tokens.ts";
import { type Exchange, isSpare, type Pair, repliesIn } from "./exchanges.ts";
import { type Field, holdsItems } from "./key/answer.ts";
import { wordedFactsIn } from "./mentions.ts";
import type { Statement } from "./statements.ts";

/** One expected value, with the exchange that expects it. */
interface ExpectedValue {
  exchange: Exchange;
  pair: Pair;
}

const varies = (own: ExpectedValue[]): boolean =>
  own.some(({ pair }) => pair.expected.text !== own[0]?.pair.expected.text);

/** Whether the exchange shows a computed number that matches no answer, and so is plainly wrong. */
const showsWrongNumber = (exchange: Exchange): boolean =>
  exchange.values.some(
    (shown) => isSpare(shown, exchange) && !shown.slot.isTyped && shown.slot.origin !== "constant",
  );

/** Finds the lines whose words change whenever the value does, and recur whenever it recurs. */
function linesNaming(expectedValues: ExpectedValue[]): Statement[] | undefined {
  const byExchange = [...groupBy(expectedValues, ({ exchange }) => exchange).values()];
  // The same lines cannot name two values.
  if (byExchange.some(varies)) return undefined;
  const said = byExchange.map(([{ exchange, pair }]) => {
    const terms = repliesIn(exchange).flatMap((statement) => statement.terms);
    const own = terms.filter(({ token }) => !exchange.inputs.words.has(token.text));
    return {
      value: pair.expected.text,
      sentence: own.map(({ text }) => text).join(" "),
      words: new Set(own.filter(({ isContent }) => isContent).map(({ text }) => text)),
    };
  });
  const common = new Set(
    [...(said[0]?.words ?? [])].filter((word) => said.every(({ words }) => words.has(word))),
  );
  const isOneToOne =
    [...groupBy(said, ({ sentence }) => sentence).values()].every((same) =>
      same.every(({ value }) => value === same[0].value),
    ) &&
    [...groupBy(said, ({ value }) => value).values()].every(
      (same) =>
        same.every(({ sentence }) => sentence === same[0].sentence) ||
        [...same[0].words].some(
          (word) => !common.has(word) && same.every(({ words }) => words.has(word)),
        ),
    );
  if (!isOneToOne || said.every(({ words }) => words.size === common.size)) return undefined;
  const isDistinctive = ({ terms }: Statement) =>
    terms.some(({ text, isContent }) => isContent && !common.has(text));
  const lineIn = memoize(
    (exchange: Exchange) => repliesIn(exchange).find(isDistinctive) ?? repliesIn(exchange)[0],
  );
  const lines = expectedValues.flatMap(({ exchange }) => lineIn(exchange) ?? []);
  return lines.length === expectedValues.length ? lines : undefined;
}

/** Treats the value as a position, and finds the lines that show the input at that position. */
function linesPointing(expectedValues: ExpectedValue[]): Statement[] | undefined {
  const finderIn = memoize(({ values }: Exchange) => {
    const chosen = values.filter(({ slot }) => !slot.origin);
    const find = valueFinder(chosen.map(({ token }) => token));
    const lineOf = new Map<Token | undefined, Statement>(
      chosen.map(({ token, statement }) => [token, statement]),
    );
    return (typed: Token) => lineOf.get(find(typed));
  });
  const lines = expectedValues.flatMap(({ exchange, pair }) => {
    const typed = exchange.inputs.numbers[Number(pair.expected.text) - 1];
    return (typed && finderIn(exchange)(typed)) ?? [];
  });
  return lines.length === expectedValues.length ? lines : undefined;
}

/**
 * A program may give a value in a form that the grader cannot read, such as a name for a number.
 * Where it never gives a field, this finds the line that follows that field from run to run.
 */
export function findUnreadValues(
  paired: Map<Exchange, Pair[]>,
  isGiven: (field: Field) => boolean,
): Map<Pair, Statement> {
  const expectedValues = [...paired].flatMap(([exchange, pairs]) =>
    pairs
      .filter(({ field }) => !holdsItems(field) && !isGiven(field))
      .filter(({ expected }) => expected.kind === "number")
      .map((pair) => ({ exchange, pair })),
  );
  return new Map(
    [...groupBy(expectedValues, ({ pair }) => pair.field).values()].flatMap((own) => {
      const exchanges = new Set(own.map(({ exchange }) => exchange));
      const isUnread = varies(own) && ![...exchanges].some(showsWrongNumber);
      const lines = isUnread ? (linesNaming(own) ?? linesPointing(own) ?? []) : [];
      return lines.map(
        (line, index) => [required(own[index], "a value for each line").pair, line] as const,
      );
    }),
  );
}

/**
 * Makes a function that finds the line where a digit may be a code for a category, as 1 is for
 * "prime". Each digit of that slot must go with one category, and each category with one digit.
 */
export function codeFinder(exchanges: Exchange[]): (exchange: Exchange) => Statement | undefined {
  const printed = exchanges.flatMap((exchange) => {
    const category = wordedFactsIn(exchange)
      .map(({ answer }) => answer.rule.id)
      .join();
    return exchange.values
      .filter((shown) => !shown.slot.origin && !exchange.used.has(shown))
      .map(({ slot, token }) => ({ slot, code: token.raw, category }));
  });
  const countOf = (texts: string[]) => new Set(texts).size;
  const slots = new Set(
    [...groupBy(printed, ({ slot }) => slot)].flatMap(([slot, own]) => {
      const links = countOf(own.map(({ code, category }) => `${code} ${category}`));
      const isCode =
        own.length === slot.size &&
        own.every(({ code }) => /^-?\d$/.test(code)) &&
        links === countOf(own.map(({ code }) => code)) &&
        links === countOf(own.map(({ category }) => category));
      return isCode ? slot : [];
    }),
  );
  return ({ values }) => values.find(({ slot }) => slots.has(slot))?.statement;
}
