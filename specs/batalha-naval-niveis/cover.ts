import { type Budget, COST, HEADINGS, type Piece, SHAPES } from "./piece.ts";

/** A set of figures that together account for some cells. */
export interface Cover {
  pieces: Piece[];
  cost: number;
  /** How many figures there are of each kind, packed as one hexadecimal digit for each kind. */
  tally: number;
}

interface Partial extends Cover {
  covered: bigint;
  promise: number;
}

const BEAM = 40;
const WORTH_OF_A_CELL = 0.35;
const KINDS: Piece["kind"][] = [...SHAPES, ...HEADINGS];
export const NOTHING: Cover = { pieces: [], cost: 0, tally: 0 };

const unitOf = ({ kind }: Piece) => (KINDS.includes(kind) ? 16 ** KINDS.indexOf(kind) : 0);

function repeats(tally: number): number {
  return SHAPES.reduce((sum, _, at) => sum + Math.max(0, ((tally >> (4 * at)) & 15) - 1), 0);
}

const costOf = ({ cost, tally }: Cover) => cost + repeats(tally) * COST.repeatedShape;

/** The cheapest tiling for each tally, best first, leaving out any that cost `margin` more. */
export function leading(covers: Cover[], margin: number): Cover[] {
  const sorted = covers.toSorted((a, b) => costOf(a) - costOf(b));
  const limit = costOf(sorted[0] ?? NOTHING) + margin;
  const seen = new Set<number>();
  return sorted
    .filter((cover) => costOf(cover) <= limit && !seen.has(cover.tally) && seen.add(cover.tally))
    .slice(0, BEAM);
}

/** Partial tilings are kept within this margin, since the rest of the board may make up for it. */
const OPEN_MARGIN = 2 * COST.repeatedShape + COST.doubt;

/** Combines the tilings of two separate sets of cells, and keeps the best. */
export function join(first: Cover[], second: Cover[], budget: Budget): Cover[] {
  budget.steps -= (3 + (first[0]?.pieces.length ?? 0) / 10) * first.length * second.length;
  const both = (a: Cover, b: Cover) => ({
    pieces: [...a.pieces, ...b.pieces],
    cost: a.cost + b.cost,
    tally: a.tally + b.tally,
  });
  return leading(
    first.flatMap((a) => second.map((b) => both(a, b))),
    OPEN_MARGIN,
  );
}

function optionsFor(cells: number[], pieces: Piece[], budget: Budget) {
  const bits = new Map(cells.map((cell, index) => [cell, 1n << BigInt(index)]));
  const strays = cells.map(
    (cell): Piece => ({ kind: "stray", cells: [cell], shown: [cell], cost: COST.stray }),
  );
  const options: { piece: Piece; mask: bigint }[] = [];
  const bySize = [...pieces, ...strays].sort(
    (a, b) => b.shown.length - a.shown.length || a.cost - b.cost,
  );
  for (const piece of bySize) {
    budget.steps -= (options.length + piece.shown.length) / 10;
    if (budget.steps < 0) break;
    const mask = piece.shown.reduce((sum, cell) => sum | (bits.get(cell) ?? 0n), 0n);
    const isOutdone = options.some(
      (it) =>
        it.piece.kind === piece.kind && it.piece.cost <= piece.cost && (it.mask & mask) === mask,
    );
    if (!isOutdone) options.push({ piece, mask });
  }
  return options;
}

const ones = (mask: bigint) => mask.toString(2).replaceAll("0", "").length;

/**
 * The cheapest ways to cover all of `cells` with figures, which may overlap. This is a beam search
 * that always covers the first uncovered cell next. It finds nothing once the budget is spent.
 */
export function covers(cells: number[], pieces: Piece[], budget: Budget): Cover[] {
  const options = optionsFor(cells, pieces, budget);
  let beam: Partial[] = [{ ...NOTHING, covered: 0n, promise: 0 }];
  for (let index = 0; index < cells.length; index++) {
    if (budget.steps < 0) return [];
    const bit = 1n << BigInt(index);
    const fitting = options.filter(({ mask }) => mask & bit);
    const next = beam.flatMap((from): Partial[] => {
      if (from.covered & bit) return [from];
      return fitting.map(({ piece, mask }) => ({
        pieces: [...from.pieces, piece],
        cost: from.cost + piece.cost,
        tally: from.tally + unitOf(piece),
        covered: from.covered | mask,
        promise: from.promise + piece.cost - WORTH_OF_A_CELL * ones(mask & ~from.covered),
      }));
    });
    budget.steps -= next.length * (2 + cells.length / 25);
    const seen = new Set<bigint>();
    beam = [];
    for (const partial of next.sort((a, b) => a.promise - b.promise)) {
      const key = (partial.covered << 32n) + BigInt(partial.tally);
      if (!seen.has(key) && seen.add(key) && beam.push(partial) === 3 * BEAM) break;
    }
  }
  return leading(beam, OPEN_MARGIN);
}
