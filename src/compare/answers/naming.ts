import { isSubsequence } from "../../support/collections.ts";
import { type ExpectedAnswer, type Fact, placeholdersOf } from "./key/answer.ts";
import { PLACEHOLDER } from "./key/patterns.ts";
import { opposes } from "./opposites.ts";
import type { Statement } from "./statements.ts";
import { isDenied, NOT, prefixedOpposites, termsOf, undenied, YES } from "./terms.ts";

/** Returns the words of an answer's `says` that occur in a sentence. */
export const hitsIn = (terms: string[], { says }: ExpectedAnswer): string[] =>
  says.filter((phrase) => isSubsequence(phrase, terms)).flat();

/** Whether the sentence denies what the answer affirms, or affirms what it denies. */
function contradicts(terms: string[], answer: ExpectedAnswer): boolean {
  const own = answer.says.flat();
  if (answer.terms.some(isDenied))
    return (
      !terms.some(isDenied) &&
      own.some((term) => term !== NOT && isDenied(term) && terms.includes(undenied(term)))
    );
  return own.some((term) => terms.includes(NOT + term) && !terms.includes(term));
}

/** Whether one answer denies what the other affirms, as "prime" and "not prime" do. */
export const areOpposites = (a: ExpectedAnswer, b: ExpectedAnswer): boolean =>
  a.terms.some(isDenied) !== b.terms.some(isDenied) &&
  a.says.flat().some((term) => b.terms.includes(isDenied(term) ? undenied(term) : NOT + term));

/**
 * Whether the sentence gives the answer by denying a rival. "Not valid" means "invalid", and where
 * there are only two answers, denying one gives the other.
 */
function deniesAlternative(terms: string[], answer: ExpectedAnswer): boolean {
  const own = answer.says.flat();
  return answer.rivals.some((rival) => {
    const apart = rival.says.flat().filter((term) => !answer.terms.includes(term));
    const denied = apart.filter((term) => terms.includes(NOT + term));
    return (
      ![...answer.terms, ...rival.terms].some(isDenied) &&
      !apart.some((term) => terms.includes(term)) &&
      !own.some((term) => !rival.terms.includes(term) && terms.includes(NOT + term)) &&
      denied.some(
        (term) =>
          rival.rivals.length === 1 ||
          prefixedOpposites(term).some((opposite) => own.includes(opposite)),
      )
    );
  });
}

/** Whether a sentence has words of this answer that tell it from each of its rivals. */
export function names(terms: string[], answer: ExpectedAnswer): boolean {
  if (deniesAlternative(terms, answer)) return true;
  const hits = hitsIn(terms, answer);
  // A bare yes or no chooses between an answer and its denial.
  if (
    hits.length === 0 &&
    terms.length === 1 &&
    answer.rivals.some((rival) => areOpposites(answer, rival))
  )
    return terms[0] === (answer.terms.some(isDenied) ? NOT : YES);
  if (hits.length === 0 || contradicts(terms, answer)) return false;
  return answer.rivals.every((rival) => {
    if (hits.some((term) => !rival.terms.includes(term))) return true;
    // Every word of "Obesity" is also in "Morbid obesity", so the shorter answer is meant unless
    // the sentence has a word that only the longer one has.
    const hasNothingElse =
      answer.rule.says !== undefined ||
      answer.says.flat().every((term) => rival.terms.includes(term));
    return hasNothingElse && !hitsIn(terms, rival).some((term) => !answer.terms.includes(term));
  });
}

const timesIn = (terms: string[], term: string): number =>
  terms.filter((one) => one === term).length;

/**
 * Whether a sentence has an answer's words only because another answer has them too. "The
 * computer took 2" does not say "The computer starts".
 */
