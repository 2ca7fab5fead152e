import { ViewFault } from "../compare/views/comparators.ts";
import {
  acceptedLanguages,
  type CourseCode,
  courseCodeOf,
} from "../execute/course-code/course-code.ts";
import { findSubmitted } from "../execute/course-code/find.ts";
import { extensionsOf, MOST_PROGRAMS } from "../execute/find-programs.ts";
import type { Language, Program } from "../execute/languages/language.ts";
import type { ClassEntry } from "../intake/read-class.ts";
import type { SubmissionResult, Untried } from "../model/result.ts";
import type { Spec } from "../model/spec.ts";
import type { Submission, SubmittedFile } from "../model/submission.ts";
import { couldEarnMore, isUndecided, totals } from "../score/totals.ts";
import { everyCriterion } from "../score/verdicts.ts";
import { storedError } from "../support/fault.ts";
import { extensionOf } from "../support/paths.ts";
import { SecretFault } from "../support/secret-fault.ts";
import type { SourceFile } from "../support/source-file.ts";
import type { ChosenResult } from "./best-program.ts";
import { bestProgram } from "./best-program.ts";
import type { Grader } from "./context.ts";
import {
  courseNotes,
  isPartOfPack,
  untriedForCourse,
  withoutCourseFiles,
  writtenByStudent,
} from "./course-files.ts";
import type { GradedSubmission, SubmissionOptions } from "./graded-submission.ts";
import { madePrograms } from "./made-programs.ts";
import { withoutProgram } from "./no-program.ts";
import { gradeParts } from "./parts/list.ts";
import { gradeProgram } from "./program.ts";
import { shownSources } from "./report-attachments.ts";
import { hasEdits, sourceHashOf } from "./source-hash.ts";
import { untriedNotes, untriedWork } from "./untried.ts";

/** A guess is tried last, and is never mixed into a program that was handed in as source. */
function programsIn({ files }: Submission, accepted: Language[], course?: CourseCode): Program[] {
  const sure = new Set<SourceFile>(files.filter(({ guessedFrom }) => !guessedFrom));
  const programs = findSubmitted([...sure], accepted, MOST_PROGRAMS, course);
  if (sure.size === files.length) return programs;
  const guessed = findSubmitted(files, accepted, MOST_PROGRAMS, course).filter(
    ({ entry }) => !sure.has(entry),
  );
  return [...programs, ...guessed];
}

/** Leaves out the programs that start at a supporting file, unless there is no other. */
function withoutSupporting(programs: Program[], files: SubmittedFile[]): Program[] {
  const supporting = files.filter((file) => file.isSupporting).map(({ path }) => path);
  const meant = programs.filter(({ entry }) => !supporting.includes(entry.path));
  return meant.length > 0 ? meant : programs;
}

function isStandalone(programs: Program[], submission: Submission): boolean {
  const [only, ...others] = programs.flatMap(({ files, data = [] }) => [...files, ...data]);
  if (programs.some(({ made, unmade }) => made || unmade)) return false;
  const isAsSent = submission.files.some((file) => file.path === only?.path && !file.isRecovered);
  return isAsSent && others.length === 0;
}

