// What a program may print besides its answers, as all of its runs together show.
import { groupBy, once } from "../../support/collections.ts";
import { type Exchange, type Pair, repliesIn } from "./exchanges.ts";
import type { ParsedRun, PrintedValue, Statement } from "./statements.ts";
import { isFiller } from "./terms.ts";

/**
 * Whether the spare values are the quantity behind a category, which a program may show. There must
 * be one value in each turn, and each category must cover one range of those values. One category may lie on
 * both sides of another, as "invalid" does around the sum of a triangle's angles.
 */
export function showsQuantity(unexplained: Map<Exchange, PrintedValue[]>): boolean {
  const points = Array.from(unexplained, ([{ facts }, own]) => ({
    isPlain:
      facts.length > 0 &&
      facts.every(
        ({ answer }) => answer.needsWords && answer.fields.every(({ isOptional }) => isOptional),
      ),
    values: new Set(own.map(({ token }) => Number(token.text))),
    category: facts.map(({ answer }) => answer.rule.id).join(),
  }));
  if (!points.every(({ isPlain, values }) => isPlain && values.size === 1)) return false;
  const sorted = points
    .sort((a, b) => Math.min(...a.values) - Math.min(...b.values))
    .map(({ category }) => category);
  const ranges = sorted.filter((category, index) => category !== sorted[index - 1]);
  const inner = ranges[0] === ranges.at(-1) ? ranges.slice(1) : ranges;
  return inner.length > 1 && ranges.length < sorted.length && new Set(inner).size === inner.length;
}

/** Finds the slots that always say how many list items the whole run has, as in "12 rows shown". */
export function itemCounters(paired: Map<Exchange, Pair[]>): Set<PrintedValue["slot"]> {
  const items = new Map<ParsedRun, number>();
  for (const [{ parsed }, pairs] of paired) {
    const own = pairs.filter(({ field }) => field.isList);
    items.set(parsed, (items.get(parsed) ?? 0) + own.length);
  }
  const printed = [...paired.keys()].flatMap(({ parsed, values }) =>
    values.map(({ slot, token, label }) => ({
      slot,
      isCount: label.length > 0 && Number(token.text) === (items.get(parsed) || undefined),
    })),
  );
  return new Set(
    [...groupBy(printed, ({ slot }) => slot)].flatMap(([slot, own]) =>
      own.every(({ isCount }) => isCount) ? slot : [],
    ),
  );
}

/** Makes a test for the prompts that every run has at the same turn, whatever was typed. */
export function fixedPrompts(exchanges: Exchange[]): (statement: Statement) => boolean {
  const runs = new Set(exchanges.map(({ parsed }) => parsed));
  const keyOf = ({ line }: Statement) => `${line.turn} ${line.text}`;
  const asked = once(() =>
    groupBy(
      [...runs].flatMap(({ statements }) => [
        ...new Set(statements.filter(({ line }) => line.role === "prompt").map(keyOf)),
      ]),
      (key) => key,
    ),
  );
  return (statement) =>
    runs.size > 1 &&
    statement.line.role === "prompt" &&
    asked().get(keyOf(statement))?.length === runs.size;
}

/**
 * Finds the small words, such as "is", that the program's replies have in every run. They are its
 * own, even in a run that happens to type them too.
 */
export function smallWordsOfEveryRun(exchanges: Exchange[]): Set<string> {
  const runs = [...new Set(exchanges.map(({ parsed }) => parsed))];
  const said = runs.map(
    (run) =>
      new Set(
        repliesIn(run)
          .flatMap(({ terms, values }) => [...terms, ...values])
          .flatMap(({ token }) => (isFiller(token) ? token.text : [])),
      ),
  );
  return new Set(
    [...(said[0] ?? [])].filter(
      (word) =>
        said.every((own) => own.has(word)) && runs.some(({ inputs }) => !inputs.words.has(word)),
    ),
  );
}
