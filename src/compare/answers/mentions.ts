import { groupBy, isSubsequence, memoize } from "../../support/collections.ts";
import { type Exchange, openingOf } from "./exchanges.ts";
import { type ExpectedAnswer, type Fact, shownFields } from "./key/answer.ts";
import type { AnswerKey } from "./key/key.ts";
import { borrowsWords, hasOtherSubject, hitsIn, names } from "./naming.ts";
import type { Statement } from "./statements.ts";
import { isDenied, isVariant, NOT, spelledNumber, type Term, textsOf, YES } from "./terms.ts";

/** A place where a submission names an answer that is given in words. */
export interface Mention {
  answer: ExpectedAnswer;
  statement: Statement;
  term: Term;
  /** The words may be there only because the line gives another answer. */
  isBorrowed: boolean;
  /** How many of the answer's words the line has. */
  hits: number;
  /** The position of this mention among those of its exchange. */
  order: number;
}

const isYesOrNo = (sentence: string): boolean => sentence === YES || sentence === NOT;
/** A lone "True" or "False" answers some question, even if every run has one. */
export const isBareReply = ({ terms }: Statement): boolean =>
  terms.length === 1 && isYesOrNo(terms[0]?.text ?? "");
/** The answers of an exchange that a program must give in words. */
export const wordedFactsIn = ({ facts }: Exchange): Fact[] =>
  facts.filter(({ answer }) => answer.needsWords);

/**
 * Where a program printed as many rows as the reference, finds those that name another answer. The
 * wrong row is then blamed, and not a later one whose word it lacks.
 */
function rowsThatDiffer(facts: Fact[], mentions: Mention[]): Map<Fact, Mention> {
  const isRow = ({ answer }: Fact | Mention) =>
    answer.isListed && !answer.isDoubtful && !answer.rule.anyOrder;
  const [rows, said] = [facts.filter(isRow), mentions.filter(isRow)];
  return new Map(
    rows.flatMap((fact, at) => {
      const mention = rows.length === said.length ? said[at] : undefined;
      return mention && mention.answer !== fact.answer ? [[fact, mention] as const] : [];
    }),
  );
}

/**
 * Finds where each exchange names answers in words, and pairs the expected answers with those
 * mentions.
 */
