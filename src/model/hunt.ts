import type { Cause, Evidence } from "./result.ts";
import type { Scenario, ViewChoice } from "./spec.ts";

/**
 * A view that judges a turn, and the criterion that a failure costs. Without a rubric there is
 * none.
 */
export interface TurnCheck {
  criterion?: string;
  view: ViewChoice;
}

/** An input that a hunt made up, which is not a scenario yet. */
export interface HuntGame extends Omit<Scenario, "id" | "hidden"> {
  /** The checks of each turn, starting with the one before any input. */
  checks: TurnCheck[][];
  refereed?: boolean;
  /** The game holds input that appears only in hidden scenarios. */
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
  /** How many games were judged before one failed, or in all if none did. */
  games: number;
  /** The hunt stopped because it could make no new games. */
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
  /** The author's reason why this mutant breaks no rule of the handout. */
  harmless?: string;
  /** The mutant gives the same answers as the reference, and only its presentation differs. */
  isPresentation?: true;
  game?: Counterexample;
}

export interface MutationScore {
  /** How many of the mutants build. */
  mutants: number;
  caught: number;
  /** How many of the caught mutants failed nothing, and were only sent for review. */
  doubted: number;
  survivors: Survivor[];
}
