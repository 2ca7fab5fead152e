import { playAgainst } from "../grade/referee-match.ts";
import type { Counterexample, HuntGame } from "../model/hunt.ts";
import type { PlayedMatch } from "../referee/match.ts";
import { counts, shortest, type Target } from "./target.ts";

function objectionsIn({ report }: PlayedMatch, seed: number): Counterexample[] {
  return [...(report.unplayable ? [] : report.opinions)].flatMap(([criterion, { failure }]) => {
    if (!failure) return [];
    const { args, turn, referee } = failure.evidence;
    return [
      {
        ...failure,
        args,
        criterion,
        stdin: referee?.input.slice(0, turn) ?? [],
        origin: { kind: "referee" as const, seed },
      },
    ];
  });
}

/** The referee's own games under another seed. `inputs` tells whether the seed changed anything. */
export async function underReferee(target: Target, seed: number) {
  const match = await playAgainst(target.assignment, target.built, {
    seed,
    failed: target.usual.failed,
  });
  const found = objectionsIn(match, seed).filter(({ cause }) => counts(target, cause));
  const inputs = JSON.stringify(
    Array.from(match.games.values(), ({ args, input }) => [args, input]),
  );
  return { found: shortest(found), games: match.games.size, inputs };
}

/** A generated game that the referee judges. */
export async function givenToReferee(
  target: Target,
  game: HuntGame,
): Promise<Counterexample | undefined> {
  const { assignment, built, seed, usual } = target;
  const { args, stdin } = game;
  const match = await playAgainst(assignment, built, {
    seed,
    failed: usual.failed,
    given: { args, stdin },
  });
  const found = shortest(
    objectionsIn(match, seed).filter(({ cause, criterion }) => counts(target, cause, criterion)),
  );
  return found && { ...found, origin: { kind: "generated", game } };
}