export function borrowsWords(
  terms: string[],
  answer: ExpectedAnswer,
  answers: ExpectedAnswer[],
): boolean {
  const hits = hitsIn(terms, answer);
  return (
    answer.rule.says === undefined &&
    hits.length > 0 &&
    answers.some(
      (other) =>
        hits.every((term) => timesIn(terms, term) <= timesIn(other.terms, term)) &&
        hitsIn(terms, other).some((term) => !answer.terms.includes(term)),
    )
  );
}

/**
 * Whether this is the reference's own sentence, with a distinguishing word replaced or with some of
 * them in each other's place.
 */
export function isAltered(terms: string[], { answer, source }: Fact): boolean {
  const expected = termsOf(source.tokens, (token) => source.values.has(token)).map(
    ({ text }) => text,
  );
  if (answer.rule.says || terms.length !== expected.length || terms.length < 2) return false;
  if (deniesAlternative(terms, answer)) return false;
  const changed = expected.filter((term, index) => term !== terms[index]);
  const [first = "", second = ""] = changed;
  // "Repeated digits" is one phrase in either order, since neither word has a rival of its own.
  const isAlone = (word: string, other: string) =>
    answer.rivals.some((rival) => rival.terms.includes(word) && !rival.terms.includes(other));
  // Words that stand further apart than those of "even and positive" have places of their own.
  const areTraded =
    changed.length === 2 &&
    terms.every((term, index) => term === expected[index] || changed.includes(term)) &&
    ((isAlone(first, second) && isAlone(second, first)) ||
      expected.indexOf(second) - expected.indexOf(first) > 2);
  const areShuffled = changed.length > 2 && terms.toSorted().join() === expected.toSorted().join();
  const isReplaced =
    changed.length === 1 && answer.rivals.every((rival) => !rival.terms.includes(first));
  return (
    (areTraded || areShuffled || isReplaced) &&
    changed.every((term) => hitsIn([term], answer).length > 0)
  );
}

/** The fixed numbers in an answer's line, such as the 6 of "No 6 was thrown". */
export const constantsOf = (answer: ExpectedAnswer): string[] =>
  placeholdersOf(answer).flatMap((part) => (part === PLACEHOLDER ? [] : part.text));

const showsConstant = ({ values }: Statement, answer: ExpectedAnswer): boolean =>
  values.some(({ token }) => constantsOf(answer).includes(token.text));

/**
 * Whether a sentence is about something else, where the answer has only small words and a fixed
 * number. "No odd number was entered" does not say "6 was not entered".
 */
export const hasOtherSubject = (said: Statement, answer: ExpectedAnswer): boolean =>
  answer.rule.says === undefined &&
  answer.content.length === 0 &&
  constantsOf(answer).length > 0 &&
  !showsConstant(said, answer) &&
  said.content.length > 0;

/** Whether a sentence starts with the answer's fixed number and denies something of it. */
export function deniesConstant(said: Statement, answer: ExpectedAnswer): boolean {
  const [constant, other] = said.values.filter(({ isSpelled }) => !isSpelled);
  return (
    constant !== undefined &&
    other === undefined &&
    constantsOf(answer).includes(constant.token.text) &&
    said.terms.some(({ text }) => text === NOT) &&
    said.terms.every(({ isContent, token }) => !isContent || token.start > constant.token.start)
  );
}

/**
 * Whether the answer is the only denial among its rivals, and the sentence is a denial about the
 * same thing.
 */
export function isDenialOf(said: Statement, fact: Fact): boolean {
  const { rule, rivals, terms: own } = fact.answer;
  const terms = said.terms.map(({ text }) => text);
  const subject = own.map(undenied);
  return (
    rule.says === undefined &&
    rivals.length > 0 &&
    [own, terms].every((sentence) => sentence.includes(NOT)) &&
    !rivals.some((rival) => rival.terms.includes(NOT)) &&
    (said.terms.some(({ text, isContent }) => isContent && subject.includes(undenied(text))) ||
      deniesConstant(said, fact.answer)) &&
    !isAltered(terms, fact) &&
    !opposes(terms.map(undenied), subject)
  );
}
