import type { Game, Match, Reply } from "gabarito/kit";
import { choicesIn, isPause } from "./waits.ts";

/** All that a program printed in one game, and the turn that notes about it go to. */
export interface Run {
  output: string;
  reply: Reply;
}

export interface ProgramRuns {
  runs: Run[];
  /**
   * The turn at which the program asked for input. Other answers might show more than these runs.
   */
  question?: Reply;
}

const MOST_TURNS = 20;

function runOf(replies: [Reply, ...Reply[]]): Run {
  // A terminal would show the Enter that ends a prompt, and the next board would start below it.
  const output = replies.reduce(
    (before, it) => before + (before === "" || before.endsWith("\n") ? "" : "\n") + it.output,
    "",
  );
  return { output, reply: replies.reduce((a, b) => (b.output.length > a.output.length ? b : a)) };
}

/** Presses Enter at each pause, and stops at the end or at a question. */
async function pastPauses(game: Game, from: Reply): Promise<{ replies: Reply[]; last: Reply }> {
  const replies: Reply[] = [];
  let last = from;
  while (last.state === "waiting" && isPause(last.lines) && replies.length < MOST_TURNS) {
    last = await game.send("");
    replies.push(last);
  }
  return { replies, last };
}

/**
 * Starts a new game and answers its first question with `choice`. The choice is sent again for as
 * long as the program reads without printing.
 */
async function choose(match: Match, program: string, choice: string): Promise<Run> {
  const game = await match.start({ id: `${program}+${choice}`, program });
  const { replies } = await pastPauses(game, game.opening);
  let answer: Reply;
  let turns = 0;
  do answer = await game.send(choice);
  while (answer.state === "waiting" && answer.lines.length === 0 && ++turns < MOST_TURNS);
  const after = await pastPauses(game, answer);
  const isEcho = answer.lines.every((line) => line === choice);
  return runOf([game.opening, ...replies, ...(isEcho ? [] : [answer]), ...after.replies]);
}

/** Runs a program to its end with no input, and once for each choice that it offers. */
export async function runProgram(match: Match, program: string): Promise<ProgramRuns> {
  const game = await match.start({ id: program, program });
  const { replies, last } = await pastPauses(game, game.opening);
  const runs = [runOf([game.opening, ...replies, await game.endInput()])];
  // What looked like a pause was a question, if the empty line broke the program.
  const asks = last.state === "waiting" || (last.state === "broken" && replies.length > 0);
  if (!asks) return { runs };
  for (const choice of choicesIn(last.lines)) runs.push(await choose(match, program, choice));
  // A program that only swallows or echoes its input has nothing more to show.
  return runs.some(({ output }) => output.trim()) ? { runs, question: last } : { runs };
}
