/** How the scenarios of a `partial` criterion went. */
export interface PartialCredit {
  total: number;
  passed: number;
  /** Those that surely failed, for more than formatting. */
  failed: number;
  /** Those that a person has to decide. */
  doubted: number;
  /** Those that a pack cannot decide. */
  unchecked: number;
  /** The share of the points that is sure, formatting credit included. */
  share: number;
}

/** The credit that a person saw when they were asked about its doubts. */
export type CreditInDoubt = Pick<PartialCredit, "total" | "passed" | "doubted" | "share">;
