import { groupBy, memoize } from "../../support/collections.ts";
import { required } from "../../support/required.ts";
import type { Exchange, Pair } from "./exchanges.ts";
import {
  answersIn,
  constantsBeside,
  countsIn,
  FLOAT_ARITHMETIC_ERROR,
  type Quantities,
  type Quantity,
  quantityOf,
  typedIn,
} from "./quantities.ts";
import type { PrintedValue } from "./statements.ts";
import type { Term } from "./terms.ts";
import { isNamed } from "./value-match.ts";

/** One place in a run where the program printed a value that matches no answer. */
interface Occurrence {
  shown: PrintedValue;
  exchange: Exchange;
  pairs: Pair[];
}

/** The values that one quantity has at each occurrence of a slot. */
type Series = Quantity[];

/** These bound the search, so that the work grows linearly with the output. */
const MOST = { slots: 24, operands: 8, parts: 9, spareValues: 16 };
/** If the occurrences have fewer digits than this in all, some formula could fit them by chance. */
const FEWEST_DIGITS = 5;

type Formula = (a: number, b: number) => number;

/** No formula has a rate built in, so a program that uses a wrong rate fits none of them. */
const FORMULAS: Formula[] = [
  (a, b) => a / b,
  (a, b) => (100 * a) / b,
  (a, b) => (100 * Math.abs(a - b)) / b,
  (a, b) => a + b,
  (a, b) => a - b,
  (a, b) => Math.abs(a - b),
  (a, b) => a * b,
  (a, b) => (a * b) / 100,
];

const agree = (a: Quantity, b: Quantity): boolean =>
  Math.abs(a.value - b.value) <= a.error + b.error + FLOAT_ARITHMETIC_ERROR * Math.abs(a.value);

function applied(formula: Formula, a: Quantity, b: Quantity): Quantity {
  const value = formula(a.value, b.value);
  const moved = [formula(a.value + a.error, b.value), formula(a.value, b.value + b.error)];
  const error = moved.reduce((sum, one) => sum + Math.abs(one - value), 0);
  return { value, error: Number.isFinite(error) ? error : 0 };
}

const at = (series: Series, index: number) =>
  required(series[index], "a quantity for each occurrence");
const holds = (target: Series, quantityAt: (index: number) => Quantity): boolean =>
  target.every((quantity, index) => agree(quantity, quantityAt(index)));

/** Returns the quantities that are known at every occurrence, without duplicates. */
function seriesOf(
  occurrences: Occurrence[],
  read: (occurrence: Occurrence) => Quantities,
): Series[] {
  const all = occurrences.map(read);
  const shared = [...(all[0]?.keys() ?? [])]
    .filter((name) => all.every((own) => own.has(name)))
    .map((name) => all.map((own) => required(own.get(name), "a shared quantity")));
  const same = groupBy(shared, (series) => series.map(({ value }) => value).join());
  return Array.from(same.values(), ([first]) => first);
}

/**
 * Whether one formula gives the target from one of `firsts` and one of `seconds`, in either order.
 */
const isFormulaOf = (target: Series, firsts: Series[], seconds: Series[]) =>
  FORMULAS.some((formula) =>
    firsts.some((a) =>
      seconds.some(
        (b) =>
          a !== b &&
          (holds(target, (index) => applied(formula, at(a, index), at(b, index))) ||
            holds(target, (index) => applied(formula, at(b, index), at(a, index)))),
      ),
    ),
  );

const isHalfOrTwice = (target: Series, answer: Series): boolean =>
  [0.5, 2].some((value) =>
    holds(target, (index) => applied((a, b) => a * b, at(answer, index), { value, error: 0 })),
  );

/** Whether the target and an answer belong to one sum, each as the total or as a part. */
function isInSum(target: Series, answers: Series[], others: Series[]): boolean {
  const terms = [...answers, ...others].slice(0, MOST.parts);
  for (let choice = 1; choice < 2 ** terms.length; choice++) {
    const members = [target, ...terms.filter((_, place) => choice & (1 << place))];
    if (members.length < 3 || !members.some((member) => answers.includes(member))) continue;
    const sumWithout = (whole: Series) => (index: number) =>
      members.reduce(
        (sum, part) =>
          part === whole
            ? sum
            : {
                value: sum.value + at(part, index).value,
                error: sum.error + at(part, index).error,
              },
        { value: 0, error: 0 },
      );
    if (members.some((whole) => holds(whole, sumWithout(whole)))) return true;
  }
  return false;
}

