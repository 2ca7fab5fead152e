import { groupBy, memoize } from "../../support/collections.ts";
import type { Exchange } from "./exchanges.ts";
import type { ExpectedAnswer } from "./key/answer.ts";
import { MOST_KINDS } from "./key/data-words.ts";
import { textsOf } from "./terms.ts";

/** The lines of a sequence have this many lengths, and some word this many different counts. */
const FEWEST_COUNTS = 3;

/**
 * Finds the items of an answer whose line is a sequence, as "1 2 Fizz 4 Buzz" and "north east north"
 * are. Each length or mix of such a line looks like one more category. Other answers have no items.
 */
function itemsOf(answer: ExpectedAnswer): Set<string> {
  const family = [answer, ...answer.rivals.slice(0, MOST_KINDS)].map(({ content }) => content);
  const lengths = new Set(family.map(({ length }) => length));
  if (answer.rule.says || answer.isDoubtful || lengths.size < FEWEST_COUNTS) return new Set();
  const counts = family.map((content) => groupBy(content, (term) => term));
  const varietyOf = (term: string) => new Set(counts.map((own) => own.get(term)?.length)).size;
  const terms = [...new Set(family.flat())];
  const isSequence = terms.some((term) => varietyOf(term) >= FEWEST_COUNTS);
  return new Set(isSequence ? terms.filter((term) => varietyOf(term) > 1) : []);
}

/** One word is enough to name a category, but a sequence needs all of its items in order. */
export function checkSequences(exchanges: Exchange[]): void {
  const itemsFor = memoize(itemsOf);
  for (const exchange of exchanges.filter(({ mismatches }) => mismatches.length === 0)) {
    const facts = exchange.facts.filter(({ answer }) => itemsFor(answer).size > 0);
    const [first] = facts;
    if (!first) continue;
    const isItem = (term: string) => itemsFor(first.answer).has(term);
    const lines = exchange.statements.filter(
      ({ line, terms }) => line.role !== "prompt" && textsOf(terms).some(isItem),
    );
    const said = lines.flatMap(({ terms }) => textsOf(terms).filter(isItem));
    const due = facts.flatMap(({ answer }) => answer.terms.filter(isItem));
    if (said.join() !== due.join())
      exchange.mismatches.push({
        answers: [first.answer],
        expected: { line: first.source.line },
        actual: lines[0] && { line: lines[0].line },
        doubt: "meaning",
      });
  }
}
