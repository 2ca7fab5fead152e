import { parentPort } from "node:worker_threads";
import { seededRandom } from "../kit/random.ts";
import type { GameOptions, Match, Note, Referee, Reply } from "../kit/referee.ts";

// A referee runs in a thread of its own, so that one that hangs can be stopped. This is that
// thread's side, and match.ts is the other. None of it is public.

/** The first message that the thread gets. Each later one is the reply to a move. */
export interface WorkerSetup extends Pick<Match, "programs" | "failed" | "given"> {
  seed: number;
}

export type Move =
  | { kind: "start"; options: GameOptions }
  | { kind: "send"; game: string; line: string }
  | { kind: "endInput"; game: string };

export interface RefereeFinding {
  kind: "confirm" | "fail" | "unsure";
  criterion: string;
  game: string;
  turn: number;
  note?: Note;
}

export type RefereeDecision = RefereeFinding | { kind: "overrule"; criterion: string };

/**
 * What the referee's thread sends: its new decisions, and its next move unless the match is over.
 */
export interface WorkerMessage {
  decisions: RefereeDecision[];
  move?: Move;
}

export type ReplyData = Pick<Reply, "output" | "lines" | "sleeps" | "state"> & { turn: number };

export async function serve(referee: Referee): Promise<void> {
  if (typeof referee !== "function") throw new Error("its default export is not a function");
  const decisions: RefereeDecision[] = [];
  const waiting: ((message: unknown) => void)[] = [];
  const receive = <Message>() =>
    new Promise<Message>((resolve) => waiting.push((message) => resolve(message as Message)));
  const call = (move?: Move) =>
    parentPort?.postMessage({ decisions: decisions.splice(0), move } satisfies WorkerMessage);
  parentPort?.on("message", (message) => waiting.shift()?.(message));
  const { seed, ...setup } = await receive<WorkerSetup>();

  async function play(game: string, move: Move): Promise<Reply> {
    if (waiting.length > 0) throw new Error("it made a move before awaiting the last one");
    call(move);
    const { turn, ...reply } = await receive<ReplyData>();
    const finding = (kind: RefereeFinding["kind"]) => (criterion: string, note?: Note) =>
      void decisions.push({ kind, criterion, game, turn, note });
    return {
      ...reply,
      confirm: finding("confirm"),
      fail: finding("fail"),
      unsure: finding("unsure"),
    };
  }

  await referee({
    random: seededRandom(seed),
    ...setup,
    overrule: (criterion) => void decisions.push({ kind: "overrule", criterion }),
    start: async (options) => ({
      opening: await play(options.id, { kind: "start", options }),
      send: (line) => play(options.id, { kind: "send", game: options.id, line }),
      endInput: () => play(options.id, { kind: "endInput", game: options.id }),
    }),
  });
  call();
}
