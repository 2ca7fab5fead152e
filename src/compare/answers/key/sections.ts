import { groupBy } from "../../../support/collections.ts";
import { headingsOver } from "../titles.ts";
import { answerFromLine, type ExpectedAnswer, type Fact } from "./answer.ts";
import type { ReferenceLine } from "./reference-lines.ts";

/** With more headings than this over one kind of line, the headings are data. */
const MOST_SECTIONS = 12;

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
  const byAnswer = groupBy(facts, ({ answer }) => answer);
  return answers.flatMap((answer) => {
    const own = byAnswer.get(answer) ?? [];
    const sections = groupBy(own, headingOf);
    const sharesTurn = own.some((fact, at) => {
      const before = own[at - 1];
      return (
        before?.source.golden === fact.source.golden &&
        before.source.line.turn === fact.source.line.turn &&
        headingOf(before) !== headingOf(fact)
      );
    });
    const isDivided = sharesTurn
      ? sections.size <= MOST_SECTIONS
      : sections.size === 1 && !answer.hasContent;
    if (!isDivided || answer.fields.length === 0) return answer;
    return Array.from(sections, ([heading, section]) => {
      const divided = Object.assign(answerFromLine(answer.rule), { heading });
      for (const fact of section) fact.answer = divided;
      return divided;
    });
  });
}
