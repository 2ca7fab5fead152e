import { groupBy } from "../../../support/collections.ts";
import { type ExpectedAnswer, type Fact, shownFields } from "./answer.ts";

/** Whether two answers differ, and only in words that the prompts offer. */
const differInOptions = (a: ExpectedAnswer, b: ExpectedAnswer, asked: ReadonlySet<string>) =>
  a.terms.length === b.terms.length &&
  a.terms.some((term, at) => term !== b.terms[at]) &&
  a.terms.every(
    (term, at) => term === b.terms[at] || (asked.has(term) && asked.has(b.terms[at] ?? "")),
  );

/**
 * Marks the answers that only say which option of a menu was chosen, as "You played rock" does
 * above "You win".
 */
export function describeOptions(
  answers: ExpectedAnswer[],
  facts: Fact[],
  asked: ReadonlySet<string>,
): void {
  const options = new Set(
    answers.filter(
      (answer) =>
        !answer.rule.says &&
        shownFields(answer).length === 0 &&
        answer.rivals.some((rival) => differInOptions(answer, rival, asked)),
    ),
  );
  const isResult = ({ answer }: Fact) =>
    !options.has(answer) &&
    !answer.isDoubtful &&
    (answer.needsWords || shownFields(answer).length > 0);
  // An option that is all that a run says is its result.
  const results = new Set(
    [...groupBy(facts, ({ source }) => source.golden).values()]
      .filter((own) => !own.some(isResult))
      .flatMap((own) => own.map(({ answer }) => answer)),
  );
  for (const answer of options) answer.namesOption = !results.has(answer);
}
