import { groupBy, memoize } from "../../support/collections.ts";
import type { Token } from "../tokens.ts";
import { compoundChecker } from "./compound-answers.ts";
import type { Exchange, Mismatch } from "./exchanges.ts";
import type { ExpectedAnswer, Fact } from "./key/answer.ts";
import type { AnswerKey } from "./key/key.ts";
import { findMentions, isWhole, type Mention, tradesOperands, wordedFactsIn } from "./mentions.ts";
import { missingCategories } from "./missing-categories.ts";
import { isAltered } from "./naming.ts";
import { spellsOtherNumber } from "./number-words.ts";
import { opposesAnswer } from "./opposites.ts";
import { sentenceUsageOf } from "./sentence-usage.ts";
import { spareCategoryJudge } from "./spare-categories.ts";
import type { Statement } from "./statements.ts";
import { hasOppositeSubject } from "./subjects.ts";
import { textsOf } from "./terms.ts";

/** Whether the answer's word relates two values the other way round, as in "3 divides 9". */
function isReversed(mention: Mention, fact: Fact): boolean {
  const { statement, term } = mention;
  const areAround = ([left, right]: Token[], { start }: Token) =>
    left !== undefined && right !== undefined && left.start < start && start < right.start;
  return (
    tradesOperands(fact, mention) &&
    areAround(
      statement.values.map(({ token }) => token),
      term.token,
    ) &&
    fact.source.tokens.some(
      (word) => word.text === term.token.text && areAround(fact.values.flat(), word),
    )
  );
}

/** Whether a line that names an answer also has a word that may make it say something else. */
function changesMeaning(mention: Mention, fact: Fact, { statements }: Exchange): boolean {
  const terms = textsOf(mention.statement.terms);
  if (opposesAnswer(terms, fact.answer.terms)) return true;
  // A line that may be no answer at all may be worded freely.
  if (fact.answer.isDoubtful) return false;
  // A `switch` with no `break` goes on to the next number's word, in a line of its own.
  const rest = fact.answer.isListed
    ? []
    : statements.filter(({ above, terms }) => above === mention.statement && terms.length === 1);
  return (
    isAltered(terms, fact) ||
    spellsOtherNumber(
      [mention.statement, ...rest].flatMap((one) => one.terms.map(({ token }) => token)),
      fact.source.tokens,
    ) ||
    hasOppositeSubject(fact, mention) ||
    isReversed(mention, fact) ||
    (mention.isBorrowed && !isWhole(mention))
  );
}

const DOUBT: Partial<Mismatch> = { doubt: "meaning" };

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
  const checkCompound = compoundChecker(exchanges, isBackground);
  for (const { exchange, mentions, paired } of read) {
    const taken = new Set(paired.values());
    const spare = mentions.filter((mention) => !taken.has(mention) && !mention.isBorrowed);
    const checkedIn = memoize((_: Statement) => new Set<ExpectedAnswer>());
    const reported = new Set<ExpectedAnswer>();
    for (const [fact, { statement, term }] of paired) {
      exchange.used.add(statement);
      exchange.mentions.set(fact, { line: statement.line, token: term.token });
    }
    for (const fact of wordedFactsIn(exchange)) {
      if (reported.has(fact.answer)) continue;
      const mention = paired.get(fact);
      // A line that lists many items is checked once for each answer, which keeps the work linear.
      const isChanged =
        mention &&
        !checkedIn(mention.statement).has(fact.answer) &&
        changesMeaning(mention, fact, exchange);
      if (mention && fact.answer.isListed) checkedIn(mention.statement).add(fact.answer);
      const flaw = mention && (checkCompound(mention, exchange) ?? (isChanged ? DOUBT : undefined));
      const mismatch = mention
        ? flaw && {
            answers: [fact.answer],
            expected: { line: fact.source.line },
            actual: { line: mention.statement.line },
            ...flaw,
          }
        : missing(fact, exchange, spare);
      if (!mismatch) continue;
      reported.add(fact.answer);
      exchange.mismatches.push(mismatch);
    }
    const sure = [...taken].filter(({ answer }) => !answer.isDoubtful);
    const wholes = new Set(sure.filter(isWhole).map(({ answer }) => answer));
    const spread = [...new Set(wordedFactsIn(exchange).map(({ answer }) => answer))].filter(
      (answer) => !wholes.has(answer),
    );
    const judge = spareCategoryJudge(sure, spread, usage, isBackground);
    const firsts = [...groupBy(spare, ({ statement }) => statement).values()].flatMap((own) =>
      Array.from(groupBy(own, ({ answer }) => answer).values(), ([first]) => first),
    );
    for (const mention of firsts) {
      const mismatch = reported.has(mention.answer) ? undefined : judge(mention);
      if (!mismatch) continue;
      reported.add(mention.answer);
      exchange.mismatches.push(mismatch);
    }
  }
}
