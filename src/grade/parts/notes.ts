import { posix } from "node:path";
import type { ResultNote, Untried } from "../../model/result.ts";
import { couldEarnMore } from "../../score/totals.ts";
import type { SourceFile } from "../../support/source-file.ts";
import type { GradedSubmission } from "../graded-submission.ts";
import { untriedNotes } from "../untried.ts";
import type { Candidate } from "./candidates.ts";
import type { PartExercise } from "./exercise.ts";
import { isNamed, type Placement } from "./placement.ts";

const MOST_NAMED = 8;

/** One Makefile may build every part, and stop at another that is faulty or missing, or after the first. */
function mayFailForAnother(
  notes: ResultNote[],
  own: Candidate[],
  all: Candidate[],
  sharesMakefile: boolean,
) {
  const { make, finding, log = "" } = notes.find((note) => note.kind === "build-failed") ?? {};
  // A linker's error has no line, and it names the file without its folder.
  const words = new Set(log.split(/[\s/:]/));
  const named = new Set(
    all
      .flatMap(({ files }) => files.map(({ path }) => path))
      .filter((path) => words.has(posix.basename(path))),
  );
  const isBlamed = ({ path }: SourceFile) =>
    finding?.file ? path === finding.file : named.size === 1 && named.has(path);
  const isOwnFault =
    log.includes("missing separator") || own.some(({ files }) => files.some(isBlamed));
  return sharesMakefile && (make === "failed" || make === "no-program") && !isOwnFault;
}

/** Adds notes on how a part's file was chosen. A part with no program goes to review if its file
 * may be elsewhere. */
export function withPlacement(
  graded: GradedSubmission,
  exercise: PartExercise,
  all: Candidate[],
  { candidates, doubts }: Placement,
  { mayBeElsewhere, sharesMakefile }: Record<"mayBeElsewhere" | "sharesMakefile", boolean>,
): GradedSubmission {
  const { result, programs } = graded;
  const used = new Set(programs.flatMap(({ files }) => files.map(({ path }) => path)));
  const named = all.filter((one) => isNamed(one, exercise)).map(({ file }) => file.path);
  const doubted = doubts.map(({ candidate, why }): Untried => ({ path: candidate.file.path, why }));
  const isHeld = mayBeElsewhere || doubted.length > 0;
  const notes = result.notes.flatMap((note): ResultNote | [] =>
    note.kind === "refused" ? [] : note.kind === "no-program" ? { kind: "missing-part" } : note,
  );
  const isByName = named.some((path) => used.has(path));
  if (!isByName && named.length > 0)
    notes.unshift({ kind: "passed-over", files: named.slice(0, MOST_NAMED) });
  if (result.program)
    notes.unshift({
      kind: "placed",
      entry: result.program.entry,
      by: isByName ? "name" : "behaviour",
    });
  if (couldEarnMore(result.criteria)) notes.push(...untriedNotes(doubted));
  const failsForAnother = mayFailForAnother(result.notes, candidates, all, sharesMakefile);
  const criteria = result.criteria.map((criterion) =>
    (isHeld && criterion.cause === "no-program") || (failsForAnother && criterion.cause === "build")
      ? { ...criterion, verdict: "review" as const }
      : criterion,
  );
  return { ...graded, result: { ...result, criteria, notes } };
}

/** Says which files were given to no part, and shows why if one of them does not build. */
export async function unplacedNotes(
  unplaced: Candidate[],
  empty: PartExercise,
): Promise<ResultNote[]> {
  const [first] = unplaced;
  if (!first) return [];
  const files = unplaced.map(({ file }) => file.guessedFrom ?? file.path);
  const { notes } = (await empty.gradeOnFirst(first)).result;
  return [
    {
      kind: "unplaced",
      files: files.slice(0, MOST_NAMED),
      example: empty.id + posix.extname(first.file.path),
    },
    ...notes.filter(
      ({ kind }) => kind === "missing-library" || (kind === "build-failed" && !empty.sharesFiles),
    ),
  ];
}
