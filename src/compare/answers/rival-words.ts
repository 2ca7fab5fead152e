import { isComplaint } from "../presentation/forms.ts";
import { isPartial } from "./compound-answers.ts";
import { type ExpectedAnswer, type Fact, shownFields } from "./key/answer.ts";
import { hasFewWords, isBare, isVerbatim, type Mention, tradesOperands } from "./mentions.ts";
import { hitsIn } from "./naming.ts";
import { isComparative, opposesAnswer } from "./opposites.ts";
import type { SentenceUsage } from "./sentence-usage.ts";
import type { Statement } from "./statements.ts";
import { hasOppositeSubject } from "./subjects.ts";
import { textsOf } from "./terms.ts";

const wordsOf = ({ statement, answer }: Mention): string[] =>
  hitsIn(textsOf(statement.terms), answer);

/** Whether a line has a symbol or a lone letter that may deny it, as "Prime: ❌" has. */
const hasDenyingSymbol = ({ statement, answer }: Mention): boolean =>
  statement.terms.some(({ text }) => /^[\p{So}×nx]$/u.test(text) && !answer.terms.includes(text));

/**
 * "Hours: 2" may be one part of "2 hours and 5 seconds", spread over several lines. "Friday" may be
 * one part of "From Monday to Friday", although another answer has that word too.
 */
function isPartOf(answer: ExpectedAnswer, rival: Mention, lines: Statement[]): boolean {
  const printed = new Set(lines.flatMap(({ terms }) => textsOf(terms)));
  return (
    wordsOf(rival).every((term) => answer.terms.includes(term)) &&
    (answer.says.flat().every((term) => printed.has(term)) || isPartial(rival))
  );
}

/**
 * "The number is lower" may mean "Too high", and "9 is greater than 2" means "2 is less than 9".
 */
function isConverse(fact: Fact, rival: Mention, { given }: SentenceUsage): boolean {
  if (!wordsOf(rival).some(isComparative)) return false;
  if (fact.values.flat().length === 2) return tradesOperands(fact, rival);
  return !isBare(rival) && !given.has(rival.answer);
}

/**
 * Whether a zero may stand for words such as "Free shipping". It does not in a program that has
 * such words in its other runs.
 */
export const mayMeanNone = (
  { answer, source }: Fact,
  { values }: Statement,
  { given }: SentenceUsage,
): boolean =>
  shownFields(answer).length === 0 &&
  !given.has(answer) &&
  !isComplaint(source.line.text) &&
  values.some(({ token, isSpelled }) => token.text === "0" && !isSpelled);

/**
 * A rival's words in an answer's place normally fail. This says whether they may still mean that
 * answer. `lines` holds the turn's lines that give no other answer.
 */
export function mayMeanAnswer(
  fact: Fact,
  rival: Mention,
  lines: Statement[],
  usage: SentenceUsage,
): boolean {
  const { given, timesWith } = usage;
  const hasValues = [fact, rival].some(({ answer }) => shownFields(answer).length > 0);
  const isNeverRival = timesWith(rival.statement, rival.answer) === 0;
  // A line may also name the rival by denying the answer, and that is certain.
  const hasOwnWord = wordsOf(rival).some((word) => !fact.answer.terms.includes(word));
  // "Above the ideal weight" contains a word of "Ideal weight". It may not mean that, if this
  // program has another sentence for "Ideal weight".
  const isOwnWording =
    given.has(rival.answer) && isNeverRival && (!isBare(rival) || hasDenyingSymbol(rival));
  return (
    isOwnWording ||
    // "You: rock" has the word of "Computer: rock", but may be about the other player.
    (fact.answer.namesOption && !isVerbatim(rival)) ||
    isPartOf(fact.answer, rival, lines) ||
    // "Change: 0.00" may say "No change is due".
    mayMeanNone(fact, rival.statement, usage) ||
    isConverse(fact, rival, usage) ||
    hasOppositeSubject(fact, rival) ||
    // "The second is smaller" means "The first is larger".
    opposesAnswer(textsOf(rival.statement.terms), rival.answer.terms) ||
    // "Total: 25" has only one word of "Nothing was ordered. Total: 0", and "Over the limit" has
    // only one of "Within the limit. Have a good trip".
    (!given.has(fact.answer) &&
      (hasValues || (isNeverRival && hasOwnWord)) &&
      hasFewWords(rival, fact.answer))
  );
}