/** Finds the programs among a submission's files, and grades the best of them or all of them. */
async function gradeFiles(
  grader: Grader,
  submission: Submission,
  options: SubmissionOptions,
): Promise<ChosenResult> {
  const { spec, languages, assignment } = grader;
  const accepted = acceptedLanguages(spec, languages);
  const own = {
    ...submission,
    files: submission.files.filter((file) => !isPartOfPack(spec, file)),
  };
  const course = courseCodeOf(spec);
  const found = programsIn(own, accepted, course);
  const untried = (graded: Pick<ChosenResult, "programs" | "notes">) => [
    ...untriedWork(
      grader,
      accepted,
      { ...own, files: withoutCourseFiles(own.files, course) },
      found,
    ),
    ...untriedForCourse(course, accepted, assignment.starter, own.files, graded),
  ];
  const aboutCopies = courseNotes(own.files, found, course);
  if (found.length === 0) {
    const none = withoutProgram(spec, accepted, submission, untried({ programs: [], notes: [] }));
    return { ...none, notes: [...none.notes, ...aboutCopies] };
  }

  const meant = withoutSupporting(found, own.files);
  const edited = meant.filter(({ files }) => hasEdits(files, assignment.starter));
  const worked = edited.length > 0 ? edited : meant;
  const made = await madePrograms(grader, worked, own.files, accepted);
  const programs = withoutSupporting(made, own.files);
  const { lacking = [], ...chosen }: ChosenResult =
    spec.programs === "all"
      ? { ...(await gradeProgram(grader, programs, options)), programs }
      : await bestProgram(programs, (program) => gradeProgram(grader, [program], options));

  const skipped = meant.filter((one) => !worked.includes(one)).map(({ entry }) => entry.path);
  const copy = options.findCopy?.(chosen.programs);
  const notes = [...chosen.notes, ...(copy ? [copy] : [])];
  if (skipped.length > 0) notes.unshift({ kind: "starter", skipped });
  if (couldEarnMore(chosen.criteria)) {
    const unrun = lacking.map(({ entry }): Untried => ({ path: entry.path, why: "library" }));
    notes.unshift(...untriedNotes([...unrun, ...untried(chosen)]), ...aboutCopies);
  }
  const { program } = chosen;
  return program && isStandalone(chosen.programs, own)
    ? { ...chosen, notes, program: { ...program, standalone: true } }
    : { ...chosen, notes };
}

/** A view sees only the output, so what it threw is secret only if the spec withholds some. */
const isSecret = (spec: Spec, error: unknown): error is SecretFault =>
  error instanceof ViewFault
    ? spec.scenarios.some(({ hidden, feedback }) => hidden || feedback)
    : error instanceof SecretFault;

const errorFields = (spec: Spec, error: unknown) =>
  isSecret(spec, error)
    ? { ...storedError(error.brief), hiddenError: error.reason }
    : storedError(error);

/**
 * Reads and grades one submission. A fault of the spec or of the machine becomes a result with no
 * grade, so this rejects only when the call is aborted.
 */
export async function gradeSubmission(
  grader: Grader,
  { id, read }: Pick<ClassEntry, "id" | "read">,
  options: SubmissionOptions,
): Promise<GradedSubmission> {
  const { spec, languages, runner, signal } = grader;
  let files: SubmittedFile[] = [];
  let chosen: ChosenResult;
  signal?.throwIfAborted();
  try {
    const submission = await read();
    files = submission.files;
    chosen = await (grader.parts
      ? gradeParts(grader, submission, options, gradeSubmission)
      : gradeFiles(grader, submission, options));
  } catch (error) {
    const criteria = everyCriterion(spec, { verdict: "error" });
    chosen = { criteria, notes: [], programs: [], ...errorFields(spec, error) };
  }
  signal?.throwIfAborted();

  const { replay, playbacks = [], programs, ...graded } = chosen;
  const extensions = extensionsOf(languages);
  const sources = writtenByStudent(files, courseCodeOf(spec)).filter(({ path }) =>
    extensions.includes(extensionOf(path)),
  );
  const asSent = sources.filter(({ isRecovered }) => !isRecovered);
  const result: SubmissionResult = {
    id,
    name: id,
    ...totals(graded.criteria),
    final: !isUndecided(graded.criteria) && !graded.notes.some(({ kind }) => kind === "untried"),
    daysLate: 0,
    code: sourceHashOf(sources),
    ...(asSent.length < sources.length && { codeAsSent: sourceHashOf(asSent) }),
    ...graded,
    protection: runner.protection,
    runner: runner.kind,
  };
  const attachments = { playbacks, sources: shownSources(sources, programs) };
  return { result, attachments, programs, replay };
}
