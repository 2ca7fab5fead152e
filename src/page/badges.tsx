import { say } from "../messages/index.ts";
import type { CriterionResult } from "../model/result.ts";
import { points } from "../report/phrases.ts";
import type { ClassRow } from "../report/rows.ts";

const { page } = say;
const SYMBOLS = {
  pass: "✓",
  fail: "✗",
  partial: "~",
  blocked: "–",
  review: "?",
  withheld: "·",
  error: "!",
};

export const verdictStyle = (
  { verdict, earned }: Pick<CriterionResult, "verdict" | "earned">,
  worth: number,
) => (verdict === "fail" && (earned > 0 || worth === 0) ? "partial" : verdict);

/** Shows a verdict with a symbol and a label, so that it does not depend on colour alone. */
export function VerdictBadge({ criterion }: { criterion: CriterionResult }) {
  const style = verdictStyle(criterion, criterion.points);
  return (
    <span class={`verdict ${style}`} role="img" aria-label={page.verdicts[criterion.verdict]()}>
      {SYMBOLS[style]}
    </span>
  );
}

export function Grade({ row: { grade, pending } }: { row: ClassRow }) {
  return (
    <>
      <b class="grade">{grade === null ? "-" : points(grade)}</b>
      {pending > 0 && <small class="pending"> +{points(pending)}?</small>}
    </>
  );
}

export function Status({ row: { status, flags } }: { row: ClassRow }) {
  const label = {
    final: page.final,
    pending: page.provisional,
    error: page.error,
    missing: undefined,
  }[status];
  return (
    <>
      {label && <span class={`tag ${status}`}>{label()}</span>}
      {flags.map((flag) => (
        <span key={flag} class="tag flag">
          {say.grade.flags[flag]()}
        </span>
      ))}
    </>
  );
}
