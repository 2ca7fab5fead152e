import { posix } from "node:path";
import { ViewFault } from "../compare/views/comparators.ts";
import { extensionsOf, findPrograms } from "../execute/find-programs.ts";
import type { Program } from "../execute/languages/language.ts";
import { extensionOf } from "../execute/languages/source-text.ts";
import type { ReportAttachments } from "../model/class.ts";
import type { Replay, ResultNote, SubmissionResult } from "../model/result.ts";
import type { Assignment } from "../model/spec.ts";
import type { SourceFile, Submission } from "../model/submission.ts";
import { isUndecided, totals } from "../score/totals.ts";
import { storedError } from "../support/fault.ts";
import type { GradingContext } from "./context.ts";
import type { CopyFinder } from "./copy-check.ts";
import { type GradeOptions, type Grading, programGrader, uniformly } from "./program.ts";
import { changedFrom, shownSources, sourceHashOf } from "./report-attachments.ts";

const MAX_PROGRAMS = 8;
/** The work may well be inside one of these, so a person looks before it gets a zero. */
const UNOPENED_ARCHIVE = /\.(rar|7z|tar|t?gz|bz2|xz|zip)$/i;

export interface Graded {
  result: SubmissionResult;
  attachments: ReportAttachments;
  /** What was graded, of all that the submission holds. */
  programs: Program[];
  replay?: Replay;
}

export interface Grader {
  /** Never rejects: a fault of ours or of the machine becomes a result with no grade. */
  grade(id: string, read: () => Promise<Submission>, options: GradeOptions): Promise<Graded>;
  gradePrograms(programs: Program[], options: GradeOptions): Promise<Grading>;
}

type Chosen = Grading & Pick<Graded, "programs">;

const earnedBy = ({ criteria }: Grading): number => totals(criteria).grade ?? 0;
const promiseOf = ({ criteria }: Grading): number =>
  criteria.filter(({ passesSoFar }) => passesSoFar).length;
const isBuilt = ({ notes }: Grading): boolean => !notes.some(({ kind }) => kind === "build-failed");
const isBetter = (a: Grading, b: Grading): boolean =>
  (earnedBy(a) - earnedBy(b) ||
    totals(a.criteria).pending - totals(b.criteria).pending ||
    promiseOf(a) - promiseOf(b) ||
    Number(isBuilt(a)) - Number(isBuilt(b))) > 0;

/** Students work inside their pack, and hand it in with their program. */
const isPartOfPack = ({ path, content }: SourceFile): boolean =>
  /(^|\/)(views|referee)\.ts$/.test(path) && content.includes("gabarito/kit");

const readingsOf = (program: Program): Program[] =>
  program.language.isPlatformDependent?.(program.files)
    ? [program, { ...program, asOnLinux: true }]
    : [program];

export function graderFor(
  assignment: Assignment,
  context: GradingContext,
  findCopy?: CopyFinder,
): Grader {
  const { spec, starter } = assignment;
  const gradePrograms = programGrader(assignment, context);
  const accepted = context.languages.filter(({ id }) => spec.languages?.includes(id) ?? true);

  const errorFrom = (fault: unknown) =>
    fault instanceof ViewFault && spec.scenarios.some(({ hidden }) => hidden)
      ? { ...storedError(fault.brief), hiddenError: fault.reason }
      : storedError(fault);

  /** Of several programs the best counts, so that a draft or a starter file costs nothing. */
  async function bestOf(programs: Program[], options: GradeOptions): Promise<Chosen> {
    const gradings: Chosen[] = [];
    const faults: unknown[] = [];
    const isPerfect = (grading?: Grading) =>
      grading?.criteria.every(
        ({ kind, verdict, points }) =>
          verdict === "pass" || kind === "manual" || (kind === "source" && points === 0),
      );
    for (const program of programs.flatMap(readingsOf)) {
      await gradePrograms([program], options).then(
        (grading) => gradings.push({ ...grading, programs: [program] }),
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

  function withoutProgram({ files, others, refusal }: Submission): Grading {
    if (refusal) return uniformly(spec, "review", "no-program", [{ kind: "refused", refusal }]);
    const found = [
      ...new Set([...files.map(({ path }) => path), ...others].map((path) => posix.basename(path))),
    ].slice(0, MAX_PROGRAMS);
    const expected = accepted.flatMap(({ extensions }) => extensions.slice(0, 1));
    const unopened = others.some((name) => UNOPENED_ARCHIVE.test(name)) || undefined;
    const note: ResultNote = { kind: "no-program", found, expected, unopened };
    return uniformly(spec, unopened ? "review" : "fail", "no-program", [note]);
  }

  async function gradeFiles(submission: Submission, options: GradeOptions): Promise<Chosen> {
    const own = submission.files.filter((file) => !isPartOfPack(file));
    const found = findPrograms(own, accepted, MAX_PROGRAMS);
    if (found.length === 0) return { ...withoutProgram(submission), programs: [] };
    const worked = found.filter(({ files }) => changedFrom(files, starter).length > 0);
    const programs = worked.length > 0 ? worked : found;
    const chosen =
      spec.programs === "all"
        ? { ...(await gradePrograms(programs, options)), programs }
        : await bestOf(programs, options);
    const skipped = found.filter((one) => !programs.includes(one)).map(({ entry }) => entry.path);
    const copy = findCopy?.(chosen.programs);
    const notes = [...chosen.notes, ...(copy ? [copy] : [])];
    if (skipped.length > 0) notes.unshift({ kind: "starter", skipped });
    return { ...chosen, notes };
  }

  return {
    gradePrograms,
    async grade(id, read, options) {
      let files: SourceFile[] = [];
      const {
        replay,
        playbacks = [],
        programs,
        ...grading
      } = await read()
        .then((submission) => {
          files = submission.files;
          return gradeFiles(submission, options);
        })
        .catch(
          (fault): Chosen => ({
            ...uniformly(spec, "error", undefined, []),
            ...errorFrom(fault),
            programs: [],
          }),
        );
      const extensions = extensionsOf(context.languages);
      const sources = files.filter(({ path }) => extensions.includes(extensionOf(path)));
      const { protection, runner } = context.host;
      return {
        replay,
        programs,
        attachments: {
          playbacks,
          sources: shownSources(
            sources,
            programs.flatMap((one) => one.files),
          ),
        },
        result: {
          id,
          name: id,
          ...totals(grading.criteria),
          final: !isUndecided(grading.criteria),
          daysLate: 0,
          code: sourceHashOf(sources),
          ...grading,
          protection,
          runner,
        },
      };
    },
  };
}
