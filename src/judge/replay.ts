import type { Replay } from "../model/result.ts";
import type { Check, Spec } from "../model/spec.ts";
import { beforeEof } from "../model/transcript.ts";
import { evidenceOf, printedLines } from "./evidence.ts";
import { excerpt } from "./excerpt.ts";
import { hasFailed, type Judged } from "./judge.ts";
import { misspelling } from "./score.ts";

const WHOLE_TURN_LINES = 400;

/** A scenario's whole run, with its earliest failure under any of its checks. */
export function replayOf(
  spec: Spec,
  judged: ReadonlyMap<Check, Judged>,
  id: string,
): Replay | undefined {
  const checks = spec.criteria.flatMap(({ checks: own, wording }) =>
    own
      .filter(({ scenario }) => scenario === id)
      .flatMap((check) => judged.get(check) ?? [])
      .map((one) => ({ one, wording })),
  );
  if (!checks[0]) return undefined;
  const { scenario, run: whole } = checks[0].one;
  const [first] = checks
    .flatMap(({ one, wording }) => (wording ? misspelling(one) : [one].filter(hasFailed)))
    .sort((a, b) => a.outcome.turn - b.outcome.turn);
  const run = first?.outcome.ignoresEof ? beforeEof(whole) : whole;
  const failure = first && { cause: first.outcome.cause, evidence: evidenceOf(first) };
  const turns = run.turns.map(({ input, output }, turn) => {
    const lines = printedLines(output, false);
    const isShort = lines.length <= WHOLE_TURN_LINES && output.length <= WHOLE_TURN_LINES * 200;
    return { turn, input, output: isShort ? lines.join("\n") : excerpt(lines, undefined).text };
  });
  // A program that ended early never took the turn that shows it.
  for (let turn = turns.length; turn <= (failure?.evidence.turn ?? 0); turn++)
    turns.push({ turn, input: scenario.stdin[turn - 1], output: "" });
  return {
    scenario: scenario.id,
    args: scenario.args,
    turns,
    ending: run.ending,
    lastTurn: beforeEof(run).turns.length - 1,
    failure,
  };
}
