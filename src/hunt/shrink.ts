import type { Counterexample, HuntGame } from "../model/hunt.ts";
import { sum } from "../support/numbers.ts";
import type { HuntContext } from "./context.ts";
import { type CandidateGame, cutTo, keyOf } from "./game-source.ts";
import type { Target } from "./target.ts";

/**
 * Shrinking is limited by a count and not by time, so that a seed gives the same game on any
 * machine.
 */
const MOST_ATTEMPTS = 70;
/** How many games are tried that are no smaller. They help only if they fail sooner. */
const MOST_LONG_SHOTS = 8;

const weightOf = (texts: string[]): number =>
  sum(
    texts.flatMap((text) =>
      (text.match(/\d{1,9}|./g) ?? []).map((part) => Math.log2(2 + (Number(part) || 0))),
    ),
  );

type Sized = Pick<HuntGame, "args" | "stdin">;

/** Fewer lines first, then smaller arguments, then smaller numbers in the lines. */
export const bySize = (a: Sized, b: Sized): number =>
  a.stdin.length - b.stdin.length ||
  weightOf(a.args) - weightOf(b.args) ||
  weightOf(a.stdin) - weightOf(b.stdin);

const startsWith = (game: Sized, start: Sized): boolean =>
  game.args.join("\n") === start.args.join("\n") &&
  start.stdin.every((line, at) => game.stdin[at] === line);

export const haveSameReason = (a: Counterexample, b: Counterexample): boolean =>
  a.criterion === b.criterion &&
  a.cause === b.cause &&
  (a.criterion !== undefined || a.evidence.difference === b.evidence.difference);

/** Keeps the smallest game seen that fails as the first did. */
export function shrinker(
  hunt: HuntContext,
  target: Target,
  first: Counterexample,
  isLate: () => boolean,
) {
  const tried = new Set<string>();
  let longShots = 0;
  /** The failing games so far, from the largest to the smallest. */
  const accepted = [first];
  const best = () => accepted.at(-1) ?? first;
  const failureIn = async (game: HuntGame, carefully: boolean) => {
    const found = (await hunt.judge(target, [game], carefully)).get(game);
    return found && haveSameReason(found, first) ? found : undefined;
  };

  /** Keeps a failing game, and tries it again without the lines after its first wrong turn. */
  async function accept(found: Counterexample): Promise<void> {
    const { origin, evidence, stdin } = found;
    accepted.push(found);
    if (!hunt.mayStopEarly || !("game" in origin) || evidence.turn >= stdin.length) return;
    const cut = await failureIn(cutTo(origin.game, evidence.turn), false);
    if (cut) accepted.push(cut);
  }

  async function offer(whole: HuntGame): Promise<boolean> {
    if (tried.size >= MOST_ATTEMPTS || isLate()) return false;
    const mayCut = hunt.mayStopEarly || whole.refereed;
    if (mayCut && startsWith(whole, best())) return true;
    const game = mayCut ? cutTo(whole, best().stdin.length) : whole;
    if (tried.has(keyOf(game)) || game.stdin.length > best().stdin.length) return false;
    if (bySize(game, best()) > 0 && (best().stdin.length <= 1 || ++longShots > MOST_LONG_SHOTS))
      return false;
    tried.add(keyOf(game));
    const found = await failureIn(game, false);
    const reaches = found && {
      args: found.args,
      stdin: mayCut ? found.stdin.slice(0, found.evidence.turn) : found.stdin,
    };
    if (!found || !reaches || bySize(reaches, best()) > 0) return false;
    await accept(found);
    return true;
  }

  return async function shrunk(candidate: CandidateGame): Promise<Counterexample> {
    await accept(first);
    await candidate.shrink(offer);
    for (const { origin } of accepted.toReversed().slice(0, 3)) {
      const confirmed = "game" in origin && (await failureIn(origin.game, true));
      if (confirmed) return confirmed;
    }
    return first;
  };
}
