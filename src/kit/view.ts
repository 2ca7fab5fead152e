/**
 * Picks out what matters in one turn's output. It is applied alike to the golden and to the
 * submission, and the two lists of answers are compared by meaning, in order.
 *
 * The lines come without colour codes or blank lines, with single spaces, and with any prompt on a
 * line of its own.
 */
export type View = (lines: readonly string[]) => Answer[];

export interface Answer {
  /** The index in `lines` of the line that gives this answer. */
  line: number;
  meaning: string;
  /** What a `wording` criterion compares. The default is the whole line. */
  wording?: string;
  /**
   * The line is not the handout's message, but seems to say the same. A submission passes if it is
   * right either with all such answers or with none, so a chatty correct program is never harmed.
   */
  reworded?: boolean;
}
