import type { Program } from "../execute/languages/language.ts";
import type {
  CriterionResult,
  Playback,
  Replay,
  ResultNote,
  SubmissionResult,
} from "../model/result.ts";
import type { Spec } from "../model/spec.ts";
import { shouldRunSourceRules, wholeRubric } from "../score/source-criteria.ts";
import type { Decision } from "../score/verdicts.ts";
import { criterionResult } from "../score/verdicts.ts";
import { hashOf } from "../support/hash.ts";
import { required } from "../support/required.ts";
import { withAudienceLabels } from "./audience-labels.ts";
import { type Behaviour, gradeBehaviour, runFinder } from "./behaviour.ts";
import type { BuildResults, BuiltPrograms } from "./build.ts";
import { buildAll, programKey } from "./build.ts";
import { rejectionByFlags } from "./compiler-warnings.ts";
import type { Grader, GradingOptions } from "./context.ts";
import { diagnose } from "./diagnose.ts";
import { inspect, memoryAbilities, memoryCasesOf, uncheckedNotes } from "./inspections.ts";
import { requireRepeatable } from "./made-programs.ts";
import { libraryMissingFrom, libraryMissingIn } from "./missing-library.ts";
import { replayOf } from "./replay.ts";
import { playbacksOf } from "./report-attachments.ts";
import { startSourceSearch, withSourceRules } from "./source-rules.ts";
import { withUnsetDoubts } from "./unset-variables.ts";

/** What one program earned, or all of a submission's programs together under `programs: all`. */
export interface ProgramResult
  extends Pick<SubmissionResult, "criteria" | "publicScenarios" | "notes" | "program"> {
  /** The runs that the class report can show. */
  playbacks?: Playback[];
  replay?: Replay;
}

function notesOn(spec: Spec, built: BuiltPrograms, behaviour: Behaviour): ResultNote[] {
  const { criteria, noEffort, match } = behaviour;
  const notes: ResultNote[] = [];
  const features = [...new Set(built.flatMap(({ build }) => build.portability))];
  if (noEffort && criteria.some(({ verdict }) => verdict !== "review"))
    notes.push({ kind: "no-effort", how: noEffort });
  if (match?.report.unplayable) notes.push({ kind: "unplayable", why: match.report.unplayable });
  if (spec.pack?.overruling && criteria.some(({ verdict }) => verdict === "fail"))
    notes.push({ kind: "without-referee" });
  if (features.length > 0) notes.push({ kind: "portability", features });
  return notes;
}

/** Source rules read the programs in which the referee confirmed something, or else all of them. */
function programsToRead(built: BuiltPrograms, { criteria, match }: Behaviour): Program[] {
  const confirmedIn = criteria
    .filter(({ verdict }) => verdict === "pass")
    .map(({ id }) => match?.report.opinions.get(id)?.confirmed?.program);
  const all = built.map(({ program }) => program);
  const confirmed = all.filter(({ entry }) => confirmedIn.includes(entry.path));
  return confirmed.length > 0 ? confirmed : all;
}

/** Adds to each failure the place in the source that caused it, in whichever program failed. */
async function diagnoseAll(
  grader: Grader,
  built: BuiltPrograms,
  behaviour: Behaviour,
  { seed, concurrency }: GradingOptions,
): Promise<CriterionResult[]> {
  const runsOfEntry = runFinder(grader, built, behaviour, seed);
  let { criteria } = behaviour;
  for (const { program } of built)
    criteria = await diagnose(
      grader,
      program,
      criteria,
      runsOfEntry(program.entry.path),
      concurrency,
    );
  return criteria;
}

/** The result of a program that could not be run. A missing library is not the student's fault. */
function notRunResult(spec: Spec, program: Program, note: ResultNote): ProgramResult {
  const decision: Decision =
    note.kind === "missing-library"
      ? { verdict: "review", cause: note.kind }
      : { verdict: "fail", cause: "build" };
  const behaviour = spec.criteria
    .filter(({ kind }) => kind === "behaviour")
    .map((criterion) => criterionResult(criterion, decision));
  return {
    criteria: wholeRubric(spec, behaviour),
    notes: [note],
    program: { language: program.language.id, entry: program.entry.path },
  };
}

/** Finds a program that did not build or run for want of a library. */
function lackingLibrary({ built, failures }: BuildResults, behaviour?: Behaviour) {
  const runs = [
    ...(behaviour?.runs.values() ?? []),
    ...Array.from(behaviour?.match?.games.values() ?? [], ({ run }) => run),
  ];
  return [
    ...failures.map(({ program, failure }) => ({
      program,
      name: libraryMissingIn(failure.log, program),
    })),
    ...(built ?? []).map(({ program }) => ({ program, name: libraryMissingFrom(runs, program) })),
  ].flatMap(({ program, name }) =>
    name ? { program, note: { kind: "missing-library", name } as const } : [],
  )[0];
}

/** Builds and grades one program, or under `programs: all` several as one piece of work. */
export async function gradeProgram(
  grader: Grader,
  programs: Program[],
  options: GradingOptions,
): Promise<ProgramResult> {
  const { spec, assignment, store } = grader;
  const keys = await Promise.all(programs.map((program) => programKey(grader, program)));
  const abilities = await memoryAbilities(grader, programs);
  const key = hashOf(
    "grade",
    keys,
    abilities,
    assignment.fingerprint,
    grader.functions,
    options.seed,
    options.replay,
  );
  const stored = store.get<ProgramResult>(key);
  if (stored) return stored;

  const search = startSourceSearch(grader, programs);
  using builds = await buildAll(grader, programs, options);
  const { built, failures } = builds;
  const first = built && (await gradeBehaviour(grader, built, options));
  // This result is not stored, since the library may be installed before the next grading.
  const lacking = first?.criteria.every(({ verdict }) => verdict === "pass")
    ? undefined
    : lackingLibrary(builds, first);
  if (lacking) return notRunResult(spec, lacking.program, lacking.note);
  if (!built || !first) {
    const { program, failure } = required(failures[0], "a build failure");
    requireRepeatable(program, failure);
    return notRunResult(spec, program, failure);
  }
  const [{ program, build }] = built;
  const rejection = await rejectionByFlags(grader, program);
  if (rejection) return notRunResult(spec, program, rejection);
  if (options.verdictsOnly) return { criteria: first.criteria, notes: [] };

  const behaviour = await withUnsetDoubts(grader, built, first, options);
  const criteria = await diagnoseAll(grader, built, behaviour, options);

  const inspections = shouldRunSourceRules(criteria)
    ? await inspect(
        grader,
        program,
        memoryCasesOf(grader.testCases, behaviour),
        options.concurrency,
      )
    : [];

  const notes = [...notesOn(spec, built, behaviour), ...inspections.flatMap(uncheckedNotes)];
  if (programs.length > 1)
    notes.unshift({
      kind: "joined",
      run: built.map((one) => one.program.entry.path),
      unbuilt: failures.map((one) => one.program.entry.path),
    });
  const result: ProgramResult = {
    criteria: withAudienceLabels(
      spec,
      await withSourceRules(spec, criteria, programsToRead(built, behaviour), search, inspections),
      behaviour.match?.report,
    ),
    publicScenarios: behaviour.publicScenarios,
    notes,
    program: { language: program.language.id, entry: program.entry.path, build: build.command },
    playbacks: playbacksOf(spec, criteria, behaviour.runs, behaviour.match?.games),
    replay: replayOf(options.replay, spec, criteria, behaviour.outcomes, behaviour.match),
  };
  store.put(key, result);
  return result;
}
