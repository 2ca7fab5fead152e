import { shownCall } from "../compare/calls/shown.ts";
import { printedLines } from "../compare/evidence/evidence.ts";
import { excerpt, shortened } from "../compare/evidence/excerpt.ts";
import { excerptOfWritten, excerptsOfGiven } from "../compare/files/content.ts";
import type { Assignment } from "../model/assignment.ts";
import type { Outcome } from "../model/outcome.ts";
import { outcomeFinder } from "../model/outcome.ts";
import type { PlayedGame, PlayedMatch } from "../model/referee.ts";
import type { CriterionResult, Evidence, Playback, Replay } from "../model/result.ts";
import { beforeEof, lastTurnOf, type Run } from "../model/run.ts";
import type { Scenario, Spec } from "../model/spec.ts";
import { groupBy } from "../support/collections.ts";

const WHOLE_TURN_LINES = 400;
const WHOLE_TURN_CHARACTERS = 80_000;
const WHOLE_FILE_LINES = 100;
const FILE_LINES = 30;

interface Played
  extends Pick<PlayedGame, "id" | "args" | "input">,
    Pick<Scenario, "files" | "harness"> {
  run: Pick<Run, "turns" | "ending" | "written" | "call">;
  hidden?: boolean;
}

const beyondTurns = ({ files, harness, run: { written, call } }: Played, lines: number) => ({
  ...(harness?.kind === "call" && { call: shownCall(harness, { call }) }),
  ...(files && { given: excerptsOfGiven(files, lines) }),
  ...(written && { written: written.map((file) => excerptOfWritten(file, lines)) }),
});

function fullReplay(played: Played, failure: Replay["failure"]): Replay {
  const { id, args, input: typed, run } = played;
  const turns = run.turns.map(({ input, output }, turn) => {
    const lines = printedLines(output, false);
    const isShort = lines.length <= WHOLE_TURN_LINES && output.length <= WHOLE_TURN_CHARACTERS;
    return { turn, input, output: isShort ? lines.join("\n") : excerpt(lines, undefined).text };
  });
  // If the program ended early, empty turns are added up to the one in which it failed.
  for (let turn = turns.length; turn <= (failure?.evidence.turn ?? 0); turn++)
    turns.push({ turn, input: typed[turn - 1], output: "" });
  return {
    scenario: id,
    args,
    turns,
    ending: run.ending,
    lastTurn: lastTurnOf(run),
    ...beyondTurns(played, WHOLE_FILE_LINES),
    failure,
  };
}

const TURNS_SHOWN = { before: 40, after: 5, characters: 6000 };
/** A turn that failed or is in doubt is kept whole up to this size, so that a person can judge it. */
const FAILED_TURN_CHARACTERS = 100_000;

/** Cuts a run down to the turns around its failures. `withOpening` keeps its first turns too. */
export function playback(
  played: Played,
  failures: number[],
  withOpening = failures.length === 0,
): Playback {
  const { id, args, run, hidden } = played;
  const { before, after, characters } = TURNS_SHOWN;
  const centres = withOpening ? [...failures, before] : failures;
  const turns = run.turns.flatMap(({ input, output }, turn) => {
    if (!centres.some((centre) => turn >= centre - before && turn <= centre + after)) return [];
    const lines = printedLines(output, false);
    const text =
      output.length <= characters
        ? lines.join("\n")
        : failures.includes(turn)
          ? shortened(lines.join("\n"), FAILED_TURN_CHARACTERS)
          : excerpt(lines, undefined).text;
    return [{ turn, input: input?.slice(0, characters), output: text }];
  });
  return {
    scenario: id,
    args,
    turns,
    ending: run.ending,
    lastTurn: lastTurnOf(run),
    ...beyondTurns(played, FILE_LINES),
    ...(hidden && { hidden: true }),
  };
}

/** The reference's run of each scenario, cut down to its opening and the turns that are cited. */
export function goldenPlaybacks(
  { spec, goldens }: Assignment,
  cited: Pick<Evidence, "scenario" | "turn">[],
): Playback[] {
  const byScenario = groupBy(cited, ({ scenario }) => scenario);
  return spec.scenarios.flatMap(({ id, args, stdin, harness }) => {
    const run = goldens.get(id);
    const turns = new Set(byScenario.get(id)?.map(({ turn }) => turn));
    return run ? playback({ id, args, input: stdin, run, harness }, [...turns], true) : [];
  });
}

const citing = (criteria: CriterionResult[], id: string) =>
  criteria
    .flatMap(({ cause, evidence }) =>
      cause && evidence?.scenario === id ? [{ cause, evidence }] : [],
    )
    .sort((a, b) => a.evidence.turn - b.evidence.turn);

/** The whole run of a scenario or of a referee's game, with its earliest failure. */
export function replayOf(
  id: string | undefined,
  spec: Spec,
  criteria: CriterionResult[],
  outcomes: Outcome[],
  match?: PlayedMatch,
): Replay | undefined {
  if (id === undefined) return undefined;
  const [cited] = citing(criteria, id);
  const game = match?.games.get(id);
  if (game)
    return { ...fullReplay(game, cited), hidden: game.hidden, feedback: spec.defaults.feedback };

  const scenario = spec.scenarios.find((one) => one.id === id);
  const outcome = outcomes.find((one) => one.scenario === id);
  if (!scenario || !outcome) return undefined;
  const outcomesOf = outcomeFinder(outcomes);
  const failures = spec.criteria
    .flatMap(({ checks, wording }) =>
      outcomesOf(checks.filter((check) => check.scenario === id)).flatMap(
        ({ failure, misspellings }) => (wording ? misspellings : (failure ?? [])),
      ),
    )
    .sort((a, b) => a.evidence.turn - b.evidence.turn);
  const first = failures.find(({ doubt }) => !doubt) ?? failures[0];
  const run = first?.ignoresEof ? beforeEof(outcome.run) : outcome.run;
  const finding = cited?.evidence.finding;
  const replay = fullReplay(
    { ...scenario, input: scenario.stdin, run },
    first && {
      cause: first.doubt ? "unreadable" : first.cause,
      evidence: { ...first.evidence, finding },
    },
  );
  return { ...replay, feedback: scenario.feedback };
}
