import { type Budget, COST, type Figure, HEADINGS, SHAPES } from "./figure.ts";

/** A set of figures that together account for some cells. */
export interface Tiling {
  figures: Figure[];
  cost: number;
  /** How many figures there are of each kind, packed as one hexadecimal digit for each kind. */
  tally: number;
}

interface PartialTiling extends Tiling {
  covered: bigint;
  priority: number;
}

const BEAM = 40;
const WORTH_OF_A_CELL = 0.35;
const KINDS: Figure["kind"][] = [...SHAPES, ...HEADINGS];
export const NOTHING: Tiling = { figures: [], cost: 0, tally: 0 };

const unitOf = ({ kind }: Figure) => (KINDS.includes(kind) ? 16 ** KINDS.indexOf(kind) : 0);

function repeats(tally: number): number {
  return SHAPES.reduce((sum, _, at) => sum + Math.max(0, ((tally >> (4 * at)) & 15) - 1), 0);
}

const costOf = ({ cost, tally }: Tiling) => cost + repeats(tally) * COST.repeatedShape;

/** The cheapest tiling for each tally, best first, leaving out any that cost `margin` more. */
export function leading(tilings: Tiling[], margin: number): Tiling[] {
  const sorted = tilings.toSorted((a, b) => costOf(a) - costOf(b));
  const limit = costOf(sorted[0] ?? NOTHING) + margin;
  const seen = new Set<number>();
  return sorted
    .filter(
      (tiling) => costOf(tiling) <= limit && !seen.has(tiling.tally) && seen.add(tiling.tally),
    )
    .slice(0, BEAM);
}

/** Partial tilings are kept within this margin, since the rest of the board may make up for it. */
const OPEN_MARGIN = 2 * COST.repeatedShape + COST.doubt;

/** Combines the tilings of two separate sets of cells, and keeps the best. */
export function join(first: Tiling[], second: Tiling[], budget: Budget): Tiling[] {
  budget.steps -= (3 + (first[0]?.figures.length ?? 0) / 10) * first.length * second.length;
  const both = (a: Tiling, b: Tiling) => ({
    figures: [...a.figures, ...b.figures],
    cost: a.cost + b.cost,
    tally: a.tally + b.tally,
  });
  return leading(
    first.flatMap((a) => second.map((b) => both(a, b))),
    OPEN_MARGIN,
  );
}

function optionsFor(cells: number[], figures: Figure[], budget: Budget) {
  const bits = new Map(cells.map((cell, index) => [cell, 1n << BigInt(index)]));
  const strays = cells.map(
    (cell): Figure => ({ kind: "stray", cells: [cell], shown: [cell], cost: COST.stray }),
  );
  const options: { figure: Figure; mask: bigint }[] = [];
  const bySize = [...figures, ...strays].sort(
    (a, b) => b.shown.length - a.shown.length || a.cost - b.cost,
  );
  for (const figure of bySize) {
    budget.steps -= (options.length + figure.shown.length) / 10;
    if (budget.steps < 0) break;
    const mask = figure.shown.reduce((sum, cell) => sum | (bits.get(cell) ?? 0n), 0n);
    const isOutdone = options.some(
      (it) =>
        it.figure.kind === figure.kind &&
        it.figure.cost <= figure.cost &&
        (it.mask & mask) === mask,
    );
    if (!isOutdone) options.push({ figure, mask });
  }
  return options;
}

const ones = (mask: bigint) => mask.toString(2).replaceAll("0", "").length;

/**
 * The cheapest ways to cover all of `cells` with figures, which may overlap. This is a beam search
 * that always covers the first uncovered cell next. It finds nothing once the budget is spent.
 */
export function tilings(cells: number[], figures: Figure[], budget: Budget): Tiling[] {
  const options = optionsFor(cells, figures, budget);
  let beam: PartialTiling[] = [{ ...NOTHING, covered: 0n, priority: 0 }];
  for (let index = 0; index < cells.length; index++) {
    if (budget.steps < 0) return [];
    const bit = 1n << BigInt(index);
    const fitting = options.filter(({ mask }) => mask & bit);
    const next = beam.flatMap((from): PartialTiling[] => {
      if (from.covered & bit) return [from];
      return fitting.map(({ figure, mask }) => ({
        figures: [...from.figures, figure],
        cost: from.cost + figure.cost,
        tally: from.tally + unitOf(figure),
        covered: from.covered | mask,
        priority: from.priority + figure.cost - WORTH_OF_A_CELL * ones(mask & ~from.covered),
      }));
    });
    budget.steps -= next.length * (2 + cells.length / 25);
    const seen = new Set<bigint>();
    beam = [];
    for (const partial of next.sort((a, b) => a.priority - b.priority)) {
      const key = (partial.covered << 32n) + BigInt(partial.tally);
      if (!seen.has(key) && seen.add(key) && beam.push(partial) === 3 * BEAM) break;
    }
  }
  return leading(beam, OPEN_MARGIN);
}
