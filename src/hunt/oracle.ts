import { setImmediate } from "node:timers/promises";
import { runsOf } from "../compare/requirements.ts";
import type { RunRequest } from "../execute/runner.ts";
import type { BuiltProgram } from "../grade/built-program.ts";
import { onlyCheckersJudge } from "../grade/checker/soundness.ts";
import { recordWith } from "../grade/record-goldens.ts";
import type { Assignment } from "../model/assignment.ts";
import type { Golden } from "../model/golden.ts";
import type { HuntGame } from "../model/hunt.ts";
import { type Run, sawEof } from "../model/run.ts";
import { spread } from "../support/collections.ts";
import { hashOf } from "../support/hash.ts";
import { cutTo, type GameSource } from "./game-source.ts";

/** How many of the scenarios' runs are used to find a new game's prompts. */
export const CONTEXT_RUNS = 12;
const REMEMBERED = 2000;

/** A game as far as the reference read it, and what the reference printed. */
export interface RecordedGame {
  game: HuntGame;
  golden: Golden;
}

/**
 * Records the reference on a game. It gives nothing if the reference crashes or rejects the input
 * or, with `carefully`, does not repeat itself.
 */
export type Oracle = (game: HuntGame, carefully: boolean) => Promise<RecordedGame | undefined>;

const statusOf = ({ ending }: Golden): number => (ending.kind === "exit" ? ending.code : 0);

/** Joins the calls that are made at the same moment, so that their runs can go side by side. */
function batched(execute: BuiltProgram["execute"]): BuiltProgram["execute"] {
  let open: { requests: RunRequest[]; runs: Promise<Run[]> } | undefined;
  return async (requests) => {
    if (requests.length === 0) return [];
    open ??= {
      requests: [],
      runs: setImmediate().then(() => {
        const waiting = open?.requests ?? [];
        open = undefined;
        return execute(waiting);
      }),
    };
    const end = open.requests.push(...requests);
    return (await open.runs).slice(end - requests.length, end);
  };
}

/** The oracle remembers its answers, since every program of a class meets the same games. */
export function oracleOf(
  { spec, goldens }: Assignment,
  reference: BuiltProgram,
  source: GameSource,
): Oracle {
  const otherRuns = runsOf({ scenarios: spread(spec.scenarios, CONTEXT_RUNS) }, goldens);
  // An exit status that no golden has means that the reference rejected the input.
  const usualStatuses = new Set([0, ...Array.from(goldens.values(), statusOf)]);
  const built = { program: reference.program, execute: batched(reference.executeUncached) };

  async function ask(whole: HuntGame, carefully: boolean): Promise<RecordedGame | undefined> {
    // Custom views find their lines whatever the prompts are, so they can do without the probe.
    const probing = carefully || whole.checks.flat().some(({ view }) => view.name !== "custom");
    const end = whole.end === "exit" ? (spec.defaults.end === "auto" ? "auto" : "any") : whole.end;
    const scenario = { ...whole, end, id: "", hidden: false } as const;
    const recorded = await recordWith(spec, [scenario], built, {
      twice: carefully,
      probing,
      otherRuns,
      mayVary: () => onlyCheckersJudge(whole.checks.flat()),
    });
    const [golden] = Array.isArray(recorded) ? recorded : [];
    if (!golden || !usualStatuses.has(statusOf(golden))) return undefined;
    const read = golden.turns.flatMap(({ input }) => input?.split("\n") ?? []).length;
    const hasEnded = golden.ending.kind === "exit" && !sawEof(golden);
    const game = { ...cutTo(whole, read), end: hasEnded ? whole.end : end };
    return source.admits(game, golden) ? { game, golden } : undefined;
  }

  const known = new Map<string, Promise<RecordedGame | undefined>>();
  return (game, carefully) => {
    const key = hashOf(carefully, game);
    const answer = known.get(key) ?? ask(game, carefully);
    if (known.size < REMEMBERED) known.set(key, answer);
    return answer;
  };
}
