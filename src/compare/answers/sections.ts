import { groupBy, memoize } from "../../support/collections.ts";
import { listed } from "../inputs.ts";
import type { Line } from "../segments.ts";
import { type Exchange, type Mismatch, type Pair, spotOf } from "./exchanges.ts";
import type { Fact } from "./key/answer.ts";
import { contentOf } from "./mentions.ts";
import { expectedSpot } from "./pairing.ts";
import type { Statement } from "./statements.ts";
import { termsOf } from "./terms.ts";

/** The answers that the reference prints under one heading, such as "Even numbers:". */
interface Section {
  words: string[];
  facts: Fact[];
}

/** Output with more sections than this is taken to have none, which keeps the work linear. */
const MOST_SECTIONS = 12;

/** Gives each line the nearest heading above it in its turn. */
function headingsOver<Item extends { line: Line }>(
  items: Item[],
  isHeading: (item: Item) => boolean,
): Map<Item, Item | undefined> {
  let heading: Item | undefined;
  return new Map(
    items.map((item) => {
      const above = heading?.line.turn === item.line.turn ? heading : undefined;
      heading = isHeading(item) ? item : above;
      return [item, above];
    }),
  );
}

/** An exchange has no sections unless it has at least two. */
function sectionsOf({ facts, sources }: Exchange): Section[] {
  const answers = new Set(facts.flatMap(({ answer, source }) => (answer.isDoubtful ? [] : source)));
  if (answers.size === sources.length) return [];
  const headings = headingsOver(sources, (one) => !answers.has(one) && one.values.size === 0);
  const sections = [
    ...groupBy(
      facts.filter(({ source }) => answers.has(source)),
      ({ source }) => headings.get(source),
    ),
  ].flatMap(([heading, own]) =>
    heading ? { words: contentOf(termsOf(heading.tokens, () => false)), facts: own } : [],
  );
  return sections.length < 2 || sections.length > MOST_SECTIONS ? [] : sections;
}

/** The section whose heading shares the most words with a text, if only one does. */
function sectionNamedBy(words: string[], sections: Section[]): Section | undefined {
  const shared = sections.map((section) => section.words.filter((word) => words.includes(word)));
  const most = Math.max(...shared.map(({ length }) => length));
  const [best, another] = sections.filter((_, index) => shared[index]?.length === most);
  return another ? undefined : best;
}

/**
 * Puts the sections in the order in which the program names them. It returns the same exchange if
 * that is the reference's order, or if some section is not named.
 */
export function withSectionsAsPrinted(exchange: Exchange): Exchange {
  const sections = sectionsOf(exchange);
  if (sections.length === 0) return exchange;
  const named = [
    ...new Set(
      exchange.statements.flatMap(({ terms }) => sectionNamedBy(contentOf(terms), sections) ?? []),
    ),
  ];
  if (named.length < sections.length || named.every((one, at) => one === sections[at]))
    return exchange;
  const moved = new Set(named.flatMap(({ facts }) => facts));
  return { ...exchange, facts: [...exchange.facts.filter((fact) => !moved.has(fact)), ...moved] };
}

const hasOnlyWords = ({ values, terms }: Statement): boolean =>
  values.every(({ isSpelled }) => isSpelled) && terms.some(({ isContent }) => isContent);

const valuesOf = ({ facts }: Section): string =>
  listed(facts.flatMap(({ values }) => values.flat()));

/** Finds a value of one section that stands under the words of another. */
function underOtherHeading(exchange: Exchange, pairs: Pair[]): Mismatch | undefined {
  const sections = sectionsOf(exchange);
  if (sections.length === 0) return undefined;
  const sectionOf = new Map(
    sections.flatMap((one) => one.facts.map((fact) => [fact, one] as const)),
  );
  const headings = headingsOver(exchange.statements, hasOnlyWords);
  const namedByLine = memoize((line?: Statement) =>
    sectionNamedBy(contentOf(line?.terms ?? []), sections),
  );
  const placed = pairs.flatMap((pair) => {
    const { shown, fact } = pair;
    const section = sectionOf.get(fact);
    if (!shown || !section) return [];
    const byLabel = sectionNamedBy(shown.label, sections);
    const title = byLabel ? shown.statement : headings.get(shown.statement);
    return { pair, shown, section, title, named: byLabel ?? namedByLine(title) };
  });
  // A title that stands over its own values may stand over later ones too.
  const rightTitles = new Set(
    placed.flatMap((one) => (one.named === one.section ? one.title : [])),
  );
  const values = memoize(valuesOf);
  const found = placed.find(
    ({ section, title, named }) =>
      named && !rightTitles.has(title) && values(named) !== values(section),
  );
  return (
    found && {
      answers: [found.pair.field.answer],
      expected: expectedSpot(found.pair),
      actual: spotOf(found.shown),
      doubt: "which-value",
    }
  );
}

/** Raises a doubt where only their headings tell values apart, and the headings are mixed up. */
export function checkSections(paired: Map<Exchange, Pair[]>): void {
  for (const [exchange, pairs] of paired) {
    const mismatch = underOtherHeading(exchange, pairs);
    if (mismatch) exchange.mismatches.push(mismatch);
  }
}
