import { groupBy } from "../../support/collections.ts";
import type { Agreement } from "./agreement.ts";
import { echoedLists } from "./echoed-lists.ts";
import type { Exchange, Pair } from "./exchanges.ts";
import { type ExpectedAnswer, type Fact, type Field, shownFields } from "./key/answer.ts";
import { pairList } from "./list-pairing.ts";
import type { PrintedValue } from "./statements.ts";
import { gives, isNamed } from "./value-match.ts";
import { verbatimPairer } from "./verbatim.ts";

/** The index of the field that holds a row's count. */
const countIndex = ({ fields }: ExpectedAnswer): number =>
  fields.findIndex(({ isKey, isOptional }) => !isKey && !isOptional);

const isZeroRow = ({ answer, values }: Fact): boolean =>
  answer.rule.omitZero === true && values[countIndex(answer)]?.[0]?.text === "0";

const wantedIn = (facts: Fact[]): Pair[][] =>
  facts
    .filter((fact) => !isZeroRow(fact))
    .map((fact) =>
      fact.answer.fields.flatMap((field, index) =>
        field.isOptional
          ? []
          : (fact.values[index] ?? []).map((expected) => ({ fact, field, expected })),
      ),
    );

/** Whether an answer is due once, with one value for each field. Any other answer is a list. */
const isSingle = ({ answer, rows }: { answer: ExpectedAnswer; rows: Pair[][] }): boolean =>
  !answer.isListed &&
  rows.length === 1 &&
  new Set(rows[0]?.map(({ field }) => field)).size === rows[0]?.length;

/**
 * Pairs each expected value of one exchange with a printed value. It prefers the slot that gives
 * that answer most consistently.
 */
export function pairValues(exchange: Exchange, agreement: Agreement): Pair[] {
  const { used } = exchange;
  // The 1 of "Enter a number from 1 to 99" is not the first divisor, nor is the 2 of "Value 2:" a
  // position. But a game's first guess may be in its first prompt.
  const turnsWithAnswer = new Set(exchange.facts.map(({ source }) => source.line.turn));
  const values = exchange.values.filter(
    ({ slot, statement: { line } }) =>
      !slot.origin || line.role !== "prompt" || turnsWithAnswer.has(line.turn),
  );
  const fields = [...new Set(exchange.facts.map(({ answer }) => answer))].flatMap(shownFields);

  /** A constant, an input or a counter equals an answer now and then by chance. */
  const mayGive = ({ slot, statement, follows }: PrintedValue, field: Field) =>
    !slot.origin ||
    (field.isList && follows !== undefined && !follows.slot.origin) ||
    field.isKey ||
    agreement.withAny(slot) > 0.5 ||
    (!agreement.isGiven(field) && statement.line.role !== "prompt");
  const rankOf = (shown: PrintedValue, field: Field) => {
    const { slot, isSpelled, statement } = shown;
    return (
      (isSpelled ? 0 : 32) +
      8 * agreement.withField(slot, field) * agreement.withAny(slot) +
      (isNamed(shown, field) && !slot.origin ? 9 : 0) -
      (!isNamed(shown, field) && fields.some((other) => isNamed(shown, other)) ? 9 : 0) +
      (slot.origin ? 0 : 1) +
      (shown.follows && shown.token.kind === "word" ? 0 : 0.25) +
      (statement.line.role === "prompt" ? 0 : 0.5)
    );
  };

  function bestFor(pair: Pair): { shown?: PrintedValue; rank: number } {
    let best: ReturnType<typeof bestFor> = { rank: -1 };
    for (const shown of values) {
      if (used.has(shown) || !gives(shown, pair) || !mayGive(shown, pair.field)) continue;
      const rank = rankOf(shown, pair.field);
      // On a tie the later value wins, since a result is printed after what it was made from.
      if (rank >= best.rank) best = { shown, rank };
    }
    return best;
  }

  /** Where two answers are equal and one is missing, the value goes to the one that it fits best. */
  function pairSingles(singles: Pair[]): void {
    const ranked = singles.map((pair) => ({ pair, rank: bestFor(pair).rank }));
    for (const { pair } of ranked.sort((a, b) => b.rank - a.rank)) {
      pair.shown = bestFor(pair).shown;
      if (pair.shown) used.add(pair.shown);
    }
  }

  const due = Array.from(
    groupBy(exchange.facts, ({ answer }) => answer),
    ([answer, facts]) => ({ answer, facts, rows: wantedIn(facts) }),
  );
  const pairVerbatim = verbatimPairer(exchange);
  const byAnswer = due.filter(({ facts, rows }) => !pairVerbatim(facts, rows.flat()));
  const pairs = due.flatMap(({ rows }) => rows.flat());
  const unpaired = values.filter((one) => !used.has(one));
  for (const shown of echoedLists(unpaired, pairs, exchange)) used.add(shown);
  // Single values are paired first, so that a list which happens to hold the same value cannot take
  // it.
  pairSingles(byAnswer.filter(isSingle).flatMap(({ rows }) => rows.flat()));
  for (const { rows, answer } of byAnswer.filter((one) => !isSingle(one))) {
    const free = values.filter((shown) => !used.has(shown));
    for (const [pair, shown] of pairList(rows, answer, free, mayGive, agreement)) {
      pair.shown = shown;
      used.add(shown);
    }
  }
  return pairs;
}
