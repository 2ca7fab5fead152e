import { posix } from "node:path";
import { totals } from "../judge/score.ts";
import type { Replay, SubmissionResult } from "../model/result.ts";
import type { Assignment } from "../model/spec.ts";
import type { Submission } from "../model/submission.ts";
import type { Program } from "../run/languages/language.ts";
import { findPrograms } from "../run/programs.ts";
import { messageOf } from "../support/fault.ts";
import { type GradeOptions, type Grading, programGrader, uniformly } from "./programs.ts";
import type { Workshop } from "./workshop.ts";

const MAX_PROGRAMS = 8;

export interface Grader {
  /** Never rejects: a fault of ours or of the machine becomes a result with no grade. */
  grade(
    id: string,
    read: () => Promise<Submission>,
    options: GradeOptions,
  ): Promise<{ result: SubmissionResult; replay?: Replay }>;
  gradePrograms(programs: Program[], options: GradeOptions): Promise<Grading>;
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
  const gradePrograms = programGrader(assignment, workshop);
  const accepted = workshop.languages.filter(({ id }) => spec.languages?.includes(id) ?? true);

  /** Of several programs the best counts, so that a draft or a starter file costs nothing. */
  async function bestOf(programs: Program[], options: GradeOptions): Promise<Grading> {
    const gradings: Grading[] = [];
    const faults: unknown[] = [];
    const isPerfect = (grading?: Grading) =>
      grading?.criteria.every(({ verdict }) => verdict === "pass");
    for (const program of programs.flatMap(readingsOf)) {
      await gradePrograms([program], options).then(
        (grading) => gradings.push(grading),
        (fault) => faults.push(fault),
      );
      if (isPerfect(gradings.at(-1))) break;
    }
    // The program that could not be tried might have been the best.
    if (faults.length > 0 && !isPerfect(gradings.at(-1))) throw faults[0];
    const best = gradings.reduce((leader, grading) =>
      isBetter(grading, leader) ? grading : leader,
    );
    if (programs.length < 2) return best;
    const isTie =
      !isPerfect(best) && gradings.every((grading) => earnedBy(grading) === earnedBy(best));
    const among = programs.map(({ entry }) => entry.path);
    return {
      ...best,
      notes: [
        {
          kind: "chosen",
          entry: best.program?.entry ?? "",
          among,
          reason: isTie ? "likeliest" : "best-grade",
        },
        ...best.notes,
      ],
    };
  }

  async function gradeFiles(
    { files, others, refusal }: Submission,
    options: GradeOptions,
  ): Promise<Grading> {
    if (refusal) return uniformly(spec, "fail", "no-program", [{ kind: "refused", refusal }]);
    const programs = findPrograms(files, accepted, MAX_PROGRAMS);
    if (programs.length > 0)
      return spec.programs === "all" ? gradePrograms(programs, options) : bestOf(programs, options);
    const found = [
      ...new Set([...files.map(({ path }) => path), ...others].map((path) => posix.basename(path))),
    ].slice(0, MAX_PROGRAMS);
    const expected = accepted.flatMap(({ extensions }) => extensions.slice(0, 1));
    return uniformly(spec, "fail", "no-program", [{ kind: "no-program", found, expected }]);
  }

  return {
    gradePrograms,
    async grade(id, read, options) {
      const { replay, ...grading } = await read()
        .then((submission) => gradeFiles(submission, options))
        .catch(
          (fault): Grading => ({
            ...uniformly(spec, "error", undefined, []),
            error: messageOf(fault),
          }),
        );
      const { protection, runner } = workshop.host;
      return {
        replay,
        result: {
          id,
          name: id,
          ...totals(grading.criteria),
          daysLate: 0,
          ...grading,
          protection,
          runner,
        },
      };
    },
  };
}
