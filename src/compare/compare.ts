import { beforeEof, endsSilentlyAtEof, type Run, sawEof } from "../model/run.ts";
import type { Assignment, Check, Golden, Scenario, ViewChoice } from "../model/spec.ts";
import { groupBy, memoize, once } from "../support/collections.ts";
import { alignAnswers } from "./answers/align.ts";
import type { Mismatch } from "./answers/exchanges.ts";
import { compareRun } from "./ending.ts";
import { masked } from "./mask.ts";
import { compareAnswers, compareItems, type GoldenReader, type Outputs } from "./output.ts";
import { hasRightAnswers, type OutputMatch, type OutputMismatch } from "./output-match.ts";
import { classifySubmission } from "./presentation/classify-submission.ts";
import { requirementsOf, runsOf } from "./requirements.ts";
import { type Comparator, comparatorFor } from "./views/comparators.ts";

/** One check of one submission. */
export interface Judged {
  scenario: Scenario;
  golden: Golden;
  /** The submission's run, with its prompts and its fixed text marked. */
  run: Golden;
  blind: boolean;
  check: Check;
  /** Absent under `view: answers`, which compares no items. */
  comparator?: Comparator;
  outcome: OutputMatch;
}

export type Failed = Judged & { outcome: OutputMismatch };

export const hasFailed = (judged: Judged): judged is Failed => !judged.outcome.passed;

export type Judge = (transcripts: ReadonlyMap<string, Run>) => Map<Check, Judged>;

type Judgeable = Pick<Assignment, "spec" | "goldens" | "views">;

interface Played {
  scenario: Scenario;
  golden: Golden;
  transcript: Run;
}

const isIdentical = ({ transcript: { turns }, golden }: Played): boolean =>
  turns.length === golden.turns.length &&
  turns.every(({ output }, turn) => output === golden.turns[turn]?.output);

interface Classified extends Played {
  index: number;
  isSame: boolean;
  run: Golden;
}

/** A program that drew numbers which the scenario did not decide may rightly differ from the golden. */
function withDrawDoubt(
  { scenario, transcript: { draws } }: Played,
  outcome: OutputMatch,
): OutputMatch {
  if (outcome.passed || !draws || !["wrong-output", "waiting", "exit"].includes(outcome.cause))
    return outcome;
  const drewFreely = draws.free > 0 || (draws.steered === 0 && Boolean(scenario.draws?.length));
  return drewFreely ? { ...outcome, doubt: "draws" } : outcome;
}

/** It answered the last line of a scenario while its input was still open, so it does not read ahead. */
function answeredLastLine(
  { scenario, golden, run }: Classified,
  early: () => OutputMatch,
): boolean {
  const lastTurn = scenario.stdin.length;
  const outcome = lastTurn > 0 && !sawEof(golden) && early();
  if (!outcome || !hasRightAnswers(outcome)) return false;
  if (!outcome.passed) return run.ending.kind === "exit" && !sawEof(run);
  return (
    outcome.expected.at(-1)?.turn === lastTurn || Boolean(golden.turns[lastTurn]?.doubtful?.length)
  );
}

/** Prepares, once for a whole class, a function that runs every check on a submission's transcripts. */
export function judgeFor({ spec, goldens, views }: Judgeable): Judge {
  const requirements = once(() => requirementsOf(spec, runsOf(spec, goldens), views));
  // One comparator for each view, since the readings of goldens are remembered by it.
  const lenses = memoize((view: string) => comparatorFor(JSON.parse(view), views));
  const lensOf = (view: ViewChoice) =>
    view.name === "answers" ? undefined : lenses(JSON.stringify(view));
  const readerOf = memoize((golden: Golden): GoldenReader => memoize((read) => read(golden.turns)));
  const checks = spec.criteria.flatMap((criterion) => criterion.checks);
  // Criteria that share a scenario and a view share one comparison.
  const sameChecks = [...groupBy(checks, (check) => JSON.stringify(check)).values()];
  // A pack lacks the hidden runs, which might explain what the public ones make look like a mistake.
  const lacksRuns = (spec.pack?.withheld.length ?? 0) > 0;
  const withinEvidence = (mismatch: Mismatch): Mismatch =>
    lacksRuns && mismatch.isLearnt ? { ...mismatch, doubt: "extra" } : mismatch;

  return (transcripts) => {
    const played = spec.scenarios.flatMap((scenario): Played[] => {
      const [transcript, golden] = [transcripts.get(scenario.id), goldens.get(scenario.id)];
      return transcript && golden
        ? [{ scenario, golden, transcript: masked(transcript, scenario.mask) }]
        : [];
    });
    const classified = once(() =>
      classifySubmission(
        played.map(({ scenario: { args }, golden, transcript }) => ({
          args,
          golden,
          run: transcript,
        })),
        requirements().text,
      ),
    );
    const runs = played.map((one, index): Classified => {
      // The reference's very output has the reference's roles and answers, and needs no more work.
      const isSame = isIdentical(one);
      const run = isSame
        ? { ...one.golden, ending: one.transcript.ending }
        : (classified()[index] as Golden);
      return { ...one, index, isSame, run };
    });
    const aligned = memoize((isWhole: boolean) =>
      alignAnswers(
        runs.map(({ scenario: { args }, golden, run }) => {
          const answersAtEof = sawEof(golden) && !endsSilentlyAtEof(golden);
          return { args, golden, run: isWhole || answersAtEof ? run : beforeEof(run) };
        }),
        requirements().key(),
      ),
    );

    function compareOutput(
      one: Classified,
      view: ViewChoice,
      isWhole: boolean,
      asPrefix = false,
    ): OutputMatch {
      const { golden, run, index, isSame } = one;
      const isGolden = isSame && (isWhole || !sawEof(run));
      const outputs: Outputs = {
        ...{ golden, asPrefix },
        expectedBy: readerOf(golden),
        run: isWhole ? run : beforeEof(run),
        mismatches: () =>
          isGolden ? [] : (aligned(isWhole && sawEof(run))[index] ?? []).map(withinEvidence),
      };
      const comparator = lensOf(view);
      if (comparator)
        return compareItems(outputs, comparator, {
          hasCredit: spec.formattingCredit > 0,
          lacksRuns,
        });
      return compareAnswers(outputs, view.name === "answers" ? view.only : undefined);
    }

    const byId = new Map(runs.map((one) => [one.scenario.id, one]));
    const comparisons = sameChecks.flatMap((same) => {
      const [{ scenario, view }] = same;
      const one = byId.get(scenario);
      return one ? { same, one, view, early: once(() => compareOutput(one, view, false)) } : [];
    });
    const answersAsItGoes = once(() =>
      comparisons.some(({ one, early }) => answeredLastLine(one, early)),
    );

    return new Map(
      comparisons.flatMap(({ same, one, view, early }) => {
        const { scenario, golden, run, transcript } = one;
        const comparator = lensOf(view);
        const outcome = withDrawDoubt(
          one,
          compareRun({
            ...{ golden, run, early, end: scenario.end },
            whole: (asPrefix) => compareOutput(one, view, true, asPrefix),
            mayReadAhead: () => !answersAsItGoes(),
            forgivesQuestion: view.name === "answers",
          }),
        );
        const blind = transcript.batchInput === true;
        return same.map(
          (check) => [check, { scenario, golden, run, blind, check, comparator, outcome }] as const,
        );
      }),
    );
  };
}
