import { groupBy, memoize, once } from "../../support/collections.ts";
import { isComplaint } from "../presentation/forms.ts";
import type { Exchange, Mismatch } from "./exchanges.ts";
import { type ExpectedAnswer, type Fact, shownFields } from "./key/answer.ts";
import type { AnswerKey } from "./key/key.ts";
import { isBareReply, type Mention, wordedFactsIn } from "./mentions.ts";
import { constantsOf, isDenialOf, names } from "./naming.ts";
import { listsItems, omissionTest } from "./omitted-categories.ts";
import { mayMeanAnswer, mayMeanNone } from "./rival-words.ts";
import type { SentenceUsage } from "./sentence-usage.ts";
import type { Statement } from "./statements.ts";
import { contentOf, NOT, textsOf, undenied } from "./terms.ts";
import { codeFinder } from "./unread-values.ts";

/** Whether a line has the answer's own number, as "Points: 5" has, or a zero for its denial. */
const showsAnswerAsNumber = ({ values }: Statement, { answer }: Fact): boolean =>
  values.some(
    ({ token: { text }, slot }) =>
      (text === "0" && answer.terms.includes(NOT)) ||
      (!slot.origin && constantsOf(answer).includes(text)),
  );

/**
 * Makes a function that describes an answer in words which no line names, and what was printed in
 * its place. That function removes from `spare` the mention that it blames.
 */
