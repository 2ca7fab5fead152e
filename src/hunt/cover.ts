import type { Counterexample, HuntGame } from "../model/hunt.ts";
import type { ViewChoice } from "../model/spec.ts";
import { keyOf } from "./game-source.ts";
import { bySize } from "./shrink.ts";

/** After this many steps, the search stops with the best cover that it has found. */
const MOST_STEPS = 100_000;

/** Finds the fewest sets that together hold every item. Earlier sets win ties. */
export function fewestCovering<Key, Item>(sets: ReadonlyMap<Key, ReadonlySet<Item>>): Key[] {
  let best = [...sets.keys()];
  let steps = 0;
  function extend(chosen: Key[], left: Item[]): void {
    const [next] = left;
    if (next === undefined) best = chosen;
    if (next === undefined || ++steps > MOST_STEPS) return;
    const gain = (set: ReadonlySet<Item>) => left.filter((item) => set.has(item)).length;
    const options = [...sets]
      .filter(([, set]) => set.has(next))
      .sort(([, a], [, b]) => gain(b) - gain(a));
    for (const [key, set] of options)
      if (chosen.length + 1 < best.length)
        extend(
          [...chosen, key],
          left.filter((item) => !set.has(item)),
        );
  }
  extend([], [...new Set([...sets.values()].flatMap((set) => [...set]))]);
  return best;
}

/** The game as it would be judged once saved, since a scenario has one view from start to end. */
const asSaved = (game: HuntGame, view: ViewChoice, { criterion }: Counterexample): HuntGame => ({
  ...game,
  checks: game.checks.map(() => [{ criterion, view }]),
});

export interface Exposure<Who> {
  found: Counterexample;
  exposes: Who[];
}

/**
 * Finds the fewest games that together catch every suspect that any game catches. `fails` tries
 * some games on one suspect.
 */
export async function fewestGames<Who>(
  suspects: Who[],
  finds: Counterexample[],
  fails: (who: Who, games: HuntGame[]) => Promise<HuntGame[]>,
): Promise<Exposure<Who>[]> {
  const distinct = new Map<string, { found: Counterexample; game: HuntGame }>();
  for (const found of finds.toSorted(bySize)) {
    const { origin } = found;
    if ("game" in origin && origin.view && !distinct.has(keyOf(origin.game)))
      distinct.set(keyOf(origin.game), { found, game: asSaved(origin.game, origin.view, found) });
  }
  const games = Array.from(distinct.values(), ({ game }) => game);
  const failures = await Promise.all(
    suspects.map(async (who) => ({ who, failed: await fails(who, games) })),
  );
  const sets = new Map(
    Array.from(distinct.values(), ({ found, game }) => [
      found,
      new Set(failures.filter(({ failed }) => failed.includes(game)).map(({ who }) => who)),
    ]),
  );
  return fewestCovering(sets).map((found) => ({ found, exposes: [...(sets.get(found) ?? [])] }));
}