/** Whether the value is clearly not a second candidate for an answer that is printed beside it. */
function isToldApart({ shown, pairs }: Occurrence): boolean {
  const { label, statement, order } = shown;
  // A value with no label is still distinct if it opens the answer's sentence, or ends a
  // calculation such as `25^2 = 625`.
  const answersInLine = pairs.flatMap((pair) =>
    pair.shown?.statement === statement ? pair.shown : [],
  );
  const isPlaced =
    answersInLine.length > 0
      ? answersInLine.every((given) => given.order > order && given.label.length > 0)
      : statement.terms.length > 0 && statement.values[0] !== shown;
  const isOr = (term?: Term) => /^o[ru]$/.test(term?.text ?? "");
  const before = statement.terms.filter(({ token }) => token.start < shown.token.start);
  // The "or" of "one litre or less: 5" is only a part of the label.
  const isAlternative =
    answersInLine.length > 0 ? statement.terms.some(isOr) : isOr(before[0]) || isOr(before.at(-1));
  return (
    (label.length > 0 || isPlaced) &&
    !isAlternative &&
    !shown.follows &&
    pairs.every(
      ({ field, shown: given }) =>
        given !== undefined &&
        given.slot !== shown.slot &&
        given.label.join() !== label.join() &&
        (label.length === 0 ||
          isNamed(given, field) ||
          label.some((word) => !given.label.includes(word))) &&
        (!isNamed(shown, field) ||
          (label.includes("%") && !given.label.includes("%")) ||
          field.names.some((name) => given.label.includes(name) && !label.includes(name))),
    )
  );
}

const digitsIn = (occurrences: Occurrence[]): number =>
  occurrences.reduce(
    (sum, { shown }) => sum + shown.token.text.replace(/^[-0.]+(?=\d)|\./g, "").length,
    0,
  );

/**
 * Finds the extra values that can be checked, such as the raise beside a new salary. Each stands in
 * one simple relation to one of the reference's answers, wherever it is printed.
 */
export function findDerivedValues(paired: Map<Exchange, Pair[]>): Set<PrintedValue> {
  // A wrong answer also makes the values derived from it wrong. Leaving those exchanges out keeps
  // the mistake from costing other scenarios.
  const fullyPaired = [...paired].filter(([, pairs]) => pairs.every(({ shown }) => shown));
  const spare = fullyPaired.flatMap(([exchange, pairs]) => {
    const own = exchange.values.filter(
      (one) =>
        !exchange.used.has(one) &&
        !one.isSpelled &&
        !one.slot.origin &&
        one.token.kind === "number",
    );
    return own.length > MOST.spareValues ? [] : own.map((shown) => ({ shown, exchange, pairs }));
  });
  const slots = [...groupBy(spare, ({ shown }) => shown.slot).values()].slice(0, MOST.slots);
  const numbered = slots.flatMap((own, slot) => own.map((one) => ({ ...one, slot })));
  const byExchange = groupBy(numbered, ({ exchange }) => exchange);
  const spareBeside = ({ exchange, shown }: Occurrence): Quantities =>
    new Map(
      byExchange
        .get(exchange)
        ?.filter((other) => other.shown.slot !== shown.slot)
        .map((other) => [`slot ${other.slot}`, quantityOf(other.shown.token)]),
    );
  const countsOf = memoize(countsIn);

  function isDerived(occurrences: Occurrence[]): boolean {
    if (occurrences.length < 2 || digitsIn(occurrences) < FEWEST_DIGITS) return false;
    if (!occurrences.every(isToldApart)) return false;
    const target = occurrences.map(({ shown }) => quantityOf(shown.token));
    const read = (own: (occurrence: Occurrence) => Quantities) =>
      seriesOf(occurrences, own).slice(0, MOST.operands);
    const answers = read(({ exchange }) => answersIn(exchange));
    const typed = read(({ exchange }) => typedIn(exchange));
    const known = [
      ...answers,
      ...typed,
      ...read(({ shown }) => constantsBeside(shown)),
      ...read(({ exchange }) => countsOf(exchange.inputs)),
    ];

    // A value that comes after an unnamed answer may be what the program offers as its result.
    const isNamedAnswer = ({ field, shown }: Pair) => shown !== undefined && isNamed(shown, field);
    const areNamed = occurrences.every(({ pairs }) => pairs.every(isNamedAnswer));
    const leadsUp = occurrences.every(({ shown, pairs }) =>
      pairs.some((pair) => pair.shown && pair.shown.order > shown.order),
    );
    const isRate = occurrences.every(({ shown }) => shown.label.includes("%"));
    if (!areNamed && !leadsUp && !isRate) return false;
    // A formula of the inputs alone would prove nothing: a wrong perimeter can be width plus
    // height.
    return (
      isFormulaOf(target, answers, known) ||
      (areNamed && answers.some((answer) => isHalfOrTwice(target, answer))) ||
      isInSum(target, answers, [...read(spareBeside), ...typed])
    );
  }
  return new Set(slots.filter(isDerived).flatMap((own) => own.map(({ shown }) => shown)));
}
