import type { Draw } from "../model/run.ts";
import { clamp } from "../support/numbers.ts";

/** How many values C's `rand` has. */
const RAND_VALUES = 2 ** 31;
/** JavaScript prints a smaller number with an exponent, which `parseInt` misreads. */
const END_MARGIN = 1e-6;
/** The share of an outcome's interval kept clear on each side, so that rounding cannot leave it. */
const EDGE_MARGIN = 0.001;
/** Keeps the fraction, multiplied by another range's size, from falling just below an integer. */
const NUDGE = 1e-13;
const PERCENT = 100;
const FARTHEST_NEIGHBOUR = 16;

/**
 * The number between 0 and 1 that stands for a draw. Spreading the picks evenly from end to end
 * makes `floor(r * of)`, `ceil(r * of)` and `round(r * (of - 1))` all land on the pick.
 */
export function fractionFor({ pick, of }: Draw): number {
  const margin = Math.min(END_MARGIN, EDGE_MARGIN / of);
  const spread = (pick - 1) / Math.max(of - 1, 1) + NUDGE;
  return pick === 1 ? margin : clamp(spread, (pick - 1) / of + margin, pick / of - margin);
}

/** Which of `size` outcomes a draw takes, counting from 0. The shims use the same rule. */
function indexFor(draw: Draw, size: number): number {
  if (draw.pick === 1) return 0;
  return draw.pick === draw.of ? size - 1 : Math.floor(fractionFor(draw) * size);
}

/** The numbers from `first` to at most `last`, `step` apart. The set is never empty. */
interface Candidates {
  first: number;
  last: number;
  step: number;
}

/** Narrows the candidates, unless that would leave none. */
type Preference = (candidates: Candidates) => Candidates;

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

const withRemainder =
  (remainder: number, divisor: number): Preference =>
  (candidates) => {
    const { first, last, step } = candidates;
    const period = step * (divisor / gcd(step, divisor));
    for (let value = first; value <= last && value < first + period; value += step)
      if (value % divisor === remainder)
        return { first: value, last, step: Math.min(period, RAND_VALUES) };
    return candidates;
  };

const inInterval =
  (index: number, width: number): Preference =>
  (candidates) => {
    const { step } = candidates;
    const skipped = Math.max(Math.ceil((index * width - candidates.first) / step), 0);
    const first = candidates.first + skipped * step;
    const last = Math.min(candidates.last, Math.ceil((index + 1) * width) - 1);
    return first <= last ? { first, last, step } : candidates;
  };

/**
 * The value that C's `rand` returns for a draw. The shim cannot see the range that the program
 * wants. So the value gives the right pick among `of` outcomes whether the program scales it or
 * takes a remainder, and it suits as many other range sizes as it can.
 */
export function randFor(draw: Draw): number {
  const { pick, of } = draw;
  if (pick === 1) return 0;
  const byRemainder = (size: number) => withRemainder(indexFor(draw, size), size);
  const byScaling = (size: number) => inInterval(indexFor(draw, size), RAND_VALUES / size);
  const neighbours = Array.from({ length: FARTHEST_NEIGHBOUR - 1 }, (_, index) => index + 2)
    .flatMap((distance) => [of + distance, of - distance])
    .filter((size) => size > 1);
  const preferences = [
    byScaling(of),
    inInterval(pick - 1, Math.floor((RAND_VALUES - 1) / of) + 1),
    ...[of + 1, of - 1].map(byRemainder),
    ...[of + 1, PERCENT].map(byScaling),
    ...[PERCENT, ...neighbours].map(byRemainder),
  ];
  // Dividing by RAND_MAX must give less than 1, even as a float.
  const highest = Math.max(Math.floor(RAND_VALUES * (1 - END_MARGIN)), pick - 1);
  const { first, last, step } = preferences.reduce((candidates, prefer) => prefer(candidates), {
    first: pick - 1,
    last: highest,
    step: of,
  });
  const nearest = Math.round((fractionFor(draw) * RAND_VALUES - first) / step);
  return first + step * clamp(nearest, 0, Math.floor((last - first) / step));
}
