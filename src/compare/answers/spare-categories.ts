import { groupBy } from "../../support/collections.ts";
import { isComplaint, isRequest } from "../presentation/forms.ts";
import { isPartial } from "./compound-answers.ts";
import type { Mismatch } from "./exchanges.ts";
import type { ExpectedAnswer } from "./key/answer.ts";
import { hasFewWords, isBare, isVerbatim, isWhole, type Mention } from "./mentions.ts";
import { areOpposites } from "./naming.ts";
import type { SentenceUsage } from "./sentence-usage.ts";
import type { Statement } from "./statements.ts";

/**
 * Whether words explain the answer before them, as in "Overweight. Try to reach your ideal weight".
 */
function explains({ answer, statement, order, term }: Mention, first: Mention): boolean {
  const standsApart =
    first.statement !== statement || first.term.clause !== term.clause || isWhole(first);
  return (
    first.order < order &&
    standsApart &&
    statement.content.some(
      (word) => !answer.terms.includes(word) && !first.answer.terms.includes(word),
    ) &&
    !areOpposites(first.answer, answer) &&
    statement.terms[statement.terms.indexOf(term) - 1] !== first.term
  );
}

const PLACE = /^(?:above|below|acima|abaixo)$/;

/**
 * Whether the words end a comparison that the answer starts, as in "the first is larger than the
 * second" and "below the ideal weight".
 */
const isComparedWith = ({ statement, term }: Mention, first: Mention): boolean =>
  statement === first.statement &&
  statement.terms.some(
    ({ token, clause }) =>
      (/^(?:than|que)$/.test(token.text) || (PLACE.test(token.text) && clause === term.clause)) &&
      token.start >= first.term.token.start &&
      token.start < term.token.start,
  );

/**
 * Whether the words label a number that the answer does not have, as in "Wrong: 2" after a quiz.
 */
const labelsCount = ({ answer, statement, term }: Mention): boolean =>
  answer.fields.length === 0 &&
  statement.values.some(({ slot, token }) => !slot.origin && token.start > term.token.start);

/**
 * Makes a function that judges words which name an answer where it is not expected. `paired` holds
 * the mentions of the expected ones, and `spread` those that no one line gives in full.
 */
export function spareCategoryJudge(
  paired: Mention[],
  spread: ExpectedAnswer[],
  { isUsualFor, isAlwaysAsked, isSameSentence, timesWith, fewestWords }: SentenceUsage,
  isBackground: (statement: Statement) => boolean,
) {
  const byAnswer = groupBy(paired, ({ answer }) => answer);
  const byLine = groupBy(paired, ({ statement }) => statement);
  const [first] = paired;

  /** Whether the words are there for another reason than to give the answer. */
  function isIncidental(mention: Mention): boolean {
    const { answer, statement, hits } = mention;
    const isReply =
      (!isBackground(statement) || (isVerbatim(mention) && !isRequest(statement.line))) &&
      (statement.line.role === "answer" || byLine.has(statement));
    // The "made" of "Made a loss" does not also say "Made a profit", which has more of its words.
    const givesAnother = byLine.get(statement)?.some((one) => one.answer !== answer) === true;
    return (
      answer.isDoubtful ||
      !(isReply || isUsualFor(statement, answer)) ||
      (givesAnother && hits < (fewestWords.get(answer) ?? 0))
    );
  }

  /**
   * In a list, a repeat is one item too many. `checkRepeats` handles repeats of a single answer.
   */
  function isExtraItem(mention: Mention, same: [Mention, ...Mention[]]): boolean {
    const { answer, statement } = mention;
    const isRepeat = isSameSentence(same[0].statement, statement);
    return answer.isListed
      ? isRepeat || isUsualFor(statement, answer) || isBare(mention)
      : isRepeat && same.length > 1;
  }

  /** "Have a good trip" may close every run, although the reference says it only in some. */
  const mayBeFarewell = ({ answer, statement }: Mention): boolean =>
    isBackground(statement) &&
    !paired.some((one) => isBackground(one.statement) || areOpposites(one.answer, answer));

  return (mention: Mention): Mismatch | undefined => {
    if (isIncidental(mention)) return undefined;
    const { answer, statement } = mention;
    const mismatch: Mismatch = {
      answers: first ? [answer, first.answer] : [answer],
      actual: { line: statement.line },
      // A program may also name an option that the reference does not, such as the other player's.
      ...(answer.namesOption && { doubt: "extra" }),
    };
    const doubt: Mismatch = { ...mismatch, doubt: "extra" };
    if (isBare(mention) && labelsCount(mention) && !isUsualFor(statement, answer)) return doubt;
    const same = byAnswer.get(answer);
    if (same) return isExtraItem(mention, same) ? mismatch : undefined;
    if (first && isComparedWith(mention, first)) return undefined;
    // "Needs a digit" may be one line of "Needs a digit and a capital".
    const isPart = spread.some(({ terms }) => answer.content.every((one) => terms.includes(one)));
    // "They have equal sizes" gives one answer, and has some words of "They have equal contents".
    const sharesLine = byLine.has(statement) && !isWhole(mention) && isUsualFor(statement, answer);
    // A program may name the part of the input that was valid, beside its complaint.
    const isValidPart = first && isComplaint(first.answer.rule.line) && isPartial(mention);
    if (isPart || sharesLine || isValidPart || mayBeFarewell(mention)) return doubt;
    // A question that states its rule, and is asked again, has stood in for a complaint.
    if (isUsualFor(statement, answer) && !isBare(mention))
      return isAlwaysAsked(statement) ? doubt : { ...mismatch, isLearnt: true };
    if (isUsualFor(statement, answer)) return mismatch;
    if (hasFewWords(mention, first?.answer)) return isBare(mention) ? doubt : undefined;
    if (isBare(mention)) return mismatch;
    return first && explains(mention, first) && timesWith(statement, answer) === 0
      ? undefined
      : doubt;
  };
}
