import type * as FastCheck from "fast-check";

/**
 * The default export of `generator.ts`, which describes the games that `hunt` tries. It receives
 * fast-check, and `hunt` uses fast-check's shrinking to shorten a failing game. Every game must be
 * one that the handout allows.
 */
export type GameGenerator = (fc: typeof FastCheck) => FastCheck.Arbitrary<GeneratedGame>;

export interface GeneratedGame {
  args?: readonly string[];
  /** Lines after the reference has ended are dropped. */
  stdin: readonly (string | GeneratedLine)[];
  /**
   * The criteria that the opening output and each plain line are evidence for. A turn is judged
   * through its criteria's views, and a failure counts against the first that fails. With no
   * criteria, the view that all the scenarios share judges the turn, or else the spec's own.
   */
  criteria?: readonly string[];
  /** Where the reference ends by itself, the program must too. The default is the spec's `end`. */
  end?: "exit";
  /** The referee judges this game, which it gets as `match.given`. The reference is not run. */
  referee?: boolean;
}

export interface GeneratedLine {
  line: string;
  criteria: readonly string[];
  /** The name of a view in views.ts, used for the criteria that have no view of their own. */
  view?: string;
}
