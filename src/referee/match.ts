import type { Worker } from "node:worker_threads";
import type { LiveRun } from "../execute/runner.ts";
import { tidy } from "../kit/text.ts";
import { say } from "../messages/index.ts";
import { suggestion } from "../messages/suggestion.ts";
import type { PlayedGame, PlayedMatch } from "../model/referee.ts";
import type { Spec } from "../model/spec.ts";
import { Fault } from "../support/fault.ts";
import { required } from "../support/required.ts";
import { SecretFault } from "../support/secret-fault.ts";
import { reportOf } from "./findings.ts";
import { withoutHiddenGames } from "./hidden-games.ts";
import { replyOf } from "./replies.ts";
import { takeReferee } from "./thread.ts";
import type { Move, RefereeDecision, ReplyData, WorkerMessage, WorkerSetup } from "./worker.ts";

const MAX_GAMES = 200;
const MAX_MOVES = 20_000;
/** A referee may think about one move for this many times the wall limit of a run. */
const PATIENCE = 4;

/** Starts one program with the given arguments. */
export type Opponent = (args: string[]) => Promise<LiveRun>;

export interface MatchSetup extends Omit<WorkerSetup, "programs"> {
  spec: Spec;
  /** The referee's bundled script. */
  code: string;
  /** The programs to play against, by their entry file. */
  opponents: ReadonlyMap<string, Opponent>;
  /** Receives whatever the referee prints. */
  log(text: string): void;
  signal?: AbortSignal;
}

const misuse = say.spec.referee;
const isBlank = ({ output }: { output: string }): boolean => tidy(output) === "";

/** Carries out the referee's moves, in one game at a time. */
function gameSequence(opponents: MatchSetup["opponents"]) {
  const games = new Map<string, PlayedGame>();
  let current: { game: PlayedGame; liveRun: LiveRun } | undefined;
  const answeredLate = new Set<PlayedGame>();

  async function stop(): Promise<void> {
    if (!current) return;
    const { game, liveRun } = current;
    const wasMute =
      !liveRun.isOver && game.input.length > 0 && game.run.turns.slice(1).every(isBlank);
    await liveRun.end(wasMute ? "close-briefly" : "stop");
    if (wasMute && !game.run.turns.slice(1).every(isBlank)) answeredLate.add(game);
  }

  async function play(move: Move): Promise<ReplyData> {
    if (move.kind === "start") {
      const {
        id,
        args = [],
        hidden,
        program = required([...opponents.keys()][0], "a program"),
      } = move.options;
      const opponent = opponents.get(program);
      if (!opponent) throw new Fault(() => misuse.program({ program }));
      if (typeof id !== "string" || games.has(id))
        throw new Fault(() => misuse.gameId({ id: String(id) }));
      if (games.size >= MAX_GAMES) throw new Fault(() => misuse.games({ most: MAX_GAMES }));
      await stop();
      const liveRun = await opponent(args.map(String));
      current = {
        liveRun,
        game: {
          id,
          args: args.map(String),
          program,
          input: [],
          run: liveRun.run,
          ...(hidden && { hidden: true }),
        },
      };
      games.set(id, current.game);
      return replyOf(liveRun.run, 0, liveRun.isOver);
    }
    if (current?.game.id !== move.game) throw new Fault(() => misuse.oldGame({ id: move.game }));
    const { game, liveRun } = current;
    if (move.kind === "endInput") {
      await liveRun.end("close");
      return replyOf(game.run, game.input.length + 1, true);
    }
    if (typeof move.line !== "string" || move.line.includes("\n"))
      throw new Fault(() => misuse.oneLine());
    game.input.push(move.line);
    await liveRun.send(move.line);
    return replyOf(game.run, game.input.length, liveRun.isOver);
  }

  // A program that answered in any game does not read ahead, even if it was silent in another.
  const readsAhead = (counted: PlayedMatch["games"]) =>
    [...counted.values()].some((game) => answeredLate.has(game)) &&
    [...counted.values()].every(({ run }) =>
      run.turns.slice(1).every((turn) => turn.eof || isBlank(turn)),
    );
  return { games, play, stop, readsAhead };
}

function nextCall(
  worker: Worker,
  seconds: number,
  crashed: Promise<never>,
): Promise<WorkerMessage> {
  let timer: NodeJS.Timeout;
  const call = new Promise<WorkerMessage>((resolve, reject) => {
    worker.once("message", resolve);
    timer = setTimeout(() => reject(new Fault(() => misuse.hung({ seconds }))), seconds * 1000);
  });
  return Promise.race([call, crashed]).finally(() => clearTimeout(timer));
}

/** Packs and mutation rely on what the spec says that the referee may do, so it is held to that. */
function requireWithinScope(spec: Spec, decisions: RefereeDecision[]): void {
  const known = spec.criteria.filter(({ kind }) => kind === "behaviour").map(({ id }) => id);
  const scope = required(spec.referee, "the referee's scope");
  for (const { kind, criterion } of decisions) {
    const id = String(criterion);
    if (!known.includes(criterion))
      throw new Fault(() => misuse.criterion({ id, advice: suggestion(id, known) }));
    if (!scope.criteria.includes(id)) throw new Fault(() => misuse.undeclared({ id }));
    if (kind === "overrule" && !scope.overrules) throw new Fault(() => misuse.overruled({ id }));
  }
}

/** Lets the referee play. If it throws, hangs or breaks a rule of the kit, this throws a Fault. */
export async function playMatch({
  spec,
  code,
  opponents,
  log,
  signal,
  ...setup
}: MatchSetup): Promise<PlayedMatch> {
  const { worker, crashed } = takeReferee(code, log);
  worker.postMessage({ ...setup, programs: [...opponents.keys()] } satisfies WorkerSetup);
  const abort = () => void worker.terminate();
  signal?.addEventListener("abort", abort);
  const { games, play, stop, readsAhead } = gameSequence(opponents);
  const decisions: RefereeDecision[] = [];
  try {
    for (let moves = 0; ; moves++) {
      const call = await nextCall(worker, spec.limits.wall * PATIENCE, crashed);
      for (const decision of call.decisions) decisions.push(decision);
      if (!call.move) break;
      if (moves >= MAX_MOVES) throw new Fault(() => misuse.moves({ most: MAX_MOVES }));
      worker.postMessage(await play(call.move));
    }
  } catch (error) {
    const mayQuoteSecrets =
      spec.defaults.feedback || [...games.values()].some(({ hidden }) => hidden);
    if (!mayQuoteSecrets || !(error instanceof Fault)) throw error;
    throw new SecretFault(say.feedback.refereeFailed, error.phrase);
  } finally {
    signal?.removeEventListener("abort", abort);
    await Promise.all([stop(), worker.terminate()]);
  }
  requireWithinScope(spec, decisions);
  const match = spec.publicOnly
    ? withoutHiddenGames(decisions, games)
    : { games, report: reportOf(decisions, games) };
  return readsAhead(match.games)
    ? { ...match, report: { ...match.report, unplayable: "reads-ahead" } }
    : match;
}
