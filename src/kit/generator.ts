import type * as FastCheck from "fast-check";

/**
 * The default export of `generator.ts`: the games that `hunt` tries. It is handed fast-check, whose
 * shrinking is then the hunt's. Every game must be one that the handout allows.
 */
export type GameGenerator = (fc: typeof FastCheck) => FastCheck.Arbitrary<GeneratedGame>;

export interface GeneratedGame {
  args?: readonly string[];
  /** Lines after the reference has ended are dropped. */
  stdin: readonly (string | GeneratedLine)[];
  /**
   * What the opening and each plain line are evidence for. A turn is judged through its criteria's
   * views, and charged to the first that fails. Without any, the spec's own view judges it.
   */
  criteria?: readonly string[];
  /** Where the reference ends by itself, the program must too. The default is the spec's `end`. */
  end?: "exit";
  /** The referee judges it, as `match.given`, and the reference is not asked. */
  referee?: boolean;
}

export interface GeneratedLine {
  line: string;
  criteria: readonly string[];
  /** As a scenario's `view`: one of views.ts, for the criteria that have none of their own. */
  view?: string;
}
