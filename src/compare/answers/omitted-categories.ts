import { memoize } from "../../support/collections.ts";
import { isComplaint, isHeading } from "../presentation/forms.ts";
import type { Exchange } from "./exchanges.ts";
import { type ExpectedAnswer, type Fact, holdsItems, shownFields } from "./key/answer.ts";
import type { ReferenceLine } from "./key/reference-lines.ts";
import { isDenied } from "./terms.ts";

const hasValues = (answer: ExpectedAnswer): boolean => shownFields(answer).length > 0;

export const listsItems = (answer: ExpectedAnswer): boolean => shownFields(answer).some(holdsItems);

/** Whether a line only leads up to other text, as a heading or the "again" before a prompt does. */
const leadsUp = ({ line, golden }: ReferenceLine): boolean =>
  isHeading(line.text) ||
  (line.unfinished &&
    golden.turns[line.turn]?.prompts.some(([start]) => start === line.end) === true);

/**
 * Makes a test for the answers in words that the rest of a program's output may already show. A
 * person must then say whether leaving them out is enough. `given` holds the answers that the
 * program names in some run.
 */
export function omissionTest(exchanges: Exchange[], given: ReadonlySet<ExpectedAnswer>) {
  /** These are the answers that the reference gives in some turn that has no computed value. */
  const standAlone = new Set(
    exchanges
      .filter(({ facts }) => !facts.some(({ answer }) => hasValues(answer)))
      .flatMap(({ facts }) => facts.map(({ answer }) => answer)),
  );

  /** A triangle's type implies that the sides make one, since it never comes without that. */
  const implies = memoize((said: ExpectedAnswer) =>
    memoize(
      (answer: ExpectedAnswer) =>
        !said.isDoubtful &&
        exchanges.every(
          ({ facts }) =>
            !facts.some((one) => one.answer === said) || facts.some((one) => one.answer === answer),
        ),
    ),
  );

  /** Whether the values that were printed, or the lack of any, show which answer is meant. */
  function isShownByValues({ answer, source }: Fact, { values, used, isLast }: Exchange): boolean {
    const isRefusal = answer.terms.some(isDenied) || isComplaint(source.line.text);
    const hasResult = values.some((one) => used.has(one));
    // Where the program goes on, "Deposit done" may only confirm what the new balance shows.
    if (hasResult && !isRefusal && !isLast) return true;
    const bringsValues = (rival: ExpectedAnswer) =>
      hasValues(rival) || (standAlone.has(answer) && !standAlone.has(rival));
    // A refusal is required where it is the only result, but an empty list prints nothing by itself.
    const tellsApart = isRefusal && !hasResult ? listsItems : bringsValues;
    return answer.rivals.length > 0 && answer.rivals.every(tellsApart);
  }

  return (fact: Fact, exchange: Exchange): boolean => {
    const { answer, source } = fact;
    if (answer.namesOption || hasValues(answer)) return true;
    // A program that names the answer in another run has not chosen to leave it out.
    if (given.has(answer)) return false;
    return (
      leadsUp(source) ||
      [...exchange.mentions.keys()].some((said) => implies(said.answer)(answer)) ||
      isShownByValues(fact, exchange)
    );
  };
}
