import type { Step } from "./board.ts";
import type { Shape } from "./figure.ts";

export interface Template {
  kind: Shape;
  /** The offset of each cell from the middle of the shape. The middle always lies on the board. */
  steps: Step[];
  /** An extra cost for forms that are rarely drawn. An unusual form is never read as clipped. */
  oddity: number;
  /** Whether two ships could draw it. */
  thin: boolean;
}

const LONGEST_ARM = 7;
const LARGE = 0.1;
const UNUSUAL = 0.7;
const RARE = 1.4;

const range = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, index) => from + index);

/** A shape that is symmetric left to right, from how far each row reaches to either side. */
function template(kind: Shape, reaches: number[], oddity: number, middle = reaches.length >> 1) {
  const steps = reaches
    .flatMap((reach, row) => range(-reach, reach).map((column): Step => [row - middle, column]))
    // The outermost cells go first, since they are the likeliest to be water and end a fit early.
    .sort((a, b) => Math.hypot(...b) - Math.hypot(...a));
  return { kind, steps, oddity, thin: kind === "cruz" || steps.length <= 5 };
}

function turned(cone: Template): Template[] {
  const turns: ((step: Step) => Step)[] = [
    ([row, column]) => [-row, column],
    ([row, column]) => [column, row],
    ([row, column]) => [column, -row],
  ];
  return turns.map((turn) => ({ ...cone, steps: cone.steps.map(turn), oddity: RARE }));
}

function cones(): Template[] {
  const plain = range(2, LONGEST_ARM).map((reach) => template("cone", range(0, reach), 0));
  // A square matrix cuts the sides of a cone that goes on to its last row.
  const cutByMatrix = range(1, 4).map((reach) => {
    const reaches = range(0, 2 * reach).map((row) => Math.min(row, reach));
    return template("cone", reaches, reach === 1 ? UNUSUAL : LARGE);
  });
  const narrow = range(2, 4).map((reach) => range(0, 2 * reach).map((row) => row >> 1));
  return [
    ...plain,
    ...cutByMatrix,
    ...[...narrow, [0, 1, 2, 2]].map((reaches) => template("cone", reaches, UNUSUAL)),
    ...[...plain.slice(0, 3), ...cutByMatrix.slice(1, 2)].flatMap(turned),
  ];
}

function cross(up: number, down: number, side: number, oddity: number): Template {
  const reaches = range(-up, down).map((row) => (row === 0 ? side : 0));
  return template("cruz", reaches, oddity, up);
}

function crosses(): Template[] {
  const square = range(2, 9).map((arm) => cross(arm, arm, arm, 0));
  const oblong = range(1, 4).flatMap((tall) =>
    range(1, 4)
      .filter((wide) => wide !== tall)
      .map((wide) => cross(tall, tall, wide, tall + wide === 3 ? 0 : UNUSUAL)),
  );
  const latin = [cross(1, 2, 1, RARE), cross(1, 3, 1, RARE), cross(1, 2, 2, RARE)];
  return [...square, ...oblong, ...latin, cross(1, 3, 2, RARE), cross(2, 1, 2, RARE)];
}

const diamonds = (): Template[] =>
  range(1, LONGEST_ARM).map((radius) => {
    const reaches = range(-radius, radius).map((row) => radius - Math.abs(row));
    return template("octaedro", reaches, 0);
  });

export const TEMPLATES: Template[] = [...cones(), ...crosses(), ...diamonds()];
export const mayBeClipped = ({ oddity }: Template): boolean => oddity < UNUSUAL;
