import { posix } from "node:path";
import type { Language } from "../execute/languages/language.ts";
import type { ResultNote, Untried } from "../model/result.ts";
import type { Spec } from "../model/spec.ts";
import type { Submission } from "../model/submission.ts";
import { everyCriterion } from "../score/verdicts.ts";
import type { ChosenResult } from "./best-program.ts";
import { untriedNotes } from "./untried.ts";

const MOST_NAMED = 8;

export function noProgramNote(
  accepted: Language[],
  { files, others, refusal }: Submission,
  untried: Untried[],
): ResultNote {
  if (refusal) return { kind: "refused", refusal };
  const paths = [...files.map(({ path }) => path), ...others];
  return {
    kind: "no-program",
    found: [...new Set(paths.map((path) => posix.basename(path)))].slice(0, MOST_NAMED),
    expected: accepted.flatMap(({ extensions }) => extensions.slice(0, 1)),
    unopened: untried.some(({ why }) => why === "archive") || undefined,
  };
}

export function withoutProgram(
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
