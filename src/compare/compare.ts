import type { Cause } from "../model/result.ts";
import type { Golden, Scenario } from "../model/spec.ts";
import { beforeEof, endsSilentlyAtEof, isAbnormal, sawEof } from "../model/transcript.ts";
import { type Difference, firstDifference } from "./diff.ts";
import { isLastPause } from "./prompt-looks.ts";
import { segmentsOf } from "./segments.ts";
import type { Item, Lens } from "./views.ts";

/** One scenario seen through one view. */
export type Outcome = { passed: true; expected: Item[]; actual: Item[] } | Failure;

export interface Failure {
  passed: false;
  cause: Cause;
  turn: number;
  /** Absent when the output was right and only the ending was not. */
  difference?: Difference;
  /** The run is judged as it stood when its input ran out. */
  ignoresEof?: boolean;
  /** All that was printed before the input ran out is right, but the rest had not come. */
  mayBeHoldingBack?: boolean;
}

/** Reading a golden is the same work for every submission, so the caller may remember it. */
export type GoldenReader = (read: Lens["read"]) => Item[];

function match(expectedBy: GoldenReader, run: Golden, lens: Lens, asPrefix: boolean): Outcome {
  let closest: Difference | undefined;
  for (const read of [lens.read, ...lens.alternatives]) {
    const expected = expectedBy(read);
    const actual = asPrefix ? read(run.turns).slice(0, expected.length) : read(run.turns);
    const difference = firstDifference(expected, actual, lens.same);
    if (!difference) return { passed: true, expected, actual };
    const keepsTurns = read === lens.read || !lens.joinsTurns;
    if (keepsTurns && (!closest || difference.turn > closest.turn)) closest = difference;
  }
  return { passed: false, cause: "wrong-output", turn: closest?.turn ?? 0, difference: closest };
}

function isUnfinished(expectedBy: GoldenReader, run: Golden, lens: Lens): boolean {
  return [lens.read, ...lens.alternatives].some((read) => {
    const expected = expectedBy(read);
    const actual = read(run.turns);
    const fits = (item: Item, index: number) => {
      const want = expected[index];
      return (
        want &&
        (lens.same(want, item) ||
          (index === actual.length - 1 && want.key !== item.key && want.key.startsWith(item.key)))
      );
    };
    return actual.every(fits) && firstDifference(expected, actual, lens.same) !== undefined;
  });
}

function matchWithSlips(
  expectedBy: GoldenReader,
  run: Golden,
  lens: Lens,
  asPrefix = false,
): Outcome {
  const strict = match(expectedBy, run, lens, asPrefix);
  if (strict.passed || !lens.relaxed) return strict;
  const relaxed = match(expectedBy, run, lens.relaxed, asPrefix);
  if (relaxed.passed) return { ...strict, cause: "formatting" };
  // The report leads with the wrong answer, which costs more than an earlier slip.
  return relaxed.turn >= strict.turn ? relaxed : strict;
}

const hasRightAnswers = (outcome: Outcome): boolean =>
  outcome.passed || outcome.cause === "formatting";

/** A crash or a broken limit fails the scenario, but a wrong turn before it is named first. */
function withEnding(outcome: Outcome, run: Golden, mayWait: boolean): Outcome {
  const { ending, turns } = run;
  const lastTurn = turns.length - 1 - Number(sawEof(run));
  if (ending.kind === "exit" || (!isAbnormal(ending) && mayWait)) return outcome;
  if (outcome.passed || outcome.cause === "formatting")
    return { passed: false, cause: ending.kind, turn: lastTurn };
  const isExplained =
    outcome.turn >= lastTurn && (isAbnormal(ending) || !outcome.difference?.actual);
  return isExplained ? { ...outcome, cause: ending.kind, turn: lastTurn } : outcome;
}

const endsInPause = ({ turns }: Golden): boolean =>
  isLastPause(segmentsOf(turns.at(-1)?.output ?? "").at(-1)?.text ?? "");

/** The `while (!feof(stdin))` mistake: the last line is answered a second time. */
function repeatedAtEof(expectedBy: GoldenReader, run: Golden, lens: Lens): Failure | undefined {
  if (!sawEof(run) || run.ending.kind !== "exit") return undefined;
  const turn = run.turns.length - 1;
  const extra = lens.read(run.turns).find((item) => item.turn === turn);
  const isRepeat =
    extra && expectedBy(lens.read).some((item) => item.turn === turn - 1 && lens.same(item, extra));
  return isRepeat
    ? { passed: false, cause: "wrong-output", turn, difference: { turn, actual: extra } }
    : undefined;
}

export interface Comparison {
  golden: Golden;
  expectedBy: GoldenReader;
  run: Golden;
  lens: Lens;
  end: Scenario["end"];
}

/** Judges a run's output and its ending. docs/judging.md sets out the cases. */
export function compare({ golden: recorded, expectedBy, run, lens, end }: Comparison): Outcome {
  const golden = endsSilentlyAtEof(recorded) && end !== "exit" ? beforeEof(recorded) : recorded;
  if (sawEof(golden)) return withEnding(matchWithSlips(expectedBy, run, lens), run, end === "any");
  const mayWait = golden.ending.kind === "waiting" || end === "any";

  const early = beforeEof(run);
  const answered = matchWithSlips(expectedBy, early, lens);
  const asItStood = (mayStillWait: boolean, mayBeHoldingBack = false): Outcome => {
    const outcome = withEnding(answered, early, mayStillWait);
    return outcome.passed ? outcome : { ...outcome, ignoresEof: true, mayBeHoldingBack };
  };
  if (early.ending.kind !== "waiting") return asItStood(mayWait);

  // Where the reference was still waiting, what a program does at the end of input is not judged.
  const whole = () => matchWithSlips(expectedBy, run, lens, golden.ending.kind === "waiting");
  if (hasRightAnswers(answered)) {
    const endsQuietly =
      !mayWait && end === "auto" && run.ending.kind === "exit" && hasRightAnswers(whole());
    return (
      (golden !== recorded && repeatedAtEof(expectedBy, run, lens)) ||
      asItStood(mayWait || endsQuietly || endsInPause(early))
    );
  }
  if (!sawEof(run)) return asItStood(mayWait, isUnfinished(expectedBy, early, lens));

  const late = whole();
  if (hasRightAnswers(late) && golden.ending.kind === "waiting") return late;
  if (!hasRightAnswers(late) && !isUnfinished(expectedBy, early, lens)) return asItStood(mayWait);
  const outcome = withEnding(late, run, mayWait);
  return outcome.passed ? outcome : { ...outcome, mayBeHoldingBack: run.ending.kind === "waiting" };
}
