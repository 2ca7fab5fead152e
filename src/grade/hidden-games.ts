import type { Program } from "../execute/languages/language.ts";
import { isBuildFailure } from "../execute/runner.ts";
import type { Assignment } from "../model/assignment.ts";
import type { PlayedMatch } from "../model/referee.ts";
import { playMatch } from "../referee/match.ts";
import { required } from "../support/required.ts";
import { withBuiltProgram } from "./build.ts";
import type { Grader } from "./context.ts";
import { echoing } from "./decoys.ts";
import { playAgainst } from "./referee-match.ts";

/** A referee whose code lacks the word `hidden` need not be played to find this out. */
export const mayStartHiddenGames = ({ refereeCode = "" }: Assignment): boolean =>
  /\bhidden\b/.test(refereeCode);

const hasHidden = ({ games }: PlayedMatch): boolean =>
  [...games.values()].some(({ hidden }) => hidden);

/** Whether the referee starts a hidden game against a program that fails, or against the reference. */
export async function startsHiddenGames(grader: Grader, reference?: Program): Promise<boolean> {
  const { spec, log, signal } = grader;
  const code = required(grader.assignment.refereeCode, "a referee");
  const setup = { seed: 0, failed: [] };
  const opponents = new Map([["echo", async () => echoing()]]);
  if (hasHidden(await playMatch({ ...setup, spec, code, opponents, log, signal }))) return true;
  // A referee may keep its hidden games for programs that get far enough.
  const match =
    reference &&
    (await withBuiltProgram(grader, reference, { concurrency: 1 }, (built) =>
      playAgainst(grader, [built], setup),
    ));
  const wasPlayed = match && !isBuildFailure(match) && !match.report.unplayable;
  return wasPlayed ? hasHidden(match) : /\bhidden: *(true|!0)/.test(code);
}
