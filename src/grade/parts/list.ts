import { extensionsOf } from "../../execute/find-programs.ts";
import { filesOutliveRuns } from "../../execute/runner.ts";
import { idInPart } from "../../model/parts.ts";
import type { Untried } from "../../model/result.ts";
import type { Submission } from "../../model/submission.ts";
import { couldEarnMore } from "../../score/totals.ts";
import type { Store } from "../../support/cache.ts";
import { memoize } from "../../support/collections.ts";
import { extensionOf } from "../../support/paths.ts";
import { required } from "../../support/required.ts";
import type { ChosenResult } from "../best-program.ts";
import type { Grader } from "../context.ts";
import { isPartOfPack } from "../course-files.ts";
import type { GradedSubmission, GradeSubmission, SubmissionOptions } from "../graded-submission.ts";
import { noProgramNote } from "../no-program.ts";
import { untriedNotes } from "../untried.ts";
import { type Candidate, candidatesIn } from "./candidates.ts";
import { type InList, inList, publicScenariosOf } from "./combine.ts";
import type { Workbench } from "./exercise.ts";
import { exerciseOf, type PartExercise } from "./exercise.ts";
import { unplacedNotes, withPlacement } from "./notes.ts";
import { isNamed, place } from "./placement.ts";
import { preparedList } from "./prepare.ts";
import { namesInFile } from "./vocabulary.ts";

/** Lets the parts share one submission's builds and runs, even when the cache is off. */
function remembering(store: Store): Store {
  const known = new Map<string, unknown>();
  return {
    get: <Value>(key: string) => (known.get(key) as Value | undefined) ?? store.get<Value>(key),
    put(key, value) {
      known.set(key, value);
      store.put(key, value);
    },
  };
}

/**
 * Where files outlive a run, a program could store one part's hidden input and print it in another
 * part's public scenario. So the public scenarios of all the parts run first.
 */
async function runPublicFirst(list: Grader, exercises: PartExercise[], all: Candidate[]) {
  const { runner, spec } = list;
  if (!filesOutliveRuns(runner) || !spec.scenarios.some(({ hidden }) => hidden)) return;
  for (const exercise of exercises) {
    const named = all.filter((one) => isNamed(one, exercise));
    const unnamed = all.filter((one) => one.named.length === 0 && !one.isModule);
    for (const some of [named, ...unnamed.map((one) => [one])])
      if (some.length > 0) await exercise.runPublicly(some);
  }
}

function workbenchFor(list: Grader, sent: Submission, options: SubmissionOptions) {
  const specs = Array.from(list.parts?.values() ?? [], ({ spec }) => spec);
  const files = sent.files.filter((file) => !specs.some((spec) => isPartOfPack(spec, file)));
  const submission = { ...sent, files };
  return {
    submission,
    options,
    candidates: candidatesIn(submission, preparedList(list).rules),
    store: remembering(list.store),
    namesIn: memoize(({ file }: Candidate) => namesInFile(file)),
  };
}

/** The files that may hold work and cannot be run: those named after a part, or else after none. */
function unreadFor(list: Grader, { submission, candidates }: Workbench, part?: string) {
  const { untried = [], byproducts = [] } = submission;
  const { all, surplus } = candidates;
  function isOwn(path: string): boolean {
    const { named = [] } = preparedList(list).rules.namingsOf([path])[0] ?? {};
    return part === undefined ? named.length === 0 : named.includes(part);
  }
  const unrun = surplus.map(({ path }): Untried => ({ path, why: "program" }));
  // A screenshot or a binary is clutter beside a program, but alone it is all that there is.
  const clutter = byproducts.map((path): Untried => ({ path, why: "unknown" }));
  return {
    untried: [...untried, ...unrun, ...(all.length + untried.length === 0 ? clutter : [])].filter(
      ({ path }) => isOwn(path),
    ),
    byproducts: byproducts.filter(isOwn),
  };
}