export function missingCategories(
  exchanges: Exchange[],
  key: AnswerKey,
  usage: SentenceUsage,
  isBackground: (statement: Statement) => boolean,
  valueWordings: ReadonlySet<string>,
) {
  const { given, timesWith } = usage;
  const codeIn = codeFinder(exchanges);
  const mayBeOmitted = omissionTest(exchanges, given);

  const dueIn = memoize(
    (answer: ExpectedAnswer) =>
      new Set(exchanges.filter(({ facts }) => facts.some((one) => one.answer === answer))),
  );

  /** A denial in the program's own words counts once it has named every other answer. */
  const isOwnDenial = (said: Statement, fact: Fact): boolean =>
    isDenialOf(said, fact) &&
    !isComplaint(said.line.text) &&
    fact.answer.rivals.every(
      (rival) => timesWith(said, rival) === 0 && (given.has(rival) || !rival.needsWords),
    );

  const printedIn = once(() =>
    groupBy(
      exchanges.flatMap((exchange) =>
        Array.from(new Set(exchange.statements.flatMap(({ content }) => content)), (term) => ({
          term,
          exchange,
        })),
      ),
      ({ term }) => term,
    ),
  );
  /** The unknown words that the program prints only where this answer is due. */
  const wordsOnlyFor = memoize((answer: ExpectedAnswer) => {
    const due = dueIn(answer);
    const only = [...printedIn()].filter(
      ([term, own]) =>
        !key.words.has(undenied(term)) &&
        own.length === due.size &&
        own.every(({ exchange }) => due.has(exchange)),
    );
    const isOccasional = exchanges.some(
      (one) => !due.has(one) && (one.facts.length > 0 || one.isLast),
    );
    return new Set(isOccasional && !given.has(answer) ? only.map(([term]) => term) : []);
  });
  /** A line that gives another answer may give this one too, in words that are not known. */
  const mayAlsoSay = ({ content }: Statement, answer: ExpectedAnswer): boolean =>
    content.some((term) => wordsOnlyFor(answer).has(term));

  /** "N?o ? primo" has lost its accents, and only its small words tell it from "? primo". */
  const goesWith = (line: Statement, answer: ExpectedAnswer): boolean =>
    !given.has(answer) &&
    line.line.role !== "prompt" &&
    line.values.length === 0 &&
    answer.rivals.some((rival) => dueIn(rival).size > 0) &&
    answer.rivals.every((rival) => timesWith(line, rival) === 0);

  /**
   * Finds a line whose number may stand for the answer: a zero where the answer is a denial, or any
   * computed or chosen number in a program that names no answer at all, as 4 may stand for April.
   */
  function inNumbers(answer: ExpectedAnswer, { values, used }: Exchange): Statement | undefined {
    const spare = values.filter((one) => !used.has(one) && !one.isSpelled && !one.slot.origin);
    const zero = answer.terms.includes(NOT)
      ? spare.find(({ token, slot }) => token.text === "0" && !slot.isTyped)
      : undefined;
    const code = spare.find(
      ({ label, statement }) => label.length > 0 && !valueWordings.has(statement.wording),
    );
    return (zero ?? (given.size === 0 ? code : undefined))?.statement;
  }

  /** Whether a line is the label of a rival's list with no item, where the answer denies any. */
  const isEmptyList = ({ terms, values, line }: Statement, answer: ExpectedAnswer): boolean =>
    answer.terms.includes(NOT) &&
    values.length === 0 &&
    /:(?: ?(?:\[ ?\]|\( ?\)|\{ ?\}))?$/.test(line.text) &&
    valueWordings.has(`${contentOf(terms).join(" ")} #`) &&
    answer.rivals.every(listsItems);

  return (fact: Fact, exchange: Exchange, spare: Mention[]): Mismatch | undefined => {
    const { answer, source } = fact;
    const mismatch = { answers: [answer], expected: { line: source.line } };
    // Every run of a list may have each category, so unknown words for them look like fixed text.
    const isUnknownItem = answer.isListed && !given.has(answer);
    const own = exchange.statements.filter(
      (one) =>
        (isUnknownItem ? one.line.role !== "prompt" : !isBackground(one) || isBareReply(one)) &&
        !exchange.used.has(one),
    );
    const alone = wordedFactsIn(exchange).filter((other) => other.answer === answer).length === 1;
    // The reference's one line may be spread over several.
    if (
      alone &&
      !spare.some((one) => one.answer === answer) &&
      own.length > 1 &&
      names(
        own.flatMap(({ terms }) => textsOf(terms)),
        answer,
      )
    )
      return undefined;
    if (answer.isDoubtful) return { ...mismatch, doubt: "doubtful-line" };
    const empty = exchange.statements.find((one) => isEmptyList(one, answer));
    if (empty && exchange.values.every((one) => one.slot.origin || one.isSpelled)) {
      exchange.used.add(empty);
      return undefined;
    }
    const rival =
      spare.find((one) => answer.rivals.includes(one.answer) && !isBackground(one.statement)) ??
      spare.find(
        (one) => answer.rivals.includes(one.answer) && (own.length === 0 || answer.isListed),
      );
    if (rival) {
      spare.splice(spare.indexOf(rival), 1);
      return {
        ...mismatch,
        answers: [answer, rival.answer],
        actual: { line: rival.statement.line },
        doubt: mayMeanAnswer(fact, rival, own, usage) ? "meaning" : undefined,
      };
    }
    const rivalry = (statement: Statement) =>
      Math.max(0, ...answer.rivals.map((one) => timesWith(statement, one)));
    const inWords = own
      .filter((one) => !(one.values.some((value) => exchange.used.has(value)) && rivalry(one) > 0))
      .filter((one) => one.line.role !== "prompt" || rivalry(one) === 0)
      .filter(
        ({ terms, values }) =>
          terms.some(({ token }) => token.kind === "word") ||
          values.some((value) => !exchange.used.has(value)) ||
          (terms.length === 0 && values.length === 0),
      )
      .sort(
        (a, b) =>
          rivalry(a) - rivalry(b) ||
          Number(valueWordings.has(a.wording)) - Number(valueWordings.has(b.wording)) ||
          Number(a.line.role === "prompt") - Number(b.line.role === "prompt"),
      )[0];
    const code = given.size === 0 ? codeIn(exchange) : undefined;
    const said =
      inWords ??
      code ??
      inNumbers(answer, exchange) ??
      exchange.statements.find(
        (one) => mayAlsoSay(one, answer) || (!exchange.used.has(one) && goesWith(one, answer)),
      );
    if (!said && answer.rule.optional) return undefined;
    if (!said) return mayBeOmitted(fact, exchange) ? { ...mismatch, doubt: "omitted" } : mismatch;
    exchange.used.add(said);
    if (isOwnDenial(said, fact)) return undefined;
    for (const value of said.values) exchange.used.add(value);
    // If the program uses this sentence elsewhere to give a value, it has given that other answer.
    // The sentence is not a new wording of this one.
    const isOtherAnswer =
      said === inWords &&
      !answer.namesOption &&
      !showsAnswerAsNumber(said, fact) &&
      !mayMeanNone(fact, said, usage) &&
      exchange.facts.every((one) => shownFields(one.answer).length === 0) &&
      said.wording !== "#" &&
      valueWordings.has(said.wording);
    return {
      ...mismatch,
      actual: { line: said.line },
      ...(isOtherAnswer ? { isLearnt: true } : { doubt: "meaning" }),
    };
  };
}
