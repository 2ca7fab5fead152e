import type { Cause, Evidence } from "./result.ts";
import type { Scenario, ViewChoice } from "./spec.ts";

/** One way to judge a turn. Without a rubric there is no criterion to charge. */
export interface TurnCheck {
  criterion?: string;
  view: ViewChoice;
}

/** A game that no scenario has yet. */
export interface HuntGame extends Omit<Scenario, "id" | "hidden"> {
  /** For each turn, from the opening on. */
  checks: TurnCheck[][];
  refereed?: boolean;
  /** It has something that only a hidden scenario has. */
  isSecret?: boolean;
}

/** A game that a program fails. */
export interface Counterexample extends Pick<Scenario, "args" | "stdin"> {
  criterion?: string;
  cause: Cause;
  evidence: Evidence;
  origin:
    | { kind: "generated" | "recombined"; game: HuntGame; view?: ViewChoice }
    | { kind: "scenario" | "referee"; seed: number };
}

export interface HuntResult {
  /** How many were judged before one failed, or in all. */
  games: number;
  /** There were no more to make. */
  ranOut?: boolean;
  found?: Counterexample;
  /** The failure as it was before shrinking. */
  original?: Counterexample;
}

/** One small change to the reference. */
export interface Mutation {
  file: string;
  line: number;
  column: number;
  before: string;
  after: string;
}

/** A mutant that lost no criterion. */
export interface Survivor extends Mutation {
  /** Why the assignment's author holds that it breaks no rule. */
  harmless?: string;
  /** It prints something else than the reference, and gives the same answers. */
  isPresentation?: true;
  game?: Counterexample;
}

export interface MutationScore {
  /** Those that build. */
  mutants: number;
  caught: number;
  /** Of those caught, the ones that failed nothing and were only sent for review. */
  doubted: number;
  survivors: Survivor[];
}
