import { hasFailed, type Judged } from "../compare/compare.ts";
import { evidenceOf, printedLines } from "../compare/evidence/evidence.ts";
import { excerpt } from "../compare/evidence/excerpt.ts";
import type { CriterionResult, Playback, Replay } from "../model/result.ts";
import { beforeEof, type Run } from "../model/run.ts";
import type { Check, Spec } from "../model/spec.ts";
import type { PlayedGame } from "../referee/findings.ts";
import { misspelling } from "../score/verdicts.ts";

const WHOLE_TURN_LINES = 400;
const WHOLE_TURN_CHARACTERS = 80_000;

interface Played extends Pick<PlayedGame, "id" | "args" | "input"> {
  run: Pick<Run, "turns" | "ending">;
}

function replayOf({ id, args, input: typed, run }: Played, failure: Replay["failure"]): Replay {
  const turns = run.turns.map(({ input, output }, turn) => {
    const lines = printedLines(output, false);
    const isShort = lines.length <= WHOLE_TURN_LINES && output.length <= WHOLE_TURN_CHARACTERS;
    return { turn, input, output: isShort ? lines.join("\n") : excerpt(lines, undefined).text };
  });
  // A program that ended early never took the turn that shows it.
  for (let turn = turns.length; turn <= (failure?.evidence.turn ?? 0); turn++)
    turns.push({ turn, input: typed[turn - 1], output: "" });
  return {
    scenario: id,
    args,
    turns,
    ending: run.ending,
    lastTurn: beforeEof(run).turns.length - 1,
    failure,
  };
}

const TURNS_SHOWN = { before: 40, after: 5, characters: 6000 };

/** The turns around some failures, and the first turns of a run without any. */
export function playback(
  { id, args, run }: Played,
  failures: number[],
  withOpening = failures.length === 0,
): Playback {
  const { before, after, characters } = TURNS_SHOWN;
  const centres = withOpening ? [...failures, before] : failures;
  const turns = run.turns.flatMap(({ input, output }, turn) => {
    if (!centres.some((centre) => turn >= centre - before && turn <= centre + after)) return [];
    const lines = printedLines(output, false);
    const text = output.length <= characters ? lines.join("\n") : excerpt(lines, undefined).text;
    return [{ turn, input: input?.slice(0, characters), output: text }];
  });
  return {
    scenario: id,
    args,
    turns,
    ending: run.ending,
    lastTurn: beforeEof(run).turns.length - 1,
  };
}

const citing = (criteria: CriterionResult[], id: string) =>
  criteria
    .flatMap(({ cause, evidence }) =>
      cause && evidence?.scenario === id ? [{ cause, evidence }] : [],
    )
    .sort((a, b) => a.evidence.turn - b.evidence.turn);

/** A referee's whole game, with the earliest failure that the result cites in it. */
export const gameReplay = (game: PlayedGame, criteria: CriterionResult[]): Replay =>
  replayOf(game, citing(criteria, game.id)[0]);

/** A scenario's whole run, with its earliest failure under any of its checks. */
export function scenarioReplay(
  spec: Spec,
  judged: ReadonlyMap<Check, Judged>,
  id: string,
  criteria: CriterionResult[],
): Replay | undefined {
  const checks = spec.criteria.flatMap(({ checks: own, wording }) =>
    own
      .filter(({ scenario }) => scenario === id)
      .flatMap((check) => judged.get(check) ?? [])
      .map((one) => ({ one, wording })),
  );
  if (!checks[0]) return undefined;
  const { scenario, run } = checks[0].one;
  const [first] = checks
    .flatMap(({ one, wording }) => (wording ? misspelling(one) : [one].filter(hasFailed)))
    .sort((a, b) => a.outcome.turn - b.outcome.turn);
  const finding = citing(criteria, id)[0]?.evidence.finding;
  const failure = first && {
    cause: first.outcome.cause,
    evidence: { ...evidenceOf(first), finding },
  };
  return replayOf(
    { ...scenario, input: scenario.stdin, run: first?.outcome.ignoresEof ? beforeEof(run) : run },
    failure,
  );
}
