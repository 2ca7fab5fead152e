import { type Judge, judgeFor } from "../compare/compare.ts";
import type { Program } from "../execute/languages/language.ts";
import { type BuildFailure, isBuildFailure } from "../execute/native/build.ts";
import type {
  Cause,
  Evidence,
  Playback,
  Replay,
  ResultNote,
  SubmissionResult,
  Verdict,
} from "../model/result.ts";
import type { Assignment, Spec } from "../model/spec.ts";
import { blankResult } from "../score/score.ts";
import { wholeRubric } from "../score/source-criteria.ts";
import { once } from "../support/collections.ts";
import { hashOf } from "../support/hash.ts";
import { type BuiltProgram, buildProgram, programKey } from "./built-program.ts";
import type { GradingContext } from "./context.ts";
import { diagnose } from "./diagnose.ts";
import { type Built, examine } from "./examine.ts";
import { gameRequest } from "./referee-match.ts";
import { gameReplay, scenarioReplay } from "./replay.ts";
import { playbacksOf } from "./report-attachments.ts";
import { withSourceRules } from "./source-rules.ts";

export interface Grading
  extends Pick<
    SubmissionResult,
    "criteria" | "notes" | "program" | "error" | "errorTranslations" | "hiddenError"
  > {
  replay?: Replay;
  playbacks?: Playback[];
}

export interface GradeOptions {
  /** How many of this submission's scenarios may run at a time. */
  concurrency: number;
  /** Seeds the referee. */
  seed: number;
  /** A scenario or a game to give in full. */
  replay?: string;
}

export const uniformly = (
  spec: Spec,
  verdict: Verdict,
  cause: Cause | undefined,
  notes: ResultNote[],
): Grading => ({
  criteria: spec.criteria.map((criterion) => blankResult(criterion, verdict, cause)),
  notes,
});

async function gradeBuilt(
  assignment: Assignment,
  context: GradingContext,
  judge: Judge,
  built: Built,
  options: GradeOptions,
): Promise<Grading> {
  const { spec } = assignment;
  const { concurrency, seed, replay: wanted } = options;
  const [first] = built;
  const { criteria, noEffort, trial, match } = await examine(assignment, context, judge, built, {
    seed,
    wanted,
  });
  if (criteria.every(({ earned }) => earned === 0))
    await context.assertToolchainWorks(first.program.language);

  const runBehind = ({ scenario, referee: cited }: Evidence) => {
    const game = cited && match?.games.get(scenario);
    if (game) return { script: gameRequest(assignment, seed, game), run: game.run };
    return { script: trial.scripts.get(scenario), run: trial.transcripts.get(scenario) };
  };
  for (const { program } of built) {
    const own = criteria.filter(
      ({ evidence }) =>
        (evidence?.referee?.program ?? first.program.entry.path) === program.entry.path,
    );
    await diagnose(context, program, own, runBehind, concurrency);
  }

  const notes: ResultNote[] = [];
  const features = [...new Set(built.flatMap(({ build }) => build.portability))];
  if (noEffort) notes.push({ kind: "no-effort", how: noEffort });
  if (match?.report.unplayable) notes.push({ kind: "unplayable", why: match.report.unplayable });
  if (spec.pack?.overruling && criteria.some(({ verdict }) => verdict === "fail"))
    notes.push({ kind: "without-referee" });
  if (features.length > 0) notes.push({ kind: "portability", features });
  const game = wanted === undefined ? undefined : match?.games.get(wanted);
  const witnesses = criteria
    .filter(({ verdict }) => verdict === "pass")
    .map(({ id }) => match?.report.opinions.get(id)?.confirmed?.program);
  const all = built.map(({ program }) => program);
  const read = all.filter(({ entry }) => witnesses.includes(entry.path));
  return {
    criteria: await withSourceRules(spec, criteria, read.length > 0 ? read : all),
    playbacks: playbacksOf(spec, criteria, trial.transcripts, match?.games),
    notes,
    program: {
      language: first.program.language.id,
      entry: first.program.entry.path,
      build: first.build.command,
    },
    replay: game
      ? gameReplay(game, criteria)
      : wanted === undefined
        ? undefined
        : scenarioReplay(spec, trial.judged, wanted, criteria),
  };
}

/** Grades programs as one piece of work: a single one or, under `programs: all`, all of a submission's. */
export function programGrader(assignment: Assignment, context: GradingContext) {
  const judge = once(() => judgeFor(assignment));
  return async (programs: Program[], options: GradeOptions): Promise<Grading> => {
    const keys = await Promise.all(programs.map((program) => programKey(context, program)));
    const key = hashOf("grade", keys, assignment.fingerprint, options.seed, options.replay);
    const stored = context.store.get<Grading>(key);
    if (stored) return stored;
    const built: BuiltProgram[] = [];
    const failures: [Program, BuildFailure][] = [];
    try {
      for (const program of programs) {
        const outcome = await buildProgram(context, program, options);
        if (isBuildFailure(outcome)) failures.push([program, outcome]);
        else built.push(outcome);
      }
      const [first, ...others] = built;
      const [unbuilt, failure] = failures[0] ?? [];
      if (!first) {
        const program = unbuilt && { language: unbuilt.language.id, entry: unbuilt.entry.path };
        const { spec } = assignment;
        const { criteria, notes } = uniformly(spec, "fail", "build", failure ? [failure] : []);
        const behaviour = criteria.filter(({ kind }) => kind === "behaviour");
        return { criteria: wholeRubric(spec, behaviour, new Map()), notes, program };
      }
      const grading = await gradeBuilt(assignment, context, judge(), [first, ...others], options);
      const entries = (list: Program[]) => list.map(({ entry }) => entry.path);
      if (programs.length > 1)
        grading.notes.unshift({
          kind: "joined",
          run: entries(built.map(({ program }) => program)),
          unbuilt: entries(failures.map(([program]) => program)),
        });
      context.store.put(key, grading);
      return grading;
    } finally {
      for (const executable of built) executable.close();
    }
  };
}