export function findMentions(
  exchanges: Exchange[],
  key: AnswerKey,
  isBackground: (statement: Statement) => boolean,
) {
  const worded = key.answers.filter(({ needsWords }) => needsWords);
  const isOpening = openingOf(exchanges);
  const namedBy = memoize((sentence: string) => {
    const terms = sentence.split(" ");
    const named = worded.filter((answer) => names(terms, answer));
    // A bare yes or no does not say which of a turn's questions it answers.
    const fitsSeveral = named.slice(1).some((other) => !named[0]?.rivals.includes(other));
    if (fitsSeveral && isYesOrNo(sentence)) return [];
    return named.map((answer) => ({
      answer,
      hits: hitsIn(terms, answer).length,
      isBorrowed: borrowsWords(terms, answer, key.answers),
    }));
  });

  function mentionsIn({ statements, used, facts }: Exchange): Mention[] {
    const labels = [...new Set(facts.map(({ answer }) => answer))]
      .filter(({ needsWords }) => !needsWords)
      .flatMap(shownFields)
      .flatMap(({ words }) => words);
    /** The "passed" of "Passed: 3" labels a count that is due, and is not one more verdict. */
    const labelsValue = memoize(({ values }: Statement) => {
      const given = new Set(values.filter((one) => used.has(one)).flatMap(({ label }) => label));
      return ({ text }: Term) =>
        given.has(text) && labels.some((word) => word === text || isVariant(text, word));
    });
    /** A "none" that gives a count of zero does not also say that a list is empty. */
    const givesValue = ({ values }: Statement, { token }: Term) =>
      spelledNumber(token) !== undefined &&
      values.some((one) => one.token.start === token.start && used.has(one));
    const found = statements
      .filter((statement) => !isOpening(statement) && !used.has(statement))
      .flatMap((statement) => {
        const own = namedBy(textsOf(statement.terms).join(" ")).flatMap(
          ({ answer, hits, isBorrowed }) => {
            if (hasOtherSubject(statement, answer)) return [];
            const says = answer.says.flat();
            const distinctive = statement.terms.filter(
              ({ text }) => says.includes(text) || statement.terms.length === 1,
            );
            if (distinctive.length > 0 && distinctive.every((term) => givesValue(statement, term)))
              return [];
            const first =
              distinctive.find(({ text }) =>
                answer.rivals.every(({ terms }) => !terms.includes(text)),
              ) ??
              distinctive[0] ??
              statement.terms.find(({ text }) => isDenied(text));
            const all = statement.terms.filter((term) =>
              answer.isListed ? term.text === first?.text : term === first,
            );
            return all.map((term) => ({
              ...{ answer, statement, term, hits },
              isBorrowed: isBorrowed || labelsValue(statement)(term),
            }));
          },
        );
        return own.sort((a, b) => a.term.token.start - b.term.token.start);
      });
    return found.map((mention, order) => ({ ...mention, order }));
  }

  /**
   * Pairs each expected answer with a mention. The items of a list, and the answers of different
   * turns, must keep their order.
   */
  function pair(exchange: Exchange, mentions: Mention[]): Map<Fact, Mention> {
    const paired = new Map<Fact, Mention>();
    const hasOwnText = exchange.statements.some(
      (one) =>
        !isBackground(one) &&
        one.line.role !== "prompt" &&
        (one.content.length > 0 || isBareReply(one)),
    );
    const usable = mentions.filter(
      ({ statement, answer }) =>
        answer.isDoubtful || !isBackground(statement) || !hasOwnText || isAlways(answer),
    );
    const named = new Set(usable.flatMap(({ answer, isBorrowed }) => (isBorrowed ? [] : answer)));
    const waiting = groupBy(
      usable.filter(({ answer, isBorrowed }) => !isBorrowed || !named.has(answer)).reverse(),
      ({ answer }) => answer,
    );
    const misplaced = rowsThatDiffer(wordedFactsIn(exchange), usable);
    let last: { fact: Fact; order: number } | undefined;
    for (const fact of wordedFactsIn(exchange)) {
      const { answer, source } = fact;
      const rival = misplaced.get(fact);
      if (rival) {
        last = { fact, order: rival.order + 1 };
        continue;
      }
      const queue: Mention[] = waiting.get(answer) ?? [];
      const isOrdered =
        !answer.isDoubtful &&
        !answer.rule.anyOrder &&
        last &&
        (last.fact.source.line.turn < source.line.turn ||
          (answer.isListed && last.fact.answer.isListed));
      while (isOrdered && last && (queue.at(-1)?.order ?? last.order) < last.order) queue.pop();
      const mention = queue.pop();
      if (!mention) continue;
      paired.set(fact, mention);
      if (!answer.isDoubtful) last = { fact, order: mention.order };
    }
    return paired;
  }

  const answered = exchanges.filter(({ facts }) => facts.length > 0);
  const isAlways = memoize((answer: ExpectedAnswer) =>
    answered.every(({ facts }) => facts.some((fact) => fact.answer === answer)),
  );
  return exchanges.map((exchange) => {
    const mentions = mentionsIn(exchange);
    return { exchange, mentions, paired: pair(exchange, mentions) };
  });
}

/** Whether the line has all of the answer's words. */
export const isWhole = ({ hits, answer }: Mention): boolean => hits >= answer.says.flat().length;

/** Whether the line has under half of the words that set its answer apart from the one that is due. */
export function hasFewWords({ answer, statement }: Mention, due?: ExpectedAnswer): boolean {
  const says = answer.says.flat().filter((term) => !due?.terms.includes(term));
  const said = says.filter((term) => statement.terms.some(({ text }) => text === term));
  return answer.rule.says === undefined && 2 * said.length < says.length;
}

/** Whether the line has only that answer's words, in their order. */
export const isBare = ({ statement, answer }: Mention): boolean =>
  isSubsequence(statement.content, answer.terms);

/** Whether the line has all of the reference's words, and no others. */
export const isVerbatim = ({ statement, answer }: Mention): boolean =>
  textsOf(statement.terms).join() === answer.terms.join();

/** Whether the line has the two values of the reference's line, in the other order. */
export function tradesOperands({ values }: Fact, { statement }: Mention): boolean {
  const due = values.flat().map(({ text }) => text);
  const said = statement.values.map(({ token }) => token.text);
  return due.length === 2 && due[0] !== due[1] && said.toReversed().join() === due.join();
}
