// One line may hold several categories, as "Queen of hearts" does. One of its words is then enough
// to tell it from every rival in the goldens, although the others may be wrong.

import { groupBy, memoize, once } from "../../support/collections.ts";
import { isComplaint } from "../presentation/forms.ts";
import { type Exchange, type Mismatch, repliesIn } from "./exchanges.ts";
import type { ExpectedAnswer } from "./key/answer.ts";
import type { Mention } from "./mentions.ts";
import { isPassOrFailWord } from "./opposites.ts";
import type { Statement } from "./statements.ts";
import { isDenied, textsOf } from "./terms.ts";

/** A word of an answer, and the words that its rivals have in the same place. */
interface Place {
  word: string;
  others: ReadonlySet<string>;
  /** "And" joins this word to another that varies, so each is a category of its own. */
  isJoined: boolean;
}

const isPlain = ({ rule, terms, needsWords, isDoubtful, isListed }: ExpectedAnswer): boolean =>
  needsWords &&
  !(isDoubtful || isListed || rule.says || terms.some(isDenied) || isComplaint(rule.line));

function counterOf(terms: string[]): (word: string) => number {
  const groups = groupBy(terms, (term) => term);
  return (word) => groups.get(word)?.length ?? 0;
}

/** Whether some word is in several categories and not in all, as a suit is among cards. */
function shareWords(categories: ExpectedAnswer[]): boolean {
  const words = categories.flatMap(({ says }) => [...new Set(says.flat())]);
  const timesUsed = counterOf(words);
  return words.some((word) => timesUsed(word) > 1 && timesUsed(word) < categories.length);
}

/** Whether the word at an index is one of the last two, and "and" joins them. */
const isJoined = ({ terms, rule }: ExpectedAnswer, at: number): boolean =>
  [1, 3].includes(terms.length - at) && / (?:and|e) \p{L}+\P{L}*$/iu.test(rule.line);

/**
 * Returns no places unless at least two of them vary. Lines of different lengths are compared from
 * their start and from their end.
 */
function findPlaces(answer: ExpectedAnswer): Place[] {
  const rivals = answer.rivals.filter(isPlain);
  if (!isPlain(answer)) return [];
  const says = ({ says }: ExpectedAnswer, word: string) => says.some(([own]) => own === word);
  const places = answer.terms.map((word, at, { length }) => {
    const others = rivals.flatMap((rival) => {
      const alike = [rival.terms[at] ?? "", rival.terms.at(at - length) ?? ""];
      // In a line of another length, one of this line's own words has merely moved.
      const hasMoved = (one: string) => rival.terms.length !== length && answer.terms.includes(one);
      return alike.includes(word)
        ? []
        : [...new Set(alike)].filter((one) => says(rival, one) && !hasMoved(one));
    });
    return {
      word,
      others: new Set(says(answer, word) ? others : []),
      isJoined: isJoined(answer, at),
    };
  });
  const varying = places.filter(({ others }) => others.size > 0);
  const joinsTwo = varying.filter(({ isJoined }) => isJoined).length > 1;
  return varying.length > 1 && (joinsTwo || shareWords([answer, ...rivals]))
    ? places.map((place) => ({ ...place, isJoined: place.isJoined && joinsTwo }))
    : [];
}

const knownPlaces = new WeakMap<ExpectedAnswer, Place[]>();

function placesOf(answer: ExpectedAnswer): Place[] {
  const places = knownPlaces.get(answer) ?? findPlaces(answer);
  knownPlaces.set(answer, places);
  return places;
}

/** Finds the places that vary between the rivals, and whose word was not printed. */
function unfilled(answer: ExpectedAnswer, printed: (word: string) => number): Place[] {
  const due = counterOf(answer.terms);
  return placesOf(answer).filter(
    ({ word, others }) => others.size > 0 && printed(word) < due(word),
  );
}

/** Whether a line gives only some of the categories in an answer. */
export const isPartial = ({ answer, statement }: Mention): boolean =>
  unfilled(answer, counterOf(textsOf(statement.terms))).length > 0;

/** Whether this is the reference's own sentence, with some rival's word in one place or more. */
function isRecombined({ answer, statement: { terms } }: Mention): boolean {
  const places = placesOf(answer);
  return (
    terms.length === places.length &&
    places.every(
      ({ word, others }, at) => terms[at]?.text === word || others.has(terms[at]?.text ?? ""),
    )
  );
}

/**
 * Whether two words that may take each other's place, such as two days, are in the other order. They
 * may be if the first one's label comes with it, as in "Back on Friday. Departure on Monday".
 */
function areInOtherOrder(answer: ExpectedAnswer, printed: string[]): boolean {
  const places = placesOf(answer);
  return places.some((first, at) =>
    places.slice(at + 1).some((second) => {
      if (!first.others.has(second.word) && !second.others.has(first.word)) return false;
      const [from, to] = [printed.lastIndexOf(second.word), printed.indexOf(first.word)];
      const label = answer.terms.slice(0, at).filter((word) => answer.content.includes(word));
      return (
        from >= 0 && from < to && !printed.slice(from, to).some((word) => label.includes(word))
      );
    }),
  );
}

/**
 * Makes a function that checks the other words of an answer that a line names. They may be anywhere
 * in the exchange, but a rival's word must not have replaced one of them.
 */
export function compoundChecker(
  exchanges: Exchange[],
  isBackground: (statement: Statement) => boolean,
) {
  const wordsIn = memoize((exchange: Exchange) =>
    repliesIn(exchange)
      .filter((one) => !isBackground(one))
      .flatMap(({ terms }) => textsOf(terms)),
  );
  const printedIn = memoize((exchange: Exchange) => counterOf(wordsIn(exchange)));
  const dueIn = memoize(({ facts }: Exchange) =>
    counterOf(facts.flatMap(({ answer }) => answer.terms)),
  );
  const answered = exchanges.filter(({ facts }) => facts.length > 0);
  const isAlwaysSaid = memoize((word: string) => answered.every((one) => printedIn(one)(word) > 0));
  const vocabulary = once(() => new Set(exchanges.flatMap(wordsIn)));
  return (mention: Mention, exchange: Exchange): Partial<Mismatch> | undefined => {
    const { answer } = mention;
    if (placesOf(answer).length === 0) return undefined;
    const [printed, due] = [printedIn(exchange), dueIn(exchange)];
    const lacking = unfilled(answer, printed);
    // "Category: junior" has a word of "No category", but only as the program's fixed label.
    const isLabel = (word: string) =>
      isAlwaysSaid(word) &&
      !answer.rivals.some(
        ({ terms }) => terms.length === answer.terms.length && terms.includes(word),
      );
    const replaced = lacking.filter(({ others }) =>
      [...others].some((word) => printed(word) > due(word) && !isLabel(word)),
    );
    if (replaced.length === 0) {
      // Other words may be only wording, such as "Sorry", but "passed" beside a grade is a result.
      const isDoubtful =
        lacking.some(({ word, isJoined }) => isJoined || isPassOrFailWord(word)) ||
        areInOtherOrder(answer, wordsIn(exchange));
      return isDoubtful ? { doubt: "meaning" } : undefined;
    }
    // A program that never has the expected word may use the rival's word as a synonym for it.
    const isWrong = isRecombined(mention) && replaced.every(({ word }) => vocabulary().has(word));
    return isWrong ? { isLearnt: true } : { doubt: "meaning" };
  };
}
