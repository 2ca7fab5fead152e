import { excerptOfWritten } from "../../compare/files/content.ts";
import { isBuildFailure, type Runner } from "../../execute/runner.ts";
import { buildVariant } from "../../grade/build.ts";
import { sharedDriver, withDriverOf } from "../../grade/harnesses.ts";
import { playableProgram, scenarioToPlay } from "../../grade/playing.ts";
import { filesIn } from "../../model/files.ts";
import type { WebAssignment } from "../../model/web-pack.ts";
import { required } from "../../support/required.ts";
import { contextOf } from "./context.ts";
import type { Game } from "./messages.ts";

const FILE_LINES = 100;
const KEPT_OUTPUT = 20_000;
/** A game's clock, and so its random choices, differ from the last game's by up to this many seconds. */
const CLOCK_SHIFTS = 10_000_000;

export interface Playing {
  game(): Game;
  /** Without a line, it ends the input. */
  type(line?: string): Promise<void>;
  stop(): Promise<void>;
}

/** Starts the reference for a student to play. */
export async function startPlaying(
  whole: WebAssignment,
  { part, args }: { part?: string; args: string[] },
  runner: Runner,
): Promise<Playing> {
  const { spec, reference } = whole.parts?.get(part ?? "") ?? whole;
  const program = required(reference && playableProgram(spec, reference), "the reference");
  const built = await buildVariant(
    contextOf(spec, runner),
    withDriverOf(program, sharedDriver(spec)),
    { concurrency: 1 },
  );
  if (isBuildFailure(built)) throw new Error(built.log);
  const { files, writes, limits = spec.limits } = scenarioToPlay(spec, args) ?? {};
  const live = await built.start({
    ...{ args, files, writes, limits, feeds: [], atEnd: "stop", keep: KEPT_OUTPUT },
    clockShift: Math.floor(Math.random() * CLOCK_SHIFTS),
  });
  // A line that is typed while the program still works waits for its turn.
  let last = Promise.resolve();
  function inTurn(step: () => Promise<void>): Promise<void> {
    last = last.then(step);
    return last;
  }
  return {
    game: () => ({
      turns: live.run.turns,
      ending: live.run.ending,
      isOver: live.isOver,
      written: filesIn(live.run).map((file) => excerptOfWritten(file, FILE_LINES)),
    }),
    type: (line) =>
      inTurn(() => (line === undefined ? live.end("close-briefly") : live.send(line))),
    stop: () => inTurn(() => live.end("stop")).finally(built.close),
  };
}
