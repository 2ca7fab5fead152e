import { judgeFor } from "../judge/judge.ts";
import { blankResult, score, totals } from "../judge/score.ts";
import type { Cause, Note, SubmissionResult, Verdict } from "../model/result.ts";
import type { Assignment } from "../model/spec.ts";
import type { Submission } from "../model/submission.ts";
import { isFailure } from "../run/build.ts";
import type { Program } from "../run/languages/language.ts";
import { findPrograms } from "../run/programs.ts";
import { messageOf } from "../support/fault.ts";
import { hashOf } from "../support/hash.ts";
import { diagnose } from "./diagnose.ts";
import { programKey, withExecutable } from "./executable.ts";
import { runTrial, type Trial } from "./trial.ts";
import type { Workshop } from "./workshop.ts";

const MAX_PROGRAMS_TRIED = 8;

interface Grading extends Pick<SubmissionResult, "criteria" | "notes" | "program" | "error"> {
  trial?: Trial;
}

export interface GradeOptions {
  /** How many of this submission's scenarios may run at a time. */
  lanes: number;
  /** Receives the runs behind the grade. With it, no stored grade is used. */
  onTrial?(trial: Trial): void;
}

export interface Grader {
  /** Never rejects: a fault of ours or of the machine becomes a result with no grade. */
  grade(
    identity: Pick<Submission, "id">,
    read: () => Promise<Submission>,
    options: GradeOptions,
  ): Promise<SubmissionResult>;
  gradeProgram(program: Program, options: GradeOptions): Promise<Grading>;
}

const earnedBy = ({ criteria }: Grading): number => totals(criteria).grade ?? 0;
const isBuilt = ({ notes }: Grading): boolean => !notes.some(({ kind }) => kind === "build-failed");
const isBetter = (a: Grading, b: Grading): boolean =>
  (earnedBy(a) - earnedBy(b) ||
    totals(a.criteria).pending - totals(b.criteria).pending ||
    Number(isBuilt(a)) - Number(isBuilt(b))) > 0;

const readingsOf = (program: Program): Program[] =>
  program.language.isPlatformDependent?.(program.files)
    ? [program, { ...program, asOnLinux: true }]
    : [program];

export function graderFor(assignment: Assignment, workshop: Workshop): Grader {
  const { spec } = assignment;
  const judge = judgeFor(assignment);
  const accepted = workshop.languages.filter(({ id }) => spec.languages?.includes(id) ?? true);
  const uniformly = (verdict: Verdict, cause: Cause | undefined, notes: Note[]): Grading => ({
    criteria: spec.criteria.map((criterion) => blankResult(criterion, verdict, cause)),
    notes,
  });

  async function gradeProgram(
    program: Program,
    { lanes, onTrial }: GradeOptions,
  ): Promise<Grading> {
    const key = hashOf("grade", await programKey(workshop, program), assignment.fingerprint);
    const stored = onTrial ? undefined : workshop.store.get<Grading>(key);
    if (stored) return stored;
    const identity = { language: program.language.id, entry: program.entry.path };
    const outcome = await withExecutable(workshop, program, { lanes }, async (executable) => ({
      build: executable.build,
      trial: await runTrial(assignment, judge, executable),
    }));
    if (isFailure(outcome)) return { ...uniformly("fail", "build", [outcome]), program: identity };

    const { build, trial } = outcome;
    const { criteria, noEffort } = score(spec, trial.judged);
    if (criteria.every(({ earned }) => earned === 0)) await workshop.vouchFor(program.language);
    await diagnose(workshop, program, trial, criteria, lanes);
    const notes: Note[] = [];
    if (noEffort) notes.push({ kind: "no-effort", how: noEffort });
    if (build.portability.length > 0)
      notes.push({ kind: "portability", features: build.portability });
    const grading = { criteria, notes, program: { ...identity, build: build.command } };
    workshop.store.put(key, grading);
    return { ...grading, trial };
  }

  /** Of several programs the best counts, so that a draft or a starter file costs nothing. */
  async function gradeFiles(
    { files, others, refusal }: Submission,
    options: GradeOptions,
  ): Promise<Grading> {
    if (refusal) return uniformly("fail", "no-program", [{ kind: "refused", refusal }]);
    const programs = findPrograms(files, accepted, MAX_PROGRAMS_TRIED);
    let best: Grading | undefined;
    let reason: "best-grade" | "likeliest" = "likeliest";
    const faults: unknown[] = [];
    for (const program of programs.flatMap(readingsOf)) {
      const grading = await gradeProgram(program, options).catch(
        (fault) => void faults.push(fault),
      );
      if (!grading) continue;
      if (best && earnedBy(grading) !== earnedBy(best)) reason = "best-grade";
      if (!best || isBetter(grading, best)) best = grading;
      if (best.criteria.every(({ verdict }) => verdict === "pass"))
        return chosen(best, programs, "best-grade");
    }
    // The program that could not be tried might have been the best.
    if (faults.length > 0) throw faults[0];
    if (best) return chosen(best, programs, reason);
    const found = [...files.map(({ path }) => path), ...others].slice(0, MAX_PROGRAMS_TRIED);
    return uniformly("fail", "no-program", [
      {
        kind: "no-program",
        found,
        expected: accepted.flatMap(({ extensions }) => extensions.slice(0, 1)),
      },
    ]);
  }

  return {
    gradeProgram,
    async grade({ id }, read, options) {
      const { trial, ...grading } = await read()
        .then((submission) => gradeFiles(submission, options))
        .catch(
          (fault): Grading => ({ ...uniformly("error", undefined, []), error: messageOf(fault) }),
        );
      if (trial) options.onTrial?.(trial);
      const { protection, runner } = workshop.host;
      return {
        id,
        name: id,
        ...totals(grading.criteria),
        daysLate: 0,
        ...grading,
        protection,
        runner,
      };
    },
  };
}

function chosen(
  grading: Grading,
  programs: Program[],
  reason: "best-grade" | "likeliest",
): Grading {
  if (programs.length < 2) return grading;
  const among = programs.map(({ entry }) => entry.path);
  return {
    ...grading,
    notes: [
      { kind: "chosen", entry: grading.program?.entry ?? "", among, reason },
      ...grading.notes,
    ],
  };
}
