import { groupBy } from "../../../support/collections.ts";
import { headingsOver } from "../titles.ts";
import { answerFromLine, type ExpectedAnswer, type Fact } from "./answer.ts";
import type { ReferenceLine } from "./reference-lines.ts";

/** With more headings than this over one kind of line, the headings are data. */
const MOST_SECTIONS = 12;

const isSameTurn = ({ source: a }: Fact, { source: b }: Fact): boolean =>
  a.golden === b.golden && a.line.turn === b.line.turn;

/** Whether some turn has two of the facts with different keys. */
const sharesTurn = (facts: Fact[], keyOf: (fact: Fact) => unknown): boolean =>
  facts.some((fact, at) => {
    const before = facts[at - 1];
    return before && isSameTurn(before, fact) && keyOf(before) !== keyOf(fact);
  });

/**
 * One kind of line gives a different answer under each heading, as a row of numbers does under
 * "Even:" and under "Odd:". This returns the answers so divided, and points each fact to its own.
 */
export function divideByHeadings(
  answers: ExpectedAnswer[],
  facts: Fact[],
  lines: ReferenceLine[],
): ExpectedAnswer[] {
  const given = new Set(facts.map(({ source }) => source));
  const isHeading = (one: ReferenceLine) => !given.has(one) && one.values.size === 0 && !one.figure;
  const headings = new Map(
    [...groupBy(lines, ({ golden }) => golden).values()].flatMap((own) => [
      ...headingsOver(own, isHeading),
    ]),
  );
  const headingOf = ({ source }: Fact) => headings.get(source)?.line.text;
  const previous = new Map(facts.map((fact, at) => [fact, facts[at - 1]]));
  const answerAbove = (fact: Fact) => {
    const above = previous.get(fact);
    return above && isSameTurn(above, fact) && above.answer.rule !== fact.answer.rule
      ? above.answer.rule.line
      : undefined;
  };

  function sectionsOf(answer: ExpectedAnswer, own: Fact[]) {
    const sections = groupBy(own, headingOf);
    if (sharesTurn(own, headingOf)) return sections;
    // "Position: 3" may come once under "Largest: 9", and once under "Smallest: 2".
    const underAnswers = groupBy(own, answerAbove);
    const isOnceUnderEach =
      !underAnswers.has(undefined) &&
      ![...underAnswers.values()].some((one) => sharesTurn(one, (fact) => fact));
    if (isOnceUnderEach && sharesTurn(own, answerAbove)) return underAnswers;
    return sections.size === 1 && answer.content.length === 0 ? sections : undefined;
  }

  const byAnswer = groupBy(facts, ({ answer }) => answer);
  return answers.flatMap((answer) => {
    const sections = answer.fields.length > 0 && sectionsOf(answer, byAnswer.get(answer) ?? []);
    if (!sections || sections.size > MOST_SECTIONS) return answer;
    return Array.from(sections, ([heading, section]) => {
      const divided = Object.assign(answerFromLine(answer.rule), { heading });
      for (const fact of section) fact.answer = divided;
      return divided;
    });
  });
}
