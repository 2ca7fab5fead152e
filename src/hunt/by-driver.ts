import type { Assignment } from "../model/assignment.ts";
import type { Harness } from "../model/harness.ts";
import type { HuntGame } from "../model/hunt.ts";
import type { Scenario } from "../model/spec.ts";
import { groupBy } from "../support/collections.ts";
import type { CandidateGame, GameSource } from "./game-source.ts";
import { recombinedGames } from "./recombined.ts";

const keyOf = ({ harness }: Pick<Scenario, "harness">): string => JSON.stringify(harness ?? null);

/** Makes a harness run all of a source's games, except those of the referee. */
export function withHarness(source: GameSource, harness: Harness | undefined): GameSource {
  if (!harness) return source;
  const harnessed = (game: HuntGame): HuntGame => (game.refereed ? game : { ...game, harness });
  return {
    ...source,
    *candidates(seed): Generator<CandidateGame> {
      for (const { game, shrink } of source.candidates(seed))
        yield {
          game: harnessed(game),
          shrink: (offer) => shrink((smaller) => offer(harnessed(smaller))),
        };
    },
  };
}

/**
 * Splices only the scenarios that share a driver, since each driver reads input of its own kind.
 * The drivers take turns. Calls are left out, since nothing says which arguments are legal.
 */
export function recombinedByDriver(assignment: Assignment, all: Scenario[]): GameSource {
  const scenarios = all.filter(({ harness }) => harness?.kind !== "call");
  if (scenarios.every(({ harness }) => !harness)) return recombinedGames(assignment, scenarios);
  const sources = new Map(
    Array.from(groupBy(scenarios, keyOf), ([key, group]) => [
      key,
      withHarness(recombinedGames(assignment, group), group[0].harness),
    ]),
  );
  return {
    kind: "recombined",
    admits: (game, golden) => sources.get(keyOf(game))?.admits(game, golden) ?? false,
    *candidates(seed): Generator<CandidateGame> {
      const turns = Array.from(sources.values(), (one) => one.candidates(seed)[Symbol.iterator]());
      for (let turn = turns.shift(); turn; turn = turns.shift()) {
        const next = turn.next();
        if (next.done) continue;
        yield next.value;
        turns.push(turn);
      }
    },
  };
}
