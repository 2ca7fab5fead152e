import type { Mismatch } from "./exchanges.ts";
import type { ExpectedAnswer } from "./key/answer.ts";
import { isBare, isWhole, type Mention, wordsIn } from "./mentions.ts";
import { areOpposites } from "./naming.ts";
import { type SentenceUsage, sentenceOf } from "./sentence-usage.ts";
import type { Statement } from "./statements.ts";

/** Judges words that name an answer where it is not expected. `paired` holds the expected ones. */
export function spareCategory(
  mention: Mention,
  paired: Mention[],
  own: Map<ExpectedAnswer, Mention[]>,
  { isUsualFor, timesWith, fewestWords }: SentenceUsage,
  isBackground: (statement: Statement) => boolean,
): Mismatch | undefined {
  const { answer, statement, order } = mention;
  const isUsualSentence = isUsualFor(statement, answer);
  if (
    answer.isDoubtful ||
    (!isUsualSentence && (isBackground(statement) || statement.line.role !== "answer"))
  )
    return undefined;
  // The "made" of "Made a loss" does not also say "Made a profit", which has more of its words.
  const givesAnother = paired.some((one) => one.statement === statement && one.answer !== answer);
  if (givesAnother && wordsIn(mention) < (fewestWords.get(answer) ?? 0)) return undefined;
  const mismatch = {
    answers: [answer, ...paired.slice(0, 1).map((one) => one.answer)],
    actual: { line: statement.line },
  };
  const same = own.get(answer)?.[0];
  if (same) {
    const isRepeat =
      sentenceOf(same.statement) === sentenceOf(statement) ||
      (answer.isListed && (isUsualSentence || isBare(mention)));
    // In a list, a repeat is one item too many. `checkRepeats` handles repeats of a single
    // answer.
    return isRepeat && (answer.isListed || (own.get(answer)?.length ?? 0) > 1)
      ? mismatch
      : undefined;
  }
  // "Have a good trip" may close every run, although the reference says it only where there is no
  // fine.
  const mayBeFarewell =
    isBackground(statement) &&
    !paired.some((one) => isBackground(one.statement) || areOpposites(one.answer, answer));
  if (mayBeFarewell) return { ...mismatch, doubt: "extra" };
  const says = answer.says.flat();
  const hasFewOfItsWords =
    2 * says.filter((term) => statement.terms.some(({ text }) => text === term)).length <
    says.length;
  if (hasFewOfItsWords && !isUsualSentence && answer.rule.says === undefined)
    return isBare(mention) ? { ...mismatch, doubt: "extra" } : undefined;
  if (isUsualSentence || isBare(mention))
    return isBare(mention) ? mismatch : { ...mismatch, isLearnt: true };
  // An explanation may use a rival's word, as in "Overweight. Try to reach your ideal weight".
  const [first] = paired;
  const explains =
    first !== undefined &&
    first.order < order &&
    (first.statement !== statement ||
      first.term.clause !== mention.term.clause ||
      isWhole(first)) &&
    !areOpposites(first.answer, answer) &&
    statement.terms[statement.terms.indexOf(mention.term) - 1] !== first.term &&
    timesWith(statement, answer) === 0;
  return explains ? undefined : { ...mismatch, doubt: "extra" };
}
