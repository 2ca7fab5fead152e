import * as fc from "fast-check";
import * as z from "zod";
import { viewOf } from "../assignment/spec.ts";
import type { GameGenerator, GeneratedGame, GeneratedLine } from "../kit/index.ts";
import { say } from "../messages/index.ts";
import type { HuntGame, TurnCheck } from "../model/hunt.ts";
import type { Spec, ViewChoice } from "../model/spec.ts";
import { distinctViews } from "../model/test-case.ts";
import { memoize } from "../support/collections.ts";
import { Fault, messageOf } from "../support/fault.ts";
import type { CandidateGame, GameSource } from "./game-source.ts";

const SAMPLED_AT_ONCE = 16;

const text = z.string().regex(/^[^\0\n]*$/);
const ids = z.array(z.string());
const shape = z.strictObject({
  args: z.array(text).optional(),
  stdin: z.array(
    z.union([text, z.strictObject({ line: text, criteria: ids, view: z.string().optional() })]),
  ),
  criteria: ids.optional(),
  end: z.literal("exit").optional(),
  referee: z.boolean().optional(),
});

/** Runs the generator's code, and reports whatever it throws as a fault of the spec. */
function guarded<Value>(work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    const reason = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error);
    throw new Fault(say.hunting.generatorFailed({ reason }));
  }
}

/**
 * The games of the assignment's own generator. `onUnknown` is called for each criterion that it
 * names and the spec lacks.
 */
export function generatedGames(
  spec: Spec,
  generator: GameGenerator,
  onUnknown: (id: string) => void,
): GameSource {
  const known = new Map(spec.criteria.map((criterion) => [criterion.id, criterion]));

  /** The view or the checker that all of a criterion's scenarios have, or else the spec's. */
  const usualViewOf = memoize((id: string | undefined): ViewChoice => {
    const own = spec.criteria.filter((one) => (id === undefined ? !one.wording : one.id === id));
    const [only, other] = distinctViews(
      own.flatMap(({ checks }) => checks.map(({ view }) => view)),
    );
    return only && !other ? only : spec.defaults.view;
  });

  function checksOf({ criteria = [], view: name }: Partial<GeneratedLine>): TurnCheck[] {
    const viewFor = (id?: string) => (name ? viewOf({ name }) : usualViewOf(id));
    if (criteria.length === 0) return [{ view: viewFor() }];
    return criteria.map((id) => {
      if (!known.has(id)) onUnknown(id);
      return { criterion: known.get(id)?.id, view: known.get(id)?.view ?? viewFor(id) };
    });
  }

  function gameOf(generated: GeneratedGame): HuntGame {
    const { args = [], stdin, criteria, end = spec.defaults.end, referee } = shape.parse(generated);
    const lines = stdin.map((line) => (typeof line === "string" ? { line, criteria } : line));
    return {
      ...{ args, end, limits: spec.limits, mask: spec.defaults.mask, refereed: referee },
      stdin: lines.map(({ line }) => line),
      checks: [{ criteria }, ...lines].map(checksOf),
    };
  }

  const games = guarded(() => generator(fc).map(gameOf));
  return {
    kind: "generated",
    admits: () => true,
    *candidates(seed): Generator<CandidateGame> {
      for (let first = 0; ; first += SAMPLED_AT_ONCE) {
        const sample = guarded(() =>
          fc.sample(games, { seed, path: String(first), numRuns: SAMPLED_AT_ONCE }),
        );
        yield* sample.map(
          (game, index) =>
            ({
              game,
              async shrink(offer) {
                // fast-check shrinks only a value that it has just generated, so it first replays
                // the game. That game is known to fail.
                let isReplay = true;
                const faults: unknown[] = [];
                const passes = async (smaller: HuntGame) => {
                  if (!isReplay)
                    return (
                      faults.length > 0 ||
                      !(await offer(smaller).catch((fault) => void faults.push(fault)))
                    );
                  isReplay = false;
                  return false;
                };
                await fc.check(fc.asyncProperty(games, passes), {
                  seed,
                  path: String(first + index),
                  numRuns: 1,
                });
                if (faults.length > 0) throw faults[0];
              },
            }) satisfies CandidateGame,
        );
      }
    },
  };
}
