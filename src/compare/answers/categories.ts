import { groupBy } from "../../support/collections.ts";
import type { Exchange, Mismatch } from "./exchanges.ts";
import type { ExpectedAnswer } from "./key/answer.ts";
import type { AnswerKey } from "./key/key.ts";
import { findMentions, isWhole, textsOf, wordedFactsIn } from "./mentions.ts";
import { missingCategories } from "./missing-categories.ts";
import { isAltered } from "./naming.ts";
import { sentenceUsageOf } from "./sentence-usage.ts";
import { spareCategory } from "./spare-categories.ts";
import type { Statement } from "./statements.ts";
import { opposes } from "./terms.ts";

/** Finds each answer that is given in words, such as a category, in what the submission printed. */
export function matchCategories(
  exchanges: Exchange[],
  key: AnswerKey,
  isBackground: (statement: Statement) => boolean,
  valueWordings: ReadonlySet<string>,
): void {
  if (!key.answers.some(({ needsWords }) => needsWords)) return;
  const read = findMentions(exchanges, key, isBackground);
  const usage = sentenceUsageOf(read);
  const missing = missingCategories(exchanges, key, usage, isBackground, valueWordings);
  for (const { exchange, mentions, paired } of read) {
    const taken = new Set(paired.values());
    const spare = mentions.filter((mention) => !taken.has(mention) && !mention.isBorrowed);
    const reported = new Set<ExpectedAnswer>();
    for (const [fact, { statement, term }] of paired) {
      exchange.used.add(statement);
      exchange.mentions.set(fact, { line: statement.line, token: term.token });
    }
    for (const fact of wordedFactsIn(exchange)) {
      if (reported.has(fact.answer)) continue;
      const mention = paired.get(fact);
      const terms = mention && textsOf(mention.statement.terms);
      const isChanged =
        terms &&
        (opposes(terms, fact.answer.terms) ||
          isAltered(terms, fact) ||
          (mention.isBorrowed && !isWhole(mention)));
      const mismatch: Mismatch | undefined = !mention
        ? missing(fact, exchange, spare)
        : isChanged && !fact.answer.isDoubtful
          ? {
              answers: [fact.answer],
              expected: { line: fact.source.line },
              actual: { line: mention.statement.line },
              doubt: "meaning",
            }
          : undefined;
      if (!mismatch) continue;
      reported.add(fact.answer);
      exchange.mismatches.push(mismatch);
    }
    const sure = [...taken].filter(({ answer }) => !answer.isDoubtful);
    const own = groupBy(sure, ({ answer }) => answer);
    for (const mention of spare) {
      const mismatch = reported.has(mention.answer)
        ? undefined
        : spareCategory(mention, sure, own, usage, isBackground);
      if (!mismatch) continue;
      reported.add(mention.answer);
      exchange.mismatches.push(mismatch);
    }
  }
}
