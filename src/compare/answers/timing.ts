import { once } from "../../support/collections.ts";
import { required } from "../../support/required.ts";
import { isSameValue } from "../tokens.ts";
import type { Mismatch } from "./exchanges.ts";
import type { ParsedRun } from "./statements.ts";

const isMissing = ({ expected, actual }: Mismatch): boolean =>
  expected !== undefined && actual === undefined;
const fails = (own: Mismatch[]): boolean => own.some(({ doubt }) => !doubt);
const costOf = (runs: Mismatch[][]): number =>
  runs.reduce((cost, own) => cost + (fails(own) ? 2 : Math.min(own.length, 1)), 0);
const gapsIn = (runs: Mismatch[][]): number => runs.filter((own) => own.some(isMissing)).length;

/** Whether a run lacks an answer in its turn, or has computed its first wrong value before it. */
function mayBeShifted(own: Mismatch[], { statements }: ParsedRun): boolean {
  if (own.some(isMissing)) return true;
  const { line: due, token } = own.find(({ expected }) => expected?.token)?.expected ?? {};
  if (!due || !token) return false;
  return statements.some(
    ({ line, values }) =>
      line.turn < due.turn &&
      values.some((shown) => !shown.slot.isTyped && isSameValue(token, shown.token)),
  );
}

const endsEarly = ({ compared: { run, golden } }: ParsedRun): boolean =>
  run.ending.kind === "exit" && run.turns.length < golden.turns.length;

/**
 * An answer is sought in the turn where the reference gives it, unless the program usually gives it
 * in another. `alignWhole` gives each run's mismatches when turns are ignored.
 */
export function withBestTiming(
  runs: ParsedRun[],
  byTurn: Mismatch[][],
  alignWhole: () => Mismatch[][],
): Mismatch[][] {
  const whole = once(alignWhole);
  const runAt = (at: number) => required(runs[at], "a run for each list of mismatches");
  const shifted = byTurn.filter((own, at) => mayBeShifted(own, runAt(at)));
  if (2 * shifted.length >= runs.length) {
    const gain = costOf(byTurn) - costOf(whole()) || gapsIn(byTurn) - gapsIn(whole());
    if (gain > 0) return whole();
  }
  // One branch may give the right answer without asking for an input that does not change it.
  return byTurn.map((own, at) =>
    fails(own) && endsEarly(runAt(at)) && whole()[at]?.length === 0
      ? [{ answers: [], doubt: "quits" }]
      : own,
  );
}