/** Grades one part on the files that it was given. */
async function gradePart(
  list: Grader,
  bench: Workbench,
  exercise: PartExercise,
  placed: Candidate[],
): Promise<GradedSubmission> {
  const { candidates, options } = bench;
  const replayed = idInPart(list.spec.parts ?? [], options.replay ?? "");
  const replay = replayed?.part.id === exercise.id ? replayed.id : undefined;
  // Whoever asks to replay a scenario on a single program means that program.
  const isOnlyOne = candidates.all.filter((one) => !one.isModule).length === 1;
  const some = placed.length === 0 && replay !== undefined && isOnlyOne ? candidates.all : placed;
  const unread = unreadFor(list, bench, exercise.id);
  const hasUnread = some.length === 0 || unread.untried.length > 0;
  const graded = await exercise.gradeFiles(some, hasUnread ? unread : undefined, replay);
  const copy = options.findCopy?.(graded.programs, exercise.id);
  return copy
    ? { ...graded, result: { ...graded.result, notes: [...graded.result.notes, copy] } }
    : graded;
}

/** Finds a fault of ours that kept a file from being tried on a part that has no program. */
async function faultInPlacing(empty: PartExercise[], unplaced: Candidate[]) {
  for (const exercise of empty.filter(({ sharesFiles }) => !sharesFiles))
    for (const candidate of unplaced) {
      const { result } = await exercise.gradeOnFirst(candidate);
      if (result.error !== undefined) return result;
    }
  return undefined;
}

/** Says why there is nothing to grade in any part, if that is so. */
function emptinessNotes({ spec, languages }: Grader, submission: Submission, untried: Untried[]) {
  const accepted = languages.filter(({ id }) => spec.languages?.includes(id) ?? true);
  const known = extensionsOf(accepted);
  const hasSource = submission.files.some(({ path }) => known.includes(extensionOf(path)));
  return hasSource ? [] : [noProgramNote(accepted, submission, untried)];
}

/** Finds each part's program among a submission's files, and gives each to `grade`. */
export async function gradeParts(
  list: Grader,
  submission: Submission,
  options: SubmissionOptions,
  grade: GradeSubmission,
): Promise<ChosenResult> {
  const bench = { ...workbenchFor(list, submission, options), grade };
  const { all } = bench.candidates;
  const parts = preparedList(list).parts.map((one) => ({
    ...one,
    exercise: exerciseOf(one, bench),
  }));
  const exercises = parts.map(({ exercise }) => exercise);
  await runPublicFirst(list, exercises, all);
  const { byPart, unplaced } = await place(exercises, all);
  const { untried } = unreadFor(list, bench);
  const mayBeElsewhere = submission.refusal !== undefined || untried.length + unplaced.length > 0;

  const graded: (GradedSubmission & InList)[] = [];
  for (const { part, exercise } of parts) {
    const placement = required(byPart.get(exercise), "a placement");
    const own = await gradePart(list, bench, exercise, placement.candidates);
    const sharesMakefile = bench.candidates.sharesMakefile(placement.candidates);
    const noted = withPlacement(own, exercise, all, placement, { mayBeElsewhere, sharesMakefile });
    graded.push({ ...noted, ...inList(part, noted) });
  }
  const empty = exercises.filter((one) => byPart.get(one)?.candidates.length === 0);
  const broken =
    graded.find(({ result }) => result.error !== undefined)?.result ??
    (await faultInPlacing(empty, unplaced));
  const { error, hiddenError, errorTranslations } = broken ?? {};
  const criteria = graded
    .flatMap((one) => one.criteria)
    .map((one) =>
      broken && one.cause === "no-program" ? { ...one, verdict: "error" as const } : one,
    );
  const summaries = graded.map(({ summary }) => summary);
  return {
    criteria,
    parts: summaries,
    publicScenarios: publicScenariosOf(summaries),
    notes: [
      ...emptinessNotes(list, bench.submission, untried),
      ...(couldEarnMore(criteria) ? untriedNotes(untried) : []),
      ...(empty[0] ? await unplacedNotes(unplaced, empty[0]) : []),
      ...graded.flatMap(({ notes }) => notes),
    ],
    playbacks: graded.flatMap(({ playbacks }) => playbacks),
    replay: graded.find(({ replay }) => replay)?.replay,
    programs: graded.flatMap(({ programs }) => programs),
    ...(broken && { error, hiddenError, errorTranslations }),
  };
}
