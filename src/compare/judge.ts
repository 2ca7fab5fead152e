import type { Assignment, Check, Golden, Scenario, ViewChoice } from "../model/spec.ts";
import { beforeEof, endsSilentlyAtEof, sawEof, type Transcript } from "../model/transcript.ts";
import { memoize, once } from "../support/collections.ts";
import { alignAnswers } from "./answers/align.ts";
import type { Mismatch } from "./answers/exchanges.ts";
import { compareRun } from "./ending.ts";
import { masked } from "./mask.ts";
import { type Failure, hasRightAnswers, type Outcome } from "./outcome.ts";
import { compareAnswers, compareItems, type GoldenReader, type Outputs } from "./output.ts";
import { classifySubmission } from "./presentation/submission.ts";
import { requirementsOf, runsOf } from "./requirements.ts";
import { type Lens, lensFor } from "./views.ts";

/** One check of one submission. */
export interface Judged {
  scenario: Scenario;
  golden: Golden;
  /** The submission's run, with its prompts and its fixed text marked. */
  run: Golden;
  blind: boolean;
  check: Check;
  /** Absent under `view: answers`, which compares no items. */
  lens?: Lens;
  outcome: Outcome;
}

export type Failed = Judged & { outcome: Failure };

export const hasFailed = (judged: Judged): judged is Failed => !judged.outcome.passed;

export type Judge = (transcripts: ReadonlyMap<string, Transcript>) => Map<Check, Judged>;

type Judgeable = Pick<Assignment, "spec" | "goldens" | "views">;

interface Played {
  scenario: Scenario;
  golden: Golden;
  transcript: Transcript;
}

const isIdentical = ({ transcript: { turns }, golden }: Played): boolean =>
  turns.length === golden.turns.length &&
  turns.every(({ output }, turn) => output === golden.turns[turn]?.output);

/** It drew numbers that the scenario did not decide, so it may rightly differ from the golden. */
const drewFreely = ({ scenario, transcript: { draws } }: Played): boolean =>
  draws !== undefined &&
  (draws.free > 0 || (draws.steered === 0 && Boolean(scenario.draws?.length)));

/** Prepares, once for a whole class, a function that runs every check on a submission's transcripts. */
export function judgeFor({ spec, goldens, views }: Judgeable): Judge {
  const requirements = once(() => requirementsOf(spec, runsOf(spec, goldens), views));
  const lensOf = memoize((choice: string) => {
    const view: ViewChoice = JSON.parse(choice);
    return view.name === "answers" ? undefined : lensFor(view, views);
  });
  const readerOf = memoize((golden: Golden): GoldenReader => memoize((read) => read(golden.turns)));
  const checks = spec.criteria.flatMap((criterion) => criterion.checks);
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
    const runs = played.map((one, index) => {
      // The reference's very output has the reference's roles and answers, and needs no more work.
      const isSame = isIdentical(one);
      const run = isSame
        ? { ...one.golden, ending: one.transcript.ending }
        : (classified()[index] as Golden);
      return { ...one, index, isSame, run };
    });
    type Run = (typeof runs)[number];
    const aligned = memoize((isWhole: boolean) =>
      alignAnswers(
        runs.map(({ scenario: { args }, golden, run }) => {
          const answersAtEof = sawEof(golden) && !endsSilentlyAtEof(golden);
          return { args, golden, run: isWhole || answersAtEof ? run : beforeEof(run) };
        }),
        requirements().key(),
      ),
    );

    const under = memoize((choice: string) => {
      const view: ViewChoice = JSON.parse(choice);
      const lens = lensOf(choice);
      function compareOutput(one: Run, isWhole: boolean, asPrefix: boolean): Outcome {
        const { golden, run, index, isSame } = one;
        const hasEof = isWhole && sawEof(run);
        const outputs: Outputs = {
          ...{ golden, asPrefix },
          expectedBy: readerOf(golden),
          run: isWhole ? run : beforeEof(run),
          mismatches: () =>
            isSame && (isWhole || !sawEof(run))
              ? []
              : (aligned(hasEof)[index] ?? []).map(withinEvidence),
        };
        if (lens)
          return compareItems(outputs, lens, { hasCredit: spec.formattingCredit > 0, lacksRuns });
        return compareAnswers(outputs, view.name === "answers" ? view.only : undefined);
      }
      const early = memoize((one: Run) => compareOutput(one, false, false));
      const answersAsItGoes = once(() =>
        runs.some((one) => {
          const outcome = !sawEof(one.golden) && one.scenario.stdin.length > 0 && early(one);
          if (!outcome || !hasRightAnswers(outcome)) return false;
          const lastTurn = one.scenario.stdin.length;
          return outcome.passed
            ? outcome.expected.at(-1)?.turn === lastTurn ||
                Boolean(one.golden.turns[lastTurn]?.doubtful?.length)
            : !outcome.isUnfinished && !sawEof(one.run) && one.run.ending.kind === "exit";
        }),
      );
      return memoize((one: Run): Outcome => {
        const outcome = compareRun({
          ...{ golden: one.golden, run: one.run, end: one.scenario.end },
          early: () => early(one),
          whole: (asPrefix) => compareOutput(one, true, asPrefix),
          mayReadAhead: () => !answersAsItGoes(),
          forgivesQuestion: !lens,
        });
        const isUnsteered = !outcome.passed && outcome.cause !== "formatting" && drewFreely(one);
        return isUnsteered && ["wrong-output", "waiting", "exit"].includes(outcome.cause)
          ? { ...outcome, doubt: "draws" }
          : outcome;
      });
    });

    const byId = new Map(runs.map((one) => [one.scenario.id, one]));
    return new Map(
      checks.flatMap((check) => {
        const one = byId.get(check.scenario);
        if (!one) return [];
        const choice = JSON.stringify(check.view);
        const { scenario, golden, run, transcript } = one;
        const blind = transcript.blind === true;
        return [
          [
            check,
            {
              scenario,
              golden,
              run,
              blind,
              check,
              lens: lensOf(choice),
              outcome: under(choice)(one),
            },
          ],
        ];
      }),
    );
  };
}
