import type { AnswerRule } from "../../../model/answer-rule.ts";
import { type Token, tokensOf } from "../../tokens.ts";
import { isStop } from "../labels.ts";
import { contentOf, termsOf, textsOf } from "../terms.ts";
import { PLACEHOLDER, patternOf } from "./patterns.ts";
import type { ReferenceLine } from "./reference-lines.ts";

/** One `{}` of an answer, or a number that its line always has. */
export interface Field {
  answer: ExpectedAnswer;
  /**
   * The field only repeats the input, counts the rows or never changes, so a program need not show
   * it.
   */
  isOptional: boolean;
  /** The field may hold any number of values. */
  isList: boolean;
  /** The field's values are always typed ones, in the order in which they were typed. */
  keepsTypedOrder: boolean;
  /** The field lists numbers that may have no order, as divisors or an equation's two roots do. */
  mayBeSet: boolean;
  /** The field has the same values in every run, as the bounds of a table's rows do. */
  isFixed: boolean;
  /** The field numbers the rows of a table. */
  isCounter: boolean;
  /** Whether its values always repeat the same input, are chosen among the inputs, or are new. */
  source: "echo" | "typed" | "computed";
  /** The field names a row, as a banknote's value does. */
  isKey: boolean;
  /** Upper and lower case are part of the result, as in a name in capitals. */
  isCased: boolean;
  /** The field holds words that were made from the typed ones. */
  isText: boolean;
  /** The words of the line that stand next to this field. */
  nearby: string[];
  /** The words that describe this field, in its line or over it. */
  words: string[];
  /** Those of the words that no other field has. */
  names: string[];
}

export interface ExpectedAnswer {
  rule: AnswerRule;
  fields: Field[];
  /** The heading over the answer's line, if the line alone does not say which answer it gives. */
  heading?: string;
  /** All the terms of the answer's line. */
  terms: string[];
  /** The line's words, other than small ones such as "the" and "value". */
  content: string[];
  /** The phrases that name this answer. */
  says: string[][];
  /** A program must say it in words, since no value shows that this answer was chosen. */
  needsWords: boolean;
  /** The goldens cannot tell whether it is an answer at all. */
  isDoubtful: boolean;
  /** The reference gives this answer several times in one turn. */
  isListed: boolean;
  /** The answer only says which option of a menu was chosen, beside the result. */
  namesOption: boolean;
  /** The answers that the reference may give instead of this one, such as the other categories. */
  rivals: ExpectedAnswer[];
}

/** One answer, as the reference gave it once. */
export interface Fact {
  answer: ExpectedAnswer;
  source: ReferenceLine;
  /** The values of each field. */
  values: Token[][];
}

/** What stands for each field in the answer's line: `PLACEHOLDER`, or the number that is always there. */
export const placeholdersOf = ({ rule }: ExpectedAnswer) =>
  patternOf(rule.line).filter((part) => part === PLACEHOLDER || part.kind === "number");

/** The fields that a program must show. */
export const shownFields = ({ fields }: ExpectedAnswer): Field[] =>
  fields.filter(({ isOptional }) => !isOptional);

/** Whether the field may have several values in one turn, in one line or in several. */
export const holdsItems = ({ isList, answer }: Field): boolean => isList || answer.isListed;

/** Whether the field only says what a row is about, as the 72 of "72 passed" does. */
export const isSubject = ({ isCounter, source, answer, isCased }: Field): boolean =>
  isCounter || (source === "echo" && answer.needsWords && !isCased);

/**
 * The rules of the answers that are not doubtful. Answers under different headings may share one.
 */
export const sureRules = (answers: ExpectedAnswer[]): AnswerRule[] => [
  ...new Set(answers.flatMap(({ rule, isDoubtful }) => (isDoubtful ? [] : rule))),
];

const COUNT_IN_SUBJECT = /\b(?:of the|d[ao]s) \{\} \p{L}/u;

/** Builds an answer from its line alone. The rest is filled in later, from the goldens. */
export function answerFromLine(rule: AnswerRule): ExpectedAnswer {
  const tokens = tokensOf(rule.line.replaceAll(PLACEHOLDER, " 0 "));
  const terms = termsOf(tokens);
  const answer: ExpectedAnswer = {
    ...{ rule, fields: [], says: [], rivals: [] },
    ...{ needsWords: false, isDoubtful: false, isListed: false, namesOption: false },
    terms: textsOf(terms),
    content: contentOf(terms),
  };
  const numbers = tokens.filter(({ kind }) => kind === "number");
  const content = terms.filter(({ isContent }) => isContent);
  const between = (from = -1, to = Number.POSITIVE_INFINITY) =>
    content.filter(({ token }) => token.start > from && token.start < to).map(({ text }) => text);
  // A line that starts with a value and ends with words is taken to name each value after it.
  const namesFollow =
    between(-1, numbers[0]?.start).length === 0 && between(numbers.at(-1)?.start).length > 0;
  // In "it takes {} hours and {} minutes", the word after each value is that value's own.
  const units = numbers.filter((number) => {
    const next = tokens[tokens.indexOf(number) + 1];
    return content.some(({ token }) => token === next);
  });
  // The last value may have none, as in "{} vowels and {} digits in {}".
  const endsInRemark = units.length > 1 && /^[^=]* (?:in|em|n[ao]) \W*\{\}\W*$/.test(rule.line);
  const haveUnits = units.length >= numbers.length - Number(endsInRemark);
  const stops = tokens.filter((token, at) => isStop(token, tokens[at + 1]));
  const stopAfter = (index: number) =>
    stops.find(
      ({ start }) =>
        start > (numbers[index]?.start ?? Infinity) && start < (numbers[index + 1]?.start ?? 0),
    )?.start;
  answer.fields = numbers.map((number, index) => {
    const [opening, closing] = [stopAfter(index - 1), stopAfter(index)];
    const before = between(opening ?? numbers[index - 1]?.start, number.start);
    const after = between(number.start, closing ?? numbers[index + 1]?.start);
    const withUnit = [...before.slice(index === 0 || opening ? 0 : 1), ...after.slice(0, 1)];
    const endsClause = closing !== undefined || index === numbers.length - 1;
    const beside = namesFollow
      ? after
      : haveUnits
        ? withUnit
        : [...before, ...(endsClause ? after : [])];
    const nearby = numbers.length === 1 ? between() : beside;
    return {
      answer,
      nearby,
      words: [],
      names: nearby,
      isOptional: false,
      isList: false,
      isFixed: false,
      keepsTypedOrder: false,
      mayBeSet: false,
      isCounter: false,
      source: "computed",
      isKey: false,
      isText: false,
      isCased: false,
    };
  });
  // In "The sum of the {} values is {}", the first words describe the second value.
  const [count, result, more] = answer.fields;
  if (count && result?.nearby.length === 0 && !more && COUNT_IN_SUBJECT.test(rule.line)) {
    result.names = result.nearby = count.nearby;
    count.names = count.nearby = [];
  }
  answer.says = answer.content.map((word) => [word]);
  return answer;
}
