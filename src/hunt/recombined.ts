import { isDeepStrictEqual } from "node:util";
import { type Random, seededRandom } from "../kit/random.ts";
import type { Assignment } from "../model/assignment.ts";
import type { HuntGame, TurnCheck } from "../model/hunt.ts";
import type { Scenario, Spec } from "../model/spec.ts";
import { viewKey } from "../model/test-case.ts";
import { groupBy } from "../support/collections.ts";
import { required } from "../support/required.ts";
import { type CandidateGame, type GameSource, keyOf, type Offer } from "./game-source.ts";
import { dialogueRule, inputRules, isForm } from "./input-rules.ts";

const MOST_ADDED_LINES = 12;
/** After this many tries in a row give no new game, the source assumes that there are none left. */
const PATIENCE = 3000;

const checksIn = (spec: Spec, { id }: Scenario): TurnCheck[] =>
  spec.criteria
    .filter(({ wording }) => !wording)
    .flatMap(({ id: criterion, checks }) =>
      checks
        .filter(({ scenario }) => scenario === id)
        .map(({ view }) => ({ criterion: spec.hasRubric ? criterion : undefined, view })),
    );

function mixed(random: Random, base: string[], other: string[], pool: string[]): string[] {
  const cut = (lines: string[]) => random.int(lines.length + 1);
  const added = (most: number, from = pool) =>
    Array.from({ length: random.int(most + 1) }, () => random.pick(from));
  const at = cut(base);
  // Some bugs need one command many times, which picking from all the lines would seldom give.
  const few = [random.pick(pool), random.pick(pool)];
  return random.pick([
    () => [...base.slice(0, at), ...other.slice(cut(other))],
    () => [...base.slice(0, at), ...added(2), ...base.slice(at + random.int(3))],
    () => base.map((line) => (random.int(3) === 0 ? random.pick(pool) : line)),
    () => [...base.slice(0, random.int(2)), ...added(MOST_ADDED_LINES), ...other.slice(-1)],
    () => [...base.slice(0, at), ...added(MOST_ADDED_LINES, few), ...other.slice(cut(other))],
    () => [...base.slice(0, -1), ...other],
  ])();
}

/** Makes games by splicing the lines of these scenarios. */
export function recombinedGames({ spec, goldens }: Assignment, scenarios: Scenario[]): GameSource {
  const examples = scenarios.flatMap(({ id, stdin }) => {
    const golden = goldens.get(id);
    return golden ? [{ stdin, golden }] : [];
  });
  const [isLegal, isFamiliar, form] = [
    inputRules(examples),
    dialogueRule(examples),
    isForm(examples),
  ];
  const checksOf = new Map(scenarios.map((scenario) => [scenario, checksIn(spec, scenario)]));
  const donors = groupBy(
    scenarios.flatMap((scenario) =>
      [...new Set(scenario.stdin)].map((line) => ({ line, scenario })),
    ),
    ({ line }) => line,
  );
  const pool = [...donors.keys()];
  const fileNames = new Set(scenarios.flatMap(({ files = [] }) => files.map(({ path }) => path)));
  const closers = new Set(
    scenarios.filter(({ end }) => end === "exit").map(({ stdin }) => stdin.at(-1)),
  );

  /** A view may judge the game only if it judges each of the game's lines in some scenario. */
  function gameOf(base: Scenario, stdin: string[]): HuntGame | undefined {
    const lacksFile = (line: string) =>
      fileNames.has(line) &&
      !base.stdin.includes(line) &&
      !base.files?.some(({ path }) => path === line);
    if (!isLegal(stdin) || stdin.some(lacksFile)) return undefined;
    const origins = stdin.map((line) => (donors.get(line) ?? []).map(({ scenario }) => scenario));
    const opening = scenarios.filter(({ args }) => args.join() === base.args.join());
    const byTurn = [opening, ...origins].map((list) =>
      list.flatMap((scenario) => checksOf.get(scenario) ?? []),
    );
    const views = byTurn.map((own) => new Set(own.map(({ view }) => viewKey(view))));
    const shared = byTurn.map((own) =>
      own.filter((check) => views.every((keys) => keys.has(viewKey(check.view)))),
    );
    if (shared.some((own) => own.length === 0)) return undefined;
    const parents = [...new Set([base, ...origins.flat()])];
    const isTolerant = parents.some(({ end }) => end === "any");
    return {
      args: base.args,
      stdin,
      ...(base.draws && { draws: base.draws }),
      ...(base.finalNewline === false && { finalNewline: false }),
      ...(base.files && { files: base.files }),
      ...(base.writes && { writes: base.writes }),
      // The handout may ask for a status or a message on this input alone.
      ...(base.alsoJudge && isDeepStrictEqual(stdin, base.stdin) && { alsoJudge: base.alsoJudge }),
      checks: shared,
      isSecret: [base.draws || base.files || base.writes ? [base] : opening, ...origins].some(
        (list) => list.every(({ hidden }) => hidden),
      ),
      end: closers.has(stdin.at(-1)) ? "exit" : isTolerant ? "any" : "auto",
      mask: [...new Set(parents.flatMap(({ mask }) => mask))],
      limits: parents.map(({ limits }) => limits).reduce((a, b) => (b.cpu > a.cpu ? b : a)),
    };
  }

  /** Drops ever smaller runs of lines, and then tries the other scenarios' arguments. */
  async function shrink(start: Scenario, lines: string[], offer: Offer): Promise<void> {
    let [base, stdin] = [start, lines];
    async function attempt(from: Scenario, smaller: string[]): Promise<boolean> {
      const game = gameOf(from, smaller);
      if (!game || !(await offer(game))) return false;
      [base, stdin] = [from, smaller];
      return true;
    }
    for (let before = Number.POSITIVE_INFINITY; stdin.length < before; ) {
      before = stdin.length;
      for (let run = before; run >= 1; run = run > 3 ? Math.floor(run / 2) : run - 1)
        for (let at = 0; at + run <= stdin.length; )
          if (!(await attempt(base, stdin.toSpliced(at, run)))) at += run > 3 ? run : 1;
    }
    for (const other of scenarios)
      if (other.args.join().length < base.args.join().length) await attempt(other, stdin);
  }

  return {
    kind: "recombined",
    admits: ({ stdin }, golden) => isLegal(stdin) && isFamiliar(golden),
    *candidates(seed): Generator<CandidateGame> {
      const random = seededRandom(seed);
      const seen = new Set<string>();
      const untried = scenarios.toSorted((a, b) => a.stdin.length - b.stdin.length);
      for (let idle = 0; idle < PATIENCE && (pool.length > 0 || untried.length > 0); idle++) {
        const own = untried.shift();
        const base = own ?? random.pick(scenarios);
        const stdin =
          own?.stdin ??
          (form
            ? base.stdin.map((_, at) =>
                required(random.pick(scenarios).stdin[at], "a line of the form"),
              )
            : mixed(random, base.stdin, random.pick(scenarios).stdin, pool));
        const game = gameOf(base, stdin);
        if (!game || seen.has(keyOf(game))) continue;
        seen.add(keyOf(game));
        idle = 0;
        yield { game, shrink: (offer) => shrink(base, stdin, offer) };
      }
    },
  };
}
