import type { ClassifiedRun, Golden } from "../model/golden.ts";
import { beforeEof, endsSilentlyAtEof, isAbnormal, lastTurnOf, sawEof } from "../model/run.ts";
import type { Scenario } from "../model/spec.ts";
import { isNotSurelyWrong, type OutputMatch } from "./output-match.ts";
import { isComplaint, isLastPause } from "./presentation/forms.ts";
import { answerLines, segmentsOf } from "./segments.ts";

export interface Comparison {
  golden: Golden;
  run: ClassifiedRun;
  end: Scenario["end"];
  /** Compares the output as it stood when the input ran out. */
  early(): OutputMatch;
  /** Compares all of the output. With `asPrefix`, whatever goes beyond the golden is not judged. */
  whole(asPrefix: boolean): OutputMatch;
  /**
   * Whether the program may read ahead, because it never answered while its input was still open.
   */
  mayReadAhead(): boolean;
  /** One more question after the last answer is a doubt, and not a failure. */
  forgivesQuestion: boolean;
}

/** A crash or a broken limit fails the scenario, but a wrong turn before it is named first. */
function withEnding(match: OutputMatch, run: ClassifiedRun, mayWait: boolean): OutputMatch {
  const { ending } = run;
  const turn = lastTurnOf(run);
  if (ending.kind === "exit" || (!isAbnormal(ending) && mayWait)) return match;
  if (match.passed || isNotSurelyWrong(match)) return { passed: false, cause: ending.kind, turn };
  const isExplained = match.turn >= turn && (isAbnormal(ending) || !match.difference?.actual);
  return isExplained ? { ...match, cause: ending.kind, turn } : match;
}

const endsInPause = ({ turns }: ClassifiedRun): boolean =>
  isLastPause(segmentsOf(turns.at(-1)?.output ?? "").at(-1)?.text ?? "");

/**
 * Whether the program replied to the last line with a prompt. One that reads a line ahead does not
 * count, and a silent first turn gives it away.
 */
const asksAgain = ({ turns }: ClassifiedRun): boolean =>
  turns.length > 1 && Boolean(turns.at(-1)?.prompts.length) && turns[1]?.output.trim() !== "";

/** Whether the reference rejected the last line: it gave no answer, and went on reading. */
const refusedLastLine = (golden: Golden): boolean =>
  (golden.ending.kind === "waiting" || endsSilentlyAtEof(golden)) &&
  lastTurnOf(golden) > 0 &&
  answerLines(beforeEof(golden).turns.slice(-1)).every(({ text }) => isComplaint(text));

/** Judges a program that ended, normally or not, while its input was still open. */
function afterOwnEnd({ golden, run, end, early }: Comparison): OutputMatch {
  const match = withEnding(early(), run, false);
  if (run.ending.kind !== "exit" || !isNotSurelyWrong(match)) return match;
  const turn = lastTurnOf(run);
  if (end === "waiting") return { passed: false, cause: "exit", turn };
  const isInDoubt = end === "auto" && match.passed && refusedLastLine(golden);
  return isInDoubt ? { passed: false, cause: "exit", turn, doubt: "quits" } : match;
}

/** Judges a run's output and its ending. docs/judging.md sets out the cases. */
export function compareRun(comparison: Comparison): OutputMatch {
  const { golden, run, end, early, whole } = comparison;
  const isSilentAtEof = endsSilentlyAtEof(golden) && end !== "exit";
  if (sawEof(golden) && !isSilentAtEof) return withEnding(whole(false), run, end === "any");
  const stood = beforeEof(run);
  if (stood.ending.kind !== "waiting") return afterOwnEnd(comparison);

  const answered = early();
  // The reference read to the end too, so all output counts, unless the program only loops or dies
  // there.
  if (isSilentAtEof && sawEof(run)) {
    const late = whole(false);
    if (isNotSurelyWrong(answered))
      return run.ending.kind === "exit"
        ? late
        : answered.passed
          ? answered
          : { ...answered, ignoresEof: true };
    const match = withEnding(late, run, true);
    return match.passed
      ? match
      : { ...match, mayBeHoldingBack: run.ending.kind === "waiting" && match.isUnfinished };
  }

  const mayWait = golden.ending.kind === "waiting" || isSilentAtEof || end === "any";
  const asItStood = (mayStillWait: boolean, mayBeHoldingBack = false): OutputMatch => {
    const match = withEnding(answered, stood, mayStillWait);
    return match.passed ? match : { ...match, ignoresEof: true, mayBeHoldingBack };
  };
  const mayHoldBack = () =>
    !answered.passed &&
    answered.isUnfinished === true &&
    !asksAgain(stood) &&
    comparison.mayReadAhead();
  if (isNotSurelyWrong(answered) && !mayHoldBack()) {
    const endedAtEof = !mayWait && end === "auto" && run.ending.kind === "exit";
    const late = endedAtEof && !endsInPause(stood) ? whole(false) : undefined;
    if (answered.passed && late && !late.passed && late.doubt) return late;
    const endsQuietly = late !== undefined && isNotSurelyWrong(late);
    const match = asItStood(mayWait || endsQuietly || endsInPause(stood));
    const asksMore =
      !match.passed && match.cause === "waiting" && end === "auto" && comparison.forgivesQuestion;
    return asksMore ? { ...match, doubt: "asks-more" } : match;
  }
  if (!mayHoldBack()) return asItStood(mayWait);
  if (!sawEof(run)) return asItStood(mayWait, true);

  // Where the reference was still waiting, what a program does at the end of input is not judged.
  const late = whole(golden.ending.kind === "waiting");
  if (isNotSurelyWrong(late) && golden.ending.kind === "waiting") return late;
  const match = withEnding(late, run, mayWait);
  return match.passed ? match : { ...match, mayBeHoldingBack: run.ending.kind === "waiting" };
}
