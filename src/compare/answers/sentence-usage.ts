import { groupBy, memoize, once } from "../../support/collections.ts";
import { Tally } from "./agreement.ts";
import type { ExpectedAnswer } from "./key/answer.ts";
import { type findMentions, wordedFactsIn } from "./mentions.ts";
import type { Statement } from "./statements.ts";
import { textsOf } from "./terms.ts";

/** Which sentences a program uses for which answers in words, judged from all of its runs. */
export interface SentenceUsage {
  /** The answers that the program names in some run. */
  given: ReadonlySet<ExpectedAnswer>;
  /** Whether the sentence gives the answer in some run. */
  isUsualFor(statement: Statement, answer: ExpectedAnswer): boolean;
  /** How often the sentence is printed where the answer is expected. */
  timesWith(statement: Statement, answer: ExpectedAnswer): number;
  /** Whether the line comes before some read in every run. */
  isAlwaysAsked(statement: Statement): boolean;
  isSameSentence(a: Statement, b: Statement): boolean;
  /** The fewest of its words with which the program gives each answer. */
  fewestWords: ReadonlyMap<ExpectedAnswer, number>;
}

/** A key for a sentence. Unlike `wording`, it also depends on the small words and the signs. */
function sentenceKey({ wording, terms, values }: Statement): string {
  const typed = new Set(values.map(({ token }) => token));
  const small = terms.filter(
    ({ token }) => !typed.has(token) && (token.kind === "sign" || token.text.length <= 3),
  );
  return `${wording} ${textsOf(small).join(" ")}`;
}

export function sentenceUsageOf(read: ReturnType<typeof findMentions>): SentenceUsage {
  const sentenceOf = memoize(sentenceKey);
  const gives = new Tally<string, ExpectedAnswer>();
  const accompanies = new Tally<string, ExpectedAnswer>();
  const fewestWords = new Map<ExpectedAnswer, number>();
  for (const { exchange, paired } of read) {
    for (const mention of paired.values()) {
      const { statement, answer } = mention;
      gives.add(sentenceOf(statement), answer);
      fewestWords.set(answer, Math.min(mention.hits, fewestWords.get(answer) ?? Infinity));
    }
    const due = new Set(wordedFactsIn(exchange).map(({ answer }) => answer));
    for (const sentence of new Set(exchange.statements.map(sentenceOf)))
      for (const answer of due) accompanies.add(sentence, answer);
  }
  const asked = once(() =>
    Array.from(
      groupBy(read, ({ exchange }) => exchange.parsed).values(),
      (own) =>
        new Set(
          own.flatMap(({ exchange }) =>
            exchange.isLast ? [] : exchange.statements.map(({ line }) => line.text),
          ),
        ),
    ),
  );
  return {
    isAlwaysAsked: ({ line }) => asked().every((texts) => texts.has(line.text)),
    given: new Set(fewestWords.keys()),
    isUsualFor: (statement, answer) => gives.get(sentenceOf(statement), answer) > 0,
    timesWith: (statement, answer) => accompanies.get(sentenceOf(statement), answer),
    fewestWords,
    isSameSentence: (a, b) => sentenceOf(a) === sentenceOf(b),
  };
}
