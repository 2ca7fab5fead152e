import type { Golden } from "../model/golden.ts";
import type { HuntGame } from "../model/hunt.ts";

/**
 * Tries a smaller game, and says whether it fails in the same way. If so, shrinking goes on from
 * it.
 */
export type Offer = (game: HuntGame) => Promise<boolean>;

export interface CandidateGame {
  game: HuntGame;
  /** Offers smaller games that are as legal as this one. */
  shrink(offer: Offer): Promise<void>;
}

/** Where a hunt's games come from. The same seed gives the same games. */
export interface GameSource {
  kind: "generated" | "recombined";
  candidates(seed: number): Iterable<CandidateGame>;
  /** Whether the reference took the game as it takes legal input. */
  admits(game: HuntGame, golden: Golden): boolean;
}

export const keyOf = ({ args, stdin, draws, refereed, files, writes, harness }: HuntGame): string =>
  JSON.stringify([args, stdin, draws, refereed, files, writes, harness]);

export const cutTo = (game: HuntGame, lines: number): HuntGame => ({
  ...game,
  stdin: game.stdin.slice(0, lines),
  checks: game.checks.slice(0, lines + 1),
});
