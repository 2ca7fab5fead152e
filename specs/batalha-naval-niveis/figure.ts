export const SHAPES = ["cone", "cruz", "octaedro"] as const;
export const HEADINGS = ["horizontal", "vertical", "diagonal"] as const;
export type Shape = (typeof SHAPES)[number];
export type Heading = (typeof HEADINGS)[number];

/** Something that a student may have drawn. A block or a stray cell earns nothing. */
export interface Figure {
  kind: Shape | Heading | "block" | "stray";
  /** Its cells on the board, including those that another symbol hides. */
  cells: number[];
  /** The cells that show the figure's own symbol. */
  shown: number[];
  /** How unlikely it is. The cheapest figures that explain a board are taken as what was drawn. */
  cost: number;
  clipped?: boolean;
}

export const COST = {
  ship: 2,
  shortShip: 2.6,
  shape: 3,
  block: 3.5,
  stray: 1.9,
  hiddenCell: 0.25,
  clipping: 1,
  /** Students draw each shape once, so a second of a kind is more likely another kind. */
  repeatedShape: 1.2,
  /** Two ships that cross look just like a thin shape. */
  shapeInShipSymbol: 0.8,
  /** Explanations that cost at most this much more than the cheapest count as equally likely. */
  doubt: 0.45,
};

export const isShape = (figure: Figure): boolean => SHAPES.some((kind) => kind === figure.kind);
export const isShip = (figure: Figure): boolean => HEADINGS.some((kind) => kind === figure.kind);

/**
 * The search steps that remain. Counting steps, not time, gives the same verdict on any machine.
 */
export interface Budget {
  steps: number;
}
