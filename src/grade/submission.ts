import { posix } from "node:path";
import { ViewFault } from "../compare/views/comparators.ts";
import { type CourseCode, canRunIn, courseCodeOf } from "../execute/course-code/course-code.ts";
import { findSubmitted } from "../execute/course-code/find.ts";
import { extensionsOf } from "../execute/find-programs.ts";
import type { Language, Program } from "../execute/languages/language.ts";
import type { ClassEntry } from "../intake/read-class.ts";
import type { ReportAttachments } from "../model/class.ts";
import type {
  CriterionResult,
  Replay,
  ResultNote,
  SubmissionResult,
  Untried,
} from "../model/result.ts";
import type { Spec } from "../model/spec.ts";
import type { Submission, SubmittedFile } from "../model/submission.ts";
import { couldEarnMore, isUndecided, totals } from "../score/totals.ts";
import type { Decision } from "../score/verdicts.ts";
import { criterionResult } from "../score/verdicts.ts";
import { storedError } from "../support/fault.ts";
import { extensionOf } from "../support/paths.ts";
import { SecretFault } from "../support/secret-fault.ts";
import type { SourceFile } from "../support/source-file.ts";
import type { ChosenResult } from "./best-program.ts";
import { bestProgram } from "./best-program.ts";
import type { Grader, GradingOptions } from "./context.ts";
import type { CopyFinder } from "./copy-check.ts";
import {
  courseNotes,
  untriedForCourse,
  withoutCourseFiles,
  writtenByStudent,
} from "./course-files.ts";
import { madePrograms } from "./made-programs.ts";
import { gradeProgram } from "./program.ts";
import { shownSources } from "./report-attachments.ts";
import { hasEdits, sourceHashOf } from "./source-hash.ts";
import { untriedNotes, untriedWork } from "./untried.ts";

const MAX_PROGRAMS = 8;

export interface GradedSubmission {
  result: SubmissionResult;
  attachments: ReportAttachments;
  /** The programs that were graded, out of all that the submission holds. */
  programs: Program[];
  replay?: Replay;
}

export interface SubmissionOptions extends GradingOptions {
  findCopy?: CopyFinder;
}

/** Students work inside their pack, and hand it in with their program. */
export const isPartOfPack = ({ checkers = [] }: Spec, { path, content }: SourceFile): boolean =>
  checkers.some(({ sources: [entry] }) => entry?.content.equals(content)) ||
  (/(^|\/)(views|referee)\.ts$/.test(path) && content.includes("gabarito/kit"));

const everyCriterion = (spec: Spec, decision: Decision): CriterionResult[] =>
  spec.criteria.map((criterion) => criterionResult(criterion, decision));

export function noProgramNote(
  accepted: Language[],
  { files, others, refusal }: Submission,
  untried: Untried[],
): ResultNote {
  if (refusal) return { kind: "refused", refusal };
  const paths = [...files.map(({ path }) => path), ...others];
  return {
    kind: "no-program",
    found: [...new Set(paths.map((path) => posix.basename(path)))].slice(0, MAX_PROGRAMS),
    expected: accepted.flatMap(({ extensions }) => extensions.slice(0, 1)),
    unopened: untried.some(({ why }) => why === "archive") || undefined,
  };
}

function withoutProgram(
  spec: Spec,
  accepted: Language[],
  submission: Submission,
  untried: Untried[],
): ChosenResult {
  const { refusal } = submission;
  const note = noProgramNote(accepted, submission, untried);
  const verdict = refusal || untried.length > 0 ? "review" : "fail";
  const criteria = everyCriterion(spec, { verdict, cause: "no-program" });
  return { criteria, notes: [note, ...untriedNotes(untried)], programs: [] };
}

/** A guess is tried last, and is never mixed into a program that was handed in as source. */
function programsIn({ files }: Submission, accepted: Language[], course?: CourseCode): Program[] {
  const sure = new Set<SourceFile>(files.filter(({ guessedFrom }) => !guessedFrom));
  const programs = findSubmitted([...sure], accepted, MAX_PROGRAMS, course);
  if (sure.size === files.length) return programs;
  const guessed = findSubmitted(files, accepted, MAX_PROGRAMS, course).filter(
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
  const accepted = languages.filter(
    ({ id }) => (spec.languages?.includes(id) ?? true) && canRunIn(spec, id),
  );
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
  gradeWork = gradeFiles,
): Promise<GradedSubmission> {
  const { spec, languages, runner, signal } = grader;
  let files: SubmittedFile[] = [];
  let chosen: ChosenResult;
  signal?.throwIfAborted();
  try {
    const submission = await read();
    files = submission.files;
    chosen = await gradeWork(grader, submission, options);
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
